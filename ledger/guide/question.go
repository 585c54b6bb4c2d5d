package guide

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/number"
	"example.com/worksheet/ledger/report"
)

// Kind is the sort of answer that a Question takes.
type Kind uint8

const (
	// Text takes one text.
	Text Kind = iota
	// Lines takes any number of texts, one to a line.
	Lines
	// Estimate takes a number or a range, and echoes how it reads.
	Estimate
	// OneOf takes one of the Choices.
	OneOf
	// ManyOf takes any number of them.
	ManyOf
	// Page is only read.
	Page
)

// Question is everything that may be shown at one point of an audit. Its texts
// may hold the user's words, and must pass through [ledger.Printable].
type Question struct {
	Kind Kind
	// ID is equal for two Questions that ask the same thing.
	ID       string
	Stage    Stage
	Progress Progress
	// Notice says what has just happened, and Status whether the file is saved.
	Notice, Status string

	// Context comes before the prompt. With Latest, its end matters most.
	Context []report.Block
	Latest  bool
	// Rows are the other answers that share this screen.
	Rows []Row
	// Body, for a Page, gives blocks that make the best of room lines.
	Body func(room int) []report.Block

	Prompt string
	// Symbol is the prompt in the notation of probability.
	Symbol string
	// Aside is a remark to go under the answer.
	Aside string

	// Typed is the text to start from: the earlier answer or, with HalfTyped, an unfinished one.
	Typed       string
	HalfTyped   bool
	Placeholder string
	// Scale lists the words that can stand for an Estimate, likeliest first.
	Scale   []number.Word
	Choices Choices

	// Enter says what answering does.
	Enter  string
	Offers []Offer
	Help   []report.Block

	// answered is what the worksheet holds, which Typed may have replaced.
	answered string
	at       place
	standing string
	// personal marks one person's turn at a sitting.
	personal bool
	back     *place
	topic    topic
	echo     func(typed string) Echo
	submit   func(Answer) (move, error)
}

// Progress is how far a step has got. It is empty if Total is 0.
type Progress struct {
	Noun        string
	Done, Total int
}

// Row is one answer among several on a screen.
type Row struct {
	Label, Typed string
	// Chance is nil for a row that is unanswered or is not a chance.
	Chance  *number.Chance
	Current bool
}

// Choices is a list whose entries are made on demand.
type Choices struct {
	Len int
	At  func(i int) Choice
	// Searchable marks a list that may be long, and Growing one that is still being read.
	Searchable, Growing bool
}

// Choice is one entry of Choices.
type Choice struct{ Label, Detail string }

// Matching returns the indexes of the choices that hold every word of search, in any letter case.
func (c Choices) Matching(search string) []int {
	words := strings.Fields(strings.ToLower(search))
	matches := make([]int, 0, c.Len)
	for i := range c.Len {
		if len(words) == 0 || c.At(i).holds(words) {
			matches = append(matches, i)
		}
	}
	return matches
}

func (c Choice) holds(words []string) bool {
	label, detail := strings.ToLower(c.Label), strings.ToLower(c.Detail)
	return !slices.ContainsFunc(words, func(word string) bool {
		return !strings.Contains(label, word) && !strings.Contains(detail, word)
	})
}

// Answer is the user's reply: text, or the indexes of the choices picked.
type Answer struct {
	Text   string
	Picked []int
}

// Echo is how typed text reads so far.
type Echo struct {
	// Chance is set when the text is a chance, and Reading says it in words.
	Chance  *number.Chance
	Reading string
	// Remark says what follows from the answer, such as the strength of the piece being weighed.
	Remark string
	// Problem says what to type instead.
	Problem string
}

// Echo returns how typed would be read. It changes nothing.
func (q *Question) Echo(typed string) Echo {
	if typed = strings.TrimSpace(typed); q.echo == nil || typed == "" {
		return Echo{}
	}
	return q.echo(typed)
}

