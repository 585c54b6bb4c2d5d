package table

import (
	"fmt"
	"slices"
	"strings"

	"example.com/worksheet/ledger"
)

// describeColumns notes how each column is read, once for tables that share a header.
func (im *importer) describeColumns() {
	const most = 24
	var lines []string
	seen := map[string]bool{}
	for _, l := range im.tables {
		for _, c := range l.columns {
			if c.filled == 0 && (c.title.blank() || c.role != roleUnknown) || im.grid.hypotheses != nil && c.role != roleChance {
				continue
			}
			line := fmt.Sprintf("column %d, %s: %s", c.index+1, c.name(), im.describe(l, c))
			if im.grid.hypotheses != nil {
				line = "a hypothesis, with its prior odds and its chances in per cent: " + ledger.Quote(c.supposes)
			}
			if !seen[line] {
				seen[line], lines = true, append(lines, line)
			}
		}
	}
	if len(lines) > most {
		lines = append(lines[:most-1], fmt.Sprintf("and %d more columns", len(lines)-most+1))
	}
	if im.notes = append(im.notes, lines...); len(im.tables) > 1 {
		headers := make([]ledger.Position, len(im.tables))
		for i, l := range im.tables {
			headers[i] = l.header.cells[0].at
		}
		im.note("the tables headed in %s are read as one", im.rowsOf(headers))
	}
}

func (im *importer) describe(l *layout, c *column) string {
	text := string(c.role)
	var own slot
	switch {
	case c.role == roleUnknown && c.filled == 0:
		return "empty, skipped"
	case c.role == roleUnknown && c.numeric():
		return "numbers that are not counted, kept in each piece's notes"
	case c.role == roleUnknown, c.role == roleKind && !slices.ContainsFunc(l.rows, func(r row) bool { return l.statedPurpose(r) != unstated }):
		return "kept in each piece's notes"
	case c.role == roleChance:
		text, own = "the chance if "+im.hypothesisName(c.hypothesis), l.chances[c.hypothesis]
	case c.role == roleRatio && c.hypothesis > 0:
		text += " against " + im.hypothesisName(c.hypothesis)
	case c.role == roleRatio && c.inverse:
		text += " against the belief, turned over"
	case c.role == roleRatio:
		own = l.ratios[0]
	}
	if c.isEstimate() && c.end != whole {
		text = "one end of " + text
	} else if own[lowEnd] != nil {
		text += ", where there is no range"
	}
	if c.unit != "" && c.unit != times && !isSkipped(c.role) {
		text += ", in " + string(c.unit)
	}
	if c.role == roleRatio && l.chances != nil {
		text += ", counted only in a row without its chances"
	}
	return text
}

// account finishes the notes for a worksheet that has been read.
func (im *importer) account(w *ledger.Worksheet) []string {
	if w.Owner().Prior.Form == ledger.PriorMissing {
		im.note("no prior was found, so there is no posterior yet; add a row called Prior, or use --prior")
	}
	var remarks, unweighed []ledger.Position
	for _, r := range im.remarks {
		if r.at.Line > 0 {
			remarks = append(remarks, ledger.Position{Line: r.at.Line})
		}
	}
	slices.SortFunc(remarks, func(a, b ledger.Position) int { return int(a.Line - b.Line) })
	for _, e := range w.Unweighed(w.Owner()) {
		unweighed = append(unweighed, e.Node.At)
	}
	for _, kind := range []struct {
		what   string
		places []ledger.Position
	}{
		{"totals, which are checked and not counted", im.totalRows},
		{"counted as evidence, though worded like a total (call it just Total if it is one)", im.likeTotals},
		{"not evidence, kept in the worksheet's notes", slices.Compact(remarks)},
		{"struck out, so set aside", im.struck},
		{"a date that has no single reading is kept in the piece's notes", im.undated},
		{"the stated ratio disagrees with the two chances, which are what counts", im.misquoted},
		{"still to be weighed", unweighed},
	} {
		if len(kind.places) > 0 {
			im.note("%s: %s", kind.what, im.rowsOf(kind.places))
		}
	}
	im.checkTotals(w)
	const most = 50
	if len(im.notes) > most {
		im.notes = slices.Concat(im.notes[:most/2], []string{"…"}, im.notes[len(im.notes)-most/2:])
	}
	for i, note := range im.notes {
		im.notes[i] = strings.TrimSpace(oneLine(note))
	}
	return im.notes
}
