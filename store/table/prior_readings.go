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
	b, badB := number.ParseChance(shares[1].text)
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
