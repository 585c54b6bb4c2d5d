package table

import (
	"encoding/csv"
	"errors"
	"io"
	"strings"

	"example.com/worksheet/ledger"
)

// headerSearch is how many records are tried as a header to tell the delimiter.
const headerSearch = 3 * ledger.MaxHypotheses

func newReader(text string, delimiter rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.ReuseRecord = delimiter, -1, true
	r.TrimLeadingSpace = delimiter != '\t'
	return r
}

// declaredDelimiter reads Excel's "sep=;" first line.
func declaredDelimiter(text string) (rune, bool) {
	for _, delimiter := range ",;\t|" {
		if strings.HasPrefix(text, "sep="+string(delimiter)+"\n") {
			return delimiter, true
		}
	}
	return 0, false
}

// sniffDelimiter returns the delimiter under which the earliest header has the most
// known headings, and whether there is one. Counting marks would go wrong with decimal commas.
func sniffDelimiter(text, ending string) (delimiter rune, headed bool) {
	if declared, ok := declaredDelimiter(text); ok {
		return declared, true
	}
	best, bestLine := 0, 0
	for _, candidate := range ",;\t" {
		if !strings.ContainsRune(text, candidate) {
			continue
		}
		known, line := headerUnder(text, candidate)
		if known > 0 && (best == 0 || line < bestLine || line == bestLine && known > best) {
			delimiter, best, bestLine = candidate, known, line
		}
	}
	first, _, _ := strings.Cut(text, "\n")
	switch {
	case best > 0:
		return delimiter, true
	case ending == ".tsv" || strings.Contains(first, "\t"):
		return '\t', false
	case strings.Count(first, ";") > strings.Count(first, ","):
		return ';', false
	}
	return ',', false
}

// headerUnder finds the first header of several cells that names numbers or,
// failing that, the evidence. The second kind counts as coming after every other.
func headerUnder(text string, delimiter rune) (known, line int) {
	r := newReader(text, delimiter)
	for tried := 0; tried < maxHeadings; {
		record, err := r.Read()
		if tried += max(len(record), maxHeadings/headerSearch); errors.Is(err, io.EOF) {
			break
		}
		var one grid
		if err != nil || len(record) < 2 || strings.HasPrefix(record[0], "|") || one.add(tabular, 1, record...) != nil || one.rows == nil {
			continue
		}
		at, _ := r.FieldPos(0)
		switch s := survey(one.rows[0]); {
		case s.headsNumbers():
			return s.known, at
		case s.headsList() && known == 0:
			known, line = s.known, at+len(text)
		}
	}
	return known, line
}

// readDelimited numbers rows as a spreadsheet does: a cell of several lines is in one row.
func (g *grid) readDelimited(text string, delimiter rune) *fault {
	g.delimiter = delimiter
	if _, ok := declaredDelimiter(text); ok {
		text = text[len("sep=;"):]
	}
	r := newReader(text, delimiter)
	for innerLines := 0; ; {
		start := r.InputOffset()
		record, err := r.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		raw := strings.Trim(text[start:r.InputOffset()], "\n")
		var line int
		if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			line = bad.StartLine
			if record = splitLeniently(raw, delimiter, err); record == nil {
				at := ledger.Position{Line: int32(line - innerLines)}
				return &fault{at, "a quotation mark opens a cell and does not close it", `close it, and write a quotation mark inside such a cell twice: ""`}
			}
		} else {
			line, _ = r.FieldPos(0)
		}
		if isFence(raw) {
			record = nil
		}
		if f := g.add(tabular, line-innerLines, record...); f != nil {
			return f
		}
		innerLines += strings.Count(raw, "\n")
	}
}

// splitLeniently reads one line whose quotation marks are just part of its
// text. It returns nil where they may have swallowed other rows.
func splitLeniently(raw string, delimiter rune, cause error) []string {
	if strings.Contains(raw, "\n") {
		return nil
	}
	if errors.Is(cause, csv.ErrBareQuote) {
		r := newReader(raw, delimiter)
		r.LazyQuotes = true
		if record, err := r.Read(); err == nil && !strings.ContainsRune(record[len(record)-1], delimiter) {
			return record
		}
	}
	return strings.Split(raw, string(delimiter))
}
