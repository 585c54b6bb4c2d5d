package table

import (
	"slices"
	"strings"

	"example.com/worksheet/ledger"
)

// tally is what a row would hold if it were a header.
type tally struct {
	known, figures, unknown                 int
	texts, descriptions, sides              int
	formulas, suppositions, ratios, endings int
}

func survey(r row) (t tally) {
	if r.kind != tabular && r.kind != tableHead {
		return t
	}
	for _, c := range r.cells {
		if looksNumeric(c.text) {
			t.figures++
		}
	}
	if t.figures > 1 && r.kind != tableHead || len(r.cells) > 1 && lineKeys()[phraseOf(r.cells[0].text)] != "" && !isTransposed(r) {
		return t
	}
	for _, c := range r.cells {
		h := readHeading(c.text)
		switch t.known++; {
		case h.role == roleText:
			t.texts++
		case h.role == roleMaybeText:
			t.descriptions++
		case h.role == roleRatio:
			t.ratios++
		case h.role == roleChance && (h.of != "" || claimOf(h.supposes).base == ""):
			t.formulas++
		case h.role == roleChance:
			t.suppositions++
		case h.role == roleEnd && h.end != whole:
			t.endings++
		case len(c.text) > 1 && sideOf(c.text) != "":
			t.sides++
		case h.role == roleUnknown:
			if t.known--; !c.blank() {
				t.unknown++
			}
		}
	}
	return t
}

// headsNumbers tells a header from a line such as "LR, how much likelier it is".
func (t tally) headsNumbers() bool {
	estimates := t.formulas + t.ratios + t.suppositions/2*2 + t.endings/2*2
	return estimates > 0 && (t.known >= 2+t.figures || t.known == 1 && t.figures == 0 && t.ratios == 1 && t.unknown > 0)
}

func (t tally) headsList() bool {
	return t.figures == 0 && (t.texts > 0 || t.sides == 2 || t.descriptions > 0 && (t.known > 1 || t.unknown == 0))
}

// headerRank orders the kinds of header from the least telling.
type headerRank uint8

const (
	noHeader headerRank = iota
	listHeader
	numbersHeader
)

// findHeader returns the first row that heads numbers or, failing that, the best that heads a list.
func findHeader(rows []row) (index int, rank headerRank) {
	best, tried := 0, 0
	for i, r := range rows {
		if r.kind == tabular {
			if tried += len(r.cells); tried > 5*maxColumns {
				break
			}
		}
		t := survey(r)
		switch {
		case t.headsNumbers() && t.known == 1 && i+1 < len(rows) && !slices.ContainsFunc(rows[i+1].cells, isFigure):
		case t.headsNumbers() || isTransposed(r):
			return i, numbersHeader
		case t.headsList() && (rank == noHeader || best == 1 && len(rows[index].cells) == 1 && t.texts > 0),
			r.kind == tableHead && rank == noHeader && t.known > 0:
			index, rank, best = i, listHeader, t.known
		}
	}
	return index, rank
}

func isFigure(c cell) bool { return looksNumeric(c.text) }

// section is one table of a file.
type section struct {
	header row
	rows   []row
	// side comes from the title above it.
	side ledger.Side
}

// split sorts a file's rows into its tables and the lines around them.
func split(rows []row) (sections []section, lines []row) {
	first, rank := findHeader(rows)
	if rank == noHeader {
		return nil, rows
	}
	var side ledger.Side
	open, foreign := false, false
	for i, r := range rows {
		if r.kind == title {
			if side = sideOf(r.cells[0].text); side != "" {
				open = false
				continue
			}
		}
		var above *section
		if open {
			above = &sections[len(sections)-1]
		}
		switch inTable := r.kind == tabular || r.kind == tableHead; {
		case open && len(above.rows) == 0 && isSubheader(r):
			above.header = underneath(above.header, r)
		case i == first || inTable && (i > first || r.kind == tableHead) && startsTable(r, above):
			sections, open = append(sections, section{header: r, side: side}), true
		case open && r.kind == tabular:
			above.rows = append(above.rows, r)
		case r.kind == tabular && !foreign && len(sections) > 0:
			// A paragraph or a title has interrupted the last table.
			sections, open = append(sections, section{header: sections[len(sections)-1].header, rows: []row{r}, side: side}), true
		default:
			lines, open, foreign = append(lines, r), false, inTable
		}
	}
	return sections, lines
}

