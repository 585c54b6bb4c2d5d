package table

import (
	"bytes"

	"github.com/xuri/excelize/v2"
)

// excelize's stream gives a cell either rounded as it is shown or raw with no word
// of its format, and it is silent about a formula with no value and about broken
// XML. So the sheets are tagged, in memory, before it reads them.
const (
	// tag stands between a number and the index of its style.
	tag = "\ufdd0"
	// uncalculatedTag is the value of a formula that was saved without one.
	uncalculatedTag = tag + "="
	// endTag fills an added last row, which a stream of sound XML reaches.
	endTag = tag + "."
)

func tagSheets(book *excelize.File) {
	props, err := book.GetCalcProps()
	stale := err == nil && props.FullCalcOnLoad != nil && *props.FullCalcOnLoad
	for name, content := range book.Pkg.Range {
		xml, _ := content.([]byte)
		nameAt := bytes.LastIndex(xml, []byte("sheetData>"))
		closing := bytes.LastIndexByte(xml[:max(0, nameAt)], '<')
		if closing < 0 || xml[closing+1] != '/' || nameAt-closing > longestUnit {
			continue
		}
		tagged := tagCells(xml[:closing], string(xml[closing+len("</"):nameAt]), stale)
		tagged = append(tagged, `<row><c t="str"><v>`+endTag+`</v></c></row>`...)
		book.Pkg.Store(name, append(tagged, xml[closing:]...))
	}
}

// tagCells returns a tagged copy of a sheet's rows, whose elements' names begin
// with prefix. In a stale workbook, a formula's 0 is only a stand-in.
func tagCells(xml []byte, prefix string, stale bool) []byte {
	cellStart, cellEnd := []byte("<"+prefix+"c"), []byte("</"+prefix+"c>")
	formulaStart, valueStart := []byte("<"+prefix+"f"), []byte("<"+prefix+"v")
	tagged := make([]byte, 0, len(xml)+len(xml)/8)
	for {
		upToEnd, rest, found := bytes.Cut(xml, cellEnd)
		if tagged = append(tagged, upToEnd...); !found {
			return tagged
		}
		opening, body, _ := bytes.Cut(upToEnd[max(0, bytes.LastIndex(upToEnd, cellStart)):], []byte(">"))
		_, value, hasValue := bytes.Cut(body, valueStart)
		_, value, _ = bytes.Cut(value, []byte(">"))
		value, _, _ = bytes.Cut(value, []byte("<"))
		value = bytes.TrimSpace(value)
		// Of a cell's values, excelize takes the last.
		switch kind := string(attribute(opening, 't')); {
		case bytes.Contains(body, formulaStart) && kind != "inlineStr" &&
			(!hasValue || len(value) == 0 && kind != "str" || stale && string(value) == "0"):
			tagged = append(tagged, "<v>"+uncalculatedTag+"</v>"...)
		case len(value) > 0 && (kind == "" || kind == "n" || kind == "d"):
			tagged = append(append(append(tagged, "<v>"...), value...), tag...)
			tagged = append(append(tagged, attribute(opening, 's')...), "</v>"...)
		}
		tagged, xml = append(tagged, cellEnd...), rest
	}
}

// attribute returns the value of an opening tag's one-letter attribute.
func attribute(opening []byte, name byte) []byte {
	for i := 1; i < len(opening); i++ {
		if opening[i] != name || opening[i-1] > ' ' {
			continue
		}
		if value := bytes.TrimLeft(opening[i+1:], "= \t\r\n"); len(value) > 0 && (value[0] == '"' || value[0] == '\'') {
			value, _, _ = bytes.Cut(value[1:], value[:1])
			return value
		}
	}
	return nil
}
