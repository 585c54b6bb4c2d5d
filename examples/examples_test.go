package examples

import (
	"bytes"
	"io/fs"
	"slices"
	"testing"
	"unicode/utf8"
)

func TestAllListsEveryFileOnce(t *testing.T) {
	embedded, err := fs.Glob(files, "*.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var listed []string
	for _, example := range All() {
		listed = append(listed, example.Name+".yaml")
	}
	slices.Sort(listed)
	if !slices.Equal(listed, embedded) {
		t.Errorf("All lists %v, but the files are %v", listed, embedded)
	}
}

func TestTitleIsTheOpeningCommentAndFitsAList(t *testing.T) {
	for _, example := range All() {
		if !bytes.HasPrefix(example.YAML, []byte("# "+example.Title)) {
			t.Errorf("%s does not open with a comment", example.Name)
		}
		if length := utf8.RuneCountInString(example.Title); length < 10 || length > 60 {
			t.Errorf("%s: the title %q has %d characters, want 10 to 60", example.Name, example.Title, length)
		}
	}
}

func TestGetRefusesOtherNames(t *testing.T) {
	for _, name := range []string{"", "tea", "coffee.yaml", "../examples/coffee"} {
		if _, found := Get(name); found {
			t.Errorf("Get(%q) found an example", name)
		}
	}
}
