package main

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

type span struct{ Low, High float64 }

// evaluated returns one range of what eval --json says of a worksheet.
func evaluated(t *testing.T, worksheet []byte, field string) (got span) {
	t.Helper()
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(outputOf(t, worksheet, "eval", "-", "--json"), &fields); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(fields[field], &got); err != nil {
		t.Fatalf("%s: %v", field, err)
	}
	return got
}

func (s span) near(want span) bool {
	const tolerance = 1e-8
	return math.Abs(s.Low-want.Low) <= tolerance*want.Low && math.Abs(s.High-want.High) <= tolerance*want.High
}

// Each worked case has a line "# expect: FIELD LOW [HIGH]".
func TestEvalGivesTheWorkedAnswers(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(root, "testdata", "worked", "*.yaml"))
	if len(paths) == 0 {
		t.Fatal("found no worked case")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			expect := strings.Fields(regexp.MustCompile(`(?m)^# expect: .*`).FindString(string(text)))
			if len(expect) < 4 {
				t.Fatal("it has no expect line")
			}
			var want span
			want.Low, _ = strconv.ParseFloat(expect[3], 64)
			want.High, _ = strconv.ParseFloat(expect[len(expect)-1], 64)
			if got := evaluated(t, text, expect[2]); want.High == 0 || !got.near(want) {
				t.Errorf("%s is %v, want %v", expect[2], got, want)
			}
		})
	}
}
