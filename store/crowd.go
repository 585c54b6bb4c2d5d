package store

import (
	"slices"
	"strings"

	"example.com/worksheet/ledger"
)

// overcrowded returns the ledger's refusal of a large file's evidence for having too many
// pieces, or nil. It counts dashes, since parsing megabytes of tiny pieces takes seconds.
// It misses a list in brackets, which the ledger refuses after the parse.
func overcrowded(text string) ledger.Problems {
	const worthChecking = 2 << 20
	if len(text) < worthChecking {
		return nil
	}
	const key = string(ledger.KeyEvidence) + ":"
	src := newSource(text)
	line := slices.IndexFunc(src.starts, func(start int) bool {
		return strings.EqualFold(text[start:min(len(text), start+len(key))], key)
	})
	if line < 0 {
		return nil
	}
	count := src.countItems(src.nextToken(src.starts[line] + len(key)))
	if count <= ledger.MaxPieces {
		return nil
	}
	list := ledger.Field(ledger.KeyEvidence, ledger.List(slices.Repeat([]*ledger.Node{{}}, count)...))
	list.KeyAt = src.position(src.starts[line])
	_, problems := ledger.Read(ledger.Map(list))
	return problems
}

// countItems returns how many items there are in the block list that begins at offset, if one does.
func (s *source) countItems(offset int) (count int) {
	if s.byteAt(offset) != '-' || !s.beginsLine(offset) {
		return 0
	}
	indent := s.column(offset)
	for _, start := range s.starts[s.lineOf(offset):] {
		switch first := s.skip(start, " "); {
		case first-start == indent && strings.HasPrefix(s.text[first:], "- "):
			count++
		case first-start <= indent && !strings.ContainsRune("#\r\n", rune(s.byteAt(first))):
			return count
		}
	}
	return count
}
