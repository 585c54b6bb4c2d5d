package store

import (
	"iter"
	"slices"
	"strings"

	"example.com/worksheet/ledger"
)

// overcrowded returns the ledger's refusal of a large file for a list far past its limit, or nil.
// It counts dashes and commas, since parsing megabytes of tiny items takes seconds and a gigabyte.
// What it misses, the ledger refuses after the parse.
func overcrowded(text string) ledger.Problems {
	const worthChecking = 2 << 20
	if len(text) < worthChecking {
		return nil
	}
	src := newSource(text)
	fields := slices.Values(src.starts)
	if root := src.nextToken(0); src.byteAt(root) == '{' {
		fields = src.flowEntries(root)
	}
	for start := range fields {
		name := src.skip(start, `"`)
		end := src.skip(name, nameChars)
		key, colon := ledger.Key(strings.ToLower(text[name:end])), src.skip(end, `"`)
		if src.byteAt(colon) != ':' || !slices.Contains([]ledger.Key{ledger.KeyEvidence, ledger.KeyGroups, ledger.KeyRivals, ledger.KeyOptions, ledger.KeyViews, ledger.KeyPeople}, key) {
			continue
		}
		count := 0
		for range src.items(src.nextToken(colon + 1)) {
			count++
		}
		if count > ledger.MaxPieces {
			list := ledger.Field(key, ledger.List(slices.Repeat([]*ledger.Node{{}}, count)...))
			list.KeyAt = src.position(start)
			_, problems := ledger.Read(ledger.Map(list))
			return problems
		}
	}
	return nil
}

// items yields the start of each entry of the list, or indented map, that begins at offset, if one does.
func (s *source) items(offset int) iter.Seq[int] {
	if s.byteAt(offset) == '[' || s.byteAt(offset) == '{' {
		return s.flowEntries(offset)
	}
	return func(yield func(int) bool) {
		indent, dashed := s.column(offset), s.byteAt(offset) == '-'
		if !s.beginsLine(offset) || !dashed && indent == 0 {
			return
		}
		for _, start := range s.starts[s.lineOf(offset):] {
			switch first := s.skip(start, " "); {
			case first-start > indent, strings.IndexByte("#\r\n", s.byteAt(first)) >= 0:
			case first-start < indent, (s.byteAt(first) == '-') != dashed, !yield(first):
				return
			}
		}
	}
}

// flowEntries yields the start of each entry inside the bracket at offset.
func (s *source) flowEntries(offset int) iter.Seq[int] {
	return func(yield func(int) bool) {
		depth, previous := 0, byte(0)
		for i := offset; i < len(s.text); i++ {
			c := s.text[i]
			if c == '#' && strings.IndexByte(" \t\r\n", s.text[i-1]) >= 0 {
				i = s.nextLine(i) - 1
				continue
			}
			if c <= ' ' {
				continue
			}
			atValue := strings.IndexByte("[{,:", previous) >= 0
			switch {
			case c == ']' || c == '}':
				depth--
			case depth == 1 && atValue && previous != ':' && !yield(i):
				return
			case c == '[' || c == '{':
				depth++
			case atValue && (c == '"' || c == '\''):
				i = s.quoteEnd(i) - 1
			}
			if previous = c; depth == 0 {
				return
			}
		}
	}
}
