// Package guide is the procedure: which question comes next, its words, and
// what may be shown with it.
//
// Begin with [Guide]. An interface draws its [Question] and hands back an
// [Answer] or a [Command]; it is given nothing else, so what a blind step must
// hide never reaches it. Inside, each question is built from a place (place.go)
// by a function in the file of its step, and an answer makes a move (move.go).
package guide

import (
	"slices"
	"strings"
	"time"

	"example.com/worksheet/ledger"
)

// Keeper holds one worksheet and its half-typed drafts.
type Keeper interface {
	// Sheet is nil until the first Save of a new worksheet.
	Sheet() *ledger.Worksheet
	Warnings() ledger.Problems
	Path() string
	ReadOnly() bool
	// Save returns once the edit is safe. It fails with ledger.Problems for an
	// edit that breaks a rule, and with a *ledger.Clash for one that came too late.
	Save(ledger.Edit) error
	// Reload takes in changes made by others, and Restore undoes them.
	Reload() error
	Restore() (keptAt string, err error)
	SaveAs(path string) error
	Draft() []byte
	SaveDraft([]byte) error
}

// Options are what a Guide needs from outside.
type Options struct {
	Shelf Shelf
	Now   func() time.Time
	// KeyName says how the interface gives a command, such as "Ctrl+O".
	KeyName func(Command) string
}

// Guide leads people through their audits, one Question at a time.
type Guide struct {
	Options
	*audit
	routes   map[ask]route
	question *Question
	finished bool
	// bareMeans is how the user said to read a bare number up to 1.
	bareMeans bareMeaning
}

// audit is the state of the one worksheet that is open. At home it has no file.
type audit struct {
	file Keeper
	// as is the one person who is answering, or empty for the owner and their companions.
	as       ledger.Name
	practice bool
	// seen is true once a total has been shown. Until then everything is blind.
	seen  bool
	visit visit
	// rivalsAdded is true from when a rival is added until the earlier numbers have been asked about.
	rivalsAdded bool
	// passed holds the replies and pieces that were skipped for now.
	passed     map[string]bool
	undo, redo []change
	trouble    trouble
	drafts     map[string]string
	derived
}

// Home returns a Guide at the home screen.
func Home(options Options) *Guide {
	g := &Guide{Options: options}
	g.arrive(g.goHome(), "")
	return g
}

// Open returns a Guide at the question where a person's audit of file stands.
// An empty name is the owner, or everyone at a sitting.
func Open(options Options, file Keeper, as ledger.Name) *Guide {
	g := &Guide{Options: options}
	g.arrive(g.open(file, as), g.openingNotice())
	return g
}

func (g *Guide) open(file Keeper, as ledger.Name) place {
	g.audit = &audit{file: file, as: as, passed: map[string]bool{}}
	return g.loadDrafts()
}

func (g *Guide) openingNotice() string {
	if warnings := g.file.Warnings(); len(warnings) > 0 {
		return "The file has " + ledger.Count(len(warnings), "warning") + ": “worksheet check” lists them."
	}
	if g.file.ReadOnly() {
		return "This file is read-only: you can look, but not change it."
	}
	return ""
}

// Question returns what to show now.
func (g *Guide) Question() *Question { return g.question }

// Finished reports whether the user has chosen to leave.
func (g *Guide) Finished() bool { return g.finished }

// Answer takes the reply to the current question, and saves it before moving
// on. On an error, which [Explain] words, the question stands.
func (g *Guide) Answer(a Answer) error {
	q := g.question
	a.Text = strings.TrimSpace(a.Text)
	outOfRange := func(i int) bool { return i < 0 || i >= q.Choices.Len }
	if q.Kind == OneOf && len(a.Picked) != 1 || slices.ContainsFunc(a.Picked, outOfRange) {
		return refusal("that is not one of the choices", "")
	}
	m, err := q.submit(a)
	if err != nil {
		return err
	}
	m.spends = m.spends || !m.holds
	return g.make(m, a.Text)
}

// Do runs a command, given the text typed so far. Its error is as for Answer.
func (g *Guide) Do(command Command, typed string) error {
	at := slices.IndexFunc(g.question.Offers, func(o Offer) bool { return o.Command == command })
	if at < 0 {
		return refusal(g.KeyName(command)+" does nothing here", "")
	}
	typed = strings.TrimSpace(typed)
	m, err := g.question.Offers[at].run(typed)
	if err != nil {
		return err
	}
	return g.make(m, typed)
}

// Refresh rebuilds the current question, for a list that is still growing.
func (g *Guide) Refresh() { g.arrive(g.question.at, g.question.Notice) }

// Whereabouts returns the open file, if it is on disk, and the line of what is being asked about.
func (g *Guide) Whereabouts() (path string, line int) {
	if g.sheet() == nil || g.practice {
		return "", 0
	}
	for at := &g.question.at; at != nil; at = at.From {
		if e := g.entry(*at); e != nil {
			node := e.Node
			if own := g.view(*at).Of(e).Node; own != nil {
				node = own
			}
			return g.file.Path(), int(node.At.Line)
		}
	}
	return g.file.Path(), 1
}

func (g *Guide) sheet() *ledger.Worksheet {
	if g.file == nil {
		return nil
	}
	return g.file.Sheet()
}
