package table

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"example.com/worksheet/ledger"
)

func damaged(err error) *fault {
	return &fault{cause: fmt.Sprintf("it is not an .xlsx workbook that can be read (%v)", err), hint: hintSaveAs}
}

// readWorkbook streams every sheet. Anything else in excelize loads a sheet as
// a full rectangle, which one far cell makes huge.
func (g *grid) readWorkbook(data []byte) (f *fault) {
	defer func() {
		// excelize indexes by numbers that it takes from the file.
		if cause := recover(); cause != nil {
			f = damaged(fmt.Errorf("%v", cause))
		}
	}()
	if f := checkUnpackedSize(data); f != nil {
		return f
	}
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: ledger.MaxBytes})
	if err != nil {
		return damaged(err)
	}
	defer book.Close()
	switch g.sheets = book.GetSheetList(); {
	case len(g.sheets) == 0:
		return damaged(errors.New("it has no sheets of that kind"))
	case len(g.sheets) > maxSheets:
		return pastLimit(ledger.Position{}, maxSheets, "sheets")
	}
	tagSheets(book)
	reader := sheetReader{grid: g, book: book, formats: takeFormats(book)}
	sheets := make([][]row, len(g.sheets))
	for i := range sheets {
		start := len(g.rows)
		if f := reader.read(i); f != nil {
			return f
		}
		sheets[i] = g.rows[start:]
		if f := reader.readComments(i); f != nil {
			return f
		}
	}
	if len(reader.hidden) > 0 {
		g.notes = append(g.notes, "hidden, but read like the rest: "+g.rowsOf(reader.hidden))
	}
	comments := slices.DeleteFunc(slices.Clone(g.rows), func(r row) bool { return r.kind != elsewhere })
	f = g.joinSheets(sheets)
	g.rows = append(g.rows, comments...)
	return f
}

func checkUnpackedSize(data []byte) *fault {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return damaged(err)
	}
	var size uint64
	for _, part := range archive.File {
		if size += min(part.UncompressedSize64, ledger.MaxBytes+1); size > ledger.MaxBytes {
			return tooLarge("unpacked, the workbook is")
		}
	}
	return nil
}

type sheetReader struct {
	*grid
	book    *excelize.File
	formats cellFormats
	hidden  []ledger.Position
	// steps counts one for a row and two for a cell, blank ones too.
	steps int
}

func (s *sheetReader) read(sheet int) *fault {
	rows, err := s.book.Rows(s.sheets[sheet])
	if err != nil {
		return damaged(err)
	}
	defer rows.Close()
	var flaws []flaw
	first := s.steps
	for line := sheet*sheetLines + 1; rows.Next(); line++ {
		hidden := rows.GetRowOpts().Hidden
		texts, err := rows.Columns()
		if err != nil {
			return damaged(err)
		}
		if len(texts) == 1 && texts[0] == endTag {
			return nil
		}
		if len(texts) > maxColumns {
			return pastLimit(ledger.Position{Line: int32(line)}, maxColumns, "columns")
		}
		if s.steps += 1 + 2*len(texts); s.steps > 2*maxCells {
			return pastLimit(ledger.Position{}, maxCells, "cells")
		}
		flaws = slices.Grow(flaws[:0], len(texts))[:len(texts)]
		for i, text := range texts {
			texts[i], flaws[i] = s.formats.untag(text)
		}
		count := len(s.rows)
		if f := s.add(tabular, line, texts...); f != nil {
			return f
		}
		if len(s.rows) == count {
			continue
		}
		added := &s.rows[count]
		added.fields = 0
		for i := range added.cells {
			added.cells[i].flaw = flaws[i]
		}
		if hidden {
			s.hidden = append(s.hidden, added.cells[0].at)
		}
	}
	if s.steps > first || rows.Error() != nil {
		return damaged(errors.New("a sheet breaks off before its end"))
	}
	return nil
}

// readComments keeps the comments on a sheet's cells, for the worksheet's notes.
func (s *sheetReader) readComments(sheet int) *fault {
	comments, err := s.book.GetComments(s.sheets[sheet])
	if err != nil {
		return damaged(err)
	}
	for _, comment := range comments {
		words := []string{"Comment on ", comment.Cell, ": ", comment.Text}
		for _, run := range comment.Paragraph {
			words = append(words, run.Text)
		}
		_, line, _ := excelize.CellNameToCoordinates(comment.Cell)
		if f := s.add(elsewhere, sheet*sheetLines+min(max(1, line), maxRows), strings.Join(words, "")); f != nil {
			return f
		}
	}
	return nil
}

// joinSheets reads the one sheet that holds the evidence, or sheets named for
// the two sides, and treats the others as lines above the table.
func (g *grid) joinSheets(sheets [][]row) *fault {
	ranks := make([]headerRank, len(sheets))
	for i, rows := range sheets {
		_, ranks[i] = findHeader(rows)
	}
	best := slices.Max(ranks)
	var above, tables []row
	var read, others []string
	sided := true
	for i, rows := range sheets {
		if len(rows) == 0 {
			continue
		}
		name := cell{text: g.sheets[i], at: rows[0].cells[0].at}
		if ranks[i] < best {
			others = append(others, ledger.Quote(name.text))
			for _, r := range rows {
				r.kind = elsewhere
				above = append(above, r)
			}
			continue
		}
		read = append(read, ledger.Quote(name.text))
		if sideOf(name.text) == "" {
			sided = false
		} else {
			tables = append(tables, row{cells: []cell{name}, kind: title})
		}
		tables = append(tables, rows...)
	}
	if len(read) > 1 && !sided {
		return &fault{
			cause: "the sheets " + few(read) + " could be one audit or several",
			hint:  "save the one that you want as a file of its own, or put all the evidence on one sheet",
		}
	}
	if len(others) > 0 {
		g.notes = append(g.notes, fmt.Sprintf("the evidence comes from sheet %s; %s had no such table, and went to the notes", strings.Join(read, " and "), few(others)))
	}
	g.rows = slices.Concat(above, tables)
	return nil
}
