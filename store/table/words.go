package table

import (
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/width"

	"example.com/worksheet/ledger"
)

// longestLabel is the most bytes that a heading or a row's label is read for.
const longestLabel = 240

// lexicon builds a look-up from lists of phrases, each split at its commas.
func lexicon[V comparable](lists map[V]string) func() map[string]V {
	return sync.OnceValue(func() map[string]V {
		meanings := map[string]V{}
		for meaning, list := range lists {
			for phrase := range strings.SplitSeq(list, ",") {
				meanings[strings.TrimSpace(phrase)] = meaning
			}
		}
		return meanings
	})
}

// wordSet builds a set from a list split at its commas.
func wordSet(list string) func() map[string]bool { return lexicon(map[bool]string{true: list}) }

// wordsOf returns text's words in lower case. The marks that carry meaning count as letters.
func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(width.Fold.String(text)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("%#¬~", r)
	})
}

// phraseOf returns a short text as a lexicon spells it, and a long one as "".
func phraseOf(text string) string {
	if len(text) > longestLabel {
		return ""
	}
	return strings.Join(wordsOf(text), " ")
}

func firstWord(text string) string {
	text = strings.TrimLeftFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	if end := strings.IndexFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }); end >= 0 {
		text = text[:end]
	}
	return strings.ToLower(text)
}

var aside = pattern(`\s*[(\[]([^()\[\]]*)[)\]]`)

// looksNumeric reports whether text is more figure than words: 30%, 1 in 4, −6 dB.
func looksNumeric(text string) bool {
	if len(text) > longestLabel {
		return false
	}
	text = strings.TrimLeft(text, "+-−~≈<>≤≥.,'*_$=÷×x( ")
	if text == "" || text[0] < '0' || text[0] > '9' {
		return false
	}
	letters := 0
	for _, r := range text {
		if unicode.IsLetter(r) {
			letters++
		}
	}
	return letters <= len("in million")
}

var sides = lexicon(map[ledger.Side]string{
	ledger.For: "for, pro, pros, supports, supporting, support, in favour, in favor, confirms, evidence for, the case for, case for, " +
		"arguments for, reasons for, supporting evidence, evidence in favour, evidence in favor, +",
	ledger.Against: "against, con, cons, contra, opposes, opposing, contradicts, refutes, disconfirms, evidence against, the case against, " +
		"case against, arguments against, reasons against, opposing evidence, contrary evidence, counter evidence, counterevidence, -, −",
})

func sideOf(text string) ledger.Side {
	if side, ok := sides()[text]; ok {
		return side
	}
	return sides()[phraseOf(text)]
}

var flags = lexicon(map[bool]string{
	true:  "yes, y, true, 1, x, ✓, ✔, ✅, ☑, found, seen, present, observed",
	false: "no, n, false, 0, ✗, ✘, ❌, ☐, not found, not seen, absent, not observed",
})

func flagOf(text string) (value, ok bool) {
	value, ok = flags()[strings.ToLower(strings.TrimPrefix(text, "'"))]
	return value, ok
}

var placeholders = wordSet("-, --, –, —, ?, ??, ???, n/a, na, n.a., tbd, tbc, todo, …, ..., null, none")

// isPlaceholder reports whether a cell says only that there is no number yet.
func isPlaceholder(text string) bool {
	return text == "" || len(text) <= 4 && placeholders()[strings.ToLower(text)]
}
