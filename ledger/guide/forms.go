package guide

import (
	"fmt"
	"slices"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/number"
	"example.com/worksheet/ledger/posterior"
)

const (
	askForms   ask = "forms"
	askRatio   ask = "ratio"
	askTally   ask = "tally"
	askTries   ask = "tries"
	askDoubt   ask = "doubt"
	askHowSure ask = "how-sure"
	askFitted  ask = "fitted"
)

func (g *Guide) formRoutes() map[ask]route {
	return map[ask]route{
		askForms:   {g.askForms, stageWeigh, needsNumbers},
		askRatio:   {g.askRatio, stageWeigh, needsNumbers},
		askTally:   {g.askTally, stageWeigh, needsNumbers},
		askTries:   {g.askTries, stageWeigh, needsNumbers},
		askDoubt:   {g.askDoubt, stageWeigh, needsNumbers},
		askHowSure: {g.askHowSure, stageWeigh, needsNumbers},
		askFitted:  {g.askFitted, stageWeigh, needsNumbers},
	}
}

// isShared reports whether a form changes the meaning of everyone's numbers.
func isShared(key ledger.Key) bool {
	return key != ledger.KeyRatio && key != ledger.KeyDoubt && key != ledger.KeyHowSure
}

// canUse reports whether the method, and other people's numbers, allow a form here.
func (g *Guide) canUse(at place, key ledger.Key) bool {
	w, e, v := g.sheet(), g.entry(at), g.view(at)
	used := e.Forms(v.Of(e))
	othersWeighed := len(g.othersWhoWeighed(v, e)) > 0
	displacesShared := slices.ContainsFunc(used, func(old ledger.Key) bool { return isShared(old) && !ledger.Combines(old, key) })
	switch {
	case othersWeighed && (isShared(key) || displacesShared):
		return false
	case key == ledger.KeyRatio, key == ledger.KeyParameters:
		return !e.Overlaps()
	case key == ledger.KeyObserved:
		return !e.Overlaps() && !e.Form.NotFound
	case key == ledger.KeyHowSure:
		elsewhere := func(p *ledger.Piece) bool { return p != e.AsPiece && !p.SetAside && v.Of(&p.Entry).HowSure != nil }
		return g.seen && len(w.Rivals) == 0 && v.Prior.Known() && e.AsPiece != nil && e.AsPiece.Group == nil &&
			v.Of(e).Ratio == nil && v.Of(e).Complete() && e.Form == ledger.Form{} && !slices.ContainsFunc(w.Evidence, elsewhere)
	}
	return true
}

// switchForm starts an edit that takes off whatever cannot go with a form, or
// everything for an empty key. Numbers whose meaning changes are cleared, to be asked for again.
func (g *Guide) switchForm(at place, key ledger.Key) *ledger.Editor {
	e, ed := g.entry(at), g.edit(at)
	used := e.Forms(g.view(at).Of(e))
	if key != "" && isShared(key) && !slices.Contains(used, key) {
		ed.ClearNumbers(e)
	}
	for _, old := range used {
		if !ledger.Combines(old, key) {
			ed.DropForm(e, old)
			if isShared(old) {
				ed.ClearNumbers(e)
			}
		}
	}
	return ed
}

// reweigh returns the first row of the entry that a form was chosen for.
func reweigh(at place) place { return at.origin().then(askWeigh).row(0) }

func (g *Guide) askForms(at place) *Question {
	e, v := g.entry(at), g.view(at)
	notFound := option{"Looked for and not found", "an absence", func() (move, error) {
		ed := g.switchForm(at, ledger.KeyObserved)
		ed.SetNotFound(e)
		return save(ed, reweigh(at))
	}}
	var options []option
	for _, form := range []struct {
		key ledger.Key
		option
	}{
		{ledger.KeyRatio, leadsTo("A ratio", "“3 times as common if true”", at.origin().then(askRatio).row(1))},
		{ledger.KeyTally, leadsTo("A tally", "“4 hits in 20 trials”", at.then(askTally))},
		{ledger.KeyTries, leadsTo("Many tries", "a coincidence with many chances to happen", at.then(askTries))},
		{ledger.KeyObserved, notFound},
		{ledger.KeyDoubt, leadsTo("A shaky source", "the report may be a mistake or invented", at.then(askDoubt))},
		{ledger.KeyParameters, leadsTo("A fitted model", "tuned to these very data", at.then(askFitted))},
		{ledger.KeyHowSure, leadsTo("A glimpse", "I am not sure what I saw", at.then(askHowSure))},
	} {
		if g.canUse(at, form.key) {
			options = append(options, form.option)
		}
	}
	if g.canUse(at, "") || !slices.ContainsFunc(e.Forms(v.Of(e)), isShared) {
		options = append(options, option{"Plain chances", "the usual questions", func() (move, error) {
			return save(g.switchForm(at, ""), reweigh(at))
		}})
	}
	if len(options) == 0 {
		options = append(options, leadsTo("Keep it as it is", "", at.origin()))
	}
	q := choose("What kind of evidence is this?", options...)
	g.present(q, at)
	if others := g.othersWhoWeighed(v, e); len(others) > 0 {
		q.Aside = "Forms that would change the meaning of the numbers given by " + ledger.Series(others) + " are left out."
	}
	q.topic = helpForms
	return q
}

