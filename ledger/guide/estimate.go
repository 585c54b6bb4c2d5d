package guide

import (
	"fmt"

	"example.com/worksheet/ledger/number"
)

const askBare ask = "bare"

// bareMeaning is how to read a number up to 1 that has no % sign.
type bareMeaning uint8

const (
	bareUnasked bareMeaning = iota
	barePercent
	bareFraction
)

// chanceQuestion describes a question whose answer is a chance.
type chanceQuestion struct {
	prompt, answered string
	// words are answers other than a chance, such as "any".
	words func(typed string) (reading string, ok bool)
	// check turns down a chance that cannot stand here.
	check func(number.Chance) error
	// strength says what a chance, or nil for one of the words, makes of the piece.
	strength func(*number.Chance) string
	// empty is what Enter does with nothing typed. Without it, Enter does nothing.
	empty func() (move, error)
	// submit takes the text to save, and its value or nil for one of the words.
	submit func(text string, value *number.Chance) (move, error)
}

// readChance returns the text to save for typed: the same, unless a bare number needs its % sign.
func (g *Guide) readChance(typed string) (text string, value number.Chance, ambiguous bool, err error) {
	reading, err := number.ParseChance(typed)
	if err != nil || reading.Bare == number.NotBare {
		return typed, reading.Chance, false, err
	}
	ambiguous = reading.Bare == number.BareFraction && g.bareMeans == bareUnasked
	text = number.AsPercent(typed, reading.Bare == number.BareFraction && g.bareMeans == bareFraction)
	reading, err = number.ParseChance(text)
	return text, reading.Chance, ambiguous, err
}

func bareReadings(typed string) (percent, fraction string) {
	return number.AsPercent(typed, false), number.AsPercent(typed, true)
}

func (g *Guide) askChance(at place, c chanceQuestion) *Question {
	if c.words == nil {
		c.words = func(string) (string, bool) { return "", false }
	}
	if c.check == nil {
		c.check = func(number.Chance) error { return nil }
	}
	if c.strength == nil {
		c.strength = func(*number.Chance) string { return "" }
	}
	q := &Question{
		Kind: Estimate, Prompt: c.prompt, answered: c.answered, Enter: "next",
		Scale: number.Scale(), Placeholder: "a number or range, such as 30, 20-50 or 1 in 8",
	}
	// An answer already in the file means what the file says it means.
	read := func(typed string) (string, number.Chance, bool, error) {
		if typed != c.answered {
			return g.readChance(typed)
		}
		reading, err := number.ParseChance(typed)
		return typed, reading.Chance, false, err
	}
	q.echo = func(typed string) Echo {
		if reading, ok := c.words(typed); ok {
			return Echo{Reading: reading, Remark: c.strength(nil)}
		}
		_, value, ambiguous, err := read(typed)
		if ambiguous {
			percent, fraction := bareReadings(typed)
			return Echo{Reading: fmt.Sprintf("%s or %s? Add a %% sign, or Enter will ask.", percent, fraction)}
		}
		if err == nil {
			err = c.check(value)
		}
		if err != nil {
			return Echo{Problem: Explain(err)}
		}
		return Echo{Chance: &value, Reading: value.Frequency(), Remark: c.strength(&value)}
	}
	q.submit = func(a Answer) (move, error) {
		if a.Text == "" && c.empty == nil {
			return move{}, nil
		} else if a.Text == "" {
			return c.empty()
		}
		if _, ok := c.words(a.Text); ok {
			return c.submit(a.Text, nil)
		}
		text, value, ambiguous, err := read(a.Text)
		if ambiguous {
			return move{to: at.aside(askBare).holding(a.Text), holds: true}, nil
		}
		if err == nil {
			err = c.check(value)
		}
		if err != nil {
			return move{}, err
		}
		return c.submit(text, &value)
	}
	return q
}

func (g *Guide) askBare(at place) *Question {
	if len(at.Held) != 1 || at.From == nil {
		return g.instead(at)
	}
	typed := at.Held[0]
	percent, fraction := bareReadings(typed)
	means := func(text string, meaning bareMeaning) option {
		reading, _ := number.ParseChance(text)
		return option{text, reading.Frequency(), func() (move, error) {
			g.bareMeans = meaning
			g.drafts[at.From.key()] = text
			g.arrive(*at.From, "")
			return move{}, g.Answer(Answer{Text: text})
		}}
	}
	q := choose(fmt.Sprintf("By %s, do you mean %s or %s?", typed, percent, fraction), means(percent, barePercent), means(fraction, bareFraction))
	q.Aside, q.topic = "Numbers like this will be read the same way until you leave.", helpNumbers
	return q
}

// onePoint turns down a range.
func onePoint(c number.Chance) error {
	if !c.IsPoint() {
		return refusal("this takes one number, not a range", "try "+c.Middle().String())
	}
	return nil
}

// askValue returns a question whose answer parse reads and reading echoes. Enter alone does nothing.
func askValue[T any](prompt, answered, example string, parse func(string) (T, error), reading func(T) Echo, submit func(text string, value T) (move, error)) *Question {
	return &Question{
		Kind: Estimate, Prompt: prompt, answered: answered, Placeholder: example, Enter: "next",
		echo: func(typed string) Echo {
			value, err := parse(typed)
			if err != nil {
				return Echo{Problem: Explain(err)}
			}
			return reading(value)
		},
		submit: func(a Answer) (move, error) {
			if a.Text == "" {
				return move{}, nil
			}
			value, err := parse(a.Text)
			if err != nil {
				return move{}, err
			}
			return submit(a.Text, value)
		},
	}
}

// orEmpty gives Enter alone something to do.
func (q *Question) orEmpty(empty func() (move, error)) *Question {
	submit := q.submit
	q.submit = func(a Answer) (move, error) {
		if a.Text == "" {
			return empty()
		}
		return submit(a)
	}
	return q
}

// openEnd describes a range that reaches 0 or 100%, and so can pin the result there.
type openEnd struct {
	chance number.Chance
	high   bool
}

func reachesZero(c number.Chance) bool { return c.Low.IsZero() && !c.High.IsZero() }
func reachesOne(c number.Chance) bool  { return c.High.IsOne() && !c.Low.IsOne() }

// askOpenEnd asks for the missing end, and passes on the whole range to save. Enter alone keeps it open.
func (g *Guide) askOpenEnd(at place, end openEnd, next place, submit func(closed string) (move, error)) *Question {
	prompt, edge, example := "And at least?", "0", "such as 1 in 1000"
	closed := func(p number.Prob) number.Chance { return number.Chance{Low: p, High: end.chance.High} }
	if end.high {
		prompt, edge, example = "And at most?", "100%", "such as 99.9%"
		closed = func(p number.Prob) number.Chance { return number.Chance{Low: end.chance.Low, High: p} }
	}
	q := g.askChance(at, chanceQuestion{
		prompt: prompt,
		check: func(c number.Chance) error {
			if c.Low.Less(end.chance.Low) || end.chance.High.Less(c.High) {
				return refusal("that is outside "+end.chance.String(), "give a number inside it")
			}
			return onePoint(c)
		},
		empty:  func() (move, error) { return goTo(next) },
		submit: func(_ string, value *number.Chance) (move, error) { return submit(closed(value.Low).Notation()) },
	})
	q.show(prose(fmt.Sprintf("%s reaches all the way to %s. That allows for certainty, which no other evidence could outweigh.", end.chance, edge)))
	q.Scale, q.Placeholder, q.topic = nil, example, helpOpenEnd
	q.Aside = "Enter alone keeps " + edge + "."
	return q
}
