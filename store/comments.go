package store

import (
	"strings"

	"example.com/worksheet/ledger"
)

// commentFinder collects the comments in text that is about to be replaced.
// A comment is any # that stands outside every key and scalar.
type commentFinder struct {
	layout
	// skipItems leaves out the comments inside list items, which go with them.
	skipItems bool
	at        int
	found     []span
}

// upTo collects the comments before offset to.
func (f *commentFinder) upTo(to int) {
	for f.at < to {
		i := strings.IndexByte(f.text[f.at:to], '#')
		if i < 0 {
			break
		}
		comment := span{f.at + i, f.lineEnd(f.at + i)}
		f.found, f.at = append(f.found, comment), comment.to
	}
	f.at = max(f.at, to)
}

func (f *commentFinder) stepOver(token span) {
	f.upTo(token.from)
	f.at = max(f.at, token.to)
}

// child passes the child at index i of n's written children.
func (f *commentFinder) child(n *ledger.Node, children []*ledger.Node, i int) {
	e := f.entry(n, children, i)
	if n.Kind == ledger.Sequence && f.skipItems {
		end := f.entryEnd(n, children, i)
		if !n.Inline {
			end = f.linesEnd(end, f.column(e.start))
		}
		f.stepOver(span{e.start, end})
		return
	}
	f.stepOver(span{e.start, e.keyEnd})
	f.value(children[i])
}

func (f *commentFinder) value(n *ledger.Node) {
	if n.Kind == ledger.Scalar && !f.parsed.aliased[n] {
		start, end := f.content(n), f.end(n)
		if f.isBlockScalar(n) {
			start = f.lineEnd(start)
		}
		if start < end {
			f.stepOver(span{start, end})
		}
	}
	children := f.written(n)
	for i := range children {
		f.child(n, children, i)
	}
}

func (l layout) isBlockScalar(n *ledger.Node) bool {
	if n.Kind != ledger.Scalar || n.Bare {
		return false
	}
	c := l.byteAt(l.content(n))
	return c == '|' || c == '>'
}

// commentLines returns comments on lines of their own. One that already had its own keeps it as it was.
func (s *splicer) commentLines(comments []span, indent int) string {
	var lines strings.Builder
	for _, c := range comments {
		if s.beginsLine(c.from) {
			c.from = s.lineStart(c.from)
		} else {
			lines.WriteString(pad(indent))
		}
		lines.WriteString(s.text[c.from:c.to] + s.eol)
	}
	return lines.String()
}

// trailing splits off the first of comments, with the space before it, if it is on the line that holds offset.
func (l layout) trailing(comments []span, offset int) (first string, rest []span) {
	if len(comments) == 0 || l.lineOf(comments[0].from) != l.lineOf(offset) {
		return "", comments
	}
	c := comments[0]
	if from := len(strings.TrimRight(l.text[:c.from], " \t")); from < c.from {
		return l.text[from:c.to], comments[1:]
	}
	return " " + l.text[c.from:c.to], comments[1:]
}
