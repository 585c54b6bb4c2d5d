package table

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
	"github.com/xuri/nfp"

	"example.com/worksheet/ledger"
)

// excelize's stream gives a cell either rounded as it is shown, or raw with no
// word of its format. So each format that changes the meaning is swapped, in
// memory, for one that prints every digit and then a tag that leads back to it.
const (
	tag           = "\ufdd0"
	everyDigit    = "0.00000000000000E+00"
	firstCustomID = 164
	maxFormats    = 200
)

// cellFormat is what a number format adds to the meaning of a number.
type cellFormat struct {
	date, percent bool
	// before and after are units such as "1 in " and " dB".
	before, after string
}

type cellFormats struct {
	list     []cellFormat
	from1904 bool
}

func builtInFormat(id int) cellFormat {
	within := func(low, high int) bool { return low <= id && id <= high }
	return cellFormat{
		percent: within(9, 10) || within(67, 68),
		date:    within(14, 22) || within(27, 36) || within(45, 47) || within(50, 58) || within(71, 81),
	}
}

func customFormat(code string) (format cellFormat) {
	parser := nfp.NumberFormatParser()
	sections := parser.Parse(code)
	if len(sections) == 0 {
		return format
	}
	digits := false
	for _, token := range sections[0].Items {
		switch token.TType {
		case nfp.TokenTypeDateTimes, nfp.TokenTypeElapsedDateTimes:
			return cellFormat{date: true}
		case nfp.TokenTypeCondition:
			return cellFormat{percent: strings.Contains(code, "%")}
		case nfp.TokenTypePercent:
			format.percent = true
		case nfp.TokenTypeZeroPlaceHolder, nfp.TokenTypeHashPlaceHolder, nfp.TokenTypeDigitalPlaceHolder, nfp.TokenTypeGeneral:
			digits, format.after = true, ""
		case nfp.TokenTypeLiteral:
			if digits {
				format.after += token.TValue
			} else {
				format.before += token.TValue
			}
		}
	}
	format.before, format.after = strings.TrimLeft(format.before, "+ "), strings.TrimRight(format.after, " ")
	if !digits || len(format.before)+len(format.after) > longestUnit {
		format.before, format.after = "", ""
	}
	return format
}

const longestUnit = 24

func tagFormats(book *excelize.File) (cellFormats, *fault) {
	var formats cellFormats
	if props, err := book.GetWorkbookProps(); err == nil && props.Date1904 != nil {
		formats.from1904 = *props.Date1904
	}
	styles := book.Styles
	if styles == nil || styles.CellXfs == nil {
		return formats, nil
	}
	custom := map[int]cellFormat{}
	for _, written := range allocated(&styles.NumFmts).NumFmt {
		custom[written.NumFmtID] = customFormat(written.FormatCode)
	}
	styles.NumFmts.NumFmt = nil
	for i := range styles.CellXfs.Xf {
		id := allocated(&styles.CellXfs.Xf[i].NumFmtID)
		format, ok := custom[*id]
		if !ok {
			format = builtInFormat(*id)
		}
		index := slices.Index(formats.list, format)
		if index < 0 {
			if index = len(formats.list); index == maxFormats {
				return formats, pastLimit(ledger.Position{}, maxFormats, "number formats")
			}
			formats.list = append(formats.list, format)
			styles.NumFmts.NumFmt = append(styles.NumFmts.NumFmt, nil)
			tagged := allocated(&styles.NumFmts.NumFmt[index])
			tagged.NumFmtID, tagged.FormatCode = firstCustomID+index, everyDigit+`"`+tag+strconv.Itoa(index)+`"`
		}
		*id = firstCustomID + index
	}
	return formats, nil
}

// allocated returns *p, made first if it is nil. excelize exports these fields but not their types.
func allocated[T any](p **T) *T {
	if *p == nil {
		*p = new(T)
	}
	return *p
}

// untag returns a cell as a person would type it, to a spreadsheet's 15 digits.
func (formats cellFormats) untag(text string) (string, flaw) {
	digits, rest, tagged := strings.Cut(text, tag)
	if !tagged {
		return text, sound
	}
	if text == uncalculatedTag {
		return "(a formula)", uncalculated
	}
	value, badValue := strconv.ParseFloat(digits, 64)
	index, badIndex := strconv.Atoi(rest)
	if badValue != nil || badIndex != nil || index < 0 || index >= len(formats.list) {
		return text, sound
	}
	format := formats.list[index]
	switch {
	case format.date:
		return formats.date(value), madeDate
	case format.percent:
		return decimal(value*100) + "%", sound
	}
	return format.before + decimal(value) + format.after, sound
}

func decimal(value float64) string { return strconv.FormatFloat(value, 'g', 15, 64) }

func (formats cellFormats) date(serial float64) string {
	const lastDay = 2958465
	if !(0 <= serial && serial <= lastDay) {
		return decimal(serial)
	}
	t, _ := excelize.ExcelDateToTime(serial, formats.from1904)
	switch {
	case serial < 1:
		return t.Round(time.Minute).Format("15:04")
	case serial == math.Trunc(serial):
		return t.Format(time.DateOnly)
	}
	return t.Format(time.DateTime)
}
