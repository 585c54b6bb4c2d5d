package table

import (
	"html"
	"regexp"
	"strings"
	"sync"

	"example.com/worksheet/ledger"
)

var markdownEndings = []string{".md", ".markdown", ".mdown"}

func pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

var (
	listItem    = pattern(`^([ \t]*)(?:[-*+•]|\d{1,5}[.)])[ \t]+(?:\[[ xX]\][ \t]+)?(.*)`)
	atxHeading  = pattern(`^#{1,6}[ \t]+(.*?)(?:[ \t]+#+)?$`)
	strongSpan  = pattern("(^|[^\\w*])(?:\\*\\*(\\S.*?)\\*\\*|__(\\S.*?)__|`([^`]+)`)")
	lineBreak   = pattern(`(?i)<br ?/?>`)
	styleTag    = pattern(`(?i)</?(?:b|i|u|em|strong|sub|code)>`)
	escapedMark = pattern(`\\([[:punct:]])`)
	entity      = pattern(`&#?\w+;`)
)

// isRule reports whether a line only draws: a table's rule, an underline or a code fence.
func isRule(line string) bool {
	return strings.Trim(line, "|-:+=*_ \t") == "" || isFence(line)
}

func isFence(line string) bool {
	return (strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~")) && !strings.ContainsAny(trim(line), " ,;\t")
}

func isTableRule(line string) bool {
	return strings.Contains(line, "|") && strings.ContainsAny(line, "-=") && isRule(line)
}

func hasPipeTable(text string) bool {
	for line := range strings.SplitSeq(text, "\n") {
		if line = unquoted(line); strings.HasPrefix(line, "|") || isTableRule(line) {
			return true
		}
	}
	return false
}

func hasList(text string) bool {
	seen := 0
	for line := range strings.SplitSeq(text, "\n") {
		if seen++; seen > headerSearch {
			break
		}
		if listItem().MatchString(line) {
			return true
		}
	}
	return false
}

// unquoted trims a line and takes it out of a block quotation.
func unquoted(line string) string { return trim(strings.TrimPrefix(trim(line), "> ")) }

// readMarkdown splits tables itself, because people leave the bar in P(E|H)
// unescaped, and to a strict reader such a table is a paragraph.
func (g *grid) readMarkdown(text string) *fault {
	g.byLine = true
	text = g.withoutComments(text)
	inTable, listIndent := false, -1
	for number, rest := 1, text; rest != ""; number++ {
		var raw string
		raw, rest, _ = strings.Cut(rest, "\n")
		line := unquoted(raw)
		if isRule(line) {
			inTable = inTable && strings.ContainsAny(line, "|+")
			continue
		}
		next, _, _ := strings.Cut(rest, "\n")
		ruled := isTableRule(unquoted(next))
		kind, texts := prose, []string{line}
		if line[0] == '|' || (inTable || ruled) && strings.Contains(line, "|") {
			kind, texts = tabular, splitAtBars(line)
			if !inTable && ruled {
				kind = tableHead
			}
		} else if m := atxHeading().FindStringSubmatch(line); m != nil {
			kind, texts[0], listIndent = title, m[1], -1
		} else if m := listItem().FindStringSubmatch(raw); m != nil {
			if kind, texts[0] = subBullet, m[2]; listIndent < 0 || len(m[1]) <= listIndent {
				kind, listIndent = bullet, len(m[1])
			}
		} else if listIndent >= 0 && (raw[0] == ' ' || raw[0] == '\t') {
			kind = subBullet
		} else if strings.HasPrefix(next, "===") {
			kind = title
		}
		inTable = kind == tabular || kind == tableHead
		for i, text := range texts {
			texts[i] = unmarked(trim(text))
		}
		if f := g.add(kind, number, texts...); f != nil {
			return f
		}
	}
	return nil
}

// withoutComments takes out each <!-- comment -->, keeping the numbers of the lines, and says so.
func (g *grid) withoutComments(text string) string {
	var kept strings.Builder
	var places []ledger.Position
	for line := 1; ; {
		before, opened, _ := strings.Cut(text, "<!--")
		comment, after, closed := strings.Cut(opened, "-->")
		if !closed {
			break
		}
		line += strings.Count(before, "\n")
		places = append(places, ledger.Position{Line: int32(line)})
		breaks := strings.Count(comment, "\n")
		kept.WriteString(before + strings.Repeat("\n", breaks))
		text, line = after, line+breaks
	}
	if places != nil {
		g.notes = append(g.notes, "skipped as a comment: what begins in "+g.rowsOf(places))
	}
	return kept.String() + text
}

// splitAtBars splits a table's line at each bar that is not escaped, inside
// P(…) or inside a [[link|label]].
func splitAtBars(line string) []string {
	line = strings.TrimPrefix(line, "|")
	var cells []string
	start := 0
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case c == '\\':
			i++
		case c == '(' && i > 0 && strings.IndexByte("PpLrb", line[i-1]) >= 0:
			i += spanWithOneBar(line[i:], ')')
		case c == '[' && i > 0 && strings.IndexByte("P[", line[i-1]) >= 0:
			i += spanWithOneBar(line[i:], ']')
		case c == '|':
			cells, start = append(cells, line[start:i]), i+1
		}
	}
	if start < len(line) {
		cells = append(cells, line[start:])
	}
	return cells
}

// spanWithOneBar returns the distance to a closer that is near and has one bar before it, or 0.
func spanWithOneBar(text string, closer byte) int {
	end := strings.IndexByte(text[:min(len(text), longestLabel)], closer)
	if end < 0 || strings.Count(text[:end], "|") != 1 {
		return 0
	}
	return end
}

// unmarked takes the styling off some Markdown. Links stay whole, as does the * of a product.
func unmarked(text string) string {
	if !strings.ContainsAny(text, "*_`<\\&") {
		return text
	}
	text = strongSpan().ReplaceAllString(unwrapped(text), "$1$2$3$4")
	text = lineBreak().ReplaceAllString(styleTag().ReplaceAllString(text, ""), "\n")
	return entity().ReplaceAllStringFunc(escapedMark().ReplaceAllString(text, "$1"), html.UnescapeString)
}

// unwrapped takes off the marks for bold, italics, code or maths around a whole text.
func unwrapped(text string) string {
	if text == "" || strings.IndexByte("*_`$", text[0]) < 0 {
		return text
	}
	mark := text[:1]
	if inner := strings.Trim(text, mark); inner != "" && strings.HasSuffix(text, mark) && !strings.Contains(inner, mark) {
		return unwrapped(trim(inner))
	}
	return text
}
