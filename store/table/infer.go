package table

import (
	"slices"
	"strings"

	"example.com/worksheet/ledger"
)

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
			holds = c.figures > 0 || l.statesKinds() || l.anyCell(c, func(c cell) bool { return c.flaw != sound })
		case roleRelation:
			holds = len(l.having(roleGroup)) > 0
		case roleGroup, rolePlace:
			holds = related
		case roleSample:
			holds = fitted
		case roleMaybeText:
			if c.index == 0 && c.filled > 0 && l.countsRows(c) {
				c.role = roleIndex
			}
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
