package ledger

import (
	"strings"
	"unicode"
)

// Printable returns text that is safe to send to a terminal. Line ends become
// "\n" and tabs a space; other control characters, and those that reorder the
// text around them, become U+FFFD.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case ' ' <= r && r <= '~':
			return r
		case r == '\n' || r == '\r' || r == '\u2028' || r == '\u2029':
			return '\n'
		case r == '\t':
			return ' '
		case unicode.IsControl(r), '\u202a' <= r && r <= '\u202e', '\u2066' <= r && r <= '\u2069':
			return unicode.ReplacementChar
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

// Excerpt returns text on one line, cut with "…" if it is over limit runes.
func Excerpt(text string, limit int) string {
	if strings.ContainsAny(text, "\r\n") {
		text = strings.Join(strings.Fields(text), " ")
	}
	runes, cut := 0, 0
	for i := range text {
		if runes == limit-1 {
			cut = i
		}
		if runes++; runes > limit {
			return strings.TrimRight(text[:cut], " ") + "…"
		}
	}
	return text
}

// Quote returns an excerpt of the user's text in quotation marks, for a sentence.
func Quote(text string) string { return "“" + Excerpt(text, 48) + "”" }
