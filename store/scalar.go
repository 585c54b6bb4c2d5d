package store

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// nullWords are the ways to write that there is no value.
var nullWords = []string{"~", "null", "Null", "NULL"}

// isPlain reports whether text can be written without quotes and come back the same.
func isPlain(text string, inFlow bool) bool {
	if text == "" || text == "<<" || text == "=" || text == "-" || slices.Contains(nullWords, text) {
		return false
	}
	return !strings.ContainsAny(text[:1], "?:,[]{}#&*!|>'\"%@`") &&
		!strings.HasPrefix(text, "- ") && !strings.HasPrefix(text, "---") && !strings.HasPrefix(text, "...") &&
		!strings.HasSuffix(text, ":") && !strings.Contains(text, ": ") && !strings.Contains(text, " #") &&
		strings.TrimFunc(text, func(r rune) bool { return r == ' ' || isOddSpace(r) }) == text &&
		!strings.ContainsFunc(text, needsEscape) &&
		(!inFlow || !strings.ContainsAny(text, ",[]{}?"))
}

// looksTyped reports whether some YAML reader would take plain text for a truth value, a number or a time.
func looksTyped(text string) bool {
	if len(text) <= len("false") {
		switch strings.ToLower(strings.TrimLeft(text, "+-")) {
		case "true", "false", "yes", "no", "on", "off", "y", "n", ".inf", ".nan":
			return true
		}
	}
	if !strings.ContainsAny(text[:1], "0123456789+-.") {
		return false
	}
	isTime := len(text) > 10 && text[4] == '-' && strings.Trim(text, "0123456789-+:. TtZ") == ""
	return isTime || strings.Trim(text, "0123456789abcdefABCDEFxXoO_+-.:") == ""
}

// isJSONWord reports whether JSON writes text without quotes.
func isJSONWord(text string) bool {
	return text == "true" || text == "false" || strings.Trim(text, "0123456789+-.eE") == "" && json.Valid([]byte(text))
}

func needsEscape(r rune) bool {
	if r <= '~' {
		return r < ' '
	}
	return !allowedInYAML(r) || r == '\u0085' || r == '\u2028' || r == '\u2029' || r == '\ufeff' || unicode.Is(unicode.Bidi_Control, r)
}

// quoted returns text in double quotes, with only escapes that JSON has too.
func quoted(text string) string {
	var out strings.Builder
	out.WriteByte('"')
	for _, r := range text {
		switch i := strings.IndexRune("\"\\\n\r\t", r); {
		case i >= 0:
			out.WriteByte('\\')
			out.WriteByte(`"\nrt`[i])
		case needsEscape(r):
			fmt.Fprintf(&out, `\u%04X`, r)
		default:
			out.WriteRune(r)
		}
	}
	out.WriteByte('"')
	return out.String()
}

// suitsBlock reports whether text has several lines, and would survive as a
// literal block even in an editor that trims the ends of lines.
func suitsBlock(text string) bool {
	return strings.Contains(text, "\n") && !strings.ContainsAny(text[:1], " \n") &&
		!strings.HasSuffix(text, "\n\n") && !strings.HasSuffix(text, " ") && !strings.Contains(text, " \n") &&
		!strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && needsEscape(r) })
}
