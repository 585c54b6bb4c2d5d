package table

import (
	"slices"
	"strings"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/number"
)

// readEntry reads what a piece and a group have in common.
func (im *importer) readEntry(l *layout, r row, p *piece) weighing {
	if id := unguarded(l.cell(r, roleID)); im.ids[ledger.ID(id.text)] > 0 || strings.HasPrefix(id.text, "#") {
		p.remark(l.only[roleID], id)
	} else if p.id = id; !id.blank() {
		im.ids.Take(ledger.ID(id.text))
	}
	p.set(ledger.KeyTally, im.word(l.cell(r, roleTally), ""))
	p.set(ledger.KeyTries, im.word(l.cell(r, roleTries), ""))
	if !im.flag(l, r, roleObserved, true) {
		p.set(ledger.KeyObserved, wordNode(l.cell(r, roleObserved).with("false")))
	}
	p.set(ledger.KeyParameters, im.parameters(l, r))
	p.set(ledger.KeySampleSize, im.word(l.cell(r, roleSample), ""))
	numbers := im.weigh(l, r, p)
	for _, share := range [...]struct {
		key ledger.Key
		of  role
	}{{ledger.KeyDoubt, roleDoubt}, {ledger.KeyHowSure, roleHowSure}} {
		if c := l.only[share.of]; c != nil {
			p.set(share.key, im.word(r.cell(c.index), c.unit))
		}
	}
	p.set(ledger.KeyWhy, textNode(unguarded(l.cell(r, roleWhy))))
	if im.flag(l, r, roleParked, false) {
		p.set(ledger.KeyParked, wordNode(l.cell(r, roleParked).with("true")))
	}
	for i, c := range r.cells {
		switch col := l.columns[i]; {
		case c.blank():
		case col.role == roleNotes, col.role == roleUnknown, col.role == roleKind && l.statedPurpose(r) == unstated,
			isSkipped(col.role) && !isFigure(c) && !isPlaceholder(c.text) && c.flaw == sound:
			p.remark(col, c)
		}
	}
	return numbers
}

func isSkipped(r role) bool { return r == rolePosterior || r == roleDerived || r == rolePrior }

// word returns a number cell as a node, or nil if it is blank or at fault.
func (im *importer) word(c cell, u unit) *ledger.Node {
	c, f := im.figure(c, u)
	if f != nil {
		im.faults = append(im.faults, *f)
		return nil
	}
	return wordNode(c)
}

func (im *importer) parameters(l *layout, r row) *ledger.Node {
	counts := make([]*ledger.Node, len(l.tuned))
	for h, c := range l.tuned {
		if c != nil {
			counts[h] = im.word(r.cell(c.index), "")
		}
	}
	if len(counts) == 0 {
		return nil
	}
	var both piece
	both.set(ledger.KeyIfTrue, counts[0])
	both.set(ledger.KeyIfFalse, im.perRival(counts[1:]))
	return inlineMap(both.fields)
}

func inlineMap(fields []*ledger.Node) *ledger.Node {
	if len(fields) == 0 {
		return nil
	}
	const fitOnALine = 4
	return &ledger.Node{Kind: ledger.Mapping, Inline: len(fields) <= fitOnALine, At: fields[0].At, Children: fields}
}

// perRival returns one value if it holds for every rival, and otherwise a map by id.
func (im *importer) perRival(values []*ledger.Node) *ledger.Node {
	switch {
	case len(values) == 0:
		return nil
	case !im.hasRivals(), len(values) == len(im.hypotheses)-1 && !slices.ContainsFunc(values, func(n *ledger.Node) bool { return !n.Equal(values[0]) }):
		return values[0]
	}
	var byID piece
	for i, value := range values {
		byID.set(ledger.Key(im.hypotheses[i+1].id), value)
	}
	return inlineMap(byID.fields)
}

// weigh gives p its chances or, where they are not all there, its ratio.
func (im *importer) weigh(l *layout, r row, p *piece) weighing {
	chances := make([]estimate, len(l.chances))
	nodes := make([]*ledger.Node, len(l.chances))
	complete := len(chances) > 0
	for h, s := range l.chances {
		chances[h] = im.estimate(r, s, parseLikelihood)
		nodes[h], complete = wordNode(chances[h].cell), complete && (chances[h].bad || !chances[h].blank())
		keepMiddle(r, s, p)
	}
	if complete || !slices.ContainsFunc(l.ratios, func(s slot) bool { return s.holds(r) }) {
		if len(nodes) > 0 {
			p.set(ledger.KeyIfTrue, nodes[0])
			p.set(ledger.KeyIfFalse, im.perRival(nodes[1:]))
		}
		if !complete {
			for _, c := range l.skippedRatios {
				if stranded := r.cell(c.index); isFigure(stranded) {
					im.fail(stranded.at, "this row has its number only under "+c.name()+", which is not counted", "put it in the same column as the other rows' numbers")
				}
			}
			return weighing{}
		}
		numbers := weighing{chances: chances, ratio: chances[0].value.Over(chances[1].value), counted: true}
		im.crossCheck(l, r, p, numbers)
		return numbers
	}
	for h, e := range chances {
		if !e.blank() {
			p.remark(l.chances[h].first(), e.cell)
		}
	}
	var ratio estimate
	nodes = make([]*ledger.Node, len(l.ratios))
	for h, s := range l.ratios {
		ratio = im.estimate(r, s, number.ParseRatio)
		nodes[h] = wordNode(ratio.cell)
		keepMiddle(r, s, p)
		im.below = im.below || p.side == ledger.Against && !ratio.blank() && ratio.value.LnLow < 0
		if p.side == ledger.Against && ratio.value.LnHigh > 0 && !s.first().directed && im.against.blank() {
			im.against = ratio.cell
		}
	}
	if nodes[0] == nil {
		nodes[0] = im.perRival(nodes[1:])
	}
	p.set(ledger.KeyRatio, nodes[0])
	return weighing{ratio: ratio.value, counted: true}
}

// keepMiddle keeps a best guess that a range has taken the place of.
func keepMiddle(r row, s slot, p *piece) {
	if middle := s[whole]; middle != nil && (slot{lowEnd: s[lowEnd]}).holds(r) && !r.cell(middle.index).blank() {
		p.remark(middle, r.cell(middle.index))
	}
}
