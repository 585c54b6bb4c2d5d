package posterior

import (
	"math"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/number"
)

// hair is 1e-6 dB in log-odds. Ends and moves that differ by no more are the same.
const hair = 1e-7 * math.Ln10

// Centre returns the middle of the typical range in log-odds. There is none if
// an end is pinned at 0 or 1, unless both ends are the same.
func (o Outlook) Centre() (number.Prob, bool) {
	odds := oddsOf(o.Typical)
	if !hasCentre(odds) {
		return number.Prob{}, false
	}
	return number.FromLogOdds(odds.LnCentre()), true
}

func hasCentre(odds number.Ratio) bool {
	return odds.LnLow == odds.LnHigh || odds.LnLow > lnZero && odds.LnHigh < inf
}

// position returns the log-odds by which a range is ranked and its moves are
// measured: its centre or, lacking one, its middle as a probability.
func position(odds number.Ratio) float64 {
	if hasCentre(odds) {
		return odds.LnCentre()
	}
	return chanceOf(odds).Middle().LogOdds()
}

// move returns to − from, which is 0 between two equal infinities.
func move(from, to float64) float64 {
	if from == to {
		return 0
	}
	return to - from
}

func oddsOf(c number.Chance) number.Ratio {
	return number.Ratio{LnLow: c.Low.LogOdds(), LnHigh: c.High.LogOdds()}
}

func chanceOf(odds number.Ratio) number.Chance {
	low := number.FromLogOdds(odds.LnLow)
	if odds.LnLow == odds.LnHigh {
		return number.Point(low)
	}
	return number.Chance{Low: low, High: number.FromLogOdds(odds.LnHigh)}
}

// outlookOf holds two ranges of odds against a threshold in log-odds.
func outlookOf(exact, typical number.Ratio, threshold float64) Outlook {
	o := Outlook{Exact: chanceOf(exact), Verdict: verdictOf(typical, threshold)}
	o.Typical, o.Firm = o.Exact, verdictOf(exact, threshold) == o.Verdict
	if typical != exact {
		o.Typical = chanceOf(typical)
	}
	return o
}

func verdictOf(odds number.Ratio, threshold float64) ledger.Verdict {
	switch {
	case odds.LnLow >= threshold-hair:
		return ledger.Believe
	case odds.LnHigh <= hair-threshold:
		return ledger.Disbelieve
	case odds.LnLow > hair:
		return ledger.LeanFor
	case odds.LnHigh < -hair:
		return ledger.LeanAgainst
	}
	return ledger.Open
}
