package guide

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/number"
)

func refusal(cause, hint string) error { return &number.Error{Cause: cause, Hint: hint} }

// Explain words the error from an answer or a command for the user.
func Explain(err error) string {
	var problems ledger.Problems
	var unread *number.Error
	switch {
	case errors.As(err, &unread):
		return strings.TrimSpace(sentence(unread.Cause) + " " + sentence(unread.Hint))
	case errors.As(err, &problems) && problems.Failed():
		first := problems[slices.IndexFunc(problems, func(p ledger.Problem) bool { return p.Severity == ledger.Error })]
		return Explain(refusal(first.Message, first.Hint))
	}
	return sentence(err.Error())
}

// sentence gives a clause its capital and its full stop.
func sentence(clause string) string {
	if clause == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(clause)
	// A key or a file name keeps its spelling.
	if word, _, _ := strings.Cut(clause, " "); !strings.ContainsAny(word, "_./") {
		clause = string(unicode.ToUpper(first)) + clause[size:]
	}
	if !strings.ContainsAny(clause[len(clause)-1:], ".?!") {
		clause += "."
	}
	return clause
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return number.Amount(float64(n)) + " " + noun
}

func listed(names []string) string {
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}
