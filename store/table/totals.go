package table

import (
	"math"
	"slices"
	"strconv"
	"strings"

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

func (im *importer) stateTotal(c cell, col *column) {
	im.totals = append(im.totals, im.total(c, col))
	if row := (ledger.Position{Line: c.at.Line}); len(im.totalRows) == 0 || im.totalRows[len(im.totalRows)-1] != row && im.grid.hypotheses == nil {
		im.totalRows = append(im.totalRows, row)
	}
}

func (im *importer) totalRow(l *layout, r row, label cell) {
	var words []cell
	stated := len(im.totals)
	for i, c := range r.cells {
		switch col := l.columns[i]; {
		case isPlaceholder(c.text) || c.at == label.at && c.text == label.text || col.role == roleIndex || col.role == roleKind || c.flaw != sound:
		case isFigure(c) && (col.isEstimate() || isSkipped(col.role) || len(r.filled()) == 2):
			im.stateTotal(c, col)
		default:
			words = append(words, c)
		}
	}
	if words != nil || stated == len(im.totals) {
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

var numeral = pattern(`\d*[.,]?\d+`)

// rounded returns what a figure may have been before it was rounded to its last digit.
func rounded(text string, parse parser) (span number.Ratio, ok bool) {
	span, err := parse(text)
	ok = err == nil
	found := numeral().FindAllStringIndex(text, 2)
	if len(found) != 1 && (len(found) != 2 || !strings.ContainsAny(text[found[0][1]:found[1][0]], "eE") && text[found[1][0]:] != "1") {
		return span, ok
	}
	digits := strings.Replace(text[found[0][0]:found[0][1]], ",", ".", 1)
	value, _ := strconv.ParseFloat(digits, 64)
	_, decimals, _ := strings.Cut(digits, ".")
	for _, half := range []float64{-0.5, 0.5} {
		other := strconv.FormatFloat(value+half*math.Pow10(-len(decimals)), 'f', len(decimals)+1, 64)
		if near, err := parse(text[:found[0][0]] + other + text[found[0][1]:]); err == nil && ok {
			span = number.Ratio{LnLow: min(span.LnLow, near.LnLow), LnHigh: max(span.LnHigh, near.LnHigh)}
		} else if err == nil && value == 0 {
			span, ok = number.Ratio{LnLow: math.Inf(-1), LnHigh: near.LnHigh}, true
		}
	}
	return span, ok
}

// meetsAny allows for a total that was worked out from rounded rows.
func meetsAny(stated number.Ratio, actual []number.Ratio) bool {
	const slack = 0.02
	return slices.ContainsFunc(actual, func(r number.Ratio) bool { return stated.LnLow <= r.LnHigh+slack && r.LnLow <= stated.LnHigh+slack })
}

func oddsOf(c number.Chance) number.Ratio {
	return number.Ratio{LnLow: c.Low.LogOdds(), LnHigh: c.High.LogOdds()}
}

func parseAsOdds(text string) (number.Ratio, error) {
	reading, err := number.ParseChance(text)
	return oddsOf(reading.Chance), err
}

// agrees reports whether the figure is any total that the rows give. One that can't be read agrees.
func (t statedTotal) agrees(result *posterior.Result) bool {
	var posteriors []number.Ratio
	if result.Standings != nil {
		own := result.Standings[max(0, min(t.hypothesis, len(result.Standings)-1))]
		posteriors = []number.Ratio{oddsOf(own.Exact), oddsOf(own.Prior).Times(t.soFar)}
		for _, chance := range t.chances {
			t.chances = append(t.chances, chance.Times(own.Prior.Ln()))
		}
	}
	if result.Weight != nil {
		t.ratios = append(t.ratios, *result.Weight)
	}
	if t.hypothesis < 0 && len(t.ratios) > 1 {
		t.ratios = append(t.ratios, t.ratios[len(t.ratios)-2].Inverse())
	}
	legible := false
	for _, way := range []struct {
		text   string
		parse  parser
		actual []number.Ratio
	}{
		{t.text, number.ParseRatio, slices.Concat(t.ratios, posteriors)},
		{t.text, parseAsOdds, posteriors},
		{t.text, parseLikelihood, t.chances},
	} {
		stated, ok := rounded(way.text, way.parse)
		if ok && meetsAny(stated, way.actual) {
			return true
		}
		legible = legible || ok && len(way.actual) > 0
	}
	return !legible
}

// checkTotals points out the stated totals that the rows do not give.
func (im *importer) checkTotals(w *ledger.Worksheet) {
	if isFigure(im.lastRunning) {
		im.totals = append(im.totals, im.total(im.lastRunning, im.lastColumn))
	}
	if len(im.totals) == 0 {
		return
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
