package guide

import (
	"hash/crc32"
	"slices"

	"example.com/worksheet/ledger"
)

// weighingOrder interleaves the sides in proportion, so that neither is weighed
// in a run. It depends only on the worksheet, and so is the same after a restart.
func weighingOrder(w *ledger.Worksheet) []*ledger.Entry {
	entries := w.ToWeigh()
	var sides [3][]*ledger.Entry
	first := int(crc32.ChecksumIEEE([]byte(w.Belief)) % 2)
	for _, e := range entries {
		p := e.AsPiece
		if p == nil {
			p = e.AsGroup.Members[0]
		}
		side := 2
		if p.Side == ledger.For {
			side = first
		} else if p.Side.Opposes() {
			side = 1 - first
		}
		sides[side] = append(sides[side], e)
	}
	var taken [3]int
	// Each side's next entry is due at the middle of its share of that side.
	due := func(side int) float64 { return (float64(taken[side]) + 0.5) / float64(len(sides[side])) }
	for i := range entries {
		next := 0
		for side := range sides {
			if due(side) < due(next) {
				next = side
			}
		}
		entries[i] = sides[next][taken[next]]
		taken[next]++
	}
	return entries
}

func (g *Guide) toWeigh() []*ledger.Entry {
	cache := g.cache()
	if cache.order != nil {
		return cache.order
	}
	cache.order = weighingOrder(g.sheet())
	if owner := g.sheet().Owner(); g.lead() != owner {
		// What the owner parked was waiting for this person.
		waiting := func(e *ledger.Entry) bool { return owner.Of(e).Parked }
		others := slices.DeleteFunc(slices.Clone(cache.order), waiting)
		cache.order = append(slices.DeleteFunc(cache.order, func(e *ledger.Entry) bool { return !waiting(e) }), others...)
	}
	return cache.order
}

// firstToAnswer returns the turn of the first person who has not weighed e, or -1.
func firstToAnswer(people []*ledger.View, e *ledger.Entry) int {
	return slices.IndexFunc(people, func(v *ledger.View) bool { return !v.Of(e).Complete() })
}

// unweighed returns, in weighing order, the entries that somebody has still to answer.
func (g *Guide) unweighed() []*ledger.Entry {
	cache := g.cache()
	if cache.unweighed == nil {
		people := g.people()
		cache.unweighed = slices.DeleteFunc(append([]*ledger.Entry{}, g.toWeigh()...), func(e *ledger.Entry) bool { return firstToAnswer(people, e) < 0 })
	}
	return cache.unweighed
}

func skipKey(e *ledger.Entry) string { return place{Ask: askWeigh}.about(e).key() }

// askNextPiece leads to the first unanswered question that has not been skipped.
func (g *Guide) askNextPiece(place) *Question {
	for _, e := range g.unweighed() {
		if len(g.passed) == 0 || !g.passed[skipKey(e)] {
			return g.build(g.firstGap(place{}.about(e).turn(firstToAnswer(g.people(), e))))
		}
	}
	return g.build(place{Ask: askReady})
}

// firstGap returns the first row of an entry that lacks its number, or else its first row.
func (g *Guide) firstGap(at place) place {
	own := g.view(at).Of(g.entry(at))
	at = at.then(askWeigh).row(0)
	if own.Ratio != nil {
		at = at.then(askRatio).row(1)
	}
	for h := at.Row; h < g.sheet().Hypotheses(); h++ {
		if own.Ratio == nil && own.Chance(h) == nil || own.Ratio != nil && own.Ratio.At(h) == nil {
			return at.row(h)
		}
	}
	return at
}

// pieceBefore returns the last question about the entry before position i of the order.
func (g *Guide) pieceBefore(i int) *place {
	switch {
	case i <= 0 && !g.lead().IsOwner:
		return &place{Ask: askPriorWhy}
	case i <= 0 && len(g.sheet().Evidence) < 2:
		return new(g.lastOf(ledger.Against))
	case i <= 0:
		return &place{Ask: askRelated}
	}
	e := g.toWeigh()[i-1]
	at := place{}.about(e)
	switch turn := firstToAnswer(g.people(), e); {
	case turn >= 0:
		return new(g.firstGap(at.turn(turn)))
	case g.sitting():
		return new(at.then(askShared))
	}
	return new(g.firstGap(at).row(g.sheet().Hypotheses() - 1))
}
