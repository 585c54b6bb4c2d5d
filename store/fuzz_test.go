package store

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/posterior"
)

func samples(t testing.TB) []string {
	paths, err := filepath.Glob("../testdata/worked/*.yaml")
	must(t, err)
	var texts []string
	for _, path := range append(paths, "testdata/commented.yaml") {
		texts = append(texts, read(t, path))
	}
	return texts
}

var (
	remark           = regexp.MustCompile(`remark\d+_`)
	loneQuestionMark = regexp.MustCompile(`\?[ \t]*[#` + lineBreaks + `]`)
)

// checkSplices makes random edits to any YAML map, which need not be a worksheet.
func checkSplices(t testing.TB, text string, m *messy, remarksAreComments bool) {
	doc, recalled := &Document{syntax: parseSyntax(text)}, &memory{}
	for range 4 {
		if doc.tree == nil || doc.tree.Kind != ledger.Mapping || len(doc.tree.Children) == 0 || doc.problems.Failed() || hasRepeatedKeys(doc.tree) {
			return
		}
		want, made := m.edited(doc.tree)
		if want.Equal(doc.tree) {
			continue
		}
		parsed, _, learnt, err := doc.rewrite(want, recalled)
		if problems, ok := errors.AsType[ledger.Problems](err); ok && problems[0].Code == codeAlias && len(doc.anchored)+len(doc.merges) > 0 {
			continue
		}
		if err != nil {
			attempt, _, why := doc.compose(plan{want: want, memory: &memory{}, noBlocks: true})
			t.Fatalf("%v (%v)\nfrom %q\n%s\nwanted\n%s\ngot\n%s", err, why, doc.text, doc.text, tidy.document(want), attempt)
		}
		if len(doc.merges) == 0 && !parsed.tree.Equal(want) {
			t.Fatalf("from\n%s\nwanted\n%s\ngot\n%s", doc.text, tidy.document(want), parsed.text)
		}
		if remarksAreComments && !slices.ContainsFunc(made, mayDeleteItem) {
			for _, comment := range remark.FindAllString(doc.text, -1) {
				if strings.Count(parsed.text, comment) != 1 {
					t.Fatalf("%s was lost or doubled, from\n%s\nto\n%s", comment, doc.text, parsed.text)
				}
			}
		}
		recalled.learn(learnt)
		doc = &Document{syntax: parsed}
	}
}

func mayDeleteItem(op ledger.Op) bool {
	var holdsList func(*ledger.Node) bool
	holdsList = func(n *ledger.Node) bool {
		return n.Kind == ledger.Sequence || slices.ContainsFunc(n.Children, holdsList)
	}
	return op.Old != nil && (op.New == nil || op.Old.Key == "" || holdsList(op.Old))
}

func hasRepeatedKeys(n *ledger.Node) bool {
	seen := map[string]bool{}
	return slices.ContainsFunc(n.Children, func(child *ledger.Node) bool {
		repeated := n.Kind == ledger.Mapping && seen[child.Key]
		seen[child.Key] = true
		return repeated || hasRepeatedKeys(child)
	})
}

func TestAnyEditFitsAnyLayout(t *testing.T) {
	valid := 0
	const files = 1500
	for seed := range uint64(files) {
		m := newMessy(seed)
		text := m.document()
		if parseSyntax(text).tree != nil {
			valid++
		}
		checkSplices(t, text, m, true)
	}
	if valid < files*9/10 {
		t.Errorf("only %d of %d invented files are YAML", valid, files)
	}
}

func FuzzSplice(f *testing.F) {
	for seed, text := range samples(f) {
		f.Add(text, uint64(seed))
		f.Add(newMessy(uint64(seed)).document(), uint64(seed))
	}
	for _, text := range []string{
		"a: &x {b: 1}\nc:\n  <<: *x\n  d: [*x, e: f]\n? g\n: h\n", "{0:,1,0 }", "a:\n  ? b\nnulls: c", "a: [-,b ]", "a: b\n  \t\n", "a: [\n\t# b\n]", "a:\n|", "{a\n b}", "a: |\n  b", "a: |+\n  b\n\n# c\n",
	} {
		for seed := range uint64(10) {
			f.Add(text, seed)
		}
	}
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		// The splicer may decline to touch a key that is on the line below its “?”.
		if loneQuestionMark.MatchString(text) {
			return
		}
		checkSplices(t, text, newMessy(seed), false)
		m := newMessy(seed)
		checkSplices(t, m.document(), m, true)
	})
}

func FuzzParse(f *testing.F) {
	examples, _ := filepath.Glob("../examples/*.yaml")
	for _, path := range examples {
		data, _ := os.ReadFile(path)
		f.Add(data)
	}
	for _, text := range samples(f) {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		doc, err := Parse("f.yaml", data)
		if err != nil {
			invalid, ok := errors.AsType[*Invalid](err)
			if !ok || !invalid.Problems.Failed() || strings.Contains(invalid.Brief(), "\n") || ledger.Printable(err.Error()) != err.Error() {
				t.Fatalf("unfit error %q", err)
			}
			return
		}
		doc.Describe(doc.Warnings)
		for _, view := range doc.Sheet.Views {
			if path := findNaN(reflect.ValueOf(posterior.Evaluate(doc.Sheet, view)), map[uintptr]bool{}); path != "" {
				t.Fatal("NaN at " + path)
			}
		}
	})
}

// findNaN returns the path to a NaN among the values that v leads to, or "".
func findNaN(v reflect.Value, seen map[uintptr]bool) string {
	switch v.Kind() {
	case reflect.Float64:
		if math.IsNaN(v.Float()) {
			return v.Type().String()
		}
	case reflect.Pointer:
		if !v.IsNil() && !seen[v.Pointer()] {
			seen[v.Pointer()] = true
			return findNaN(v.Elem(), seen)
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			if !field.IsExported() && value.Kind() != reflect.Float64 {
				continue
			}
			if path := findNaN(value, seen); path != "" {
				return field.Name + "." + path
			}
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			if path := findNaN(v.Index(i), seen); path != "" {
				return path
			}
		}
	}
	return ""
}
