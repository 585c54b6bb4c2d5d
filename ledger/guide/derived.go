package guide

import (
	"slices"
	"sync"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/posterior"
)

// derived holds what is worth computing only once for each saved sheet.
type derived struct {
	from             *ledger.Worksheet
	order, unweighed []*ledger.Entry
	// These only read the sheet, which never changes. So a question that leads to
	// one can start it in a goroutine, and it is ready by the time of the next key.
	result     func() *posterior.Result
	comparison func() *posterior.Comparison
}

func (g *Guide) cache() *derived {
	if w := g.sheet(); g.from != w {
		lead := g.lead()
		g.derived = derived{
			from: w,
			result: sync.OnceValue(func() *posterior.Result {
				result := posterior.Evaluate(w, lead)
				result.Hindsight()
				return result
			}),
			comparison: sync.OnceValue(func() *posterior.Comparison { return posterior.Compare(w) }),
		}
	}
	return &g.derived
}

func (g *Guide) evaluate() *posterior.Result { return g.cache().result() }

func (g *Guide) compare() *posterior.Comparison { return g.cache().comparison() }

// resultOf returns the result of one of those answering. At a sitting, the comparison has them all.
func (g *Guide) resultOf(v *ledger.View) *posterior.Result {
	if !g.sitting() {
		return g.evaluate()
	}
	return g.compare().Results[slices.Index(g.sheet().Views, v)]
}

// prepareResult starts on what the result screen will need.
func (g *Guide) prepareResult() {
	go g.cache().result()
	if g.sitting() {
		go g.cache().comparison()
	}
}
