package guide

import (
	"slices"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/number"
)

const (
	askNextPiece ask = "next-piece"
	askWeigh     ask = "weigh"
	askWeighEnd  ask = "weigh-end"
	askWhy       ask = "why"
)

func (g *Guide) weighRoutes() map[ask]route {
	return map[ask]route{
		askNextPiece: {g.askNextPiece, stageWeigh, needsSheet},
		askWeigh:     {g.askWeigh, stageWeigh, needsNumbers},
		askWeighEnd:  {g.askWeighEnd, stageWeigh, needsNumbers},
		askWhy:       {g.askWhy, stageWeigh, needsEntry},
		askSameRange: {g.askSameRange, stageWeigh, needsNumbers},
		askDoubter:   {g.askDoubter, stageWeigh, needsNumbers},
		askWiden:     {g.askWiden, stageWeigh, needsNumbers},
		askShared:    {g.askShared, stageWeigh, needsNumbers},
		askBare:      {g.askBare, stageWeigh, needsSheet},
	}
}

func weighPrompt(w *ledger.Worksheet, e *ledger.Entry, h int) string {
	where := "it is TRUE that " + quoted(w.Belief)
	switch {
	case len(w.Rivals) > 0:
		where = "the truth is " + quoted(w.Hypothesis(h))
	case h > 0:
		where = "it is FALSE that " + quoted(w.Belief)
	}
	if len(givenBefore(e)) > 0 {
		where += ", and what is already known has happened"
	}
	suppose, picture := "Suppose "+where+". ", "Picture 100 cases like yours where "+where+". "
	if h > 0 {
		suppose, picture = "Now suppose "+where+". ", "Now picture 100 where "+where+". "
	}
	switch form := e.Form; {
	case form.Tally != nil:
		return suppose + "Of 100 trials, how many would be hits? Type “any” if it could be any rate."
	case form.Parameters != nil:
		return suppose + "What chance does its best-fitting model give these exact data?"
	case form.Tries != nil:
		return suppose + "What is the chance of this at any ONE opportunity?"
	case form.NotFound:
		return picture + "In how many would the thing that you looked for BE THERE to find?"
	case e.AsGroup != nil:
		return picture + "How many would see ALL of this?"
	case h > 0 && len(w.Rivals) == 0:
		return picture + "How many would see it anyway?"
	}
	return picture + "How many would see something like this?"
}

// chanceOfRow describes the question for one hypothesis, short of what its answer does.
func (g *Guide) chanceOfRow(at place) chanceQuestion {
	w, e := g.sheet(), g.entry(at)
	own := g.view(at).Of(e)
	return chanceQuestion{
		prompt: weighPrompt(w, e, at.Row),
		words: func(typed string) (string, bool) {
			return "some rate, no idea which", e.Form.Tally != nil && ledger.SaysAny(typed)
		},
		strength: func(value *number.Chance) string { return strengthWith(w, e, own, at.Row, value) },
	}
}

func (g *Guide) askWeigh(at place) *Question {
	w, e, h := g.sheet(), g.entry(at), at.Row
	own := g.view(at).Of(e)
	c := g.chanceOfRow(at)
	if chance := own.Chance(h); chance != nil {
		c.answered = chance.Text
	}
	c.submit = func(text string, value *number.Chance) (move, error) {
		if text == c.answered {
			return goTo(g.afterRow(at))
		}
		ed := g.edit(at)
		ed.SetChance(e, h, text)
		if value != nil && canPin(e, own, *value) {
			return save(ed, at.then(askWeighEnd))
		}
		return save(ed, g.afterRow(at))
	}
	q := g.askChance(at, c)
	g.present(q, at)
	q.Rows = hypothesisRows(w, h, func(h int) (string, *number.Chance) { return answerOf(own, h) })
	q.Symbol, q.topic = "P(E|"+symbolOf(w, h)+")", formTopic(e)
	if h > 0 {
		q.Aside, q.back = "The answers need not add up to 100.", new(at.row(h-1))
	}
	if e.Form.NotFound {
		q.Aside = "Give the chance that it is there, not that it is missing. The sum allows for your not finding it."
	}
	if e.Form.Parameters != nil || e.Form.Tries != nil {
		q.Scale, q.Placeholder = nil, "such as 1 in a million, 1e-8 or e^-28.2"
	}
	g.offerWeighing(q, at)
	return q
}

