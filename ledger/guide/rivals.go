package guide

import (
	"slices"
	"strconv"
	"strings"

	"example.com/worksheet/ledger"
)

const (
	askRivals     ask = "rivals"
	askCatchAll   ask = "catch-all"
	askWhichRival ask = "which-rival"
	askRival      ask = "rival"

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
		return goTo(g.afterRivals(at))
	})
	q.show(strong("The explanations so far"), under("1.", w.Belief))
	for i, rival := range w.Rivals {
		q.show(under(strconv.Itoa(i+2)+".", rival.Text))
	}
	q.Kind, q.Latest, q.Enter, q.topic = Lines, true, "add", helpRivals
	q.Aside = "No two may be true together. Enter on an empty line goes on."
	if len(w.Rivals) > 0 {
		q.link(More, "reword or remove one", at.aside(askWhichRival))
	}
	return q
}

// afterRivals goes over the priors again if the list changed after they were given.
func (g *Guide) afterRivals(at place) place {
	if v := g.lead(); v.Prior.Known() && v.Prior.Form != ledger.PriorEqual && slices.Contains(v.Prior.Rivals, nil) {
		return place{Ask: askPrior, From: at.From}
	}
	return at.or(g.resume())
}

func (g *Guide) addRivals(at, next place, texts ...string) (move, error) {
	ed := g.editFresh(at)
	for _, text := range texts {
		ed.AddRival(text)
	}
	return move{edit: ed, to: next, notice: g.freePriors(ed, 0)}, nil
}

// freePriors clears the rivals' priors, bar that of one being removed, if the edit leaves them unable to make 100%.
func (g *Guide) freePriors(ed *ledger.Editor, removed int) (notice string) {
	if ed.Valid() {
		return ""
	}
	for _, v := range g.people() {
		for h := 1; h <= len(g.sheet().Rivals); h++ {
			if h != removed {
				ed.As(v).SetRivalPrior(h, "")
			}
		}
	}
	return "The rivals’ priors no longer made 100%, so you will be asked for them again."
}

func (g *Guide) askCatchAll(at place) *Question {
	next := g.afterRivals(at)
	q := choose("Could the truth be something that you have not thought of?",
		option{"Yes: add “" + catchAll + "”", "the safer choice", func() (move, error) { return g.addRivals(at, next, catchAll) }},
		leadsTo("No: one of these must be true", "", next))
	q.Aside = "Without it, the best of a bad lot can come out looking certain."
	q.back, q.topic = new(at.then(askRivals)), helpRivals
	return q
}

func (g *Guide) askWhichRival(at place) *Question {
	var options []option
	for i, rival := range g.sheet().Rivals {
		options = append(options, leadsTo(rival.Text, "", at.then(askRival).row(i+1)))
	}
	if options == nil {
		return g.instead(at)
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
		return move{edit: ed, to: next, notice: strings.TrimSpace("Removed. " + g.undoHint() + " " + g.freePriors(ed, h))}, nil
	})
	q.Aside, q.topic = "Removing it also removes everyone’s numbers for it.", helpRivals
	return q
}

func (g *Guide) undoHint() string { return g.KeyName(Undo) + " undoes that." }
