package guide

import (
	"strings"

	"example.com/worksheet/ledger"
)

const (
	askMenu ask = "menu"
	askWho  ask = "who"
)

func (g *Guide) menuRoutes() map[ask]route {
	return map[ask]route{
		askMenu:     {g.askMenu, 0, needsSheet},
		askWho:      {g.askWho, 0, needsSheet},
		askPieces:   {g.askPieces, 0, needsSheet},
		askPiece:    {g.askPiece, 0, needsPiece},
		askReword:   {g.askReword, 0, needsPiece},
		askSide:     {g.askSide, 0, needsPiece},
		askSetAside: {g.askSetAside, 0, needsPiece},
		askDelete:   {g.askDelete, 0, needsPiece},
		askTrouble:  {g.askTrouble, 0, needsNothing},
		askCopy:     {g.askCopy, 0, needsNothing},
	}
}

func (g *Guide) leave(label string) option {
	return option{label, "", func() (move, error) { return move{leave: true}, nil }}
}

func (g *Guide) homeOption() option {
	return option{"Go to my other worksheets", "", func() (move, error) { return goTo(g.goHome()) }}
}

func (g *Guide) askMenu(at place) *Question {
	w := g.sheet()
	to := func(a ask) place { return place{Ask: a, From: at.From} }
	var options []option
	if len(w.Evidence) > 0 {
		options = append(options, leadsTo("Look over or change a piece", ledger.Count(len(w.Evidence), "piece"), to(askPieces)))
	}
	// The menu does not jump ahead of the prior, nor into a return visit, which begins with a fresh gut number.
	stage := g.stage(at)
	if stage > stagePrior {
		options = append(options, leadsTo("Add evidence", "", place{Ask: askList, Side: ledger.For}))
		if len(w.Evidence) > 1 {
			options = append(options, leadsTo("Say which pieces are related", "", to(askRelated)))
		}
		options = append(options, leadsTo("Change the prior", "", to(g.priors().Ask)))
		if !g.seen {
			options = append(options, leadsTo("Change how sure I felt", "", to(askGut)))
		}
	}
	if stage != 0 {
		options = append(options, g.beliefOptions(at.From)...)
	}
	options = append(options, leadsTo("Reword the belief", "", to(askBelief)))
	if !g.practice {
		options = append(options, leadsTo("Let someone else weigh it", "blind to your numbers", to(askWho)))
	}
	if g.seen {
		options = append(options, leadsTo("Compare options by payoff", "", to(askOptions)))
	}
	if w.Owner().HasRevealed() && !g.practice {
		options = append(options, leadsTo("Record how it turned out", "", to(askOutcome)))
	}
	q := choose("What would you like to do?", append(options, g.homeOption(), g.leave("Leave"))...)
	q.show(strong(w.Belief))
	q.topic = helpMenu
	return q
}

func (g *Guide) askWho(at place) *Question {
	var known []string
	for _, v := range g.sheet().Views[1:] {
		known = append(known, called(v))
	}
	q := write("What is their name?", "", func(name string) (move, error) {
		if name == "" && g.as == "" {
			return move{}, nil
		}
		delete(g.drafts, at.key())
		g.saveDrafts()
		return move{to: g.open(g.file, ledger.Name(name)), opens: true}, nil
	})
	q.show(prose("They will give their own gut number and prior and weigh the same pieces, without seeing anyone else’s numbers. Hand over the keyboard after this question."))
	if len(known) > 0 {
		q.Aside = "Already here: " + ledger.Series(known) + "."
	}
	if g.as != "" {
		q.Aside = strings.TrimSpace(q.Aside + " Enter alone hands back to the owner.")
	}
	q.topic = helpPeople
	return q
}
