package guide

import (
	"fmt"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/number"
)

const (
	askPriorMore  ask = "prior-more"
	askPriorCases ask = "prior-cases"
	askPriorOdds  ask = "prior-odds"
	askLeverage   ask = "leverage"
)

// origin returns the question that a side question stands in for.
func (p place) origin() place { return p.or(p) }

func (g *Guide) askPriorMore(at place) *Question {
	options := []option{
		leadsTo("Count similar cases", "such as 3 of the 40 I know", at.then(askPriorCases)),
		{"I can’t say", "weigh the evidence without one", func() (move, error) { return g.setPrior(at.origin(), "unknown", nil) }},
	}
	if len(g.sheet().Rivals) > 0 {
		options = append(options, option{"The same for every explanation", "", func() (move, error) { return g.setPrior(at.origin(), "equal", nil) }})
	}
	q := choose("How would you like to arrive at your starting point?", append(options,
		leadsTo("Give odds", "such as 1:9", at.then(askPriorOdds)),
		leadsTo("Work it out from how common a sign is", "the leverage prior", at.then(askLeverage)))...)
	q.topic = helpPrior
	return q
}

func chanceEcho(c number.Chance) Echo { return Echo{Chance: &c, Reading: c.Frequency()} }

func (g *Guide) askPriorCases(at place) *Question {
	asCases := func(typed string) (string, error) {
		if _, err := number.ParseChance(typed + " cases"); err == nil {
			return typed + " cases", nil
		}
		tally, err := number.ParseTally(typed)
		text := fmt.Sprintf("%d of %d cases", tally.Hits, tally.Trials)
		if err == nil {
			_, err = number.ParseChance(text)
		}
		return text, err
	}
	chance := func(text string) number.Chance {
		reading, _ := number.ParseChance(text)
		return reading.Chance
	}
	q := askValue("Think of similar cases where you know how it turned out. In how many, out of how many, was it true?", "", "such as 3 of 40",
		asCases, func(text string) Echo { return chanceEcho(chance(text)) },
		func(_, text string) (move, error) { return g.setPrior(at.origin(), text, new(chance(text))) })
	q.show(strong(g.sheet().Belief))
	q.Aside, q.topic = "Fewer cases give a wider range.", helpCases
	return q
}

func (g *Guide) askPriorOdds(at place) *Question {
	q := askValue("Before any of your evidence, what are the odds on it: true to false?", "", "such as 1:9, or 1/15 - 1/2",
		number.ParseOdds, func(e number.Exact) Echo { return chanceEcho(e.Chance()) },
		func(text string, _ number.Exact) (move, error) {
			ed := g.edit(at)
			ed.SetPriorOdds(text)
			return g.savePrior(at, ed, g.afterPriorRow(at.origin()))
		})
	q.show(strong(g.sheet().Belief))
	q.topic = helpPrior
	return q
}

func (g *Guide) askLeverage(at place) *Question {
	labels := []string{"Where it is true", "Where it is false", "In everyone"}
	prompts := []string{
		"Pick a sign that goes with the belief, such as a positive test. Of 100 cases where the belief is TRUE, how many show the sign?",
		"Of 100 cases where it is FALSE, how many show the sign?",
		"Of 100 cases drawn from the WHOLE population, how many show the sign? This must be how often it appears, not how sure you are of it in your own case.",
	}
	step := len(at.Held)
	if step >= len(prompts) {
		return g.instead(at)
	}
	c := chanceQuestion{prompt: prompts[step], submit: func(text string, _ *number.Chance) (move, error) {
		if step < 2 {
			return goTo(at.holding(text))
		}
		ed := g.edit(at)
		ed.SetLeveragePrior(text, at.Held[0], at.Held[1])
		return g.savePrior(at, ed, g.afterPriorRow(at.origin()))
	}}
	if step == 2 {
		c.strength = func(rate *number.Chance) string {
			prior, err := ledger.LeveragePrior(rate.Notation(), at.Held[0], at.Held[1])
			if err != nil {
				return Explain(err)
			}
			return "So before your own evidence, it is true for " + prior.Frequency() + "."
		}
	}
	q := g.askChance(at, c)
	q.show(strong(g.sheet().Belief))
	q.Rows = heldRows(at, labels)
	q.Symbol, q.topic = []string{"P(S|B)", "P(S|¬B)", "P(S)"}[step], helpLeverage
	q.back = at.unheld()
	return q
}

// heldRows shows the answers of a question in several parts.
func heldRows(at place, labels []string) []Row {
	rows := make([]Row, len(labels))
	for i, label := range labels {
		rows[i] = Row{Label: label, Current: i == len(at.Held)}
		if i < len(at.Held) {
			rows[i].Typed = at.Held[i]
		}
	}
	return rows
}

// unheld returns the part before this one, or nil for the first.
func (p place) unheld() *place {
	if len(p.Held) == 0 {
		return nil
	}
	p.Held = p.Held[:len(p.Held)-1]
	return &p
}