// offerWeighing adds the commands of a screen that takes an entry's numbers.
func (g *Guide) offerWeighing(q *Question, at place) {
	e := g.entry(at)
	if g.takesRatio(at) {
		q.offer(Same, "same either way", func(string) (move, error) { return g.noDifference(at) })
	}
	if at.From == nil {
		q.offer(Skip, "skip", func(string) (move, error) {
			g.passed[skipKey(e)] = true
			return goTo(place{Ask: askNextPiece})
		})
		if q.back == nil {
			q.back = g.pieceBefore(slices.Index(g.toWeigh(), e))
		}
	}
	q.link(Reason, "reason", at.aside(askWhy))
	q.link(More, "other forms", at.aside(askForms))
}

// takesRatio reports whether the entry's numbers may be replaced by a bare ratio.
func (g *Guide) takesRatio(at place) bool {
	e := g.entry(at)
	return !e.Overlaps() && !slices.ContainsFunc(e.Forms(g.view(at).Of(e)), func(key ledger.Key) bool { return key != ledger.KeyRatio })
}

func (g *Guide) noDifference(at place) (move, error) {
	ed := g.edit(at)
	ed.SetRatio(g.entry(at), 0, "no difference")
	return move{edit: ed, to: g.afterPiece(at), spends: true}, nil
}

func (g *Guide) afterRow(at place) place {
	if at.Row+1 < g.sheet().Hypotheses() {
		return at.then(askWeigh).row(at.Row + 1)
	}
	return at.then(askSameRange)
}

// afterPiece is the next person's turn, everyone's answers together, or the next piece.
func (g *Guide) afterPiece(at place) place {
	if g.sitting() && !at.revising() {
		return at.then(askShared).row(0).turn(0)
	}
	return at.or(place{Ask: askNextPiece})
}

// canPin reports whether a range leaves open that the evidence is impossible.
func canPin(e *ledger.Entry, own *ledger.Estimates, c number.Chance) bool {
	if own.Doubt != nil {
		return false
	}
	if t := e.Form.Tally; t != nil {
		return reachesZero(c) && t.Value.Hits > 0 || reachesOne(c) && t.Value.Hits < t.Value.Trials
	}
	return e.Form.NotFound && reachesOne(c) || !e.Form.NotFound && reachesZero(c)
}

func (g *Guide) askWeighEnd(at place) *Question {
	e, next := g.entry(at), g.afterRow(at)
	own := g.view(at).Of(e)
	_, chance := answerOf(own, at.Row)
	if chance == nil || !canPin(e, own, *chance) {
		return g.build(next)
	}
	end := openEnd{*chance, e.Form.NotFound || !reachesZero(*chance)}
	q := g.askOpenEnd(at, end, next, func(closed string) (move, error) {
		ed := g.edit(at)
		ed.SetChance(e, at.Row, closed)
		return save(ed, next)
	})
	explanation := q.Context
	q.Context = nil
	g.present(q, at)
	q.show(explanation...)
	q.back = new(at.then(askWeigh))
	return q
}

func (g *Guide) askWhy(at place) *Question {
	e := g.entry(at)
	q := write("Why these numbers?", g.view(at).Of(e).Why, func(text string) (move, error) {
		ed := g.edit(at)
		ed.SetWhy(e, text)
		return save(ed, at.origin())
	})
	g.present(q, at)
	q.Placeholder, q.topic = "a reason, for yourself later and for anyone who disagrees", helpWeigh
	return q
}
