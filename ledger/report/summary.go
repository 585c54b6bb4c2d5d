package report

import (
	"slices"
	"strings"

	"example.com/worksheet/ledger/posterior"
)

const (
	// summaryWidth is the width at which [Summary] counts its lines.
	summaryWidth = 76
	// fewestPieces is how many pieces a summary shows however little room it has.
	fewestPieces = 3
)

// Summary is the reveal. It shows as many of the heaviest pieces as fit in room
// lines of 76 columns; given too little room, it is longer than asked.
func Summary(r *posterior.Result, room int) []Block {
	heaviest := heaviestTerms(r, max(room, fewestPieces))
	top, bottom := opening(r), closing(r)
	top.follow(Plain, sinceLastVisit(r))
	top.follow(Caution, sinceReveal(r))
	top.add(standings(r, true)...)
	bottom.follow(Plain, advice(r))
	bottom.follow(Quiet, awaiting(len(r.Findings())))

	assemble := func(shown int) []Block {
		return slices.Concat(top, weights(r, heaviest[:shown], true), bottom)
	}
	height := func(shown int) int { return Layout(assemble(shown), summaryWidth).height(room + 1) }
	shown := min(fewestPieces, len(heaviest))
	if len(r.Terms) == fewestPieces+1 && len(heaviest) > shown {
		shown++ // it takes no more room than saying that there is one more
	}
	spare := room - height(shown)
	if note := reassurance(r); note != "" && spare > 0 {
		bottom.follow(Quiet, note)
		spare--
	}
	if note := exactNote(r); note != "" && spare > 0 {
		top.follow(Quiet, note)
		spare--
	}
	if spare > 0 {
		shown = min(shown+spare, len(heaviest))
	}
	if spare >= 0 && shown == len(r.Terms)-1 && len(heaviest) > shown {
		shown++
	}
	return assemble(shown)
}

// Eval is the whole result: the summary with every piece, then the details.
func Eval(r *posterior.Result) []Block { return append(result(r), howToRead(r)...) }

func result(r *posterior.Result) draft {
	terms := heaviestTerms(r, len(r.Terms))
	d := opening(r)
	d.add(standings(r, false)...)
	d.add(weights(r, terms, false)...)
	d.add(closing(r)...)
	d.add(findings(r)...)
	d.add(workings(r, terms)...)
	return d
}

func title(belief string) Heading {
	return Heading{Text: "“" + strings.TrimSpace(belief) + "”", Title: true}
}

// opening names the belief and gives the verdict.
func opening(r *posterior.Result) draft {
	d := draft{title(r.Sheet.Belief)}
	if r.View.Name != "" {
		d.follow(Quiet, "As weighed by "+string(r.View.Name)+".")
	}
	if n := len(r.Unweighed); n > 0 {
		d.follow(Caution, "INCOMPLETE: this leaves out "+count(n, "piece")+" not yet weighed.")
	}
	d.follow(Accent, verdict(r))
	d.follow(Plain, lead(r))
	d.follow(Plain, againstGut(r))
	d.follow(Plain, pinned(r))
	if n := len(r.Parked); n > 0 {
		d.follow(Caution, count(n, "piece")+choose(n == 1, " awaits", " await")+" another opinion; your numbers count meanwhile.")
	}
	if outcome := r.Sheet.Outcome; outcome != "" {
		d.follow(Plain, "It "+outcomeWords(r.Sheet, outcome)+".")
	}
	return d
}

// closing says what the result rests on and what to do about it.
func closing(r *posterior.Result) draft {
	var d draft
	next := "Best next step: " + nextStep(r) + "."
	if rests := restsOn(r); rests != "" {
		d.say(Plain, rests)
		d.follow(Plain, next)
	} else {
		d.say(Plain, next)
	}
	return d
}

func awaiting(findings int) string {
	if findings == 0 {
		return ""
	}
	return "The details have " + count(findings, "thing") + " to check in this audit."
}
