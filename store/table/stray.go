package table

import (
	"strings"

	"example.com/worksheet/ledger"
)

// These checks refuse words that would go to the notes, but may change what a number means.

var (
	priorQualifier = pattern(`(?i)^(?:[-–—:/%±]|to|in|of|out of|odds)$|^(?:±|\+/?-|(?:to|in|out of|per) \d)|^(?:odds )?against(?: \S+){0,2}$|` +
		`^(?:if |that (?:\S+ ){1,3})?(?:false|untrue|wrong|not true)$|^that (?:\S+ ){1,3}not\b`)
	// A heading's scale other than per cent: "per 1000", "out of 10", "1 in N".
	otherScale = pattern(`(?i)\b(?:per|out of) (\d[\d,. ]*|ten|thousand|mille|million)|\b(?:1|one) in\b|‰`)
	// "If true (est.)" and "If false - mine": a plain supposition, and then something more.
	glossed       = pattern(`(?i)^((?:not )?(?:true|false))(?:\s*[(\[,;/–—]| - | (?:per|out of) )\s*(.*?)[)\]]?$`)
	harmlessGloss = wordSet("est, estimated, approx, approximately, roughly, guess, my guess, my estimate, chance, prob, probability, 0 1, 0 to 1, " +
		"100, per 100, out of 100, of 100")
)

func isUnit(text string) bool {
	u := units()[strings.ToLower(text)]
	return u != "" && u != times
}

// qualifiesPrior returns a fault if words beside a prior could be part of its number.
func qualifiesPrior(words cell) []fault {
	if text := strings.Trim(words.text, "()[]. "); len(text) > longestLabel || !isUnit(text) && !priorQualifier().MatchString(text) {
		return nil
	}
	return []fault{{
		words.at, ledger.Quote(words.text) + " beside the prior could change what its number means",
		"put the whole of the belief's own prior in one cell, such as 20%, 1:4 or 10-30%, and any reason on a line called Prior why",
	}}
}

// holdsWords reports whether a column's cells are kept as text.
func (c *column) holdsWords() bool {
	return c.role == roleUnknown || c.role == roleNotes || c.role == roleSource || c.role == roleWhy || c.role == roleReply
}

// checkStrays refuses a row in which part of an estimate has ended up in a column of words.
func (im *importer) checkStrays(l *layout, r row) {
	for i, c := range r.cells {
		switch col := l.columns[i]; {
		case !col.holdsWords() || c.blank() || len(c.text) > longestUnit || !l.weighs(r):
		case isUnit(c.text) && (col.role == roleUnknown || l.statedPurpose(r) == unstated):
			im.fail(c.at, ledger.Quote(c.text)+" could be the unit of this row's numbers", "write the unit beside each number, as in 6 dB, or in its column's heading")
		case i > 0 && im.delimiter == ',' && l.columns[i-1].isEstimate() && continues(r.cells[i-1].text, c.text) &&
			(col.role != roleUnknown || c.text[0] == '0' || !col.numeric()):
			im.fail(c.at, "this could be the end of the number "+r.cells[i-1].text+","+c.text+", cut at its comma",
				`put quotation marks round a number that has a comma, as in "1 in 2,000"; if it is a note, add a word to it`)
		}
	}
}

// continues reports whether two cells would make one number with a comma between them.
func continues(head, tail string) bool {
	const digits = "0123456789"
	beforeDigits := strings.TrimRight(head, digits)
	tail = strings.TrimRight(tail, "%x")
	return beforeDigits != head && !strings.HasSuffix(beforeDigits, ".") && 0 < len(tail) && len(tail) <= 3 && strings.Trim(tail, digits) == ""
}

// settleGloss deals with what follows the name in the heading of a chance.
func (im *importer) settleGloss(c *column) {
	if c.literal || c.settled {
		return
	}
	scale := otherScale().FindStringSubmatch(c.title.text)
	m := glossed().FindStringSubmatch(c.supposes)
	switch {
	case scale != nil && trim(scale[1]) != "100":
		im.fail(c.title.at, c.name()+" is on a scale that is not per cent", "take that out of the heading, and write each chance in full, such as 3 in 1000")
	case m != nil && !harmlessGloss()[phraseOf(m[2])]:
		im.fail(c.title.at, "in "+c.name()+", "+ledger.Quote(m[2])+" could be a unit, a person or a hypothesis",
			"head the two chances just If true and If false, or give each hypothesis a P(E|name)")
	case scale != nil:
		c.unit = percent
	}
	if m != nil {
		c.supposes = m[1]
	}
}
