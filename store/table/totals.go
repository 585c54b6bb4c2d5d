package table

import (
	"slices"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/number"
	"example.com/worksheet/ledger/posterior"
)

// weighing is one row's numbers as typed.
type weighing struct {
	chances []estimate
	ratio   number.Ratio
	counted bool
}

// product multiplies some rows together, as a spreadsheet's total would.
type product struct {
	rows    int
	ratio   number.Ratio
	chances []number.Ratio
}

func (p *product) add(w weighing) {
	p.rows++
	p.ratio = p.ratio.Times(w.ratio)
	for h, chance := range w.chances {
		if h == len(p.chances) {
			p.chances = append(p.chances, number.Ratio{})
		}
		p.chances[h] = p.chances[h].Times(chance.value)
	}
}

// sums has each product that a total row might state.
type sums struct{ all, sinceTotal, pointingFor, pointingAgainst product }

func (s *sums) add(w weighing) {
	if !w.counted {
		return
	}
	s.all.add(w)
	s.sinceTotal.add(w)
	if w.ratio.LnCentre() >= 0 {
		s.pointingFor.add(w)
	} else {
		s.pointingAgainst.add(w)
	}
}

// statedTotal is a figure that is never counted, only checked.
type statedTotal struct {
	cell
	// hypothesis is that of its column, or -1.
	hypothesis int
	// ratios and chances are the products that it might be, and soFar that of all the rows above it.
	ratios, chances []number.Ratio
	soFar           number.Ratio
}

func (im *importer) total(c cell, col *column) statedTotal {
	t := statedTotal{hypothesis: -1, soFar: im.sums.all.ratio}
	var u unit
	if col != nil {
		if u = col.unit; col.role == roleChance {
			t.hypothesis = col.hypothesis
		}
	}
	habits, pointed := im.habits, im.pointed
	t.cell, _ = im.figure(c, u)
	im.habits, im.pointed = habits, pointed
	for _, p := range []product{im.sums.all, im.sums.sinceTotal, im.sums.pointingFor, im.sums.pointingAgainst} {
		if p.rows == 0 {
			continue
		}
		if t.ratios = append(t.ratios, p.ratio); 0 <= t.hypothesis && t.hypothesis < len(p.chances) {
			t.chances = append(t.chances, p.chances[t.hypothesis])
		}
	}
	if col != nil && col.inverse {
		for i := range t.ratios {
			t.ratios[i] = t.ratios[i].Inverse()
		}
	}
	return t
}

// totalsChecked bounds the time spent on figures that are not counted.
const totalsChecked = 1000

func (im *importer) stateTotal(c cell, col *column) {
	if im.statedTotals++; im.statedTotals <= totalsChecked {
		im.totals = append(im.totals, im.total(c, col))
	}
	if row := (ledger.Position{Line: c.at.Line}); len(im.totalRows) == 0 || im.totalRows[len(im.totalRows)-1] != row && im.grid.hypotheses == nil {
		im.totalRows = append(im.totalRows, row)
	}
}

func (im *importer) totalRow(l *layout, r row, label cell) {
	var words []cell
	stated := im.statedTotals
	for i, c := range r.cells {
		switch col := l.columns[i]; {
		case isPlaceholder(c.text) || c.at == label.at && c.text == label.text || col.role == roleIndex || col.role == roleKind || c.flaw != sound:
		case isFigure(c) && (col.isEstimate() || isSkipped(col.role) || len(r.filled()) == 2):
			im.stateTotal(c, col)
		default:
			words = append(words, c)
		}
	}
	if words != nil || stated == im.statedTotals {
		im.keep(row{cells: append([]cell{r.cells[0].with(label.text + ":")}, words...), kind: elsewhere})
	}
	im.sums.sinceTotal = product{}
}

// runningTotal remembers the last running posterior, to check it.
func (im *importer) runningTotal(l *layout, r row) {
	im.lastRunning, im.lastColumn = l.cell(r, rolePosterior), l.only[rolePosterior]
}

// repeatsTotal reports whether a row's numbers are the product of several rows above it.
func (im *importer) repeatsTotal(l *layout, r row) bool {
	if im.sums.all.rows < 2 {
		return false
	}
	matches := 0
	for _, col := range l.columns {
		if c := r.cell(col.index); col.isEstimate() && isFigure(c) {
			t := im.total(c, col)
			products, parse := t.ratios, parser(number.ParseRatio)
			if col.role == roleChance {
				products, parse = t.chances, parseLikelihood
			}
			several := products[:min(len(products), 1+min(1, im.sums.sinceTotal.rows/2))]
			stated, ok := rounded(t.text, parse)
			if exact, _ := parse(t.text); !ok || exact == (number.Ratio{}) || !meetsAny(stated, several) || !meetsAny(exact, widened(several, 0.05)) {
				return false
			}
			matches++
		}
	}
	return matches > 0
}

func widened(ratios []number.Ratio, by float64) (wider []number.Ratio) {
	for _, r := range ratios {
		wider = append(wider, number.Ratio{LnLow: r.LnLow - by, LnHigh: r.LnHigh + by})
	}
	return wider
}

// crossCheck compares the ratio beside two chances with their quotient.
func (im *importer) crossCheck(l *layout, r row, p *piece, w weighing) {
	if len(l.ratios) == 0 || !l.ratios[0].holds(r) || slices.ContainsFunc(w.chances, func(e estimate) bool { return e.bad }) {
		return
	}
	col := l.ratios[0].first()
	c := r.cell(col.index)
	typed, _ := im.figure(c, col.unit)
	quotient := []number.Ratio{w.ratio}
	if col.inverse {
		quotient[0] = w.ratio.Inverse()
	}
	if exact, err := number.ParseRatio(typed.text); err == nil && meetsAny(exact, quotient) || c.flaw == uncalculated || c.blank() {
		return
	}
	stated, ok := rounded(typed.text, number.ParseRatio)
	if ok && meetsAny(stated, quotient) {
		return
	}
	if p.remark(col, c); ok {
		im.misquoted = append(im.misquoted, c.at)
	}
}

// checkTotals points out the stated totals that the rows do not give.
func (im *importer) checkTotals(w *ledger.Worksheet) {
	if isFigure(im.lastRunning) {
		im.totals = append(im.totals, im.total(im.lastRunning, im.lastColumn))
	}
	if len(im.totals) == 0 {
		return
	}
	if im.statedTotals > totalsChecked {
		im.note("only the first %s stated totals are checked", number.Amount(totalsChecked))
	}
	result := posterior.Evaluate(w, w.Owner())
	var given []string
	if result.Weight != nil {
		given = append(given, "a ratio of "+result.Weight.String())
	}
	if belief := result.Belief(); belief != nil {
		given = append(given, "a posterior of "+belief.Exact.String())
	}
	wrong := slices.DeleteFunc(im.totals, func(t statedTotal) bool { return t.agrees(result) })
	if len(wrong) == 0 || given == nil {
		return
	}
	const most = 3
	for _, t := range wrong[:min(most, len(wrong))] {
		im.note("%s: the stated total of %s disagrees with the rows, which in all give %s", im.place(t.at), ledger.Excerpt(t.text, longestUnit), few(given))
	}
	if len(wrong) > most {
		im.note("%d more stated totals disagree", len(wrong)-most)
	}
}
