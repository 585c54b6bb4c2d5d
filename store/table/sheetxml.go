package table

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/xuri/excelize/v2"
)

// excelize's stream is silent about two things, so they are marked in the sheets' XML, in memory.
const (
	// uncalculatedTag is the value of a formula that was saved without one, which
	// would otherwise pass for a blank or, from some programs, for a 0.
	uncalculatedTag = tag + "="
	// endTag fills an added last row. A stream that stops short of it has met broken XML.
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
		prefix := strings.ToValidUTF8(string(xml[closing+len("</"):nameAt]), "")
		tagged := append(tagUncalculated(xml[:closing], prefix, stale), `<row><c t="str"><v>`+endTag+`</v></c></row>`...)
		book.Pkg.Store(name, append(tagged, xml[closing:]...))
	}
}

// tagUncalculated returns a copy of a sheet's rows, whose elements' names begin
// with prefix. In a stale workbook, a formula's 0 is only a stand-in.
func tagUncalculated(xml []byte, prefix string, stale bool) (tagged []byte) {
	result := regexp.MustCompile(strings.ReplaceAll(`</@f>\s*(?:(<@v ?/>|<@v></@v>)|(<@v>0</@v>))?\s*</@c>`, "@", regexp.QuoteMeta(prefix)))
	done, searched := 0, 0
	for _, m := range result.FindAllSubmatchIndex(xml, -1) {
		opening := xml[searched:m[0]]
		opening, searched = opening[max(0, bytes.LastIndex(opening, []byte("<"+prefix+"c "))):], m[1]
		emptyText, zero := m[2] >= 0 && bytes.Contains(opening, []byte(`t="str"`)), m[4] >= 0
		if !emptyText && (!zero || stale) {
			tagged = append(append(tagged, xml[done:m[0]]...), "</"+prefix+"f><v>"+uncalculatedTag+"</v></"+prefix+"c>"...)
			done = m[1]
		}
	}
	return append(tagged, xml[done:]...)
}
