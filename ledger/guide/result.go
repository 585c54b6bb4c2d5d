package guide

import (
	"fmt"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/posterior"
	"example.com/worksheet/ledger/report"
)

const (
	askReady   ask = "ready"
	askResult  ask = "result"
	askDetails ask = "details"
	askCompare ask = "compare"
	askReturn  ask = "return"
	askAfresh  ask = "afresh"
)

func (g *Guide) resultRoutes() map[ask]route {
	return map[ask]route{
		askReady:   {g.askReady, stageWeigh, needsSheet},
		askResult:  {g.askResult, stageResult, needsTotal},
		askDetails: {g.askDetails, stageResult, needsTotal},
		askCompare: {g.askCompare, stageResult, needsTotal},
		askReturn:  {g.askReturn, 0, needsSheet},
		askAfresh:  {g.askAfresh, 0, needsSheet},
	}
}

func (g *Guide) evaluate() *posterior.Result {
	cache := g.cache()
	if cache.result == nil {
		cache.result = posterior.Evaluate(g.sheet(), g.lead())
	}
	return cache.result
}

func (g *Guide) askReady(at place) *Question {
	order, left := g.toWeigh(), g.unweighed()
	addEvidence := leadsTo("Add more evidence first", "", place{Ask: askList, Side: ledger.For})
	lookOver := leadsTo("Look over the pieces", "", at.aside(askPieces))
	var q *Question
	if len(left) > 0 {
		options := []option{{"Weigh what is left", "", func() (move, error) { return g.weighTheRest() }},
			leadsTo("Set a piece aside", "", at.aside(askPieces))}
		if g.file.ReadOnly() {
			options = append(options, option{"Show the result so far", "", g.look})
		}
		q = choose("The result stays hidden until every piece is weighed or set aside.", append(options, g.leave("Finish another time"))...)
		q.show(strong(count(len(left), "piece") + " still to weigh"))
	} else {
		options := []option{{"Show me the result", "", g.reveal}}
		if g.lead().Gut == nil && !g.seen {
			options = append(options, leadsTo("First, say how sure I feel", "to compare with the result", at.aside(askGut)))
		}
		q = choose("Ready to see what it adds up to?", append(options, addEvidence, lookOver)...)
		q.show(strong(g.sheet().Belief), prose(fmt.Sprintf("You have weighed %s, one at a time.", count(len(order), "piece"))))
		if !g.seen {
			q.Aside = "Afterwards you can still change anything, but the worksheet will remember these blind answers."
		}
	}
	q.back, q.topic = g.pieceBefore(len(order)), helpReady
	return q
}

func (g *Guide) weighTheRest() (move, error) {
	for _, e := range g.unweighed() {
		delete(g.passed, skipKey(e))
	}
	return goTo(place{Ask: askNextPiece})
}

// reveal records everyone's result, and shows it.
func (g *Guide) reveal() (move, error) {
	w, ed := g.sheet(), g.edit(place{})
	for _, v := range g.people() {
		g.record(ed, v)
	}
	if !g.seen && g.lead().IsOwner && w.Due(ledger.DateOf(g.Now())) {
		ed.SetRevisit(ledger.Date{})
	}
	return move{edit: ed, to: place{Ask: askResult}, final: !g.seen, quietly: true}, nil
}

// record adds a person's result to their history, unless it is the one last shown to them.
func (g *Guide) record(ed *ledger.Editor, v *ledger.View) {
	w := g.sheet()
	result := g.evaluate()
	if v != result.View {
		result = posterior.Evaluate(w, v)
	}
	if reveals := v.Reveals(); g.seen && len(reveals) > 0 && !result.Since(reveals[len(reveals)-1].Reveal).Any() {
		return
	}
	ed.As(v).Reveal(result.Record(!g.seen && w.Outcome == ""), g.Now())
}

// look shows the result without weighing anything first.
func (g *Guide) look() (move, error) { return move{to: place{Ask: askResult}, final: true}, nil }

func page(enter string, next func() (move, error), body func(room int) []report.Block) *Question {
	return &Question{Kind: Page, Enter: enter, Body: body, topic: helpResult, submit: func(Answer) (move, error) { return next() }}
}

// aPage returns a page of fixed blocks that leads back to where it was opened.
func aPage(at place, blocks []report.Block) *Question {
	return page("close", func() (move, error) { return goTo(at.origin()) }, func(int) []report.Block { return blocks })
}

func (g *Guide) compare() *posterior.Comparison {
	cache := g.cache()
	if cache.comparison == nil {
		cache.comparison = posterior.Compare(g.sheet())
	}
	return cache.comparison
}

func (g *Guide) askResult(at place) *Question {
	w, result := g.sheet(), g.evaluate()
	body := func(room int) []report.Block { return report.Summary(result, room) }
	if g.sitting() {
		shared := report.SharedReveal(g.compare())
		body = func(int) []report.Block { return shared }
	}
	q := page("what I’ll do", func() (move, error) { return goTo(place{Ask: askNow}) }, body)
	if left := len(g.unweighed()); left > 0 {
		q = page(fmt.Sprintf("weigh the %d left", left), g.weighTheRest, body)
	}
	q.link(Details, "details", at.aside(askDetails))
	q.link(Pieces, "pieces", at.aside(askPieces))
	q.link(Add, "add evidence", place{Ask: askList, Side: ledger.For})
	if len(w.Views) > 1 && !g.sitting() {
		q.link(Compare, "compare", at.aside(askCompare))
	}
	return q
}

func (g *Guide) askDetails(at place) *Question {
	if !g.sitting() {
		return aPage(at, report.Details(g.evaluate()))
	}
	var blocks []report.Block
	for _, result := range g.compare().Results {
		blocks = append(append(blocks, report.Paragraph{Marker: "▶", Text: called(result.View), Tone: report.Accent}), report.Details(result)...)
	}
	return aPage(at, blocks)
}

func (g *Guide) askCompare(at place) *Question { return aPage(at, report.Comparison(g.compare())) }

func (g *Guide) askReturn(at place) *Question {
	reveals := g.lead().Reveals()
	if len(reveals) == 0 || g.lead().Step != "" || g.seen {
		return g.instead(at)
	}
	add := option{"Add evidence", "", func() (move, error) { return save(g.beginVisit(), place{Ask: askGut}) }}
	old, fresh := g.lead().WasCounted(), 0
	for _, e := range g.toWeigh() {
		if !old(e) {
			fresh++
		}
	}
	if fresh > 0 {
		add.label, add.detail = "Weigh what is new, and add more", count(fresh, "piece")+" waiting"
	}
	// Evaluating now, while the worksheet opens, lets the result appear at once.
	g.evaluate()
	q := choose("Anything new since "+ledger.DateOf(reveals[len(reveals)-1].At).Long()+"?",
		add, leadsTo("Weigh everything afresh", "", at.aside(askAfresh)), option{"See the result", "", g.look})
	g.announceAs(q)
	q.show(strong(g.sheet().Belief))
	q.Aside, q.topic = "The old result stays hidden while you weigh, so that it cannot steer you.", helpReturn
	return q
}

// beginVisit starts a return visit. The old gut number is in the history, and a fresh one is asked for.
func (g *Guide) beginVisit() *ledger.Editor {
	ed := g.edit(place{})
	for _, v := range g.people() {
		ed.As(v).SetGut("")
	}
	return ed
}

func (g *Guide) askAfresh(at place) *Question {
	q := choose("Clear your numbers for every piece, and weigh them again?",
		option{"Yes, start afresh", "", func() (move, error) {
			ed := g.beginVisit()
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
