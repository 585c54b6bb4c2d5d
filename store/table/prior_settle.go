package table

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/number"
)

// settlePrior returns the belief's prior: the flag's, or the one that every statement of it allows.
func (im *importer) settlePrior() reading {
	im.readWideLines()
	im.joinPriorEnds()
	var all [][]reading
	var faults []fault
	for _, p := range im.priors {
		if h := im.rivalIn(p.label); h > 0 && p.faults == nil && !p.odds {
			im.hypotheses[h].prior = p.value
			continue
		}
		if p.faults != nil {
			faults = append(faults, p.faults...)
		} else if readings, f := im.readings(p); f != nil {
			faults = append(faults, *f)
		} else if readings != nil && (p.late && all != nil || p.isLine && im.reordered) {
			faults = append(faults, fault{readings[0].at, "this prior may belong to another belief", "give each belief a file of its own, with one prior"})
		} else if readings != nil {
			all = append(all, readings)
		}
	}
	if im.opt.Prior != "" {
		return im.overridePrior()
	}
	if im.faults = append(im.faults, faults...); all == nil {
		return reading{}
	}
	sure := all[max(0, slices.IndexFunc(all, func(rs []reading) bool { return len(rs) == 1 }))]
	if len(sure) > 1 {
		im.fail(sure[0].at, fmt.Sprintf("beside ratios, a prior of %s could be a chance (%s) or odds (%s)", sure[0].text, sure[0].chance, sure[1].chance),
			"call it Prior probability or Prior odds, or give it with --prior")
		return reading{}
	}
	chosen := sure[0]
	for _, readings := range all {
		const rounding = 0.05
		if !slices.ContainsFunc(readings, func(r reading) bool { return sameChance(r.chance, chosen.chance, rounding) }) {
			im.fail(readings[0].at, fmt.Sprintf("this prior of %s differs from the %s in %s", readings[0].text, chosen.text, im.rowOf(chosen.at)),
				"keep one of them, or choose with --prior")
		}
	}
	if chosen.key == ledger.KeyPriorOdds {
		im.note("the prior is odds of %s, a chance of %s, from %s", chosen.text, chosen.chance, im.rowOf(chosen.at))
	} else {
		im.note("the prior is %s, from %s", chosen.text, im.rowOf(chosen.at))
	}
	return chosen
}

// joinPriorEnds makes one range of "Prior (low)" and "Prior (high)".
func (im *importer) joinPriorEnds() {
	for i := range im.priors {
		p := &im.priors[i]
		if p.end == whole || p.faults != nil {
			continue
		}
		if i+1 == len(im.priors) || im.hasRivals() && p.shares != nil || im.priors[i+1].end+p.end != lowEnd+highEnd || im.priors[i+1].odds != p.odds {
			p.faults = []fault{{p.own().at, "this is one end of the prior, and the other does not follow it", "give the range in one cell, such as 20-50%"}}
			continue
		}
		next := &im.priors[i+1]
		p.value, p.shares, p.faults = p.own().with(joinEnds(p.own().text, next.own().text)), nil, next.faults
		*next = statedPrior{}
	}
}

// own returns the cell that holds the belief's number.
func (p *statedPrior) own() cell {
	if p.shares != nil {
		return p.shares[0]
	}
	return p.value
}

// rivalIn returns the rival that a label such as "Prior for stress" names, or 0.
func (im *importer) rivalIn(label string) int {
	words := wordsOf(label)
	for len(words) > 0 && (priorWords()[words[0]] && len(words) > 1 || connectives()[words[0]]) {
		words = words[1:]
	}
	return im.rivalNamed(strings.Join(words, " "))
}

// readWideLines reads lines such as "Prior, 20%, 40%, 40%" that stand over the hypotheses' columns.
func (im *importer) readWideLines() {
	for _, r := range im.wideLines {
		label, values := labelled(r)
		s, _ := priorLabel(label.text)
		if len(im.tables) == 0 || len(r.cells) > len(im.tables[0].columns) || r.fields > im.tables[0].header.fields ||
			slices.ContainsFunc(values[:min(2, len(values))], func(c cell) bool { return !im.tables[0].columns[max(0, c.at.Column-1)].isEstimate() }) {
			im.priors = append(im.priors, statedPrior{faults: []fault{{
				values[0].at, "this prior has several numbers, which could be a range or one for each hypothesis",
				"write a range in one cell, such as 20-50%, or put each number in its hypothesis's column",
			}}})
			continue
		}
		im.priorRow(im.tables[0], r, label, s)
	}
}

// overridePrior takes the flag's prior. Rivals with single numbers share what it leaves as they did before.
func (im *importer) overridePrior() reading {
	text := number.AsPercent(trim(im.opt.Prior), true)
	var replaced []ledger.Position
	for _, p := range im.priors {
		if stated := slices.DeleteFunc(append([]cell{p.value}, p.shares...), cell.blank); len(stated) > 0 {
			replaced = append(replaced, stated[0].at)
		}
	}
	if replaced == nil {
		im.note("the prior is %s, from --prior", text)
	} else {
		im.note("the prior is %s, from --prior, in place of %s", text, im.rowsOf(slices.Compact(replaced)))
	}
	if im.hasRivals() {
		im.rescaleRivals(text)
	}
	return reading{cell: cell{text: text, at: atFlag}, key: ledger.KeyPrior}
}

func (im *importer) rescaleRivals(prior string) {
	rivals := im.hypotheses[1:]
	if strings.EqualFold(prior, "equal") {
		for i := range rivals {
			rivals[i].prior = cell{}
		}
		return
	}
	own, err := number.ParseExact(prior)
	sum, stated := new(big.Rat), make([]*big.Rat, len(rivals))
	for i, h := range rivals {
		exact, bad := number.ParseExact(h.prior.text)
		if err != nil || bad != nil || exact.Low.Cmp(exact.High) != 0 || exact.Low.Sign() == 0 {
			return
		}
		stated[i] = exact.Low
		sum.Add(sum, exact.Low)
	}
	for i := range rivals {
		left := func(own *big.Rat) string {
			rest := new(big.Rat).Sub(big.NewRat(1, 1), own)
			return share(rest.Quo(rest.Mul(rest, stated[i]), sum))
		}
		if rivals[i].prior.text = left(own.High); own.Low.Cmp(own.High) != 0 {
			rivals[i].prior.text = joinEnds(left(own.High), left(own.Low))
		}
	}
	im.note("the rivals share what --prior leaves, in the table's proportions")
}
