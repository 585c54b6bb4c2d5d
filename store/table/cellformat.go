package table

import (
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
	"github.com/xuri/nfp"
)

// cellFormat is what a number format adds to the meaning of a number.
type cellFormat struct {
	date, percent bool
	// before and after are units such as "1 in " and " dB".
	before, after string
}

type cellFormats struct {
	byStyle  []cellFormat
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
	const longestCode = 255
	if len(code) > longestCode {
		return format
	}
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

// takeFormats reads a workbook's number formats, and leaves excelize with none to apply.
func takeFormats(book *excelize.File) (formats cellFormats) {
	if props, err := book.GetWorkbookProps(); err == nil && props.Date1904 != nil {
		formats.from1904 = *props.Date1904
	}
	styles := book.Styles
	if styles == nil || styles.CellXfs == nil {
		return formats
	}
	custom := map[int]cellFormat{}
	if styles.NumFmts != nil {
		for _, written := range styles.NumFmts.NumFmt {
			custom[written.NumFmtID] = customFormat(written.FormatCode)
		}
	}
	formats.byStyle = make([]cellFormat, len(styles.CellXfs.Xf))
	for i, style := range styles.CellXfs.Xf {
		if style.NumFmtID == nil {
			continue
		}
		format, ok := custom[*style.NumFmtID]
		if !ok {
			format = builtInFormat(*style.NumFmtID)
		}
		formats.byStyle[i] = format
	}
	styles.CellXfs = nil
	return formats
}

// untag returns a cell as a person would type it, to a spreadsheet's 15 digits.
func (formats cellFormats) untag(text string) (string, flaw) {
	if text == uncalculatedTag {
		return "(a formula)", uncalculated
	}
	digits, style, tagged := strings.Cut(text, tag)
	if !tagged {
		return text, sound
	}
	value, err := strconv.ParseFloat(digits, 64)
	if err != nil {
		return digits, madeDate // the one other value that is tagged is a date in ISO form
	}
	var format cellFormat
	if index, _ := strconv.Atoi(style); 0 <= index && index < len(formats.byStyle) {
		format = formats.byStyle[index]
	}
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
