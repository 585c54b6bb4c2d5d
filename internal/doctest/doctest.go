// Package doctest keeps the generated part of a docs page equal to the table in
// the code that it comes from. It is for tests; begin with [Generated].
package doctest

import (
	"flag"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the generated parts of the docs")

// Generated fails unless the page holds want between its two markers. With -update it puts it there.
func Generated(t *testing.T, page, want string) {
	t.Helper()
	const begin, end = "<!-- generated -->\n", "<!-- end -->"
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	before, rest, _ := strings.Cut(string(text), begin)
	got, after, marked := strings.Cut(rest, end)
	switch {
	case !marked:
		t.Fatalf("%s has no generated part", page)
	case *update:
		if err := os.WriteFile(page, []byte(before+begin+want+end+after), 0o644); err != nil {
			t.Fatal(err)
		}
	case got != want:
		t.Errorf("%s is out of date: run this test with -update", page)
	}
}
