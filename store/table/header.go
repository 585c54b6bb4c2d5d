package table

import "slices"

// census is what a row would hold if it were a header.
type census struct {
	known, figures, unknown                 int
	texts, descriptions, sides              int
	formulas, suppositions, ratios, endings int
}

func survey(r row) (t census) {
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
func (t census) headsNumbers() bool {
	estimates := t.formulas + t.ratios + t.suppositions/2*2 + t.endings/2*2
	return estimates > 0 && (t.known >= 2+t.figures || t.known == 1 && t.figures == 0 && t.ratios == 1 && t.unknown > 0)
}

func (t census) headsList() bool {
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
		if r.kind == tabular || r.kind == tableHead {
			if tried += len(r.cells); tried > maxHeadings {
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
