package report

import (
	"math"
	"strconv"
	"strings"
	"time"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/number"
	"example.com/worksheet/ledger/posterior"
)

// Weight says how strong one piece is, as a clause to follow "this is": "about
// 7 times as common when the belief is true (2.7 to 16)". Against is a rival's
// text, or empty for the belief's negation.
func Weight(r number.Ratio, against string) string {
	ours, theirs := "when the belief is true", "when the belief is false"
	versus, reverse := "", ""
	if against != "" {
		ours, theirs = "under the belief", "under "+ledger.Quote(against)
		versus, reverse = " as "+theirs, " as "+ours
	}
	if r.LnCentre() < 0 {
		r, ours, theirs, versus = r.Inverse(), theirs, ours, reverse
	}
	ends := strings.ReplaceAll(r.String(), "×", "")
	low, _, ranged := strings.Cut(ends, " to ")
	switch {
	case math.IsInf(r.LnLow, 1):
		return "impossible " + theirs
	case math.IsInf(r.LnLow, -1):
		return "anything at all, since both answers reach down to zero"
	case math.IsInf(r.LnHigh, 1):
		return "at least " + low + " times as common " + ours + versus + ", with no upper limit"
	case isEven(r.LnCentre()):
		same := "as common " + ours + " as " + theirs
		if against == "" {
			same = "as common whether the belief is true or false"
		}
		if ranged {
			return "about " + same + " (" + ends + " times)"
		}
		return "just " + same
	case ranged:
		return "about " + bare(number.Times(r.LnCentre())) + " times as common " + ours + versus + " (" + ends + ")"
	}
	return ends + " times as common " + ours + versus
}

func bare(times string) string { return strings.TrimSuffix(times, "×") }

// isEven reports whether a log ratio would be shown as 1×.
func isEven(ln float64) bool { return math.Abs(ln) < 0.005 }

// upright turns a weight so that its centre is above 1, and says which way it pointed.
func upright(r number.Ratio) (number.Ratio, string) {
	if r.LnCentre() < 0 {
		return r.Inverse(), " against"
	}
	return r, " for"
}

// size is the centre of a weight, whichever way it points: "6.6×", "4× or more".
func size(r number.Ratio) string {
	r, _ = upright(r)
	switch {
	case !math.IsInf(r.LnHigh, 1) || math.IsInf(r.LnLow, 1):
		return number.Times(r.LnCentre())
	case r.LnLow > 0:
		low, _, _ := strings.Cut(r.String(), " to ")
		return low + " or more"
	}
	return "up to ∞×"
}

// pull is the centre of a weight and its direction: "6.6× for".
func pull(r number.Ratio) string {
	if isEven(r.LnCentre()) {
		return "neither way"
	}
	_, way := upright(r)
	return size(r) + way
}

// pullRange is a whole weight and its direction: "2.7× to 16× for", "2× against to 5× for".
func pullRange(r number.Ratio) string {
	turned, way := upright(r)
	switch {
	case r.IsPoint():
		return pull(r)
	case turned.LnLow > 0 || isEven(turned.LnLow):
		return turned.String() + way
	}
	against, pro := roundedUp(-r.LnLow), roundedUp(r.LnHigh)
	if against == pro {
		return "up to " + pro + " either way"
	}
	return against + " against to " + pro + " for"
}

// roundedUp shows a ratio above 1 as the high end of a range.
func roundedUp(ln float64) string {
	shown := number.Ratio{LnHigh: ln}.String()
	return shown[strings.LastIndexByte(shown, ' ')+1:]
}

// count returns "1 piece" or "1,200 pieces".
func count(n int, noun string) string { return whole(n) + " " + choose(n == 1, noun, noun+"s") }

func whole(n int) string { return number.Amount(float64(n)) }

func choose(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// series returns "a", "a and b" or "a, b and c".
func series(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

func capital(text string) string {
	if text != "" && 'a' <= text[0] && text[0] <= 'z' {
		return strings.ToUpper(text[:1]) + text[1:]
	}
	return text
}

// sentence gives a clause its capital letter and full stop.
func sentence(clause string) string {
	if clause == "" || strings.ContainsAny(clause[len(clause)-1:], ".?!") {
		return capital(clause)
	}
	return capital(clause) + "."
}

// mention quotes enough of the user's text to recognise it, and little enough to keep a sentence on one line.
func mention(text string) string {
	const room = 34
	short := cut(text, room)
	if space := strings.LastIndexByte(short, ' '); space > room/2 && short != text && strings.HasSuffix(short, "…") {
		short = strings.TrimRight(short[:space], ",;:") + "…"
	}
	return "“" + short + "”"
}

func day(t time.Time) string { return ledger.DateOf(t).Long() }

func ordinal(i int) string { return strconv.Itoa(i+1) + "." }

// label names a piece, or a group that counts as one.
func label(e *ledger.Entry) string {
	if g := e.AsGroup; g != nil && len(g.Members) > 1 {
		return e.Text + " (" + count(len(g.Members), "piece") + " as one)"
	}
	return e.Text
}

// explanation names hypothesis h where the belief's own words are already on the page.
func explanation(w *ledger.Worksheet, h int) string {
	if h == 0 {
		return "Your belief"
	}
	return w.Hypothesis(h)
}

// supposing names the case in which hypothesis h holds: "if true", "if false", "if “It is stress”".
func supposing(w *ledger.Worksheet, h int) string {
	switch {
	case h == 0:
		return "if true"
	case len(w.Rivals) == 0:
		return "if false"
	}
	return "if " + ledger.Quote(w.Hypothesis(h))
}

func verdictWord(v ledger.Verdict) string {
	switch v {
	case ledger.Believe:
		return "believe it"
	case ledger.LeanFor:
		return "leans true"
	case ledger.Open:
		return "not settled"
	case ledger.LeanAgainst:
		return "leans false"
	case ledger.Disbelieve:
		return "reject it"
	}
	return "no verdict"
}

// about is an outlook in a few characters: its centre or, lacking one, its range.
func about(o posterior.Outlook) string {
	if centre, ok := o.Centre(); ok && !o.Typical.IsPoint() {
		return "about " + centre.String()
	}
	return o.Typical.String()
}

func outcomeWords(w *ledger.Worksheet, outcome ledger.Outcome) string {
	for _, rival := range w.Rivals {
		if ledger.Outcome(rival.ID) == outcome {
			return "turned out to be " + ledger.Quote(rival.Text)
		}
	}
	return "turned out " + string(outcome)
}
