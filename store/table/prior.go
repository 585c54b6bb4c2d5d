package table

import (
	"fmt"
	"math"
	"math/big"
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
	stated := statedPrior{scale: s, isLine: true, late: len(im.pieces) > 0}
	stated.take(im.figure(value, s.unit))
	im.priors = append(im.priors, stated)
	im.priorLabels = append(im.priorLabels, label)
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
			share, faults := im.typed(r, sl, unchecked)
			stated.shares, stated.faults = append(stated.shares, share), append(stated.faults, faults...)
		}
		found = append(found, stated)
	}
	if len(l.ratios) > 0 && l.ratios[0].holds(r) {
		stated, sl := blank, l.ratios[0]
		if s.chance || s.unit != "" {
			sl = sl.in(s.unit)
		}
		stated.value, stated.faults = im.typed(r, sl, unchecked)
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
		case isFigure(c) && (found == nil && col.role != roleID && col.role != roleDate || len(found) == 1 && found[0].amongRatios && col.role == rolePosterior && col.end == whole):
			found = append(found, im.priorIn(col, c, blank))
		case !isFigure(c) || !isSkipped(col.role):
			words = append(words, c.text)
		}
	}
	if s.negated && found != nil {
		found[0].faults = append(found[0].faults, fault{label.at, ledger.Quote(label.text) + " could be the prior of the belief or of its opposite", "give the belief's own prior, and call it just Prior"})
	}
	if found == nil {
		im.note("%s is the prior, but has no number", im.rowOf(label.at))
	}
	im.priors, im.reasons = append(im.priors, found...), append(im.reasons, words...)
	for range found {
		im.priorLabels = append(im.priorLabels, label.with(""))
	}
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
		im.priors, im.priorLabels = append(im.priors, im.priorIn(l.only[rolePrior], c, statedPrior{})), append(im.priorLabels, cell{})
	}
}

// readings returns what a stated prior could mean.
func (im *importer) readings(p statedPrior) ([]reading, *fault) {
	if p.shares != nil {
		var f *fault
		if p.value, p.odds, f = im.shareOut(p); f != nil {
			return nil, f
		}
	}
	c := p.value
	switch {
	case c.blank():
		return nil, nil
	case isPriorWord(c.text):
		return []reading{{cell: c.with(strings.ToLower(c.text)), key: ledger.KeyPrior}}, nil
	case p.unit == someLog:
		return nil, &fault{c.at, "these log odds could be in base 10, e or 2", "say which in the label, or give the prior as a percentage"}
	}
	chance, badChance := number.ParseChance(c.text)
	odds, badOdds := number.ParseOdds(c.text)
	asChance, asOdds := reading{c, ledger.KeyPrior, chance.Chance}, reading{cell: c, key: ledger.KeyPriorOdds}
	if badOdds == nil {
		asOdds.chance = odds.Chance()
	}
	fraction := strings.HasPrefix(strings.TrimPrefix(c.text, "0"), ".") || strings.HasPrefix(c.text, "0,")
	either := !p.chance && (p.amongRatios || p.isLine && im.onlyRatios() && !fraction)
	switch {
	case p.odds && badOdds != nil:
		return nil, unreadable(c.at, badOdds)
	case p.odds, badChance != nil && badOdds == nil && (either || !p.chance && ratioMark().MatchString(c.text)):
		return []reading{asOdds}, nil
	case badChance != nil:
		return nil, unreadable(c.at, badChance)
	case either && badOdds == nil && !sameChance(asChance.chance, asOdds.chance, 1e-9):
		return []reading{asChance, asOdds}, nil
	}
	return []reading{asChance}, nil
}

func (im *importer) onlyRatios() bool {
	return slices.ContainsFunc(im.tables, func(l *layout) bool { return l.ratios != nil && l.chances == nil })
}

func sameChance(a, b number.Chance, within float64) bool {
	near := func(p, q number.Prob) bool { return p == q || math.Abs(p.LogOdds()-q.LogOdds()) <= within }
	return near(a.Low, b.Low) && near(a.High, b.High)
}

// shareOut gives the rivals their priors from a row with one under each
// hypothesis, and returns the belief's.
func (im *importer) shareOut(p statedPrior) (own cell, odds bool, f *fault) {
	shares := slices.Clone(p.shares)
	others := slices.IndexFunc(shares[1:], func(c cell) bool { return !c.blank() })
	if others < 0 {
		return shares[0], p.odds, nil
	}
	other := shares[others+1]
	weights, sum := amounts(shares)
	total, _ := sum.Float64()
	switch {
	case weights != nil && total > 0 && (p.odds || math.Abs(total-100) <= 2):
		for h, weight := range weights {
			if shares[h].text += "%"; p.odds {
				shares[h].text = share(new(big.Rat).Quo(weight, sum))
			}
		}
	case weights != nil && math.Abs(total-1) > 0.021:
		return own, false, &fault{other.at, fmt.Sprintf("these priors add up to %.6g, so they could be odds, or chances with some left out", total),
			"call the row Prior odds if they are relative weights, or write percentages that add up to 100%"}
	}
	if im.hasRivals() {
		for h := 1; h < len(shares); h++ {
			im.hypotheses[h].prior = shares[h]
		}
		if shares[0].blank() {
			return own, false, &fault{other.at, "the first hypothesis has no prior, and it is the belief", "give it one"}
		}
		return shares[0], false, nil
	}
	a, badA := number.ParseChance(shares[0].text)
	b, badB := number.ParseChance(other.with(shares[1].text).text)
	if badB != nil {
		return own, false, unreadable(other.at, badB)
	}
	const slack = 0.021
	if shares[0].blank() || badA == nil && (math.Abs(a.Low.Value()+b.High.Value()-1) > slack || math.Abs(a.High.Value()+b.Low.Value()-1) > slack) {
		return own, false, &fault{other.at, ledger.Quote(other.text) + " could be the prior of the belief or of its opposite, and the two do not add up to 100%",
			"put the belief's prior, or its range, under If true and leave this cell empty"}
	}
	return shares[0], false, nil
}

// amounts reads cells as exact plain numbers. It returns no weights unless all of them are.
func amounts(cells []cell) (weights []*big.Rat, sum *big.Rat) {
	sum = new(big.Rat)
	for _, c := range cells {
		value, err := number.ParseAmount(c.text)
		if err != nil || value < 0 || !plainNumber().MatchString(c.text) {
			return nil, sum
		}
		weight, _ := new(big.Rat).SetString(decimal(value))
		weights = append(weights, weight)
		sum.Add(sum, weight)
	}
	return weights, sum
}

// share writes an exact probability, as a percentage if a short one will do.
func share(p *big.Rat) string {
	hundredfold := new(big.Rat).Mul(p, big.NewRat(100, 1))
	if decimals, exact := hundredfold.FloatPrec(); exact {
		return hundredfold.FloatString(decimals) + "%"
	}
	if p.Denom().BitLen() > 40 {
		return number.Point(number.FromRat(p)).Notation()
	}
	return p.Num().String() + " in " + p.Denom().String()
}
