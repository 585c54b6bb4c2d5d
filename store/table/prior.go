package table

import (
	"slices"
	"strings"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/number"
)

// statedPrior is one place that gives the prior. They are settled together, at the end.
type statedPrior struct {
	scale
	// value is the belief's; shares, if it is blank, has one for each hypothesis.
	value  cell
	shares []cell
	// amongRatios means that a bare number could be odds.
	amongRatios bool
	// isLine marks one from outside the table, and late one from below some evidence.
	isLine, late bool
	faults       []fault
	// label is that of a line, which may name a rival.
	label string
}

// reading is one way to take a stated prior.
type reading struct {
	cell
	key    ledger.Key
	chance number.Chance
}

func (im *importer) priorLine(r row, label cell, s scale, values []cell) bool {
	value := values[0]
	why := values[1:]
	if head, tail, ok := cutReason(value.text); ok {
		value, why = value.with(head), append([]cell{value.with(tail)}, why...)
	}
	_, noChance := number.ParseChance(value.text)
	_, noOdds := number.ParseOdds(value.text)
	if s.negated || noChance != nil && noOdds != nil && !strings.ContainsAny(value.text, "0123456789") && !isPriorWord(value.text) && value.flaw == sound {
		return false
	}
	if len(why) > 0 && isFigure(why[0]) {
		im.wideLines = append(im.wideLines, r)
		return true
	}
	stated := statedPrior{scale: s, label: label.text, isLine: true, late: len(im.pieces) > 0}
	stated.take(im.figure(value, s.unit))
	if len(why) > 0 {
		stated.faults = append(stated.faults, qualifiesPrior(why[0])...)
	}
	im.priors = append(im.priors, stated)
	if s.more {
		im.reasons = append(im.reasons, label.text)
	}
	if len(why) > 0 && isLabel(why[0].text) {
		im.keepRest(why)
	} else if len(why) > 0 {
		im.reasons = append(im.reasons, im.joined(why))
	}
	return true
}

func (p *statedPrior) take(value cell, f *fault) {
	if p.value = value; f != nil {
		p.faults = append(p.faults, *f)
	}
}

var reason = pattern(`(?s)^(.*?[\d%])(?:\s+\((.*)\)\.?|(?:[,;.]|\s+[-–—])\s+(\pL.*)|\s+((?:because|since|from|based) .*)|\.)$`)

// cutReason parts "20% (one in five friends)" into the number and the words.
func cutReason(text string) (value, why string, ok bool) {
	m := reason().FindStringSubmatch(text)
	if m == nil {
		return text, "", false
	}
	return m[1], m[2] + m[3] + m[4], true
}

func isPriorWord(text string) bool {
	return strings.EqualFold(text, "unknown") || strings.EqualFold(text, "equal")
}

// priorRow reads the prior from wherever a row has it.
func (im *importer) priorRow(l *layout, r row, label cell, s scale) {
	var found []statedPrior
	unchecked := func(cell) *fault { return nil }
	blank := statedPrior{scale: s, late: len(im.pieces) > 0}
	if slices.ContainsFunc(l.chances, func(s slot) bool { return s.holds(r) }) {
		stated := blank
		for _, sl := range l.chances {
			if s.odds || s.unit != "" {
				sl = sl.in(s.unit)
			}
			share, faults := im.typed(r, sl.alone(r), unchecked)
			stated.shares, stated.faults = append(stated.shares, share), append(stated.faults, faults...)
		}
		found = append(found, stated)
	}
	if len(l.ratios) > 0 && l.ratios[0].holds(r) {
		stated, sl := blank, l.ratios[0]
		if s.chance || s.unit != "" {
			sl = sl.in(s.unit)
		}
		stated.value, stated.faults = im.typed(r, sl.alone(r), unchecked)
		stated.amongRatios = true
		found = append(found, stated)
	}
	var words []string
	if s.more && !label.blank() {
		words = append(words, label.text)
	}
	for i, c := range r.cells {
		switch col := l.columns[i]; {
		case isPlaceholder(c.text) || c.at == label.at || col.isEstimate() || col.role == roleIndex || col.role == roleKind || l.isNumbering(col):
		case isFigure(c) && found == nil && col.role != roleID && col.role != roleDate,
			// The running total may settle whether a number among ratios is odds.
			isFigure(c) && len(found) == 1 && found[0].amongRatios && col.role == rolePosterior && col.end == whole:
			found = append(found, im.priorIn(col, c, blank))
		case !isFigure(c) || !isSkipped(col.role):
			if words = append(words, c.text); found != nil && !isUnit(c.text) {
				found[0].faults = append(found[0].faults, qualifiesPrior(c)...)
			}
		}
	}
	if s.negated && found != nil {
		found[0].faults = append(found[0].faults, fault{label.at, ledger.Quote(label.text) + " could be the prior of the belief or of its opposite", "give the belief's own prior, and call it just Prior"})
	}
	if found == nil {
		im.note("%s is the prior, but has no number", im.rowOf(label.at))
	}
	im.priors, im.reasons = append(im.priors, found...), append(im.reasons, words...)
}

// alone lets a prior that is one number stand in the first column of a range.
func (s slot) alone(r row) slot {
	first, second := s[lowEnd], s[highEnd]
	if first != nil && second != nil && second.index < first.index {
		first, second = second, first
	}
	if first == nil || second == nil || isPlaceholder(r.cell(first.index).text) || !isPlaceholder(r.cell(second.index).text) {
		return s
	}
	return slot{whole: first}
}

// in returns the slot with another unit.
func (s slot) in(u unit) slot {
	for e, c := range s {
		if c != nil {
			other := *c
			other.unit = u
			s[e] = &other
		}
	}
	return s
}

// priorIn reads a prior in a column whose heading may say what it is.
func (im *importer) priorIn(col *column, c cell, stated statedPrior) statedPrior {
	if isSkipped(col.role) {
		stated.unit = col.unit
		stated.odds = slices.Contains(wordsOf(col.title.text), "odds") || col.unit != "" && col.unit != percent
		stated.chance = !stated.odds
	}
	stated.take(im.figure(c, stated.unit))
	return stated
}

// notePriorColumn takes the prior from the first piece's row.
func (im *importer) notePriorColumn(l *layout, r row) {
	if c := l.cell(r, rolePrior); !isPlaceholder(c.text) && !l.priorTaken {
		l.priorTaken = true
		im.priors = append(im.priors, im.priorIn(l.only[rolePrior], c, statedPrior{}))
	}
}
