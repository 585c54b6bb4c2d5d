package store

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/worksheet/ledger"
)

// splicer makes the differences between a parsed text and an edited tree in the text itself.
// It walks both trees in file order, copying the text between one change and the next.
type splicer struct {
	layout
	style
	memory    *memory
	disturbed map[*ledger.Node]bool
	lesson    lesson
	out       strings.Builder
	// copied is the offset up to which the text has been dealt with.
	copied int
	err    error
}

// errMisfit means that an attempt to splice went wrong, and a plainer one may not.
var errMisfit = errors.New("the change does not fit the text")

// splice returns the text of parsed, changed to say what the plan wants.
func splice(parsed *syntax, p plan) (string, lesson, error) {
	text := parsed.text
	eol := lineEnding(text)
	if strings.TrimRight(text, lineBreaks) == text {
		text += eol
	}
	s := splicer{layout: layout{newSource(text), parsed}, memory: p.memory, disturbed: p.disturbed}
	s.lesson = newLesson()
	s.style = s.habits(eol)
	s.noBlocks, s.deleted = p.noBlocks, maps.Clone(p.memory.deleted)
	s.out.Grow(len(text) + 1024)
	s.entries(parsed.tree, p.want, trail{})
	s.out.WriteString(text[s.copied:])
	if len(text) > len(parsed.text) {
		return strings.TrimSuffix(s.out.String(), eol), s.lesson, s.err
	}
	return s.out.String(), s.lesson, s.err
}

// run is a stretch of one list or map in which children were removed or added, and none kept.
type run struct {
	parent *ledger.Node
	// children are the parent's as written. Those from first up to next are removed.
	children    []*ledger.Node
	first, next int
	added       []*ledger.Node
	trail       trail
}

func (r run) removed() []*ledger.Node { return r.children[r.first:r.next] }
func (r run) hasPrevious() bool       { return r.first > 0 }
func (r run) hasNext() bool           { return r.next < len(r.children) }

// entries makes the changes between two lists or two maps.
func (s *splicer) entries(old, want *ledger.Node, t trail) {
	children, wanted := s.written(old), want.Children
	if m, ok := s.parsed.merges[old]; ok {
		var intact bool
		if wanted, intact = m.undo(wanted); !intact {
			s.refuseShared(m.entry)
			return
		}
	}
	if old.Kind == ledger.Mapping {
		wanted = s.memory.putBack(t.before, wanted)
	}
	pairs := append(align(old.Kind, children, wanted), pair{len(children), len(wanted)})
	runBefore := func(k int) run {
		var from pair
		if k > 0 {
			from = pair{pairs[k-1].old + 1, pairs[k-1].new + 1}
		}
		r := run{parent: old, children: children, first: from.old, next: pairs[k].old, added: wanted[from.new:pairs[k].new]}
		if from != pairs[k] {
			r.trail = t.to(old, from)
		}
		return r
	}
	// Done first, so that an item that moves up its list takes its text along.
	for k := range pairs {
		s.release(runBefore(k))
	}
	for k, p := range pairs {
		switch r := runBefore(k); {
		case len(r.removed())+len(r.added) == 0:
		case old.Inline:
			s.flowRun(r)
		default:
			s.blockRun(r)
		}
		if p.old < len(children) && (children[p.old] != wanted[p.new] || s.disturbed[wanted[p.new]]) {
			s.child(old, children, p.old, wanted[p.new], t.to(old, p).into(children[p.old]))
		}
	}
}

// to returns the trail to an index of parent. In a map, the keys say enough.
func (t trail) to(parent *ledger.Node, index pair) trail {
	if parent.Kind == ledger.Mapping {
		return t
	}
	return trail{t.before + "/" + strconv.Itoa(index.old), t.after + "/" + strconv.Itoa(index.new)}
}

func (t trail) into(child *ledger.Node) trail {
	return trail{t.before + ":" + child.Key, t.after + ":" + child.Key}
}

