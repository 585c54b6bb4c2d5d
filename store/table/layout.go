package table

import (
	"slices"
	"strings"

	"example.com/worksheet/ledger"
)

type column struct {
	heading
	title cell
	index int
	// hypothesis is whose chance, ratio or count it holds. A ratio for every rival has 0.
	hypothesis int
	claim      claim
	// settled marks a column whose hypothesis is known without reading its name.
	settled bool
	// filled counts its cells, and figures those of them that look like numbers.
	filled, figures int
	// ticked marks a column of yes and no in which some cell says yes.
	ticked bool
}

// name is what a message calls the column.
func (c *column) name() string {
	if c.title.blank() {
		return "the column with no heading"
	}
	return ledger.Quote(c.title.text)
}

// slot holds the columns of one estimate, by their end.
type slot [3]*column

// layout says where a table keeps each thing.
type layout struct {
	section
	columns []*column
	// only has the column of each role that can have just one.
	only map[role]*column
	// chances, ratios and tuned are by hypothesis.
	chances, ratios []slot
	tuned           []*column
	// skippedRatios give the ratio again, in another unit.
	skippedRatios []*column
	// lastWeighed is the line of the last piece with numbers, once it has been looked for.
	lastWeighed int32
	priorTaken  bool
}

func (l *layout) hasNumbers() bool { return l.chances != nil || l.ratios != nil }

func (l *layout) having(r role) []*column {
	return slices.DeleteFunc(slices.Clone(l.columns), func(c *column) bool { return c.role != r })
}

// cell returns r's cell in the only column of a role, or a blank one.
func (l *layout) cell(r row, of role) cell {
	if c := l.only[of]; c != nil {
		return r.cell(c.index)
	}
	return cell{}
}

// layOut reads a header. hypotheses, if known already, name its last columns.
func (im *importer) layOut(s section, hypotheses []string) *layout {
	l := &layout{section: s, only: map[role]*column{}}
	for i := range s.width() {
		c := &column{title: s.header.cell(i), index: i}
		if named := i - (len(s.header.cells) - len(hypotheses)); 0 <= named && named < len(hypotheses) {
			c.heading = heading{role: roleChance, supposes: hypotheses[named], literal: true}
			if im.grid.hypotheses != nil {
				c.unit = percent
			}
		} else if !im.readRivalHeading(c) {
			c.heading = readHeading(c.title.text)
		}
		l.columns = append(l.columns, c)
	}
	l.count()
	l.attachEnds()
	l.doubtHeadings()
	l.findText()
	l.inferNumbers()
	im.placeChances(l)
	im.placeRatios(l)
	for _, c := range l.columns {
		switch {
		case c.role == roleTuned:
			l.placeTuned(c)
		case c.role == roleMaybeText, l.only[c.role] != nil && !repeatable(c.role):
			c.role = roleUnknown
		case l.only[c.role] == nil:
			l.only[c.role] = c
		}
	}
	im.checkLayout(l)
	return l
}

func repeatable(r role) bool {
	return slices.Contains([]role{roleUnknown, roleChance, roleRatio, roleReply, rolePosterior, roleDerived, roleNotes, roleFor, roleAgainst}, r)
}

func (l *layout) count() {
	for _, r := range l.rows {
		for i, c := range r.cells {
			if !isPlaceholder(c.text) {
				l.columns[i].filled++
			}
			if c.flaw == sound && isFigure(c) {
				l.columns[i].figures++
			}
		}
	}
}

func (c *column) numeric() bool { return 2*c.figures > c.filled }

func (l *layout) placeTuned(c *column) {
	if !c.settled && strings.HasSuffix(phraseOf(c.title.text), "false") {
		c.hypothesis = 1
	}
	for len(l.tuned) <= c.hypothesis {
		l.tuned = append(l.tuned, nil)
	}
	l.tuned[c.hypothesis] = c
}

// put files c in its hypothesis's slot.
func (im *importer) put(slots *[]slot, c *column) {
	for len(*slots) <= c.hypothesis {
		*slots = append(*slots, slot{})
	}
	place := &(*slots)[c.hypothesis][c.end]
	if *place != nil {
		im.fail(c.title.at, c.name()+" and "+(*place).name()+" both give the same number", "keep one and head the other Notes, or add low and high to their headings")
	}
	*place = c
}

// placeRatios takes the plain ratio where there is one, and skips its logarithm.
func (im *importer) placeRatios(l *layout) {
	ratios := l.having(roleRatio)
	if len(ratios) == 0 {
		return
	}
	preferred := []unit{times, decibels, bits, log10, logE, someLog}
	rank := func(c *column) int {
		if c.inverse {
			return len(preferred)
		}
		return max(0, slices.Index(preferred, c.unit))
	}
	best := rank(slices.MinFunc(ratios, func(a, b *column) int { return rank(a) - rank(b) }))
	for _, c := range ratios {
		switch {
		case rank(c) != best, c.unit == someLog && l.chances != nil:
			c.role, l.skippedRatios = roleDerived, append(l.skippedRatios, c)
		case c.unit == someLog:
			im.fail(c.title.at, c.name()+" could be in base 10, e or 2", "say which in the heading: log10 LR, ln LR, bits or dB")
		default:
			im.put(&l.ratios, c)
		}
	}
}

// checkLayout refuses a table whose numbers would be left out of the sum.
func (im *importer) checkLayout(l *layout) {
	for _, s := range slices.Concat(l.chances, l.ratios) {
		if lone := slices.IndexFunc(s[lowEnd:], func(c *column) bool { return c != nil }); lone >= 0 && (s[lowEnd] == nil || s[highEnd] == nil) {
			c := s[lone+int(lowEnd)]
			im.fail(c.title.at, c.name()+" is one end of a range, and no column has the other", "add the other end, or take that word out of the heading")
		}
	}
	if l.only[roleText] == nil && (l.hasNumbers() || l.only[roleFor] == nil && l.only[roleAgainst] == nil) {
		im.fail(ledger.Position{Line: l.header.cells[0].at.Line}, "no one column says what the evidence is", "add a column headed Evidence, with a piece in each row")
	}
	for _, c := range l.columns {
		if !l.hasNumbers() && len(l.having(roleChance))+len(l.having(roleRatio)) == 0 && (c.role == roleUnknown || c.role == roleDerived) &&
			c.numeric() && !l.isNumbering(c) && l.anyCell(c, isFigure) && !l.onlyPrior(c) {
			im.fail(c.title.at, c.name()+" holds numbers that could be chances, ratios or neither",
				"head it If true, If false, P(E|name) or Likelihood ratio; or Notes, to keep it out of the sum")
		}
	}
}

// onlyPrior reports whether c's one figure is the prior of a plain list.
func (l *layout) onlyPrior(c *column) bool {
	return c.figures == 1 && slices.ContainsFunc(l.rows, func(r row) bool {
		_, ok := priorLabel(r.filled()[0].text)
		return ok && isFigure(r.cell(c.index))
	})
}

// isNumbering takes a first column with no heading that only counts the rows.
func (l *layout) isNumbering(c *column) bool {
	return c.index == 0 && c.title.blank() && l.countsRows(c)
}

func (l *layout) countsRows(c *column) bool {
	return !l.anyCell(c, func(c cell) bool { return strings.Trim(c.text, "0123456789") != "" })
}
