package table

import (
	"fmt"
	"strings"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/number"
)

var (
	// What a spreadsheet writes to CSV after taking 1/4 or 2-5 for a date, or 3:8 for a time.
	dateShaped = pattern(`(?i)^(?:\d{1,4}[-/]\d{1,2}[-/]\d{1,4}(?:[ T]\d.*)?|\d{1,2}\.\d{1,2}\.\d{2,4}|0\d[-/]\d\d|\d{1,2}/0\d|\d+:\d\d:\d\d.*|.* [ap]m|` +
		`(?:\d+\W*)?(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*\W*(?:\d[\d ,]*)?)$`)
	plainNumber   = pattern(`^[-+−]?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][-+]?\d+)?$`)
	grouped       = pattern(`(?:^|[^\d.,])[1-9]\d{0,2}([.,])\d{3}(?:$|[^\d.,%eE])`)
	decimalComma  = pattern(`\d,(?:\d{1,2}|\d{4,})(?:$|[^\d,.])|(?:^|\D)0,\d`)
	decimalPoint  = pattern(`\.(?:\d{1,2}|\d{4,})(?:$|[^\d,.])|(?:^|\D)0\.\d`)
	onlyNumerical = pattern(`^(?:[-+−–\d.,<>≤≥~±\s]|to|\d[eE])*\d$`)
)

// habits is what a table's number cells show about how it writes numbers.
type habits struct {
	commas, points bool
	// fraction is a bare number up to 1 under a heading in per cent, and percentage whether there is a larger one.
	fraction   cell
	percentage bool
	// against is a ratio above 1 that is filed against the belief, and below whether any such is under 1.
	against cell
	below   bool
}

func (im *importer) learnDecimalMark(l *layout) {
	for _, c := range l.columns {
		for _, r := range l.rows {
			if !c.isEstimate() {
				break
			}
			if text := r.cell(c.index).text; !strings.HasPrefix(text, "'") {
				im.commas = im.commas || strings.Contains(text, ",") && decimalComma().MatchString(text)
				im.points = im.points || strings.Contains(text, ".") && decimalPoint().MatchString(text)
			}
		}
	}
}

// figure returns a cell as the ledger would have it typed, or a blank one for a
// placeholder. A cell that begins with an apostrophe is taken as it stands.
func (im *importer) figure(c cell, u unit) (cell, *fault) {
	text, literal := strings.CutPrefix(unwrapped(c.text), "'")
	if isPlaceholder(text) {
		return c.with(""), nil
	}
	switch {
	case c.flaw == uncalculated:
		return c, &fault{c.at, "this formula was saved without its value", "open the workbook in a spreadsheet, recalculate it and save it again"}
	case c.flaw == madeDate || !literal && !isSimple(text) && dateShaped().MatchString(text):
		return c, &fault{
			c.at, ledger.Quote(text) + " is a date or a time, which a spreadsheet makes of entries such as 1/4, 2-5 and 3:8",
			"format the cell as text and type it again, or write it as 1 in 4, 2-5x or 0.375",
		}
	case !literal && (im.commas || im.delimiter == ';') && !strings.HasSuffix(text, "%"):
		var f *fault
		if text, f = im.ungroup(c, text); f != nil {
			return c, f
		}
	}
	if u == percent {
		im.notePercentage(c, text)
	}
	if (u == log10 || u == logE) && !plainNumber().MatchString(text) {
		return c, &fault{c.at, ledger.Quote(text) + " is not one number, in " + string(u), "give one number, or use a low and a high column"}
	}
	return c.with(withUnit(text, u)), nil
}

// isSimple is a quick test for text such as 0.3 and 20-50%, which can't be a date.
func isSimple(text string) bool {
	return strings.HasSuffix(text, "%") || strings.Trim(text, "0123456789") == "" || strings.Trim(text, "0123456789") == "."
}

// ungroup settles 1,250 and 1.250 in a table that may use decimal commas.
func (im *importer) ungroup(c cell, text string) (string, *fault) {
	m := grouped().FindStringSubmatchIndex(text)
	if m == nil {
		return text, nil
	}
	comma := text[m[2]] == ','
	asDecimal, asThousands := text[:m[2]]+"."+text[m[3]:m[3]+3]+"0"+text[m[3]+3:], text[:m[2]]+text[m[3]:]
	switch {
	case !im.commas && (im.points || !comma), !comma && im.sheets != nil:
		return text, nil
	case comma && im.commas && !im.points && plainNumber().MatchString(text):
		im.pointed = append(im.pointed, c.at)
		return strings.Replace(text, ",", ".", 1), nil
	}
	return text, &fault{
		c.at, fmt.Sprintf("in a table that may have decimal commas, %s could be %s or %s", text, asThousands, asDecimal),
		fmt.Sprintf("write %s or %s", asThousands, asDecimal),
	}
}

func (im *importer) notePercentage(c cell, text string) {
	if im.percentage {
		return
	}
	switch reading, _ := number.ParseChance(text); {
	case reading.Bare == number.BarePercent:
		im.percentage = true
	case reading.Bare == number.BareFraction && im.fraction.blank():
		im.fraction = c.with(text)
	}
}

// withUnit gives a number the unit of its heading, unless it has its own.
func withUnit(text string, u unit) string {
	if u == "" || u == times || !isSimple(text) && !onlyNumerical().MatchString(text) || strings.HasSuffix(text, "%") || text == "" {
		return text
	}
	switch u {
	case percent:
		return text + "%"
	case decibels:
		return text + " dB"
	case bits:
		return text + " bits"
	case log10:
		return "10^" + text
	case logE:
		return "e^" + text
	}
	return text
}

// checkHabits refuses numbers that may all mean something else than they say.
func (im *importer) checkHabits() {
	if c := im.fraction; !c.blank() && !im.percentage {
		im.fail(c.at, fmt.Sprintf("the heading says per cent, but no number is above 1: %s could be %s or %s", c.text, number.AsPercent(c.text, false), number.AsPercent(c.text, true)),
			"add % to the numbers, or take it out of the heading if they are fractions")
	}
	if c := im.against; !c.blank() && !im.below {
		im.fail(c.at, fmt.Sprintf("no piece filed against the belief has a ratio below 1, so %s could count for the belief or against it", ledger.Quote(c.text)),
			"write a ratio against the belief as a fraction such as 1/3, or head the column Ratio for the belief")
	}
	if len(im.pointed) > 0 {
		im.note("a comma before three digits is a decimal comma, as in the rest of the table: %s", im.rowsOf(im.pointed))
	}
}
