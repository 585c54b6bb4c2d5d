package table

import (
	"slices"
	"strings"

	"example.com/worksheet/ledger"
)

// purpose is what a row of a table is for.
type purpose uint8

const (
	unstated purpose = iota
	forPiece
	forGroup
	forPrior
	forTotal
)

var purposes = lexicon(map[purpose]string{
	forPiece: "evidence, piece", forGroup: "group", forPrior: "prior", forTotal: "total, subtotal, posterior",
})

func (l *layout) statedPurpose(r row) purpose {
	p := purposes()[strings.ToLower(l.cell(r, roleKind).text)]
	if p == forGroup && l.only[roleGroup] == nil {
		return unstated
	}
	return p
}

func (l *layout) weighs(r row) bool {
	holds := func(s slot) bool { return s.holds(r) }
	return slices.ContainsFunc(l.chances, holds) || slices.ContainsFunc(l.ratios, holds)
}

// label returns the cell that names a row: its evidence or, lacking that, its first words.
func (l *layout) label(r row) cell {
	label := l.cell(r, roleText)
	if first := r.cells[slices.IndexFunc(r.cells, func(c cell) bool { return !c.blank() })]; label.blank() && !isFigure(first) {
		return first
	}
	return label
}

// tooManyPieces counts only the rows that are surely pieces, so as to refuse before reading their numbers.
func (im *importer) tooManyPieces() bool {
	count := 0
	for _, l := range im.tables {
		for i := 0; i < len(l.rows) && len(im.rows) > ledger.MaxPieces; i++ {
			r := l.rows[i]
			first := firstWord(l.cell(r, roleText).text)
			if l.statedPurpose(r) <= forPiece && first != "" && !priorStarts()[first] && !totalStarts()[first] && !innerStarts()[first] && l.weighs(r) {
				count++
			}
		}
	}
	return count > ledger.MaxPieces
}

func (im *importer) readRows(l *layout) {
	side, totalled := l.side, false
	for _, r := range l.rows {
		if im.overflows(l, r) {
			continue
		}
		im.checkStrays(l, r)
		label, stated := l.label(r), l.statedPurpose(r)
		s, isPrior := priorLabel(unwrapped(label.text))
		weighed := l.weighs(r)
		switch {
		case stated == forPiece:
			im.readPiece(l, r, side)
		case stated == forGroup:
			im.readGroupRow(l, r)
		case stated == forPrior || isPrior && (weighed || !strings.Contains(strings.TrimSuffix(label.text, ":"), ":")):
			s.more = s.more || !isPrior
			im.priorRow(l, r, label, s)
		case stated == forTotal || totalLabel(label.text) && (l.hasNumbers() || slices.ContainsFunc(r.cells, isFigure)):
			im.totalRow(l, r, label)
			totalled = true
		case !weighed && sideOf(label.text) != "" && len(r.filled()) == 1:
			side, totalled = sideOf(label.text), false
		case im.readInnerLine(r, label):
		case !weighed && l.only[roleText] == nil:
			im.readSides(l, r)
		case !weighed && (l.cell(r, roleText).blank() || totalled && len(r.filled()) == 1 && !l.weighsAfter(r) || isFootnote(label.text)):
			im.keep(r)
			im.remarks[len(im.remarks)-1].alone = false
		default:
			im.readDoubtfulPiece(l, r, side)
		}
		if len(im.pieces) > ledger.MaxPieces {
			return
		}
	}
}

func isFootnote(text string) bool { return footnote().MatchString(text[:min(len(text), longestUnit)]) }

// weighsAfter reports whether the table goes on with more evidence after r.
func (l *layout) weighsAfter(r row) bool {
	if l.lastWeighed == 0 {
		l.lastWeighed = -1
		for _, other := range l.rows {
			if l.weighs(other) && !totalLabel(l.label(other).text) {
				l.lastWeighed = other.cells[0].at.Line
			}
		}
	}
	return l.lastWeighed > r.cells[0].at.Line
}

var innerStarts = wordSet("gut, threshold")

