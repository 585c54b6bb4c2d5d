package store

import (
	"slices"
	"strings"

	"example.com/worksheet/ledger"
)

// This file reads a file's habits of layout, for new lines to follow.

// lineEnding returns the text's first line break, or "\n".
func lineEnding(text string) string {
	if i := strings.IndexAny(text, "\r\n"); i >= 0 {
		return text[i : i+breakAt(text, i)]
	}
	return "\n"
}

// habits returns the style of the first top-level list and map, and otherwise that of a new file.
func (l layout) habits(eol string) style {
	s, root := tidy, l.parsed.tree
	s.eol = eol
	fields := l.written(root)
	if root.Inline {
		s.json = len(fields) > 0 && l.byteAt(l.offset(fields[0].KeyAt)) == '"'
		return s
	}
	sawMap := false
	for i, field := range slices.Backward(fields) {
		children := l.written(field)
		if len(children) == 0 || field.Inline {
			continue
		}
		indent := l.column(l.entry(field, children, 0).start) - l.column(l.entry(root, fields, i).start)
		if field.Kind == ledger.Mapping {
			s.mapIndent, sawMap = max(1, indent), true
		} else {
			s.listIndent, s.itemIndent = max(0, indent), l.itemIndentOf(field, 0, s.itemIndent)
		}
		if i > 0 && isSection(field) {
			s.airy = l.blankAbove(root, fields, i)
		}
	}
	if !sawMap {
		s.mapIndent = max(s.mapIndent, s.listIndent)
	}
	return s
}

// itemIndentOf returns how far item i stands in from its dash, or usual if it is not on that line.
func (l layout) itemIndentOf(list *ledger.Node, i, usual int) int {
	e := l.entry(list, list.Children, i)
	if value := l.skip(e.lead, " "); value > e.lead && value == l.nextToken(e.lead) {
		return value - e.start
	}
	return usual
}

// blankAbove reports whether a blank line parts child i from the one before it.
func (l layout) blankAbove(parent *ledger.Node, children []*ledger.Node, i int) bool {
	start := l.lineStart(l.entry(parent, children, i).start)
	for at := l.gapStart(start); at < start; at = l.nextLine(at) {
		if isBlank(l.line(at)) {
			return true
		}
	}
	return false
}

// spacing returns the rule for whether a blank line goes between two neighbours in a run.
func (s *splicer) spacing(r run) func(above, below *ledger.Node) bool {
	return func(above, below *ledger.Node) bool {
		switch {
		case r.parent == s.parsed.tree:
			return s.airy && (isSection(above) || isSection(below))
		case r.parent.Kind == ledger.Mapping:
			return false
		case len(r.children) > 1:
			return s.blankAbove(r.parent, r.children, min(max(1, r.first), len(r.children)-1))
		}
		return s.airy && r.parent.KeyAt.Column == 1 && (isRecord(above) || isRecord(below))
	}
}