func textOf[T any](typed *ledger.Typed[T]) string {
	if typed == nil {
		return ""
	}
	return typed.Text
}

func (g *Guide) askTally(at place) *Question {
	e := g.entry(at)
	q := askValue("How many hits were there, in how many trials?", textOf(e.Form.Tally), "such as 4 of 20", number.ParseTally,
		func(t number.Tally) Echo {
			return Echo{Reading: fmt.Sprintf("%s in %s", ledger.Count(int(t.Hits), "hit"), ledger.Count(int(t.Trials), "trial"))}
		},
		func(text string, _ number.Tally) (move, error) {
			ed := g.switchForm(at, ledger.KeyTally)
			ed.SetTally(e, text)
			return save(ed, reweigh(at))
		})
	g.present(q, at)
	q.Aside, q.topic = "Count every trial, the dull ones too. Next come the chances per trial.", helpTally
	return q
}

func (g *Guide) askTries(at place) *Question {
	w, e := g.sheet(), g.entry(at)
	own := g.view(at).Of(e)
	q := askValue("How many opportunities were there for something like this to happen, and for you to hear of it?",
		textOf(e.Form.Tries), "such as 365 or 100 million", number.ParseCount,
		func(n float64) Echo {
			echo := Echo{Reading: number.Amount(n) + " opportunities"}
			if n >= 1 && e.Form.Tries != nil {
				echo.Remark = strengthUnder(w, *own, ledger.Form{Tries: &ledger.Typed[float64]{Value: n}, NotFound: e.Form.NotFound})
			}
			return echo
		},
		func(text string, _ float64) (move, error) {
			ed := g.switchForm(at, ledger.KeyTries)
			ed.SetTries(e, text)
			return save(ed, reweigh(at))
		})
	g.present(q, at)
	q.Aside, q.topic = "Next come the chances at any one opportunity.", helpTries
	return q
}

// askPoint asks for one of the single chances that adjust a piece. Enter alone removes it.
func (g *Guide) askPoint(at place, key ledger.Key, c chanceQuestion, set func(*ledger.Editor, *ledger.Entry, string)) *Question {
	e := g.entry(at)
	c.check = onePoint
	c.submit = func(text string, _ *number.Chance) (move, error) {
		ed := g.switchForm(at, key)
		set(ed, e, text)
		return save(ed, at.origin().then(askWeigh))
	}
	c.empty = func() (move, error) {
		ed := g.edit(at)
		set(ed, e, "")
		return save(ed, at.origin())
	}
	q := g.askChance(at, c)
	g.present(q, at)
	q.Scale, q.Placeholder, q.Aside = nil, "one number, such as 5", "Enter on an empty line leaves this out."
	return q
}

func (g *Guide) askDoubt(at place) *Question {
	w, e := g.sheet(), g.entry(at)
	own := *g.view(at).Of(e)
	q := g.askPoint(at, ledger.KeyDoubt, chanceQuestion{
		prompt:   "Out of 100, how often would a report like this reach you whatever the facts: a mistake, a misreading, an invention?",
		answered: textOf(own.Doubt),
		strength: func(c *number.Chance) string {
			if own.Ratio != nil || own.HowSure != nil || e.Form.Tally != nil || e.Form.Parameters != nil {
				return ""
			}
			own.Doubt = &ledger.Typed[number.Prob]{Value: c.Low}
			return strengthUnder(w, own, e.Form)
		},
	}, (*ledger.Editor).SetDoubt)
	q.topic = helpDoubt
	return q
}

func (g *Guide) askHowSure(at place) *Question {
	e := g.entry(at)
	own := g.view(at).Of(e)
	if !g.canUse(at, ledger.KeyHowSure) {
		return g.instead(at)
	}
	chances := &ledger.Estimates{IfTrue: own.IfTrue, IfFalse: own.IfFalse}
	seen, unseen := posterior.Strength(ledger.Form{}, chances, 2)[0], posterior.Strength(ledger.Form{NotFound: true}, chances, 2)[0]
	q := g.askPoint(at, ledger.KeyHowSure, chanceQuestion{
		prompt:   "All things considered, the result included, how sure are you out of 100 that this is really so?",
		answered: textOf(own.HowSure),
		strength: func(c *number.Chance) string {
			return fmt.Sprintf("The result becomes a blend: %s as if it is so (%s), %s as if it is not (%s).", c.Low, seen, c.Low.Not(), unseen)
		},
	}, (*ledger.Editor).SetHowSure)
	q.topic = helpHowSure
	return q
}
