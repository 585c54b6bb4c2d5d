package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/number"
)

// fault is a reason to refuse a table. Its position is zero for the file as a
// whole, and has no column for a whole row.
type fault struct {
	at          ledger.Position
	cause, hint string
}

// atFlag is the position of a value that came from [Options].
var atFlag = ledger.Position{Line: -1}

const hintSplit = "keep only the table of evidence, or split it into several"

func pastLimit(at ledger.Position, limit int, things string) *fault {
	return &fault{at, fmt.Sprintf("the table goes past the limit of %s %s", number.Amount(float64(limit)), things), hintSplit}
}

func (im *importer) fail(at ledger.Position, cause, hint string) {
	im.faults = append(im.faults, fault{at, cause, hint})
}

// unreadable turns an error of the number parser into a fault, and nil into nil.
func unreadable(at ledger.Position, err error) *fault {
	if err == nil {
		return nil
	}
	f := &fault{at: at, cause: err.Error()}
	if bad, ok := errors.AsType[*number.Error](err); ok {
		f.hint = bad.Hint
	}
	return f
}

func (im *importer) note(format string, args ...any) {
	im.notes = append(im.notes, fmt.Sprintf(format, args...))
}

// refusal returns the faults as one error, in file order.
func (g *grid) refusal(name string, faults []fault) error {
	slices.SortStableFunc(faults, func(a, b fault) int {
		return cmp.Or(cmp.Compare(a.at.Line, b.at.Line), cmp.Compare(a.at.Column, b.at.Column))
	})
	if name == "-" {
		name = "standard input"
	}
	var lines []string
	for i, f := range slices.Compact(faults) {
		if i == 2*ledger.MaxPieces {
			lines = append(lines, oneLine(name)+": and more faults further down")
			break
		}
		where := name
		if f.at.Line != 0 {
			where += ": " + g.place(f.at)
		}
		lines = append(lines, oneLine(where+": "+f.cause))
		if f.hint != "" {
			lines = append(lines, oneLine("hint: "+f.hint))
		}
	}
	return errors.New(strings.Join(lines, "\n"))
}

func oneLine(text string) string { return strings.ReplaceAll(ledger.Printable(text), "\n", " ") }

// place names a position as the user's own program shows it.
func (g *grid) place(at ledger.Position) string {
	switch {
	case at == atFlag:
		return "--prior"
	case at.Column == 0:
		return g.rowOf(at)
	case g.byLine:
		return fmt.Sprintf("%s, column %d", g.rowOf(at), at.Column)
	}
	letters, _ := excelize.ColumnNumberToName(int(at.Column))
	return fmt.Sprintf("%s, column %d (%s%d)", g.rowOf(at), at.Column, letters, g.rowNumber(at))
}

func (g *grid) rowNumber(at ledger.Position) int {
	if g.sheets == nil {
		return int(at.Line)
	}
	return int(at.Line % sheetLines)
}

func (g *grid) rowOf(at ledger.Position) string {
	name := "row " + strconv.Itoa(g.rowNumber(at))
	if len(g.sheets) > 1 {
		return "sheet " + ledger.Quote(g.sheets[at.Line/sheetLines]) + ", " + name
	}
	return name
}

// rowsOf names some rows in a few words, however many they are.
func (g *grid) rowsOf(places []ledger.Position) string {
	if len(places) == 1 {
		return g.rowOf(places[0])
	}
	names := make([]string, len(places))
	for i, at := range places {
		if names[i] = g.rowOf(at); len(g.sheets) <= 1 {
			names[i] = strings.TrimPrefix(names[i], "row ")
		}
	}
	if len(g.sheets) > 1 {
		return few(names)
	}
	return "rows " + few(names)
}

// few lists the first few names and counts the rest.
func few(names []string) string {
	const most = 5
	if len(names) > most {
		names = append(names[:most-1:most-1], number.Amount(float64(len(names)-most+1))+" more")
	}
	return ledger.Series(names)
}
