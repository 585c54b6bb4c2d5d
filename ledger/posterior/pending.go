package posterior

import "example.com/worksheet/ledger"

// Findings returns the audit's weaknesses, most important first.
func (r *Result) Findings() ledger.Problems { panic("not written yet") }

// BlindFindings returns those findings that betray no total.
func BlindFindings(w *ledger.Worksheet, v *ledger.View) ledger.Problems { panic("not written yet") }

// Record returns what the history keeps of r.
func (r *Result) Record(blind bool) ledger.Reveal { panic("not written yet") }

// Since compares r with an earlier record.
func (r *Result) Since(then *ledger.Reveal) Changes { panic("not written yet") }

// Hindsight compares r with the last blind reveal, or the first if none is blind. It is nil before any reveal.
func (r *Result) Hindsight() *Changes { panic("not written yet") }

// ReturnVisit compares the last blind reveal with the reveal before it. It is nil without such a pair.
func (r *Result) ReturnVisit() *Changes { panic("not written yet") }

// Any reports whether anything changed.
func (c Changes) Any() bool { return len(c.List) > 0 }

// Compare evaluates every view of w.
func Compare(w *ledger.Worksheet) *Comparison { panic("not written yet") }

// Ref returns the entry's name, or "prior".
func (c Crux) Ref() ledger.Ref { panic("not written yet") }
