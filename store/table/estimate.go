package table

import (
	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/number"
)

// estimate is a number from one slot of a row. It is blank if there is none.
type estimate struct {
	cell
	// value is unset for a tally's "any".
	value number.Ratio
	bad   bool
}

type parser func(string) (number.Ratio, error)

func parseLikelihood(text string) (number.Ratio, error) {
	if ledger.SaysAny(text) {
		return number.Ratio{}, nil
	}
	reading, err := number.ParseChance(text)
	return reading.Ln(), err
}

// typed returns the text in a slot: its two ends joined if it has them, and otherwise its middle.
func (im *importer) typed(r row, s slot, check func(cell) *fault) (c cell, faults []fault) {
	var parts [len(s)]cell
	for e, col := range s {
		if col == nil {
			continue
		}
		part, f := im.figure(r.cell(col.index), col.unit)
		if f == nil && !part.blank() && end(e) != whole {
			f = check(part)
		}
		if parts[e] = part; f != nil {
			faults = append(faults, *f)
		}
	}
	switch low, high := parts[lowEnd], parts[highEnd]; {
	case low.blank() && high.blank():
		return parts[whole], faults
	case low.blank() || high.blank():
		missing := high
		if low.blank() {
			missing = low
		}
		return cell{}, append(faults, fault{missing.at, "one end of this range is missing", "fill in both ends, with the same number if there is only one"})
	case low.text == high.text:
		return low, faults
	default:
		return low.with(joinEnds(low.text, high.text)), faults
	}
}

// joinEnds writes a range with a dash, as a person would, wherever that can mean nothing else.
func joinEnds(a, b string) string {
	pair := number.JoinEnds(a, b)
	chance, noChance := number.ParseChance(pair)
	ratio, noRatio := number.ParseRatio(pair)
	for _, dashed := range []string{a + " - " + b, b + " - " + a} {
		c, badChance := number.ParseChance(dashed)
		r, badRatio := number.ParseRatio(dashed)
		if (noChance == nil || noRatio == nil) && (noChance != nil || badChance == nil && c == chance) && (noRatio != nil || badRatio == nil && r == ratio) {
			return dashed
		}
	}
	return pair
}

func (im *importer) estimate(r row, s slot, parse parser) (e estimate) {
	check := func(c cell) *fault {
		var err error
		e.value, err = parse(c.text)
		return unreadable(c.at, err)
	}
	var faults []fault
	if e.cell, faults = im.typed(r, s, check); faults == nil && !e.blank() {
		if f := check(e.cell); f != nil {
			faults = append(faults, *f)
		}
	}
	if faults != nil {
		im.faults = append(im.faults, faults...)
		return estimate{bad: true}
	}
	if col := s.first(); col != nil && col.inverse && !e.blank() {
		e.value = e.value.Inverse()
		e.text = e.value.Notation()
	}
	return e
}

func (s slot) first() *column {
	for _, c := range s {
		if c != nil {
			return c
		}
	}
	return nil
}

// holds reports whether r has anything in the slot.
func (s slot) holds(r row) bool {
	for _, c := range s {
		if c != nil && !isPlaceholder(r.cell(c.index).text) {
			return true
		}
	}
	return false
}