// child makes the child at index i of parent's written children say want.
func (s *splicer) child(parent *ledger.Node, children []*ledger.Node, i int, want *ledger.Node, t trail) {
	old := children[i]
	switch {
	case old.Equal(want) && !s.disturbed[want]:
	case s.parsed.anchored[old] || s.parsed.aliased[old]:
		s.refuseShared(old)
	case old.Kind == want.Kind && len(old.Children) > 0 && len(want.Children) > 0 && s.bracketed(old) == old.Inline:
		s.entries(old, want, t)
	case s.holdsAnchor(old):
		s.refuseShared(old)
	case parent.Inline:
		s.flowValue(parent, children, i, want, t)
	default:
		s.blockValue(parent, children, i, want, t)
	}
}

// release checks that the removed children of a run can go, and remembers the places of fields and the lines of items.
func (s *splicer) release(r run) {
	for i := r.first; i < r.next; i++ {
		n := r.children[i]
		if s.holdsAnchor(n) {
			s.refuseShared(n)
		}
		if r.parent.Kind == ledger.Sequence {
			s.rememberItem(r.parent, r.children, i)
			continue
		}
		at := place{first: true}
		if i > 0 {
			at = place{after: r.children[i-1].Key}
		}
		s.lesson.places[removedField{r.trail.after, fingerprintOf(n)}] = at
		for j := range s.written(n) {
			s.rememberItem(n, n.Children, j)
		}
	}
}

func (s *splicer) rememberItem(list *ledger.Node, items []*ledger.Node, i int) {
	if list.Kind != ledger.Sequence || list.Inline {
		return
	}
	start := s.entry(list, items, i).start
	indent := s.column(start)
	var lines strings.Builder
	for line := range strings.Lines(s.text[start:s.linesEnd(s.entryEnd(list, items, i), indent)]) {
		lines.WriteString(line[min(indent, indentOf(line)):])
	}
	if s.deleted == nil {
		s.deleted = map[fingerprint]string{}
	}
	id := fingerprintOf(items[i])
	s.deleted[id], s.lesson.deleted[id] = lines.String(), lines.String()
}

func (s *splicer) holdsAnchor(n *ledger.Node) bool {
	return len(s.parsed.anchored) > 0 && (s.parsed.anchored[n] || slices.ContainsFunc(s.written(n), s.holdsAnchor))
}

func (s *splicer) refuseShared(n *ledger.Node) { s.err = sharedValue(n.At) }

func sharedValue(at ledger.Position) ledger.Problems {
	return ledger.Problems{{
		Code: codeAlias, At: at,
		Message: "this value is shared through a YAML anchor (&) or alias (*), so changing it could change others",
		Hint:    "change it in an editor, or write it out in each place",
	}}
}

// replace puts new text in place of a span, for the change from removed to added.
// If that undoes an earlier change whose text is still there, and reaches no
// further than limit, the text from before that change comes back instead.
func (s *splicer) replace(at span, limit int, text string, t trail, removed, added []*ledger.Node) {
	if at.from < s.copied || at.to < at.from {
		if s.err == nil {
			s.err = errMisfit
		}
		return
	}
	made, undo := changeAt(t, removed, added)
	if earlier, ok := s.memory.recall(made); ok {
		end := at.from + len(earlier.from)
		fits := end == at.to || at.to < end && end <= limit && (end == s.lineStart(end) || end == s.lineEnd(end))
		if fits && strings.HasPrefix(s.text[at.from:], earlier.from) {
			at.to, text = end, earlier.to
			s.lesson.used = append(s.lesson.used, made)
		}
	}
	s.lesson.swaps[undo] = swap{from: text, to: strings.Clone(s.text[at.from:at.to])}
	s.out.WriteString(s.text[s.copied:at.from])
	s.out.WriteString(text)
	s.copied = at.to
}
