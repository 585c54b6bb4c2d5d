package guide

import (
	"slices"
	"strconv"
	"strings"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/number"
)

const (
	askRivals       ask = "rivals"
	askCatchAll     ask = "catch-all"
	askWhichRival   ask = "which-rival"
	askRival        ask = "rival"
	askRivalNumbers ask = "rival-numbers"

	catchAll = "Something else"
)

func (g *Guide) askRivals(at place) *Question {
	w := g.sheet()
	q := write("What else could explain what you have seen? One explanation to a line.", "", func(text string) (move, error) {
		if text != "" {
			return g.addRivals(at, at, splitLines(text)...)
		}
		isCatchAll := func(r ledger.Rival) bool { return strings.EqualFold(r.Text, catchAll) }
		if len(w.Rivals) > 0 && !slices.ContainsFunc(w.Rivals, isCatchAll) {
			return goTo(at.then(askCatchAll))
		}
		return goTo(afterRivals(at))
	})
	q.show(strong("The explanations so far"), under("1.", w.Belief))
	for i, rival := range w.Rivals {
		q.show(under(strconv.Itoa(i+2)+".", rival.Text))
	}
	q.Kind, q.Latest, q.Enter, q.topic = Lines, true, "add", helpRivals
	q.Aside = "No two may be true together. Enter on an empty line goes on."
	q.link(More, "reword or remove one", at.aside(askWhichRival))
	return q
}

// afterRivals asks about numbers that were given before the list changed, if there are any.
func afterRivals(at place) place { return at.then(askRivalNumbers) }

func (g *Guide) askRivalNumbers(at place) *Question {
	next := at.or(g.resume())
	if v := g.lead(); v.Prior.Known() && v.Prior.Form != ledger.PriorEqual && slices.Contains(v.Prior.Rivals, nil) {
		next = place{Ask: g.priors().Ask, From: at.From}
	}
	lumped := func(e *ledger.Entry) bool {
		return slices.ContainsFunc(g.people(), func(v *ledger.View) bool { return v.Of(e).LumpsRivals() })
	}
	if !g.rivalsAdded || !slices.ContainsFunc(g.toWeigh(), lumped) {
		return g.build(next)
	}
	q := choose("Some pieces have one number for “the belief is false”. Does it hold for every rival?",
		option{"No: ask me under each explanation", "", func() (move, error) {
			g.rivalsAdded = false
			ed := g.edit(at)
			for _, v := range g.people() {
				for _, e := range g.toWeigh() {
					ed.As(v).ClearForRivals(e)
				}
			}
			return save(ed, next)
		}},
		option{"Yes: keep those numbers", "", func() (move, error) {
			g.rivalsAdded = false
			return goTo(next)
		}})
	q.topic = helpRivals
	return q
}

func (g *Guide) addRivals(at, next place, texts ...string) (move, error) {
	ed := g.editFresh(at)
	for _, text := range texts {
		ed.AddRival(text)
	}
	g.rivalsAdded = true
	return g.saveRivals(move{edit: ed, to: next}, 0)
}

// saveRivals completes a change to the list of rivals. If the priors can then no longer
// make 100%, it clears the rivals' for those answering, bar that of one being removed.
func (g *Guide) saveRivals(m move, removed int) (move, error) {
	w := g.sheet()
	if m.edit.Valid() {
		return m, nil
	}
	for _, v := range g.people() {
		for h := 1; h <= len(w.Rivals); h++ {
			if h != removed {
				m.edit.As(v).SetRivalPrior(h, "")
			}
		}
	}
	if m.edit.Valid() {
		m.notice = strings.TrimSpace(m.notice + " The rivals’ priors no longer made 100%, so you will be asked for them again.")
		return m, nil
	}
	// The ledger's own message would give away the sum of somebody else's priors.
	for _, v := range w.Views {
		stated := slices.ContainsFunc(v.Prior.Rivals, func(p *ledger.Typed[number.Exact]) bool { return p != nil })
		if stated && !slices.Contains(g.people(), v) {
			return move{}, refusal("the priors given by "+called(v)+" may then be unable to make 100%", "they must first leave their rivals’ priors empty")
		}
	}
	return m, nil
}

func (g *Guide) askCatchAll(at place) *Question {
	next := afterRivals(at)
	q := choose("Could the truth be something that you have not thought of?",
		option{"Yes: add “" + catchAll + "”", "the safer choice", func() (move, error) { return g.addRivals(at, next, catchAll) }},
		leadsTo("No: one of these must be true", "", next))
	q.Aside = "Without it, the best of a bad lot can come out looking certain."
	q.back, q.topic = new(at.then(askRivals)), helpRivals
	return q
}

func (g *Guide) askWhichRival(at place) *Question {
	options := []option{leadsTo(g.sheet().Belief, "the belief", at.then(askBelief))}
	for i, rival := range g.sheet().Rivals {
		options = append(options, leadsTo(rival.Text, "", at.then(askRival).row(i+1)))
	}
	q := choose("Which one?", options...)
	q.topic = helpRivals
	return q
}

func (g *Guide) askRival(at place) *Question {
	w, h := g.sheet(), at.Row
	if h < 1 || h > len(w.Rivals) {
		return g.instead(at)
	}
	next := at.or(g.resume())
	q := write("Reword this explanation.", w.Hypothesis(h), func(text string) (move, error) {
		if text == "" {
			return move{}, nil
		}
		ed := g.edit(at)
		ed.RewordRival(h, text)
		return save(ed, next)
	})
	q.offer(None, "remove it", func(string) (move, error) {
		ed := g.edit(at)
		ed.RemoveRival(h)
		return g.saveRivals(move{edit: ed, to: next, notice: "Removed. " + g.undoHint()}, h)
	})
	q.Aside, q.topic = "Removing it also removes everyone’s numbers for it.", helpRivals
	return q
}

func (g *Guide) undoHint() string { return g.KeyName(Undo) + " undoes that." }
