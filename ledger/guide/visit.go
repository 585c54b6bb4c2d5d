package guide

import (
	"slices"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/posterior"
)

const (
	askReturn ask = "return"
	askAfresh ask = "afresh"
)

// visit is how a return visit began.
type visit uint8

const (
	adding visit = iota
	afresh
	// addingToHindsight keeps numbers that were changed with the total in view.
	addingToHindsight
)

func isAddition(c posterior.Change) bool { return c.Kind == posterior.Added }

func (g *Guide) askReturn(at place) *Question {
	if g.resume().Ask != askReturn {
		return g.instead(at)
	}
	add := option{"Add evidence", "", func() (move, error) {
		kind := adding
		if slices.ContainsFunc(g.evaluate().Hindsight().List, func(c posterior.Change) bool { return !isAddition(c) }) {
			kind = addingToHindsight
		}
		return save(g.beginVisit(kind), place{Ask: askGut})
	}}
	old, fresh := g.lead().WasCounted(), 0
	for _, e := range g.toWeigh() {
		if !old(e) {
			fresh++
		}
	}
	if fresh > 0 {
		add.label, add.detail = "Weigh what is new, and add more", ledger.Count(fresh, "piece")+" waiting"
	}
	g.prepareResult()
	q := choose("Anything new since "+ledger.DateOf(g.lead().LastReveal().At).Long()+"?",
		add, leadsTo("Weigh everything afresh", "", at.aside(askAfresh)), option{"See the result", "", g.look})
	g.announceAs(q)
	q.show(strong(g.sheet().Belief))
	q.Aside, q.topic = "The old result stays hidden while you weigh, so that it cannot steer you.", helpReturn
	return q
}

// beginVisit starts a return visit. The old gut number is in the history, and a fresh one is asked for.
func (g *Guide) beginVisit(kind visit) *ledger.Editor {
	g.visit = kind
	g.dropHalfTypedNumbers()
	ed := g.edit(place{})
	for _, v := range g.people() {
		ed.As(v).SetGut("")
	}
	return ed
}

func (g *Guide) askAfresh(at place) *Question {
	q := choose("Clear your numbers for every piece, and weigh them again?",
		option{"Yes, start afresh", "", func() (move, error) {
			ed := g.beginVisit(afresh)
			for _, v := range g.people() {
				as := ed.As(v)
				for _, e := range g.toWeigh() {
					as.ClearNumbers(e)
				}
			}
			return save(ed, place{Ask: askGut})
		}},
		leadsTo("No, go back", "", at.origin()))
	q.show(strong(g.sheet().Belief))
	q.Aside, q.topic = "Your words, your first blind answers and the weights of every earlier result all stay in the file.", helpReturn
	return q
}
