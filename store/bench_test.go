package store

import (
	"fmt"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"example.com/worksheet/ledger"
)

const benchPieces = 10_000

// BenchmarkFloor is what the others are held against: the library's parse alone.
func BenchmarkFloor(b *testing.B) {
	data := []byte(large(benchPieces))
	for b.Loop() {
		var node yaml.Node
		must(b, yaml.Unmarshal(data, &node))
	}
}

func BenchmarkTree(b *testing.B) {
	text := large(benchPieces)
	root, _, err := decode(strings.NewReader(text))
	must(b, err)
	for b.Loop() {
		(&syntax{text: text}).build(root)
	}
}

func BenchmarkParse(b *testing.B) {
	data := []byte(large(benchPieces))
	for b.Loop() {
		_, err := Parse("large.yaml", data)
		must(b, err)
	}
}

func BenchmarkSaveAnswer(b *testing.B) {
	for _, pieces := range []int{10, 1000, benchPieces} {
		b.Run(fmt.Sprint(pieces), func(b *testing.B) {
			f := onDisk(b, large(pieces))
			for i := 0; b.Loop(); i++ {
				piece := &f.Sheet().Evidence[pieces/2].Entry
				must(b, f.Save(edit(f.Sheet(), func(ed *ledger.Editor) { ed.Reword(piece, fmt.Sprint("Take ", i)) })))
			}
		})
	}
}

// BenchmarkSpliceEveryPiece makes three changes to each piece in one edit.
func BenchmarkSpliceEveryPiece(b *testing.B) {
	for _, pieces := range []int{1000, benchPieces} {
		tree := parseSyntax(large(pieces)).tree
		json := writer{style: &style{json: true}}
		json.inline(tree, true)
		for name, text := range map[string]string{"block": large(pieces), "one line": json.String()} {
			b.Run(fmt.Sprint(name, "/", pieces), func(b *testing.B) {
				parsed := parseSyntax(text)
				var all ledger.Edit
				for i, piece := range parsed.tree.Get(ledger.KeyEvidence).Children {
					path := ledger.Path{ledger.At(ledger.KeyEvidence), ledger.Item(ledger.KeyID, piece.Get(ledger.KeyID), i)}
					all = append(all,
						ledger.Op{Path: path.To(ledger.At(ledger.KeyIfTrue)), Old: piece.Get(ledger.KeyIfTrue), New: ledger.Word("5%")},
						ledger.Op{Path: path.To(ledger.At(ledger.KeyIfFalse)), Old: piece.Get(ledger.KeyIfFalse)},
						ledger.Op{Path: path.To(ledger.At(ledger.KeySource)), New: ledger.Text("Diary")})
				}
				want, err := ledger.Apply(parsed.tree, all)
				must(b, err)
				for b.Loop() {
					_, _, err := splice(parsed, plan{want: want, memory: &memory{}})
					must(b, err)
				}
			})
		}
	}
}

func BenchmarkRefuse(b *testing.B) {
	longest := large(ledger.MaxPieces)
	for name, text := range map[string]string{
		"slip on the last line": longest + "   why: because\n",
		"every piece wrong":     strings.ReplaceAll(longest, "-90%", "-140%"),
		"too many pieces":       "belief: b\nevidence:\n" + strings.Repeat("- {text: a}\n", ledger.MaxBytes/13),
		"too many values":       "belief: b\nevidence: [" + strings.Repeat("a,", ledger.MaxBytes/2-20) + "]",
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := Parse("large.yaml", []byte(text)); err == nil || err.Error() == "" {
					b.Fatal("not refused")
				}
			}
		})
	}
}

func BenchmarkSaveDraft(b *testing.B) {
	f := onDisk(b, "belief: It is so\n")
	for b.Loop() {
		must(b, f.SaveDraft([]byte("half a senten")))
	}
}
