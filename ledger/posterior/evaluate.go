package posterior

import (
	"cmp"
	"math"
	"math/big"
	"slices"
	"sync"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/number"
)

// Evaluate combines v's numbers, in time linear in the evidence. What v has not
// weighed is left out. The worksheet must have passed [Check].
func Evaluate(w *ledger.Worksheet, v *ledger.View) *Result {
	r, _ := evaluate(w, v)
	return r
}

func evaluate(w *ledger.Worksheet, v *ledger.View) (*Result, *model) {
	r := gather(w, v)
	m := r.multiply()
	r.balance(m)
	switch {
	case v.Prior.Known():
		r.stand(m)
		r.explain(m)
		r.Decision = decide(w.Options, r.Belief().Exact)
	case len(w.Rivals) == 0:
		for _, tenths := range [...]int64{1, 5, 9} {
			p := newPriors(exactly(big.NewRat(tenths, 10), big.NewRat(10-tenths, 10)))
			r.Supposing = append(r.Supposing, r.standing(m.with(p), 0))
		}
	}
	return r, m
}

// weighing is an entry whose own numbers are counted.
type weighing struct {
	entry     *ledger.Entry
	estimates *ledger.Estimates
	// likelihood is the entry's alone. That of a glimpse is as at even odds.
	likelihood []number.Ratio
	term       *Term
}

// gather returns a result that has its terms and every piece's place, but no total.
func gather(w *ledger.Worksheet, v *ledger.View) *Result {
	entries, k := w.ToWeigh(), w.Hypotheses()
	r := &Result{
		Sheet: w, View: v,
		Terms:   make([]*Term, 0, len(entries)),
		Places:  make([]Place, len(w.Evidence)),
		weighed: make([]weighing, 0, len(entries)),
	}
	r.hindsight = sync.OnceValue(r.sinceBlind)
	terms, intervals := make([]Term, len(entries)), make([]number.Ratio, k*len(entries))
	ofGroup := make([]*Term, len(w.Groups))
	for i, entry := range entries {
		e := v.Of(entry)
		if !e.Complete() {
			r.Unweighed = append(r.Unweighed, entry)
			continue
		}
		if e.Parked {
			r.Parked = append(r.Parked, entry)
		}
		own := likelihoods(intervals[i*k:(i+1)*k:(i+1)*k], &entry.Form, e)
		t, weight := &terms[i], span(own)
		t.Entry, t.Likelihood, t.Weight, t.Glimpse = entry, own, weight, e.HowSure != nil
		switch g := mergedInto(entry); {
		case g == nil:
			r.Terms = append(r.Terms, t)
		case ofGroup[g.Index] == nil:
			t.Entry, t.Likelihood = &g.Entry, slices.Clone(own)
			r.Terms, ofGroup[g.Index] = append(r.Terms, t), t
		default:
			t = ofGroup[g.Index]
			overlap(t.Likelihood, own)
			t.Weight = span(t.Likelihood)
		}
		if entry.AsPiece != nil {
			r.Places[entry.Index] = Place{Term: t, Weight: weight}
		}
		r.weighed = append(r.weighed, weighing{entry, e, own, t})
	}
	for i, piece := range w.Evidence {
		r.Places[i].complete(piece, ofGroup)
	}
	return r
}

// mergedInto returns the group that stands for e in the sum, or nil.
func mergedInto(e *ledger.Entry) *ledger.Group {
	if e.AsGroup != nil {
		return e.AsGroup
	}
	if g := e.AsPiece.Group; g != nil && g.Relation.Merges() {
		return g
	}
	return nil
}

// complete fills in a place, which so far has a term only if the piece's own numbers count.
func (p *Place) complete(piece *ledger.Piece, ofGroup []*Term) {
	p.Piece = piece
	if piece.SetAside {
		p.Status = SetAside
		return
	}
	p.Numbers = &piece.Entry
	if !piece.NeedsNumbers() {
		g := piece.Group
		if p.Numbers = &g.Entry; g.Relation == ledger.Same {
			p.Numbers = &g.Members[0].Entry
		}
		if p.Term = ofGroup[g.Index]; p.Term != nil {
			p.Weight = p.Term.Weight
		}
	}
	if p.Term == nil {
		p.Status = Unweighed
	}
}

// multiply returns the model of r's terms, and gives the glimpse its weight in it.
func (r *Result) multiply() *model {
	m := newModel(r.View.Prior.Limits, r.Sheet.Hypotheses())
	var last *Term
	for _, t := range r.Terms {
		if t.Glimpse {
			last = t
		} else {
			m.product.add(t.Likelihood, 1)
		}
	}
	if last == nil {
		return m
	}
	m.glimpse = glimpseOf(r.View.Of(last.Entry))
	if at := position(m.typicalOdds(swap{})); !math.IsInf(at, 0) {
		last.Weight = m.glimpse.weightAt(at)
		last.Likelihood = []number.Ratio{{}, last.Weight.Inverse()}
		r.Places[last.Entry.Index].Weight = last.Weight
	}
	return m
}

// balance adds up the terms for and against.
func (r *Result) balance(m *model) {
	m.apply(swap{})
	r.Balances = make([]Balance, len(m.exact)-1)
	for i := range r.Balances {
		r.Balances[i].Together = quotient(m.exact[0], m.exact[i+1])
	}
	strongest := make([][3]float64, len(r.Balances))
	for _, t := range r.Terms {
		for i := range r.Balances {
			b, weight := &r.Balances[i], t.Against(i+1)
			side, centre := 0, weight.LnCentre()
			if centre > hair {
				side = 1
			} else if centre < -hair {
				side = 2
			}
			total := [...]*Total{&b.Neither, &b.For, &b.Against}[side]
			if total.Terms == 0 || math.Abs(centre) > strongest[i][side]+hair {
				total.Strongest, strongest[i][side] = t, math.Abs(centre)
			}
			total.Terms++
			total.Weight = total.Weight.Times(weight)
			if t.Glimpse {
				b.Together = b.Together.Times(weight)
			}
		}
	}
	if len(r.Sheet.Rivals) == 0 && m.glimpse == nil {
		weight := r.Balances[0].Together
		r.Weight, r.BreakEven = &weight, new(chanceOf(weight.Inverse()))
	}
}

// stand works out every hypothesis's standing, and ranks them.
func (r *Result) stand(m *model) {
	r.Standings = make([]Standing, r.Sheet.Hypotheses())
	for h := range r.Standings {
		r.Standings[h] = r.standing(m, h)
		r.Ranked = append(r.Ranked, &r.Standings[h])
	}
	slices.SortStableFunc(r.Ranked, func(a, b *Standing) int {
		return byLargest(position(oddsOf(a.Typical)), position(oddsOf(b.Typical)))
	})
	r.pin()
}

func (r *Result) standing(m *model, h int) Standing {
	m.apply(swap{})
	g := m.glimpse
	if h > 0 {
		g = g.negation()
	}
	exact, typical := g.after(m.priors.odds(h, m.exact)), g.after(m.priors.odds(h, m.typical))
	return Standing{
		Hypothesis: h,
		Prior:      chanceOf(m.priors.odds(h, make([]number.Ratio, len(m.exact)))),
		Outlook:    outlookOf(exact, typical, r.threshold()),
	}
}

func (r *Result) threshold() float64 { return r.Sheet.Threshold.Value.LogOdds() }

// byLargest orders logarithms from the largest down. Those that differ only by
// rounding are equal, so that a stable sort leaves them in file order.
func byLargest(a, b float64) int {
	if math.Abs(a-b) < 1e-9 {
		return 0
	}
	return cmp.Compare(b, a)
}
