package store

import (
	"strings"

	"example.com/worksheet/ledger"
)

// This file splices lists and maps that are written in brackets.

// flowValue replaces the value of the child at index i.
func (s *splicer) flowValue(parent *ledger.Node, children []*ledger.Node, i int, want *ledger.Node, t trail) {
	old, e := children[i], s.entry(parent, children, i)
	whole := span{e.lead, s.entryEnd(parent, children, i)}
	finder := commentFinder{layout: s.layout, at: e.lead}
	finder.value(old)
	finder.upTo(whole.to)

	w := writer{style: &s.style}
	start := min(s.nextToken(e.lead), whole.to)
	w.WriteString(s.text[e.lead:start])
	switch {
	case parent.Kind == ledger.Mapping && e.lead == e.keyEnd:
		whole.from = e.start
		w.flowEntry(want, parent.Kind)
	case parent.Kind == ledger.Mapping && start == e.lead:
		w.WriteByte(' ')
		fallthrough
	default:
		w.inline(want, true)
	}
	for _, c := range finder.found {
		if c.from >= start {
			w.WriteString(" " + s.text[c.from:c.to] + s.eol + pad(s.column(e.start)))
		}
	}
	s.replace(whole, whole.to, w.String(), t, []*ledger.Node{old}, []*ledger.Node{want})
}

// flowRun rewrites the text between the entries, or brackets, on either side of a run.
func (s *splicer) flowRun(r run) {
	var whole span
	if r.hasPrevious() {
		whole.from = s.entryEnd(r.parent, r.children, r.first-1)
	} else {
		whole.from = s.content(r.parent) + 1
	}
	finder := commentFinder{layout: s.layout, skipItems: true, at: whole.from}
	for i := r.first; i < r.next; i++ {
		finder.child(r.parent, r.children, i)
	}
	if r.hasNext() {
		whole.to = s.entry(r.parent, r.children, r.next).start
	} else {
		whole.to = s.end(r.parent) - 1
	}
	finder.upTo(whole.to)

	added := make([]string, len(r.added))
	for i, n := range r.added {
		w := writer{style: &s.style}
		w.flowEntry(n, r.parent.Kind)
		added[i] = w.String()
	}
	var text string
	if len(finder.found) == 0 {
		text = s.joinFlow(r, whole, added)
	} else {
		text = s.joinFlowRoundComments(r, whole, added, finder.found)
	}
	// A colon or a lone dash is text unless a space follows it, and it must stay as it was.
	if r.hasPrevious() && (s.text[whole.from-1] == ':' || r.children[r.first-1].Text == "-") {
		switch rest := strings.TrimLeft(text, spaces); {
		case s.skip(whole.from, spaces) > whole.from && rest == text:
			text = " " + text
		case s.skip(whole.from, spaces) == whole.from && strings.HasPrefix(rest, "#"):
			text = "," + text
		case s.skip(whole.from, spaces) == whole.from:
			text = rest
		}
	}
	s.replace(whole, whole.to, text, r.trail, r.removed(), r.added)
}

// joinFlow returns the text of a run, keeping the file's own spacing at both ends.
func (s *splicer) joinFlow(r run, whole span, added []string) string {
	opening, closing := s.text[whole.from:whole.to], s.text[whole.from:whole.to]
	if len(r.removed()) > 0 {
		opening = s.text[whole.from:s.entry(r.parent, r.children, r.first).start]
		closing = s.text[s.entryEnd(r.parent, r.children, r.next-1):whole.to]
	}
	separator := ", "
	if model := s.entry(r.parent, r.children, min(r.first, len(r.children)-1)).start; s.beginsLine(model) {
		separator = "," + s.eol + s.text[s.lineStart(model):model]
	}
	entries := strings.Join(added, separator)
	switch {
	case r.hasPrevious() && len(added) == 0:
		return closing
	case r.hasPrevious():
		return separator + entries + closing
	case !r.hasNext():
		return opening + entries + closing
	case len(added) == 0:
		return opening
	}
	return opening + entries + separator
}

// joinFlowRoundComments returns the text of a run that has comments in it: those, then a line for each new entry.
func (s *splicer) joinFlowRoundComments(r run, whole span, added []string, comments []span) string {
	indent := s.column(s.entry(r.parent, r.children, min(r.first, len(r.children)-1)).start)
	var text strings.Builder
	if r.hasPrevious() && (len(added) > 0 || r.hasNext()) {
		text.WriteByte(',')
	}
	trailing, others := s.trailing(comments, whole.from)
	text.WriteString(trailing + s.eol + s.commentLines(others, indent))
	for i, entry := range added {
		if i < len(added)-1 || r.hasNext() {
			entry += ","
		}
		text.WriteString(pad(indent) + entry + s.eol)
	}
	if s.beginsLine(whole.to) {
		return text.String() + s.text[s.lineStart(whole.to):whole.to]
	}
	return text.String() + pad(indent)
}
