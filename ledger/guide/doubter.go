package guide

import (
	"fmt"
	"math"
	"strings"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/number"
)

// These follow an entry's last number, when it calls for them.
const (
	askSameRange ask = "same-range"
	askDoubter   ask = "doubter"
	askWiden     ask = "widen"
)

// review puts an entry on a screen with all of the person's numbers for it.
func (g *Guide) review(q *Question, at place, current int) {
	own := g.view(at).Of(g.entry(at))
	g.present(q, at)
	q.Rows = hypothesisRows(g.sheet(), current, func(h int) (string, *number.Chance) { return answerOf(own, h) })
	if own.Ratio != nil {
		q.Rows = q.Rows[1:]
	}
	q.back = new(g.firstGap(at).row(g.sheet().Hypotheses() - 1))
}

func sameRangeThroughout(w *ledger.Worksheet, own *ledger.Estimates) bool {
	if own.IfTrue == nil || !own.Complete() || own.IfTrue.Value.IsPoint() {
		return false
	}
	near := func(a, b number.Prob) bool { return a == b || math.Abs(a.LogOdds()-b.LogOdds()) < 1e-9 }
	for h := 1; h < w.Hypotheses(); h++ {
		if a, b := own.IfTrue.Value, own.IfFalse.At(h).Value; !near(a.Low, b.Low) || !near(a.High, b.High) {
			return false
		}
	}
	return true
}

func (g *Guide) askSameRange(at place) *Question {
	next := at.then(askDoubter)
	if !g.takesRatio(at) || !sameRangeThroughout(g.sheet(), g.view(at).Of(g.entry(at))) {
		return g.build(next)
	}
	q := choose("You gave the same range each time. Which do you mean?",
		option{"It is exactly as likely either way", "it tells me nothing", func() (move, error) { return g.noDifference(at) }},
		leadsTo("They could differ, within that range", "this widens the result", next))
	g.review(q, at, -1)
	q.topic = helpSameRange
	return q
}

// doubtBeyond is the strength, either way, at which a piece deserves a second opinion.
const doubtBeyond = 3 * (1 + 1e-9)

func (g *Guide) askDoubter(at place) *Question {
	w, e, next := g.sheet(), g.entry(at), g.afterPiece(at)
	own := g.view(at).Of(e)
	if !own.Complete() {
		return g.build(g.firstGap(at))
	}
	if _, ln := strongest(w, e, own); g.sitting() || ln <= math.Log(doubtBeyond) && !own.Parked {
		return g.build(next)
	}
	decide := func(parked bool, to place, notice string) func() (move, error) {
		return func() (move, error) {
			ed := g.edit(at)
			ed.Park(e, parked)
			return move{edit: ed, to: to, notice: notice}, nil
		}
	}
	widen := at.then(askWiden).row(0)
	if own.Ratio != nil {
		widen.Row = 1
	}
	q := choose("That is a strong piece. What numbers would someone who disagrees with you give?",
		option{"Much the same: keep my numbers", "", decide(false, next, "")},
		option{"Different ones: let me type theirs", "widens my ranges", decide(false, widen, "")},
		option{"Park it until I have asked them", "mine count meanwhile",
			decide(true, next, "Parked. They can weigh it themselves: "+g.KeyName(Menu)+", then “Let someone else weigh it”.")})
	g.review(q, at, -1)
	q.Aside, q.topic = strengthUnder(w, *own, e.Form), helpDoubter
	q.link(Reason, "reason", at.aside(askWhy))
	return q
}

func (g *Guide) askWiden(at place) *Question {
	w, e, h := g.sheet(), g.entry(at), at.Row
	own := g.view(at).Of(e)
	next := at.row(h + 1)
	if h+1 == w.Hypotheses() {
		next = g.afterPiece(at)
	}
	// The reason keeps both answers, which the wider range would otherwise lose.
	widened := func(ed *ledger.Editor, mine, theirs string) (move, error) {
		note := fmt.Sprintf("%s: I said %s, a doubter %s.", ledger.Excerpt(rowLabel(w, h), 40), mine, theirs)
		ed.SetWhy(e, strings.TrimSpace(own.Why+" "+note))
		return save(ed, next)
	}
	var q *Question
	if mine, chance := answerOf(own, h); chance != nil {
		c := g.chanceOfRow(at)
		c.words = nil
		c.strength = func(theirs *number.Chance) string { return strengthWith(w, e, own, h, new(chance.Hull(*theirs))) }
		c.submit = func(text string, theirs *number.Chance) (move, error) {
			ed := g.edit(at)
			if hull := chance.Hull(*theirs); hull != *chance {
				ed.SetChance(e, h, hull.Notation())
			}
			return widened(ed, mine, text)
		}
		q = g.askChance(at, c)
	} else if h > 0 && own.Ratio.At(h) != nil {
		ratio := own.Ratio.At(h)
		hull := func(theirs number.Ratio) number.Ratio {
			return number.Ratio{LnLow: min(ratio.Value.LnLow, theirs.LnLow), LnHigh: max(ratio.Value.LnHigh, theirs.LnHigh)}
		}
		q = g.ratioOfRow(at, "", hull, func(text string, theirs number.Ratio) (move, error) {
			ed := g.edit(at)
			ed.SetRatio(e, h, hull(theirs).Notation())
			return widened(ed, ratio.Text, text)
		})
	} else {
		return g.build(next)
	}
	q.orEmpty(func() (move, error) { return goTo(next) })
	g.review(q, at, h)
	q.Prompt = "What would THEY answer? " + q.Prompt
	q.Aside, q.topic = "Your range widens to take theirs in. Enter alone keeps yours.", helpDoubter
	q.back = new(at.then(askDoubter))
	return q
}
