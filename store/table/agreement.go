package table

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/worksheet/ledger/number"
	"example.com/worksheet/ledger/posterior"
)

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
