package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/worksheet/ledger"
)

// csvColumn gives a cell for each piece and group. Its heading is one that import knows.
type csvColumn struct {
	heading string
	cell    func(*ledger.Entry) string
	always  bool
}

func csvOfPiece(cell func(*ledger.Piece) string) func(*ledger.Entry) string {
	return func(e *ledger.Entry) string {
		if e.AsPiece == nil {
			return ""
		}
		return cell(e.AsPiece)
	}
}

func csvIf(condition bool, word string) string {
	if condition {
		return word
	}
	return ""
}

func (t *csvTable) columns() []csvColumn {
	return slices.Concat(
		[]csvColumn{
			{"Kind", func(e *ledger.Entry) string {
				return csvIf(e.AsPiece != nil, "evidence") + csvIf(e.AsGroup != nil, "group")
			}, true},
			{"Evidence", func(e *ledger.Entry) string { return t.text(csvIf(e.Node.Get(ledger.KeyText) != nil, e.Text)) }, true},
			{heading: "Side", cell: csvOfPiece(t.side)},
		},
		t.numberColumns(),
		t.formColumns(),
		[]csvColumn{{heading: "Why", cell: func(e *ledger.Entry) string { return t.text(t.view.Of(e).Why) }}},
		t.replyColumns(),
		[]csvColumn{
			{heading: "Source", cell: csvOfPiece(func(p *ledger.Piece) string { return t.text(p.Source) })},
			{heading: "Date", cell: csvOfPiece(func(p *ledger.Piece) string { return csvDate(p.Date) })},
			{heading: "Set aside", cell: csvOfPiece(func(p *ledger.Piece) string { return csvIf(p.SetAside, "yes") })},
			{heading: "Set aside because", cell: csvOfPiece(func(p *ledger.Piece) string { return t.text(p.SetAsideWhy) })},
			{heading: "Parked", cell: func(e *ledger.Entry) string { return csvIf(t.view.Of(e).Parked, "yes") }},
		},
		t.groupColumns(),
		[]csvColumn{
			{heading: "Notes", cell: func(e *ledger.Entry) string { return t.text(e.Notes) }},
			{heading: "Id", cell: func(e *ledger.Entry) string { return t.text(string(e.ID)) }},
		},
	)
}

func (t *csvTable) side(p *ledger.Piece) string {
	if i := slices.IndexFunc(t.w.Rivals, func(r ledger.Rival) bool { return string(r.ID) == string(p.Side) }); i >= 0 {
		return t.text(t.rivalID(i + 1))
	}
	return string(p.Side)
}

// forRivals returns a column for each hypothesis after the belief. With no rivals it is headed alone.
func (t *csvTable) forRivals(alone, each string, always bool, cell func(e *ledger.Entry, h int) string) (columns []csvColumn) {
	for h := 1; h < t.w.Hypotheses(); h++ {
		heading := alone
		if len(t.w.Rivals) > 0 {
			heading = each + ": " + t.rivalID(h)
		}
		columns = append(columns, csvColumn{heading, func(e *ledger.Entry) string { return cell(e, h) }, always})
	}
	return columns
}

func (t *csvTable) numberColumns() []csvColumn {
	chance := func(e *ledger.Entry, h int) string { return csvTyped(t.view.Of(e).Chance(h), csvChance) }
	return slices.Concat(
		[]csvColumn{{"If true", func(e *ledger.Entry) string { return chance(e, 0) }, true}},
		t.forRivals("If false", "If false", true, chance),
		t.forRivals("Ratio for the belief", "Ratio against", false, func(e *ledger.Entry, h int) string {
			return csvTyped(t.view.Of(e).Ratio.At(h), csvRatio)
		}),
	)
}

func (t *csvTable) formColumns() []csvColumn {
	tuned := func(e *ledger.Entry, h int) string {
		if e.Form.Parameters == nil {
			return ""
		}
		return strconv.Itoa(e.Form.Parameters.Tuned[h])
	}
	return slices.Concat(
		[]csvColumn{
			{heading: "Tally", cell: func(e *ledger.Entry) string {
				if tally := e.Form.Tally; tally != nil {
					return fmt.Sprintf("%d of %d", tally.Value.Hits, tally.Value.Trials)
				}
				return ""
			}},
			{heading: "Tries", cell: func(e *ledger.Entry) string {
				return csvTyped(e.Form.Tries, func(typed string) string { return csvFigure(typed, nil) })
			}},
			{heading: "Observed", cell: func(e *ledger.Entry) string { return csvIf(e.Form.NotFound, "no") }},
			{heading: "Doubt", cell: func(e *ledger.Entry) string { return csvTyped(t.view.Of(e).Doubt, csvChance) }},
			{heading: "How sure", cell: func(e *ledger.Entry) string { return csvTyped(t.view.Of(e).HowSure, csvChance) }},
			{heading: "Parameters if true", cell: func(e *ledger.Entry) string { return tuned(e, 0) }},
		},
		t.forRivals("Parameters if false", "Parameters if false", false, tuned),
		[]csvColumn{{heading: "Sample size", cell: func(e *ledger.Entry) string {
			if p := e.Form.Parameters; p != nil && p.SampleSize > 0 {
				return strconv.Itoa(p.SampleSize)
			}
			return ""
		}}},
	)
}

func (t *csvTable) replyColumns() (columns []csvColumn) {
	most := 1
	for _, p := range t.w.Evidence {
		most = max(most, len(p.Replies))
	}
	t.merged = most > csvReplies
	for i := range min(most, csvReplies) {
		columns = append(columns, csvColumn{heading: "Reply" + csvIf(most > 1, " "+strconv.Itoa(i+1)), cell: csvOfPiece(func(p *ledger.Piece) string {
			switch {
			case i >= len(p.Replies):
				return csvIf(i == 0 && p.Replied, NoReply)
			case i == csvReplies-1:
				return t.text(strings.Join(p.Replies[i:], "\n"))
			}
			return t.text(p.Replies[i])
		})})
	}
	return columns
}

// groupColumns number the groups, and their pieces too where those are not in file order.
func (t *csvTable) groupColumns() []csvColumn {
	places := map[*ledger.Piece]string{}
	for _, g := range t.w.Groups {
		if !slices.IsSortedFunc(g.Items, func(a, b *ledger.Piece) int { return a.Index - b.Index }) {
			for i, p := range g.Items {
				places[p] = strconv.Itoa(i + 1)
			}
		}
	}
	return []csvColumn{
		{heading: "Group", cell: func(e *ledger.Entry) string {
			g := e.AsGroup
			if g == nil {
				g = e.AsPiece.Group
			}
			if g == nil {
				return ""
			}
			return strconv.Itoa(g.Index + 1)
		}},
		{heading: "Place in group", cell: csvOfPiece(func(p *ledger.Piece) string { return places[p] })},
		{heading: "Relation", cell: func(e *ledger.Entry) string {
			if e.AsGroup == nil {
				return ""
			}
			return string(e.AsGroup.Relation)
		}},
	}
}
