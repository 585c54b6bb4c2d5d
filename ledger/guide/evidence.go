package guide

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/worksheet/ledger"
)

const (
	askList      ask = "list"
	askEmptySide ask = "empty-side"
	askReply     ask = "reply"
	askSource    ask = "source"
)

func (g *Guide) evidenceRoutes() map[ask]route {
	return map[ask]route{
		askList:      {g.askList, stageFor, needsSheet},
		askEmptySide: {g.askEmptySide, stageFor, needsSheet},
		askReply:     {g.askReply, stageFor, needsPiece},
		askSource:    {g.askSource, stageFor, needsPiece},
	}
}

// listedOn reports whether p shows in the list for a side. A piece with no side shows with the case for.
func listedOn(side ledger.Side, p *ledger.Piece) bool { return p.Side.Opposes() == side.Opposes() }

func (g *Guide) filed(side ledger.Side) []*ledger.Piece {
	return slices.DeleteFunc(slices.Clone(g.sheet().Evidence), func(p *ledger.Piece) bool { return !listedOn(side, p) })
}

// sideIsEmpty reports that no piece is, or could be, on a side.
func (g *Guide) sideIsEmpty(side ledger.Side) bool {
	return !slices.ContainsFunc(g.sheet().Evidence, func(p *ledger.Piece) bool { return p.Side == "" || listedOn(side, p) })
}

// splitLines returns the lines of text, less the bullets or numbers of a pasted list.
func splitLines(text string) []string {
	var lines, unmarked []string
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		lines = append(lines, line)
		marker, rest, _ := strings.Cut(line, " ")
		numbered := marker == strconv.Itoa(len(lines))+"." || marker == strconv.Itoa(len(lines))+")"
		if rest != "" && (numbered || marker == "-" || marker == "*" || marker == "•") {
			unmarked = append(unmarked, strings.TrimLeftFunc(rest, unicode.IsSpace))
		}
	}
	if len(lines) > 1 && len(unmarked) == len(lines) {
		return unmarked
	}
	return lines
}

func (g *Guide) addPieces(at place, side ledger.Side, text string) (ed *ledger.Editor, last place) {
	ed = g.editFresh(at)
	for _, line := range splitLines(text) {
		id := ed.AddPiece(ledger.NewPiece{Text: line, Side: side})
		last = at
		last.Entry = ledger.Ref(id)
	}
	return ed, last
}

// listShows is how many of the latest pieces stand above the prompt.
const listShows = 9

func (g *Guide) askList(at place) *Question {
	w, pieces := g.sheet(), g.filed(at.Side)
	q := write("", "", func(text string) (move, error) {
		if text != "" {
			ed, _ := g.addPieces(at, at.Side, text)
			return save(ed, at)
		}
		if g.sideIsEmpty(at.Side) && !g.lead().HasRevealed() {
			return goTo(at.then(askEmptySide))
		}
		return goTo(g.nextReply(at.Side, -1))
	})
	q.Kind, q.Latest, q.Enter = Lines, true, "add"
	q.Placeholder = "one piece to a line; no numbers yet"
	truth := "false"
	if at.Side == ledger.For {
		truth = "true"
		q.show(strong("The case FOR " + quoted(w.Belief)))
		q.Prompt, q.topic = "What is your best evidence that it is true?", helpFor
		q.Aside = "Things you have seen, measured or been told. Evidence against it comes next."
		q.back = g.beforeEvidence()
	} else {
		q.show(strong("The case AGAINST " + quoted(w.Belief)))
		q.Prompt, q.topic = "What is the best evidence that it is false?", helpAgainst
		q.Aside = "What would you expect to have seen, and haven’t? How about the times it didn’t happen?"
		q.back = new(g.lastOf(ledger.For))
	}
	from := max(0, len(pieces)-listShows)
	if from > 0 {
		q.show(under("…", ledger.Count(from, "earlier piece")))
	}
	for i, p := range pieces[from:] {
		q.show(under(fmt.Sprintf("%d.", from+i+1), p.Text+remark(p)))
	}
	if len(pieces) > 0 {
		q.Prompt = "Any more evidence that it is " + truth + "? Enter on an empty line goes on."
		q.link(Pieces, "change one", place{Ask: askPieces, From: &at})
	}
	q.offer(Source, "add a source", func(typed string) (move, error) {
		if typed != "" {
			ed, last := g.addPieces(at, at.Side, typed)
			last.Ask, last.From = askSource, &at
			return move{edit: ed, to: last, spends: true}, nil
		}
		if len(pieces) == 0 {
			return move{}, refusal("type the piece first", "")
		}
		return goTo(at.aside(askSource).about(&pieces[len(pieces)-1].Entry))
	})
	return q
}

func remark(p *ledger.Piece) string {
	switch {
	case p.SetAside:
		return " (set aside)"
	case p.Form.NotFound:
		return " (not found)"
	case p.Source != "":
		return " (" + p.Source + ")"
	}
	return ""
}

func (g *Guide) beforeEvidence() *place {
	switch {
	case g.seen:
		return &place{Ask: askResult}
	case g.sitting():
		return &place{Ask: askPriorsShared}
	}
	return &place{Ask: askPriorWhy}
}

func (g *Guide) askEmptySide(at place) *Question {
	prompt, aside := "You have listed nothing for it. Go on anyway?", "A belief with no evidence for it rests on the prior alone."
	if at.Side != ledger.For {
		prompt = "You have listed nothing against it. Go on anyway?"
		aside = "Almost every belief has something against it. What would the most thoughtful person who disagrees with you point to?"
	}
	list := at.then(askList)
	q := choose(prompt, leadsTo("No, let me think", "", list), leadsTo("Yes: I looked, and found none", "", g.nextReply(at.Side, -1)))
	q.Aside, q.back, q.topic = aside, &list, helpAgainst
	return q
}

func (g *Guide) askSource(at place) *Question {
	p := g.entry(at).AsPiece
	q := write("Where does this come from?", p.Source, func(text string) (move, error) {
		ed := g.edit(at)
		ed.SetSource(p, text)
		return save(ed, at.origin())
	})
	q.show(strong(p.Text))
	q.Placeholder, q.topic = "a person, a document, a diary, a link", helpFor
	q.Aside = "Give pieces from one source the same words, and they will be pointed out as related."
	return q
}