// readInnerLine takes a row such as "Prior: 20%" or "Gut, 90%" from among the evidence.
func (im *importer) readInnerLine(r row, label cell) bool {
	first := firstWord(label.text)
	if !priorStarts()[first] && !totalStarts()[first] && !innerStarts()[first] {
		return false
	}
	name, values := labelled(r)
	_, isPrior := priorLabel(name.text)
	return len(values) == 1 && (isPrior || totalLabel(name.text) || innerStarts()[first]) && im.readLine(r)
}

// overflows refuses a row whose cells have been pushed out of their columns.
func (im *importer) overflows(l *layout, r row) bool {
	if l.header.fields == 0 || len(r.cells) <= l.header.fields || !l.hasNumbers() {
		return false
	}
	digits := func(c cell) bool { return !c.blank() && strings.Trim(c.text, "0123456789%") == "" }
	split := slices.ContainsFunc(r.cells[l.header.fields:], isFigure)
	for i := 1; i < len(r.cells) && im.delimiter == ','; i++ {
		split = split || isFigure(r.cells[i-1]) && digits(r.cells[i]) && strings.Trim(r.cells[i-1].text, "0123456789") == ""
	}
	if split {
		hint := `put quotation marks round a cell that holds the separator, as in "0,9", or give the column a heading`
		if im.byLine {
			hint = `write a bar inside a cell as \|, or give the column a heading`
		}
		im.fail(r.cells[l.header.fields].at, "this row has more cells than the header, so its numbers may be in the wrong columns", hint)
	}
	return split
}

// readSides reads a row of a table that lists the two sides next to each other.
func (im *importer) readSides(l *layout, r row) {
	var rest []cell
	for i, c := range r.cells {
		switch role := l.columns[i].role; {
		case isPlaceholder(c.text) || role == roleIndex:
		case role == roleFor:
			im.addPiece(c, ledger.For)
		case role == roleAgainst:
			im.addPiece(c, ledger.Against)
		default:
			rest = append(rest, c)
		}
	}
	if rest != nil {
		im.keep(row{cells: rest, kind: elsewhere})
	}
}

// readDoubtfulPiece reads a row as evidence, unless its words and its numbers together show a total.
func (im *importer) readDoubtfulPiece(l *layout, r row, side ledger.Side) {
	text := l.cell(r, roleText)
	at := ledger.Position{Line: text.at.Line}
	first := firstWord(text.text)
	suspect := text.blank() || totalStarts()[first]
	isLast := text.at.Line == l.rows[len(l.rows)-1].cells[0].at.Line
	switch repeats := (suspect || isLast) && im.repeatsTotal(l, r); {
	case repeats && text.blank():
		im.totalRow(l, r, text)
		return
	case repeats && suspect:
		im.fail(at, ledger.Quote(text.text)+" could be evidence or a total, since its numbers are those of the rows above taken together",
			"call it just Total or Subtotal, or reword it if it is evidence")
	case text.blank():
		im.fail(text.at, "this row has numbers but no evidence", "say what the evidence is, or write Prior or Total")
	case repeats:
		im.note("%s is counted as evidence, though it equals the rows above taken together; if it is their total, call it Total", im.rowOf(at))
	case summing()[first] && l.weighs(r):
		im.likeTotals = append(im.likeTotals, at)
	case len(im.pieces) == 0 && (first == "prior" || first == "base"):
		im.note("%s is counted as evidence; if it is the prior, call it just Prior", im.rowOf(at))
	}
	im.readPiece(l, r, side)
}

// rejoin mends the rows of a one-column list that were cut at their own commas.
func (im *importer) rejoin(rows []row) {
	for i, r := range rows {
		if cells := r.filled(); im.delimiter == ',' && len(cells) > 1 && !slices.ContainsFunc(cells[1:], isFigure) {
			rows[i].cells = []cell{cells[0].with(im.joined(cells))}
		}
	}
}

// checkAboveHeader refuses evidence that sorting has left above the header.
func (im *importer) checkAboveHeader(lines []row) {
	for _, r := range lines {
		if im.byLine || r.kind != tabular || im.tables[0].chances == nil {
			continue
		}
		lacks := func(s slot) bool { return s.first() == nil || !isFigure(r.cell(s.first().index)) }
		if !slices.ContainsFunc(im.tables[0].chances, lacks) {
			im.fail(ledger.Position{Line: r.cells[0].at.Line}, "this row has chances like a piece of evidence, but stands above the header",
				"move it below the header, or out of those columns")
		}
	}
}
