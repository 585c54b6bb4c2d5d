//go:build unix

package bench

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"example.com/worksheet/examples"
)

// onFile returns the command line's job, with FILE standing for path.
func onFile(line, path string) job {
	args := strings.Fields(line)
	args[1] = path
	return worksheet(args...)
}

func BenchmarkRead(b *testing.B) {
	for _, line := range []string{
		"eval FILE", "eval FILE --json", "check FILE", "compare FILE", "compare FILE --json",
		"report FILE --format=html", "report FILE --format=md", "report FILE --format=csv",
	} {
		b.Run(strings.Replace(line, " FILE", "", 1), func(b *testing.B) {
			atEachSize(b, func(b *testing.B, pieces int) {
				path := write(b, b.TempDir(), "a.yaml", generate(pieces, 1))
				race(b, onFile(line, path), floor(path))
			})
		})
	}
}

func BenchmarkReadBare(b *testing.B) {
	for _, line := range []string{"eval FILE", "eval FILE --json"} {
		b.Run(strings.Replace(line, " FILE", "", 1), func(b *testing.B) {
			atEachSize(b, func(b *testing.B, pieces int) {
				path := write(b, b.TempDir(), "a.yaml", generateBare(pieces, 1))
				race(b, onFile(line, path), floor(path))
			})
		})
	}
}

// BenchmarkHeavy times eval on 10,000 pieces that take far more arithmetic than their few bytes suggest.
func BenchmarkHeavy(b *testing.B) {
	in := newInventor(1)
	counted := func() string { return fmt.Sprintf("%d of %d", in.IntN(50), 50+in.IntN(450)) }
	rivals := "rivals:\n"
	for i := range 99 {
		rivals += fmt.Sprintf("  - {id: r%d}\n", i)
	}
	for _, shape := range []struct {
		name, head string
		numbers    func() string
	}{
		{"tallies", "", func() string {
			return fmt.Sprintf("tally: %s, if_true: %d%%, if_false: %d%%", counted(), 5+in.IntN(35), 5+in.IntN(35))
		}},
		{"counted-cases", "", func() string { return "if_true: " + counted() + " cases, if_false: " + counted() + " cases" }},
		{"100-hypotheses", rivals, func() string { return "if_true: " + in.chance() + ", if_false: " + in.chance() }},
	} {
		b.Run(shape.name, func(b *testing.B) {
			text := []byte("belief: It is so\nprior: equal\n" + shape.head + "evidence:\n")
			for i := range 10_000 {
				text = fmt.Appendf(text, "  - {text: %s, %s}\n", in.sentence(i), shape.numbers())
			}
			path := write(b, b.TempDir(), "a.yaml", text)
			race(b, worksheet("eval", path), floor(path))
		})
	}
}

func BenchmarkWrite(b *testing.B) {
	for _, line := range []string{"add FILE Something", "resolve FILE true"} {
		b.Run(strings.Fields(line)[0], func(b *testing.B) {
			atEachSize(b, func(b *testing.B, pieces int) {
				dir, text := b.TempDir(), generate(pieces, 1)
				path := write(b, dir, "a.yaml", text)
				edit := onFile(line, path)
				edit.reset = func() { write(b, dir, "a.yaml", text) }
				race(b, edit, floor(path))
			})
		})
	}
}

// folderOf writes count resolved worksheets of ten pieces, and returns their folder and paths.
func folderOf(tb testing.TB, count int) (dir string, paths []string) {
	dir = tb.TempDir()
	for i := range count {
		paths = append(paths, write(tb, dir, fmt.Sprint(i, ".yaml"), append(generate(10, i), resolved...)))
	}
	return dir, paths
}

func BenchmarkFolder(b *testing.B) {
	dir, paths := folderOf(b, 1000)
	for _, command := range []string{"list", "score"} {
		b.Run(command+"/worksheets=1000", func(b *testing.B) { race(b, worksheet(command, dir), floor(paths...)) })
	}
}

// BenchmarkImport takes as its floor the parsing of the same evidence as YAML.
func BenchmarkImport(b *testing.B) {
	for _, format := range []struct {
		extension string
		encode    func(rows [][]string) (*bytes.Buffer, error)
	}{{"csv", asCSV}, {"xlsx", asWorkbook}} {
		b.Run(format.extension, func(b *testing.B) {
			atEachSize(b, func(b *testing.B, pieces int) {
				table, err := format.encode(generateRows(pieces, 1))
				if err != nil {
					b.Fatal(err)
				}
				dir := b.TempDir()
				path := write(b, dir, "a."+format.extension, table.Bytes())
				race(b, worksheet("import", path, "--belief", "It is so"), floor(write(b, dir, "a.yaml", generateBare(pieces, 1))))
			})
		})
	}
}

func asCSV(rows [][]string) (*bytes.Buffer, error) {
	var text bytes.Buffer
	return &text, csv.NewWriter(&text).WriteAll(rows)
}

func asWorkbook(rows [][]string) (*bytes.Buffer, error) {
	book := excelize.NewFile()
	for i, row := range rows {
		if err := book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row); err != nil {
			return nil, err
		}
	}
	return book.WriteToBuffer()
}

// BenchmarkFixed times the commands whose work does not grow with a worksheet.
func BenchmarkFixed(b *testing.B) {
	coins, _ := examples.Get("eleven-coins")
	path := write(b, b.TempDir(), "coins.yaml", coins.YAML)
	for _, command := range []job{
		worksheet("--version"), worksheet("example", "coffee"), worksheet("schema"), worksheet("rules", path, "--runs=1000"),
	} {
		b.Run(command.args[0], func(b *testing.B) { race(b, command, floor(path)) })
	}
}
