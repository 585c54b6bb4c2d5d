// Package number holds the intervals that a worksheet is made of: how they are
// typed, computed with and shown. Begin with [ParseChance] and [Chance].
//
// Everything is kept in natural logarithms, so that 1e-400 and odds of 1e40:1
// keep their precision.
package number

import "math/big"

// Prob is one probability p, held as ln p and ln(1−p).
type Prob struct{ Ln, LnNot float64 }

// Chance is a closed interval of probability.
type Chance struct{ Low, High Prob }

// Ratio is a closed interval of non-negative numbers, held as their logarithms.
// It serves for likelihood ratios, odds and likelihoods.
type Ratio struct{ LnLow, LnHigh float64 }

// Exact is a Chance in rationals, for priors that must sum to exactly 1.
type Exact struct{ Low, High *big.Rat }

// Tally is a count of hits in a known number of trials.
type Tally struct{ Hits, Trials int64 }
