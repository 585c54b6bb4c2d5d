package guide

import (
	"fmt"
	"slices"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/number"
)

// askFitted asks for each hypothesis's count of parameters, and then the size of the sample.
func (g *Guide) askFitted(at place) *Question {
	w, e, h := g.sheet(), g.entry(at), len(at.Held)
	if h > w.Hypotheses() {
		return g.instead(at)
	}
	var p ledger.Parameters
	for _, held := range at.Held {
		n, _ := number.ParseCount(held)
		p.Tuned = append(p.Tuned, int(n))
	}
	parse := func(text string) (float64, error) {
		n, err := number.ParseCount(text)
		if err == nil && n > ledger.MaxCount {
			err = refusal("that is past the limit of "+number.Amount(ledger.MaxCount), "")
		}
		if err == nil && h == w.Hypotheses() && int(n) <= slices.Max(p.Tuned)+1 {
			err = refusal("that is too few for "+ledger.Count(slices.Max(p.Tuned), "tuned number"), fmt.Sprint("there must be more than ", slices.Max(p.Tuned)+1))
		}
		return n, err
	}
	finish := func(_ string, size float64) (move, error) {
		p.SampleSize = int(size)
		ed := g.switchForm(at, ledger.KeyParameters)
		ed.SetParameters(e, p)
		return save(ed, reweigh(at))
	}
	var q *Question
	if h < w.Hypotheses() {
		q = askValue("How many numbers were tuned to fit these very data, in the model for "+quoted(w.Hypothesis(h))+"?", "", "such as 2 for a straight line; 0 for none", parse,
			func(n float64) Echo {
				return Echo{Reading: ledger.Count(int(n), "tuned number"), Remark: "That divides its likelihood by " + number.Times(n) + "."}
			},
			func(text string, _ float64) (move, error) { return goTo(at.holding(text)) })
	} else {
		q = askValue("How many data points were fitted?", "", "such as 13; Enter alone if there were very many", parse,
			func(n float64) Echo { return Echo{Reading: ledger.Count(int(n), "data point")} }, finish).
			orEmpty(func() (move, error) { return finish("", 0) })
	}
	g.present(q, at)
	q.Rows = hypothesisRows(w, h, func(h int) (string, *number.Chance) {
		if h < len(p.Tuned) {
			return ledger.Count(p.Tuned[h], "tuned number"), nil
		}
		return "", nil
	})
	q.back, q.topic = at.unheld(), helpFitted
	return q
}
