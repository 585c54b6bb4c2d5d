package guide

import (
	"errors"

	"example.com/worksheet/ledger"
)

// move is what an answer or a command does: save an edit, then go somewhere.
// The zero move does nothing.
type move struct {
	edit   *ledger.Editor
	to     place
	notice string
	// spends drops the half-typed text, which has been used. Answers do, unless they set holds.
	spends, holds bool
	// final marks a reveal, which is not undone and ends what can be.
	final bool
	// quietly is an edit that only keeps the books, and is left out for a read-only file.
	quietly bool
	// opens marks a move into another worksheet or to other people, which records no step.
	opens bool
	leave bool
}

func goTo(to place) (move, error) { return move{to: to}, nil }

func save(ed *ledger.Editor, to place) (move, error) { return move{edit: ed, to: to}, nil }

// change is a saved edit, and the questions before and after it.
type change struct {
	edit     ledger.Edit
	from, to place
	// personal marks one person's own answer at a sitting, which only they may undo.
	personal bool
}

func (g *Guide) make(m move, typed string) error {
	g.finished = m.leave
	if m.to.Ask == "" {
		return nil
	}
	from, undone := g.question.at, change{from: g.question.at, to: m.to, personal: g.question.personal}
	if g.question.Kind == OneOf {
		undone.from = from.origin()
	}
	if m.edit == nil && g.sheet() != nil && !m.opens {
		m.edit, m.quietly = g.edit(from), true
	}
	var edit ledger.Edit
	if m.edit != nil {
		m.quietly = m.quietly || len(m.edit.Done()) == 0
		if !m.final && !m.opens {
			g.advanceStep(m.edit, from, m.to)
		}
		edit = m.edit.Done()
	}
	if m.quietly && (g.file.ReadOnly() || g.Unsaved() && !m.final) {
		edit = nil
	}
	return g.attempt(edit, typed, func() {
		switch {
		case m.final:
			g.undo, g.redo, g.seen = nil, nil, true
			g.dropHalfTypedNumbers()
		case len(edit) > 0 && !m.quietly:
			undone.edit = edit
			g.undo, g.redo = append(g.undo, undone), nil
		}
		if m.spends {
			delete(g.drafts, from.key())
		}
		g.arrive(m.to, m.notice)
	})
}

// advanceStep records the furthest step that a blind audit has reached.
func (g *Guide) advanceStep(ed *ledger.Editor, from, to place) {
	if g.seen || to.From != nil && len(ed.Done()) == 0 {
		return
	}
	stage := g.stage(to)
	if stage == 0 || stage == stageResult || len(ed.Done()) == 0 && stage <= g.stage(from) {
		return
	}
	for _, v := range g.people() {
		if stage > stageOfStep(v.Step) && !g.onlyJoining(v) {
			ed.As(v).SetStep(ledger.Steps[stage-1])
		}
	}
}

// attempt saves an edit and carries on. An edit that breaks a rule is the
// caller's error; any other failure becomes a question, with the answer kept.
func (g *Guide) attempt(edit ledger.Edit, typed string, carryOn func()) error {
	if len(edit) == 0 {
		carryOn()
		return nil
	}
	err := g.file.Save(edit)
	var broken brief
	switch {
	case err == nil:
		g.trouble = trouble{}
		carryOn()
	case !errors.As(err, &broken) && errors.As(err, new(ledger.Problems)):
		// The rule may be broken only together with somebody else's change.
		if was := g.sheet(); g.file.Reload() == nil && g.sheet() != was {
			g.Refresh()
		}
		return err
	default:
		g.meet(trouble{err: err, edit: edit, answer: typed, carryOn: carryOn})
	}
	return nil
}

// arrive makes the question at a place the current one.
func (g *Guide) arrive(at place, notice string) {
	q := g.build(at)
	at = q.at
	q.ID, q.Notice, q.Typed = at.key(), notice, q.answered
	if draft, ok := g.drafts[at.key()]; ok {
		q.Typed, q.HalfTyped = draft, true
	}
	if g.file != nil {
		q.Stage, q.Status, q.standing = g.stage(at), g.status(), g.standing()
	}
	q.Help = q.topic.blocks()
	g.offerEverywhere(q)
	g.coach(q)
	g.question = q
	g.saveDrafts()
}

// Unsaved is the Status of a question while a change has not reached the disk.
const Unsaved = "NOT SAVED ✗"

// Unsaved reports whether the last change failed to reach the disk.
func (g *Guide) Unsaved() bool { return g.trouble.err != nil }

func (g *Guide) status() string {
	switch {
	case g.practice:
		return "practice"
	case g.Unsaved():
		return Unsaved
	case g.sheet() == nil:
		return ""
	case g.file.ReadOnly():
		return "read-only"
	}
	return "saved ✓"
}

// offerEverywhere adds the commands that do not depend on the question.
func (g *Guide) offerEverywhere(q *Question) {
	at := q.at
	minor := func(command Command, label string, run func(string) (move, error)) {
		q.Offers = append(q.Offers, Offer{Command: command, Label: label, Minor: true, run: run})
	}
	if q.back != nil {
		q.link(Back, "back", *q.back)
	} else if at.From != nil {
		minor(Back, "back", func(string) (move, error) { return goTo(*at.From) })
	}
	switch {
	case at.From != nil:
		q.link(Menu, "close", *at.From)
	case g.sheet() != nil:
		q.link(Menu, "menu", place{Ask: askMenu, From: &at})
	case at.Ask != askHome:
		q.offer(Menu, "home", func(string) (move, error) { return goTo(g.goHome()) })
	}
	if g.sheet() == nil {
		return
	}
	ownTurn := func(c change) bool { return !c.personal || q.personal && c.from.Turn == at.Turn }
	if len(g.undo) > 0 && !g.Unsaved() && ownTurn(g.undo[len(g.undo)-1]) {
		minor(Undo, "undo the last change", func(string) (move, error) { return move{}, g.retrace(&g.undo, &g.redo, "Undone.") })
	}
	if len(g.redo) > 0 && !g.Unsaved() && !g.sitting() {
		minor(Redo, "redo it", func(string) (move, error) { return move{}, g.retrace(&g.redo, &g.undo, "Redone.") })
	}
	if !g.practice {
		// The interface runs the editor itself, and then gives this command.
		minor(EditFile, "open the file in your editor", func(string) (move, error) { return g.takeIn(at) })
	}
}

// retrace reverses the last change of one stack, and moves it to the other.
func (g *Guide) retrace(from, to *[]change, notice string) error {
	last := (*from)[len(*from)-1]
	reversed := change{last.edit.Reversed(), last.to, last.from, last.personal}
	return g.attempt(reversed.edit, "", func() {
		*from, *to = (*from)[:len(*from)-1], append(*to, reversed)
		g.arrive(reversed.to, notice)
	})
}
