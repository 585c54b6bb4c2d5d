package store

import (
	"hash/fnv"
	"strconv"

	"example.com/worksheet/ledger"
)

// pair says that the child at one index of an old list or map is the child at another of the new.
type pair struct{ old, new int }

// align returns, in order, the children that an edit kept or changed. The others were removed or added.
func align(kind ledger.Kind, old, next []*ledger.Node) []pair {
	position := func(n *ledger.Node) ledger.Position {
		if kind == ledger.Mapping {
			return n.KeyAt
		}
		return n.At
	}
	pairs := make([]pair, 0, len(next)+1)
	from, i := pair{}, 0
	for j, child := range next {
		if position(child) == (ledger.Position{}) {
			continue
		}
		for i < len(old) && position(old[i]) != position(child) {
			i++
		}
		if i == len(old) {
			break
		}
		pairs = append(alignByContent(pairs, kind, old[:i], next[:j], from), pair{i, j})
		from = pair{i + 1, j + 1}
	}
	return alignByContent(pairs, kind, old, next, from)
}

// alignByContent pairs up the children from an index on that have no place in the text
// to go by: fields by key, and items by value or else, where their numbers agree, in order.
func alignByContent(pairs []pair, kind ledger.Kind, old, next []*ledger.Node, from pair) []pair {
	if from.old == len(old) || from.new == len(next) {
		return pairs
	}
	identity := func(n *ledger.Node) fingerprint {
		if kind == ledger.Mapping {
			return fingerprintOf(ledger.Text(n.Key))
		}
		return fingerprintOf(n)
	}
	inOrder := func(to pair) {
		if kind == ledger.Sequence && to.old-from.old == to.new-from.new {
			for k := range to.old - from.old {
				pairs = append(pairs, pair{from.old + k, from.new + k})
			}
		}
	}
	places := map[fingerprint][]int{}
	for i := from.old; i < len(old); i++ {
		id := identity(old[i])
		places[id] = append(places[id], i)
	}
	for j := from.new; j < len(next); j++ {
		id := identity(next[j])
		for len(places[id]) > 0 && places[id][0] < from.old {
			places[id] = places[id][1:]
		}
		if len(places[id]) > 0 {
			match := pair{places[id][0], j}
			inOrder(match)
			pairs, from = append(pairs, match), pair{match.old + 1, j + 1}
		}
	}
	inOrder(pair{len(old), len(next)})
	return pairs
}

// fingerprint stands for what some values say, whatever their style. Nothing
// rests on two being distinct, since every new text is parsed and compared.
type fingerprint uint64

func fingerprintOf(nodes ...*ledger.Node) fingerprint {
	hash := fnv.New64a()
	hash.Write(appendContent(nil, nodes))
	return fingerprint(hash.Sum64())
}

func appendContent(to []byte, nodes []*ledger.Node) []byte {
	for _, n := range nodes {
		to = append(strconv.AppendInt(append(to, byte(n.Kind)), int64(len(n.Key)), 10), n.Key...)
		to = append(strconv.AppendInt(append(to, 0), int64(len(n.Text)), 10), n.Text...)
		to = append(appendContent(to, n.Children), 0xFF)
	}
	return to
}