// Command is something to do other than answer.
type Command string

// The commands. A Question lists those that work on it.
const (
	Back     Command = "back"
	Menu     Command = "menu"
	Undo     Command = "undo"
	Redo     Command = "redo"
	Skip     Command = "skip"
	Same     Command = "same"
	None     Command = "none"
	More     Command = "more"
	Reason   Command = "reason"
	Source   Command = "source"
	Pieces   Command = "pieces"
	Add      Command = "add"
	Details  Command = "details"
	Compare  Command = "compare"
	EditFile Command = "editor"
)

// Offer is a Command that works now.
type Offer struct {
	Command Command
	// Label says what it does here. A Minor offer can wait for the help page.
	Label string
	Minor bool

	run func(typed string) (move, error)
}

func (q *Question) offer(command Command, label string, run func(typed string) (move, error)) {
	q.Offers = append(q.Offers, Offer{Command: command, Label: label, run: run})
}

// link offers a command that only leads elsewhere.
func (q *Question) link(command Command, label string, to place) {
	q.offer(command, label, func(string) (move, error) { return goTo(to) })
}

// option is a Choice with what picking it does.
type option struct {
	label, detail string
	pick          func() (move, error)
}

func leadsTo(label, detail string, to place) option {
	return option{label, detail, func() (move, error) { return goTo(to) }}
}

// choose returns a question that takes one of the options.
func choose(prompt string, options ...option) *Question {
	return &Question{
		Kind: OneOf, Prompt: prompt, Enter: "choose",
		Choices: Choices{Len: len(options), At: func(i int) Choice { return Choice{options[i].label, options[i].detail} }},
		submit:  func(a Answer) (move, error) { return options[a.Picked[0]].pick() },
	}
}

// write returns a question that takes a text, starting from an earlier answer.
func write(prompt, answered string, submit func(text string) (move, error)) *Question {
	return &Question{
		Kind: Text, Prompt: prompt, answered: answered, Enter: "next",
		submit: func(a Answer) (move, error) { return submit(a.Text) },
	}
}

func (q *Question) show(blocks ...report.Block) { q.Context = append(q.Context, blocks...) }

func strong(text string) report.Paragraph { return report.Paragraph{Text: text, Tone: report.Strong} }
func quiet(text string) report.Paragraph  { return report.Paragraph{Text: text, Tone: report.Quiet} }
func prose(text string) report.Paragraph  { return report.Paragraph{Text: text} }

// under returns a paragraph that hangs from the one above.
func under(marker, text string) report.Paragraph {
	return report.Paragraph{Marker: marker, Text: text, Tight: true}
}

// quoted returns the user's words for use inside a prompt.
func quoted(text string) string {
	return "“" + strings.TrimSuffix(report.Cut(text, 90), ".") + "”"
}

func refusal(cause, hint string) error { return &number.Error{Cause: cause, Hint: hint} }

// Explain words the error from an answer or a command for the user.
func Explain(err error) string {
	var problems ledger.Problems
	var unread *number.Error
	switch {
	case errors.As(err, &unread):
		return strings.TrimSpace(sentence(unread.Cause) + " " + sentence(unread.Hint))
	case errors.As(err, &problems) && problems.Failed():
		first := problems[slices.IndexFunc(problems, func(p ledger.Problem) bool { return p.Severity == ledger.Error })]
		return Explain(refusal(first.Message, first.Hint))
	}
	return sentence(err.Error())
}

// sentence gives a clause its capital and its full stop.
func sentence(clause string) string {
	if clause == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(clause)
	// A key or a file name keeps its spelling.
	if word, _, _ := strings.Cut(clause, " "); !strings.ContainsAny(word, "_./") {
		clause = string(unicode.ToUpper(first)) + clause[size:]
	}
	if !strings.ContainsAny(clause[len(clause)-1:], ".?!") {
		clause += "."
	}
	return clause
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return number.Amount(float64(n)) + " " + noun
}