// startsTable reports whether a row after the first header is another one.
func startsTable(r row, above *section) bool {
	if above == nil || r.kind == tableHead {
		t := survey(r)
		return t.headsNumbers() && (t.known > 1 || r.kind == tableHead) && t.known+t.unknown > t.ratios || t.headsList() && t.texts+t.sides > 0
	}
	if slices.EqualFunc(r.cells, above.header.cells, func(a, b cell) bool { return strings.EqualFold(a.text, b.text) }) {
		return true
	}
	if len(r.cells) < 2 || slices.ContainsFunc(r.cells, isFigure) || !slices.ContainsFunc(r.cells, mayNameNumbers) {
		return false
	}
	t := survey(r)
	return t.headsNumbers() && t.formulas+t.ratios > 0 && t.texts+t.descriptions+t.sides > 0 && !strings.EqualFold(above.header.cells[0].text, "kind")
}

// mayNameNumbers is a quick test that spares most rows a survey.
func mayNameNumbers(c cell) bool {
	word := firstWord(c.text)
	return word == "p" || word == "if" || word == "likelihood" || word == "bayes" || roles()[word] == roleRatio
}

// isSubheader takes a row of "Low", "High" or "%" under headings that span columns.
func isSubheader(r row) bool {
	return r.kind == tabular && !slices.ContainsFunc(r.cells, func(c cell) bool {
		return !c.blank() && (isFigure(c) || readHeading(c.text).role != roleEnd)
	})
}

func underneath(header, sub row) row {
	joined := row{kind: header.kind, fields: max(header.fields, sub.fields)}
	var spanning string
	for i := range max(len(header.cells), len(sub.cells)) {
		c := header.cell(i)
		if !c.blank() || sub.cell(i).blank() {
			spanning = c.text
		}
		joined.cells = append(joined.cells, c.with(trim(spanning+" "+sub.cell(i).text)))
	}
	return joined
}

var hypothesisHeadings = wordSet("hypothesis, hypotheses, explanation, explanations, theory, suspect")

// isTransposed takes the header of a table with a row for each hypothesis.
func isTransposed(r row) bool {
	if len(r.cells) < 3 || !hypothesisHeadings()[phraseOf(r.cells[0].text)] || slices.ContainsFunc(r.cells, isFigure) {
		return false
	}
	_, ok := priorLabel(r.cells[1].text)
	return ok
}

// transposed turns a table with a row for each hypothesis into one with a column for each.
func (s section) transposed() (turned section, hypotheses []string, lines []row) {
	corner := s.header.cells[0]
	turned.header.cells = []cell{corner.with("Evidence")}
	var kept []row
	width := len(s.header.cells)
	for _, r := range s.rows {
		if name := r.cells[0]; name.blank() || len(r.cells) == 1 || totalLabel(name.text) {
			lines = append(lines, r)
		} else if len(kept) <= ledger.MaxHypotheses {
			kept, hypotheses, width = append(kept, r), append(hypotheses, name.text), max(width, len(r.cells))
			turned.header.cells = append(turned.header.cells, name)
		}
	}
	for i := 1; i < width; i++ {
		line := row{cells: []cell{s.header.cell(i)}}
		for _, r := range kept {
			line.cells = append(line.cells, r.cell(i))
		}
		label := &line.cells[0]
		switch h := readHeading(label.text); {
		case len(line.filled()) == 0:
			continue
		case h.role == rolePosterior:
			label.text = "Posterior"
		case h.role == roleDerived || h.role == roleNotes || h.role == roleWhy || h.role == roleSource:
			lines = append(lines, line)
			continue
		case h.unit == percent:
			for j := range line.cells[1:] {
				line.cells[j+1].text = withUnit(line.cells[j+1].text, percent)
			}
		}
		turned.rows = append(turned.rows, line)
	}
	return turned, hypotheses, lines
}
