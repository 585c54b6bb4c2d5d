package posterior

import (
	"time"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/number"
)

// Changes is the difference between two results.
type Changes struct {
	Then, Now *ledger.Reveal
	// When is the time of Then. [Result.Since] leaves it zero.
	When time.Time
	// Moved is the centre's move in log-odds: positive in the belief's favour,
	// negative against it. It is 0 if either result has no centre.
	Moved float64
	// Gut says how that move stands to the gut number recorded then.
	Gut            Drift
	VerdictChanged bool
	// List has each change, largest first.
	List []Change
}

// Drift is the direction of a move, seen from the gut number.
type Drift uint8

// The directions. NoDrift also stands for no move, and for no gut number.
const (
	NoDrift Drift = iota
	TowardsGut
	AwayFromGut
)

// ChangeKind says what was changed.
type ChangeKind string

// The kinds of Change.
const (
	Reweighed ChangeKind = "numbers"
	Added     ChangeKind = "added"
	Deleted   ChangeKind = "deleted"
	// PutAside is an entry that is set aside, and Cleared one that has lost its numbers.
	PutAside ChangeKind = "set_aside"
	Cleared  ChangeKind = "unweighed"
	// Grouped is a group that took in pieces, and Ungrouped one whose members now count singly.
	Grouped          ChangeKind = "grouped"
	Ungrouped        ChangeKind = "ungrouped"
	PriorChanged     ChangeKind = "prior"
	ThresholdChanged ChangeKind = "threshold"
	// Untraced is a move whose cause the record is too brief to show, such as
	// two rivals' numbers changing places. It comes only alone.
	Untraced ChangeKind = "other"
)

// Change is one difference between two results.
type Change struct {
	Kind ChangeKind
	// Entry is the piece or group concerned, if the worksheet still has it.
	// Text is its text or else its recorded name; it is empty if none is concerned.
	Entry *ledger.Entry
	Text  string
	// Then and Now are the entry's weights, or nil where it was not counted.
	// Those of a group and of its separate members stand for each other.
	Then, Now *number.Ratio
	// Size is the change in log-odds, positive in the belief's favour. With rivals
	// it is the mean change against them, and with how_sure an approximation.
	Size float64
}

// Comparison sets everyone's numbers side by side.
type Comparison struct {
	// Results has one for each view, the owner's first.
	Results []*Result
	// Gaps has every pair whose typical ranges do not meet, widest first.
	Gaps []Gap
	// Together is the belief's exact range from numbers wide enough for everyone.
	// It holds every person's exact range, and is nil if nobody has a prior.
	Together *number.Chance
	// Cruxes has every difference in the numbers, largest first.
	Cruxes []Crux
}

// Gap is the stretch between two people's typical ranges for the belief.
type Gap struct {
	Lower, Upper *Result
	Between      number.Chance
}

// Crux is a number on which people differ.
type Crux struct {
	// Entry is nil for the prior.
	Entry *ledger.Entry
	// Estimates has each person's, in the order of Comparison.Results, complete
	// or not. It is nil for the prior, which is in each Result's View.
	Estimates []*ledger.Estimates
	// Move is how far Taker's centre goes, in log-odds, on taking Giver's numbers
	// for this alone: positive towards the belief. They are the pair, as indexes
	// of Comparison.Results, for whom it is largest.
	Move         float64
	Taker, Giver int
}
