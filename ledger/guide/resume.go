package guide

import (
	"slices"

	"example.com/worksheet/ledger"
)

// pace returns the person whose step is the audit's: the first who is yet to have a reveal, or else the lead.
func (g *Guide) pace() *ledger.View {
	people := g.people()
	return people[max(0, slices.IndexFunc(people, func(v *ledger.View) bool { return !v.HasRevealed() }))]
}

// onlyJoining reports whether v has had their reveal, and sits in while others have their first.
func (g *Guide) onlyJoining(v *ledger.View) bool {
	return v.HasRevealed() && v.Step == "" && !g.pace().HasRevealed()
}

// resume returns where the audit stands, going by the worksheet alone.
func (g *Guide) resume() place {
	w := g.sheet()
	switch {
	case w == nil:
		return place{Ask: askBelief}
	case g.seen:
		return place{Ask: askResult}
	}
	v := g.pace()
	noGut := slices.IndexFunc(g.people(), func(v *ledger.View) bool { return v.Gut == nil && (v.Step != "" || !v.HasRevealed()) })
	noPrior := slices.IndexFunc(g.people(), lacksPrior)
	switch step := v.Step; {
	case step == "" && v.HasRevealed():
		return place{Ask: askReturn}
	case noGut >= 0 && (step == ledger.StepBelief || step == "" && (!v.IsOwner || len(w.Evidence) == 0 && noPrior >= 0)):
		return place{Ask: askGut, Turn: noGut}
	case noPrior >= 0 && stageOfStep(step) <= stagePrior:
		return place{Ask: askPrior, Turn: noPrior}
	case step == ledger.StepWeigh:
		return place{Ask: askNextPiece}
	case step == ledger.StepRelated, step == "" && v.IsOwner && !g.sideIsEmpty(ledger.For) && !g.sideIsEmpty(ledger.Against):
		return place{Ask: askRelated}
	case step == ledger.StepAgainst, step == "" && v.IsOwner && !g.sideIsEmpty(ledger.For):
		return place{Ask: askList, Side: ledger.Against}
	}
	return g.afterPriors()
}
