package store

import (
	"errors"
	"io"
	"strings"

	"gopkg.in/yaml.v3"

	"example.com/worksheet/ledger"
)

// syntax is a text parsed as YAML, but not yet given meaning.
type syntax struct {
	text string
	// tree is nil if the text holds at most comments, or could not be parsed.
	tree     *ledger.Node
	problems ledger.Problems
	// anchored and aliased are the values written with &name and as *name.
	anchored, aliased map[*ledger.Node]bool
	// merges has the maps that use <<.
	merges map[*ledger.Node]merge
}

// merge is how a map with << differs from its text.
type merge struct {
	// entry is the << field, and fields the children that stand in its place.
	entry  *ledger.Node
	fields []*ledger.Node
}

func parseSyntax(text string) *syntax {
	s := &syntax{text: text, problems: overcrowded(text)}
	if s.problems != nil {
		return s
	}
	// The library may drop the first character of the lines near a stray byte order mark.
	if mark := strings.Index(text, "\ufeff"); mark >= 0 {
		s.problems = ledger.Problems{strayCharacter(newSource(text), mark)}
		return s
	}
	input := strings.NewReader(text)
	root, second, err := decode(input)
	if err != nil {
		if tidied := withoutIdleTabs(text); tidied != text {
			text, input = tidied, strings.NewReader(tidied)
			root, second, err = decode(input)
		}
	}
	switch {
	case err != nil:
		s.problems = ledger.Problems{diagnose(text, len(text)-input.Len(), err)}
	case second != nil:
		s.problems = ledger.Problems{secondDocument(second)}
	case root != nil:
		s.build(root)
	}
	return s
}

// decode returns the content of the first document that has any, and the next such document.
func decode(input io.Reader) (root, second *yaml.Node, err error) {
	decoder := yaml.NewDecoder(input)
	for {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return root, nil, nil
		case err != nil:
			return nil, nil, err
		case isNull(document.Content[0]) && document.Content[0].Value == "":
		case root != nil:
			return root, &document, nil
		default:
			root = document.Content[0]
		}
	}
}

func isNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Tag == "!!null" }

func positionOf(n *yaml.Node) ledger.Position {
	return ledger.Position{Line: int32(n.Line), Column: int32(n.Column)}
}
