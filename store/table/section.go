package table

import (
	"slices"
	"strings"

	"example.com/worksheet/ledger"
)

// section is one table of a file.
type section struct {
	header row
	rows   []row
	// side comes from the title above it.
	side ledger.Side
}

// split sorts a file's rows into its tables and the lines around them.
func split(rows []row) (sections []section, lines []row, f *fault) {
	first, rank := findHeader(rows)
	if rank == noHeader {
		return nil, rows, nil
	}
	headings := 0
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
		inTable := r.kind == tabular || r.kind == tableHead
		mayStart := r.kind == tableHead || inTable && i > first && (open || !foreign)
		if mayStart && (r.kind == tableHead || !open || mayBeHeader(r, above)) {
			if headings += len(r.cells); headings > maxHeadings {
				return nil, nil, pastLimit(r.cells[0].at, maxHeadings, "headings")
			}
		} else {
			mayStart = false
		}
		switch {
		case open && len(above.rows) == 0 && above.header.cells[0].at.Line == rows[i-1].cells[0].at.Line && isSubheader(r):
			above.header = underneath(above.header, r)
		case i == first || mayStart && startsTable(r, above):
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
	return sections, lines, nil
}

// startsTable reports whether a row after the first header is another one.
func startsTable(r row, above *section) bool {
	if above == nil || r.kind == tableHead {
		t := survey(r)
		return t.headsNumbers() && (t.known > 1 || r.kind == tableHead) && t.known+t.unknown > t.ratios || t.headsList() && t.texts+t.sides > 0
	}
	t := survey(r)
	return repeatsHeader(r, above) || t.headsNumbers() && t.formulas+t.ratios > 0
}

func repeatsHeader(r row, above *section) bool {
	return slices.EqualFunc(r.cells, above.header.cells, func(a, b cell) bool { return strings.EqualFold(a.text, b.text) })
}

// mayBeHeader is a quick test that spares the rows of a table a survey.
func mayBeHeader(r row, above *section) bool {
	namesEvidence := func(c cell) bool {
		role := roles()[phraseOf(c.text)]
		return role == roleText || role == roleMaybeText || len(c.text) > 1 && sideOf(c.text) != ""
	}
	return repeatsHeader(r, above) || !above.statesKinds() && !slices.ContainsFunc(r.cells, isFigure) &&
		slices.ContainsFunc(r.cells, mayNameNumbers) && slices.ContainsFunc(r.cells, namesEvidence)
}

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

// statesKinds reports whether each row says what it is, as in the CSV report, which leaves nothing to guess.
func (s section) statesKinds() bool { return strings.EqualFold(s.header.cells[0].text, "kind") }

// width is the number of columns, those with no heading included.
func (s section) width() int {
	width := len(s.header.cells)
	for _, r := range s.rows {
		width = max(width, len(r.cells))
	}
	return width
}

// checkArea refuses tables that are mostly blank, and too large to walk through.
func checkArea(sections []section) *fault {
	columns, area := 0, 0
	for _, s := range sections {
		width := s.width()
		if columns += width; columns > maxHeadings {
			return pastLimit(s.header.cells[0].at, maxHeadings, "headings")
		}
		if area += width * len(s.rows); area > 2*maxCells {
			return pastLimit(s.header.cells[0].at, maxCells, "cells")
		}
	}
	return nil
}
