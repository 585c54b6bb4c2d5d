package guide

import (
	"fmt"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/number"
)

// ratioOfRow asks for the ratio against one hypothesis. The echo shows what adjust makes of it.
func (g *Guide) ratioOfRow(at place, answered string, adjust func(number.Ratio) number.Ratio, submit func(string, number.Ratio) (move, error)) *Question {
	w, e, h := g.sheet(), g.entry(at), at.Row
	other := "false"
	if len(w.Rivals) > 0 {
		other = "the truth is " + quoted(w.Hypothesis(h))
	}
	q := askValue(fmt.Sprintf("How many times as common is this when it is TRUE that %s as when %s?", quoted(w.Belief), other),
		answered, "such as 3, 2-5, or 1/4 if it is rarer", number.ParseRatio, func(r number.Ratio) Echo {
			form := ledger.Form{Parameters: e.Form.Parameters}
			form, pair := against(form, &ledger.Estimates{Ratio: ledger.PerRival[number.Ratio]{{Value: adjust(r)}}}, h)
			return Echo{Reading: r.String(), Remark: strength(w, form, pair, h)}
		}, submit)
	q.Symbol = "P(E|B) ÷ P(E|" + symbolOf(w, h) + ")"
	return q
}

func (g *Guide) askRatio(at place) *Question {
	w, e, h := g.sheet(), g.entry(at), at.Row
	own := g.view(at).Of(e)
	if h < 1 {
		return g.build(at.row(1))
	}
	answered, next := "", at.row(h+1)
	if ratio := own.Ratio.At(h); ratio != nil {
		answered = ratio.Text
	}
	if h+1 == w.Hypotheses() {
		next = at.then(askDoubter)
	}
	q := g.ratioOfRow(at, answered, func(r number.Ratio) number.Ratio { return r }, func(text string, _ number.Ratio) (move, error) {
		if text == answered {
			return goTo(next)
		}
		ed := g.switchForm(at, ledger.KeyRatio)
		ed.SetRatio(e, h, text)
		return save(ed, next)
	})
	g.present(q, at)
	if len(w.Rivals) > 0 {
		q.Rows = hypothesisRows(w, h, func(h int) (string, *number.Chance) { return answerOf(&ledger.Estimates{Ratio: own.Ratio}, h) })[1:]
	}
	if h > 1 {
		q.back = new(at.row(h - 1))
	}
	q.topic = helpRatio
	g.offerWeighing(q, at)
	return q
}
