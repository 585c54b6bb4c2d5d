package table

import (
	"slices"
	"strings"

	"example.com/worksheet/ledger"
)

// isBayescalc reports whether text is an export of bayescalc.io: the sections
// Prior, Evidence and Posterior, each with lines of "hypothesis: number", and
// a ### heading for each piece.
func isBayescalc(text string) bool {
	var sections []string
	pairs := 0
	for line := range strings.SplitSeq(text, "\n") {
		line = trim(line)
		if section, ok := bayescalcSection(line); ok {
			sections = append(sections, section)
		} else if _, value, ok := cutPair(line); ok && len(sections) == 1 && looksNumeric(value) {
			pairs++
		}
		if len(sections) == 2 {
			return sections[0] == "prior" && sections[1] == "evidence" && pairs >= 2 && !hasPipeTable(text)
		}
	}
	return false
}

func bayescalcSection(line string) (string, bool) {
	name, ok := strings.CutPrefix(line, "##")
	if !ok || strings.HasPrefix(name, "#") {
		return "", false
	}
	return strings.ToLower(trim(name)), true
}

// cutPair cuts at the last colon, since a hypothesis may hold one.
func cutPair(line string) (name, value string, ok bool) {
	i := strings.LastIndex(line, ": ")
	if i < 0 {
		i = strings.LastIndexByte(line, ':')
	}
	if i < 0 {
		return "", "", false
	}
	return trim(line[:i]), trim(line[i+1:]), true
}

// bayescalc lays an export out as a table with a column for each hypothesis.
type bayescalc struct {
	names       []string
	prose, body []row
}

// The columns before those of the hypotheses.
const bayescalcLabels = 2

func (g *grid) readBayescalc(text string) *fault {
	g.byLine = true
	var b bayescalc
	section, at := "", ledger.Position{}
	for line := range strings.SplitSeq(text, "\n") {
		at.Line++
		c := cell{text: trim(line), at: at}
		heading, isSection := bayescalcSection(c.text)
		name, value, isPair := cutPair(c.text)
		switch {
		case trim(strings.TrimLeft(c.text, "# ")) == "":
		case len(b.prose) == maxRows:
			return pastLimit(at, maxRows, "rows")
		case len(b.body) > ledger.MaxPieces+2:
			return pastLimit(at, ledger.MaxPieces, "pieces")
		case isSection && heading == "prior":
			section, b.body = heading, append(b.body, row{cells: []cell{c.with("prior"), c.with("Prior odds")}})
		case isSection && heading == "posterior":
			section, b.body = heading, append(b.body, row{cells: []cell{c.with("total"), c.with("Posterior")}})
		case isSection && heading == "evidence":
			section = heading
		case section == "evidence" && strings.HasPrefix(c.text, "###"):
			piece := trim(strings.TrimSuffix(strings.TrimLeft(c.text, "#"), ":"))
			b.body = append(b.body, row{cells: []cell{c.with("evidence"), c.with(piece)}})
		case section != "" && isPair && (looksNumeric(value) || slices.Contains(b.names, name)):
			if f := b.put(section, name, c.with(value)); f != nil {
				return f
			}
		default:
			if isSection {
				section = ""
			}
			b.prose = append(b.prose, row{cells: []cell{c.with(trim(strings.TrimLeft(c.text, "# ")))}, kind: prose})
		}
	}
	first := b.body[0].cells[0]
	header := row{cells: []cell{first.with("Kind"), first.with("Evidence")}, kind: tableHead}
	for _, name := range b.names {
		header.cells = append(header.cells, first.with("P(E|"+name+")"))
	}
	g.rows, g.hypotheses = slices.Concat(b.prose, []row{header}, b.body), b.names
	return nil
}

// put files a hypothesis's number in the latest row.
func (b *bayescalc) put(section, name string, value cell) *fault {
	r := &b.body[len(b.body)-1]
	if section == "prior" && !slices.Contains(b.names, name) {
		if b.names = append(b.names, name); len(b.names) > ledger.MaxHypotheses {
			return pastLimit(value.at, ledger.MaxHypotheses, "hypotheses")
		}
	}
	column := bayescalcLabels + slices.Index(b.names, name)
	switch {
	case column < bayescalcLabels:
		return &fault{value.at, ledger.Quote(name) + " is not one of the hypotheses under Prior", "spell it as it is spelled there"}
	case !r.cell(column).blank():
		return &fault{value.at, ledger.Quote(name) + " has a second number", "give each hypothesis its own name, and each piece a ### heading"}
	}
	for len(r.cells) <= column {
		r.cells = append(r.cells, value.with(""))
	}
	r.cells[column] = value
	return nil
}
