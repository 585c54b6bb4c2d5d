package store

import (
	"maps"

	"example.com/worksheet/ledger"
)

// memory is what a File knows of the text that its edits replaced, so that undoing them brings it back.
type memory struct {
	// swaps has, for the reverse of each change made, the texts to exchange. The latest is last.
	swaps map[change][]swap
	// deleted has the lines of removed list items, for when their surroundings have since changed.
	deleted map[fingerprint]string
	// places has where each removed field stood in its map.
	places map[removedField]place
}

// change is an exchange of values at one place in the tree.
type change struct {
	path           string
	removed, added fingerprint
}

type swap struct{ from, to string }

type removedField struct {
	path  string
	field fingerprint
}

// place is the start of a map, or the spot after one of its keys.
type place struct {
	first bool
	after string
}

// trail is the path to a value in the tree before an edit, and in the tree after it.
type trail struct{ before, after string }

// lesson is what one splice has to tell the memory, if it is saved.
type lesson struct {
	used    []change
	swaps   map[change]swap
	deleted map[fingerprint]string
	places  map[removedField]place
}

func newLesson() lesson {
	return lesson{swaps: map[change]swap{}, deleted: map[fingerprint]string{}, places: map[removedField]place{}}
}

// changeAt returns the change from removed to added, and the one that would undo it.
func changeAt(t trail, removed, added []*ledger.Node) (made, undo change) {
	from, to := fingerprintOf(removed...), fingerprintOf(added...)
	return change{t.before, from, to}, change{t.after, to, from}
}

func (m *memory) recall(c change) (swap, bool) {
	if swaps := m.swaps[c]; len(swaps) > 0 {
		return swaps[len(swaps)-1], true
	}
	return swap{}, false
}

func (m *memory) learn(l lesson) {
	if m.swaps == nil {
		*m = memory{map[change][]swap{}, map[fingerprint]string{}, map[removedField]place{}}
	}
	for _, c := range l.used {
		m.swaps[c] = m.swaps[c][:max(0, len(m.swaps[c])-1)]
	}
	for c, s := range l.swaps {
		m.swaps[c] = append(m.swaps[c], s)
	}
	maps.Copy(m.deleted, l.deleted)
	maps.Copy(m.places, l.places)
}

// putBack returns the fields of the map at path, with any that are returning to it where they used to stand.
func (m *memory) putBack(path string, fields []*ledger.Node) []*ledger.Node {
	if len(m.places) == 0 {
		return fields
	}
	waiting, returning := map[place][]*ledger.Node{}, map[*ledger.Node]bool{}
	for _, field := range fields {
		if field.KeyAt != (ledger.Position{}) {
			continue
		}
		if at, ok := m.places[removedField{path, fingerprintOf(field)}]; ok {
			waiting[at], returning[field] = append(waiting[at], field), true
		}
	}
	ordered := make([]*ledger.Node, 0, len(fields))
	var fill func(place)
	fill = func(at place) {
		followers := waiting[at]
		delete(waiting, at)
		for _, field := range followers {
			ordered = append(ordered, field)
			fill(place{after: field.Key})
		}
	}
	fill(place{first: true})
	for _, field := range fields {
		if !returning[field] {
			ordered = append(ordered, field)
			fill(place{after: field.Key})
		}
	}
	if len(ordered) < len(fields) {
		return fields // A field's old neighbour has gone.
	}
	return ordered
}
