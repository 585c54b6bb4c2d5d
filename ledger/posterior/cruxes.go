package posterior

import (
	"cmp"
	"math"
	"slices"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/number"
)

// largestMove tries each person on each giver's numbers. Taking returns where the
// taker's centre would then be, and false if the two do not differ.
func largestMove(people []*person, givers []int, taking func(taker, giver *person) (float64, bool)) (crux Crux, differs bool) {
	for t, taker := range people {
		for _, g := range givers {
			if g == t {
				continue
			}
			centre, ok := taking(taker, people[g])
			if moved := move(taker.centre, centre); ok && (!differs || math.Abs(moved) > math.Abs(crux.Move)+hair) {
				crux, differs = Crux{Move: moved, Taker: t, Giver: g}, true
			}
		}
	}
	return crux, differs
}

// priorCrux counts a prior that one has and another lacks as a difference that moves nothing.
func priorCrux(people []*person) (Crux, bool) {
	givers := indexesOf(people, func(p *person) bool { return p.View.Prior.Known() })
	same := func(a, b number.Exact) bool { return a.Low.Cmp(b.Low) == 0 && a.High.Cmp(b.High) == 0 }
	return largestMove(people, givers, func(taker, giver *person) (float64, bool) {
		if !taker.View.Prior.Known() {
			return taker.centre, true
		}
		m := taker.model.with(giver.model.priors)
		return position(m.typicalOdds(m.asItIs())), !slices.EqualFunc(taker.View.Prior.Limits, giver.View.Prior.Limits, same)
	})
}

func entryCrux(people []*person, entry *ledger.Entry) (Crux, bool) {
	crux, differs := largestMove(people, entryGivers(people), func(taker, giver *person) (float64, bool) {
		if !taker.takesPart() || taker.agreesWith(giver) {
			return 0, false
		}
		return position(taker.model.typicalOdds(taker.taking(giver.own, entry))), true
	})
	if differs {
		crux.Entry, crux.Estimates = entry, make([]*ledger.Estimates, len(people))
		for i, p := range people {
			crux.Estimates[i] = p.View.Of(entry)
		}
	}
	return crux, differs
}

// entryGivers returns everyone with a say. In a crowd it keeps only the two
// furthest apart, so that the cost does not grow as the square of the crowd.
func entryGivers(people []*person) []int {
	const crowd = 8
	givers := indexesOf(people, (*person).takesPart)
	if len(givers) <= crowd {
		return givers
	}
	byWeight := func(a, b int) int {
		return cmp.Compare(span(people[a].says()).LnCentre(), span(people[b].says()).LnCentre())
	}
	return []int{slices.MinFunc(givers, byWeight), slices.MaxFunc(givers, byWeight)}
}

func indexesOf(people []*person, keep func(*person) bool) []int {
	var indexes []int
	for i, p := range people {
		if keep(p) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// says returns the person's likelihoods for the entry at hand: all 1 if it is unweighed.
func (p *person) says() []number.Ratio {
	if p.own == nil {
		return make([]number.Ratio, p.Sheet.Hypotheses())
	}
	return p.own.likelihood
}

// gaveChances reports whether says has true chances, and not just their ratios.
func (p *person) gaveChances() bool {
	return p.own != nil && p.own.estimates.IfTrue != nil && p.own.estimates.HowSure == nil
}

func (p *person) agreesWith(other *person) bool {
	same := func(a, b number.Ratio) bool { return sameRatio(a, b, hair) }
	if p.gaveChances() && other.gaveChances() {
		return slices.EqualFunc(p.says(), other.says(), same)
	}
	return slices.EqualFunc(ratios(p.says()), ratios(other.says()), same)
}

// taking returns the swap by which the person takes another's weighing of the entry, which may be nil.
func (p *person) taking(theirs *weighing, entry *ledger.Entry) swap {
	s := p.model.asItIs()
	if p.own != nil {
		s = p.model.without(p.own.term)
	}
	switch {
	case theirs == nil:
	case theirs.term.Glimpse && s.glimpse == nil:
		s.glimpse = glimpseOf(theirs.estimates)
	default:
		s.in = theirs.likelihood
	}
	if !entry.Overlaps() {
		return s
	}
	if members := p.overlapOf(entry.AsPiece.Group); members != nil {
		s.out, s.in = members.term.Likelihood, members.swapped(p.own, s.in)
	}
	return s
}

// overlapping holds what it takes to swap one member of an overlapping group
// without going through the others.
type overlapping struct {
	term    *Term
	members int
	lows    []lnSum
	// runnerUp is each hypothesis's second smallest high end.
	runnerUp []float64
}

// overlapOf returns nil if the person has weighed no member of g.
func (p *person) overlapOf(g *ledger.Group) *overlapping {
	if p.overlaps != nil {
		return p.overlaps[g]
	}
	p.overlaps = map[*ledger.Group]*overlapping{}
	k := p.Sheet.Hypotheses()
	smallest := map[*ledger.Group][]float64{}
	for _, w := range p.weighed {
		if !w.entry.Overlaps() {
			continue
		}
		group := w.entry.AsPiece.Group
		if p.overlaps[group] == nil {
			smallest[group] = slices.Repeat([]float64{inf}, k)
			p.overlaps[group] = &overlapping{term: w.term, lows: make([]lnSum, k), runnerUp: slices.Clone(smallest[group])}
		}
		o, least := p.overlaps[group], smallest[group]
		o.members++
		for h, l := range w.likelihood {
			o.lows[h] = o.lows[h].plus(l.LnLow, 1)
			least[h], o.runnerUp[h] = min(least[h], l.LnHigh), min(o.runnerUp[h], max(least[h], l.LnHigh))
		}
	}
	return p.overlaps[g]
}

// swapped returns the group's intervals with one member out and another in. Either may be nil.
func (o *overlapping) swapped(out *weighing, in []number.Ratio) []number.Ratio {
	if out != nil && o.members == 1 {
		return in
	}
	group := slices.Clone(o.term.Likelihood)
	if out != nil {
		for h, l := range out.likelihood {
			if group[h].LnLow = o.lows[h].plus(l.LnLow, -1).above(0); l.LnHigh == group[h].LnHigh {
				group[h].LnHigh = o.runnerUp[h]
			}
		}
	}
	overlap(group, in)
	return group
}
