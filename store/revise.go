package store

import (
	"errors"
	"slices"
	"strings"

	"example.com/worksheet/ledger"
)

// revise returns the document that an edit makes of d, or d itself if the edit changes nothing.
func (d *Document) revise(edit ledger.Edit, m *memory) (*Document, lesson, error) {
	tree := d.tree
	if tree == nil {
		tree = ledger.Map()
	}
	want, err := ledger.Apply(tree, edit)
	switch {
	case err != nil:
		return nil, lesson{}, err
	case want.Equal(tree):
		return d, lesson{}, nil
	case slices.ContainsFunc(edit, func(op ledger.Op) bool { return !isUnicode(op.New) }):
		return nil, lesson{}, notUnicode()
	case want == nil || want.Kind != ledger.Mapping || len(want.Children) == 0:
		return nil, lesson{}, d.blank().Problems
	}
	parsed, data, learnt, err := d.rewrite(want, m)
	if err != nil {
		return nil, lesson{}, err
	}
	revised, err := interpret(d.Name, data, parsed)
	if invalid, ok := errors.AsType[*Invalid](err); ok {
		return nil, lesson{}, invalid.Problems
	}
	return revised, learnt, err
}

// rewrite returns d's text changed to say want, once parsing it has shown that it does.
//
// The first attempt nearly always holds. But a block scalar takes in the blank
// lines and indented comments that come to follow it, so a second attempt puts
// new texts, and any that the first disturbed, in quotes.
func (d *Document) rewrite(want *ledger.Node, m *memory) (*syntax, []byte, lesson, error) {
	for attempt := range 3 {
		text, learnt, err := d.compose(want, m, attempt > 0)
		if attempt > 0 {
			m = &memory{}
		}
		if errors.Is(err, errMisfit) {
			continue
		}
		var data []byte
		if err == nil {
			data, err = d.encode(text)
		}
		if err == nil && len(data) > ledger.MaxBytes {
			err = tooLarge("the worksheet would be")
		}
		if err != nil {
			return nil, nil, lesson{}, err
		}
		parsed := parseSyntax(text)
		if parsed.tree != nil && says(parsed.tree, want) {
			return parsed, data, learnt, nil
		}
		if len(parsed.problems) > 0 && parsed.problems[0].Code == codeTooLarge {
			return nil, nil, lesson{}, parsed.problems
		}
	}
	if len(d.merges) > 0 {
		return nil, nil, lesson{}, sharedValue(ledger.Position{})
	}
	return nil, nil, lesson{}, ledger.Problems{{
		Code:    codeUnwritable,
		Message: "this change cannot be made without disturbing the rest of the file",
		Hint:    "make it in an editor",
	}}
}

// compose returns d's text changed to say want.
func (d *Document) compose(want *ledger.Node, m *memory, noBlocks bool) (string, lesson, error) {
	if d.tree != nil {
		return splice(d.syntax, want, m, noBlocks)
	}
	s := tidy
	s.eol, s.noBlocks = lineEnding(d.text), noBlocks
	comments := d.text
	if strings.TrimRight(comments, lineBreaks) == comments && comments != "" {
		comments += s.eol
	}
	end := len(comments)
	if marker := strings.Index(s.eol+comments, s.eol+"..."); marker >= 0 {
		end = marker
	}
	return comments[:end] + s.document(want) + comments[end:], lesson{}, nil
}

// says reports whether got is want. Fields that << brings may come in another order.
func says(got, want *ledger.Node) bool {
	if got.Kind != want.Kind || got.Text != want.Text || len(got.Children) != len(want.Children) {
		return false
	}
	fields, wanted := got.Children, want.Children
	if !slices.EqualFunc(fields, wanted, func(a, b *ledger.Node) bool { return a.Key == b.Key }) && got.Kind == ledger.Mapping {
		byKey := func(a, b *ledger.Node) int { return strings.Compare(a.Key, b.Key) }
		fields, wanted = slices.SortedStableFunc(slices.Values(fields), byKey), slices.SortedStableFunc(slices.Values(wanted), byKey)
	}
	return slices.EqualFunc(fields, wanted, func(a, b *ledger.Node) bool {
		return (got.Kind != ledger.Mapping || a.Key == b.Key) && says(a, b)
	})
}
