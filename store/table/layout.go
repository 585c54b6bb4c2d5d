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
	width := len(s.header.cells)
	for _, r := range s.rows {
		width = max(width, len(r.cells))
	}
	for i := range width {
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

// attachEnds gives a plain "Low" or "High" the role of the heading before it.
// Unless every chance has its own, they are the ends of the ratio.
func (l *layout) attachEnds() {
	follows := func(c *column) bool { return c.index+1 < len(l.columns) && l.columns[c.index+1].role == roleEnd }
	everyChance := !slices.ContainsFunc(l.having(roleChance), func(c *column) bool { return !follows(c) })
	var before heading
	for _, c := range l.columns {
		switch own := c.heading; {
		case c.role != roleEnd:
			before = c.heading
		case before.role == roleRatio || before.role == rolePosterior || before.role == roleChance && everyChance:
			if c.heading, c.end = before, own.end; own.unit != "" {
				c.unit = own.unit
			}
		case slices.ContainsFunc(l.columns, func(other *column) bool { return other.end != whole }) && c.unit != percent:
			c.role = roleRatio
		default:
			c.role = roleUnknown
		}
	}
}

func (l *layout) anyCell(c *column, fits func(cell) bool) bool {
	return slices.ContainsFunc(l.rows, func(r row) bool { return fits(r.cell(c.index)) })
}

// doubtHeadings takes back the roles of everyday words whose columns hold something else.
func (l *layout) doubtHeadings() {
	related, fitted := len(l.having(roleRelation)) > 0, len(l.having(roleTuned)) > 0
	for _, c := range l.columns {
		holds := true
		switch c.role {
		case roleObserved, roleInclude, roleParked:
			holds = l.anyCell(c, func(c cell) bool { _, ok := flagOf(c.text); return ok })
			c.ticked = l.anyCell(c, func(c cell) bool { yes, _ := flagOf(c.text); return yes })
		case roleDoubt, roleTally, roleTries, roleHowSure:
			holds = c.figures > 0 || c.index > 0 && strings.EqualFold(l.header.cells[0].text, "kind") || l.anyCell(c, func(c cell) bool { return c.flaw != sound })
		case roleRelation:
			holds = len(l.having(roleGroup)) > 0
		case roleGroup, rolePlace:
			holds = related
		case roleSample:
			holds = fitted
		case roleIndex:
			holds = c.figures == c.filled
		}
		if !holds {
			c.role = roleUnknown
		}
	}
}

// findText picks the column of the evidence's own words, or the pair that lists the two sides.
func (l *layout) findText() {
	wordy := func(c *column) bool { return c.filled > 0 && !c.numeric() }
	numbers := slices.ContainsFunc(l.columns, func(c *column) bool { return c.isEstimate() })
	for _, c := range l.columns {
		if side := sideOf(c.title.text); side != "" && len(c.title.text) > 1 && c.role == roleUnknown && !c.numeric() && len(l.having(roleText)) == 0 {
			if c.role = roleAgainst; side == ledger.For {
				c.role = roleFor
			}
		}
	}
	if sided := slices.Concat(l.having(roleFor), l.having(roleAgainst)); len(sided) == 1 {
		sided[0].role, l.side = roleText, sideOf(sided[0].title.text)
	} else if len(sided) > 0 && !numbers {
		return
	}
	for _, fits := range []func(*column) bool{
		func(c *column) bool { return c.role == roleText && wordy(c) && len(c.title.text) > 1 },
		func(c *column) bool { return c.role == roleText && len(l.having(roleMaybeText)) == 0 },
		func(c *column) bool {
			return c.role == roleMaybeText && wordy(c) && strings.EqualFold(c.title.text, "description")
		},
		func(c *column) bool { return c.role == roleMaybeText && wordy(c) },
		func(c *column) bool { return c.role == roleUnknown && wordy(c) },
		func(c *column) bool { return c.role == roleText || c.role == roleMaybeText },
		func(c *column) bool { return c.role == roleID || c.role == roleIndex || c.role == roleSource },
	} {
		if i := slices.IndexFunc(l.columns, fits); i >= 0 {
			for _, c := range l.having(roleText) {
				c.role = roleUnknown
			}
			l.columns[i].role = roleText
			return
		}
	}
}

var ratioMark = pattern(`(?i)^[x×÷]|\d ?(?:x|×|db|bits?)$|\d:\d`)

// inferNumbers reads columns with unknown headings where the cells leave no doubt:
// a prior under each makes them hypotheses, and "3x" in every one makes a ratio.
func (l *layout) inferNumbers() {
	if slices.ContainsFunc(l.columns, func(c *column) bool { return c.role == roleRatio }) {
		return
	}
	unknown := slices.DeleteFunc(l.having(roleUnknown), func(c *column) bool { return c.title.blank() || !c.numeric() })
	chances, texts := l.having(roleChance), l.having(roleText)
	if len(unknown) == 1 && len(chances) == 0 && !l.anyCell(unknown[0], func(c cell) bool {
		return isFigure(c) && !strings.HasSuffix(c.text, "%") && !ratioMark().MatchString(c.text)
	}) && l.anyCell(unknown[0], func(c cell) bool { return ratioMark().MatchString(c.text) }) {
		unknown[0].role = roleRatio
	}
	if len(unknown)+len(chances) < 2 || len(texts) == 0 {
		return
	}
	first := slices.IndexFunc(l.rows, func(r row) bool { _, ok := priorLabel(r.cell(texts[0].index).text); return ok })
	under := func(c *column) bool { return first >= 0 && isFigure(l.rows[first].cell(c.index)) }
	opposites := len(unknown) == 2 && len(chances) == 0 && claimOf(unknown[0].title.text).base == claimOf(unknown[1].title.text).base &&
		claimOf(unknown[0].title.text).negated != claimOf(unknown[1].title.text).negated
	if !opposites {
		unknown = slices.DeleteFunc(unknown, func(c *column) bool { return !under(c) })
	}
	if len(unknown)+len(chances) >= 2 && !slices.ContainsFunc(chances, func(c *column) bool { return claimOf(c.supposes).negated }) {
		for _, c := range unknown {
			c.heading = heading{role: roleChance}
			c.supposes, _ = c.takeQualifiers(plainHeading(c.title.text))
		}
	}
}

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
	return c.index == 0 && c.title.blank() && !l.anyCell(c, func(c cell) bool { return strings.Trim(c.text, "0123456789") != "" })
}
