package table

import (
	"slices"

	"example.com/worksheet/ledger"
)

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
