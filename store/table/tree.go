package table

import (
	"cmp"
	"path/filepath"
	"strings"

	"example.com/worksheet/ledger"
)

// tree lays out what has been gathered, with the keys in their usual order.
func (im *importer) tree(name string) *ledger.Node {
	im.spellOutHypotheses()
	var root piece
	root.set(ledger.KeyBelief, textNode(im.belief(name)))
	root.set(ledger.KeyGut, im.word(im.given[ledger.KeyGut], ""))
	var leverage piece
	for _, key := range []ledger.Key{ledger.KeyRate, ledger.KeyIfTrue, ledger.KeyIfFalse} {
		leverage.set(key, im.word(im.given[key], ""))
	}
	if prior := im.settlePrior(); !prior.blank() || len(leverage.fields) < 2 {
		root.set(prior.key, wordNode(prior.cell))
		for _, n := range leverage.fields {
			im.reasons = append(im.reasons, n.Key+": "+n.Text)
		}
	} else {
		root.set(ledger.KeyPrior, inlineMap(leverage.fields))
	}
	root.set(ledger.KeyPriorWhy, paragraphs(im.given[ledger.KeyPriorWhy], im.reasons))
	root.set(ledger.KeyThreshold, im.word(im.given[ledger.KeyThreshold], ""))
	root.set(ledger.KeyRivals, list(im.rivalNodes()))
	groups := im.groupNodes()
	evidence := make([]*ledger.Node, len(im.pieces))
	for i, p := range im.pieces {
		evidence[i] = p.node(p.text.at)
	}
	root.set(ledger.KeyEvidence, list(evidence))
	root.set(ledger.KeyGroups, list(groups))
	remarks := make([]string, len(im.remarks))
	for i, r := range im.remarks {
		remarks[i] = r.text
	}
	root.set(ledger.KeyNotes, paragraphs(im.given[ledger.KeyNotes], remarks))
	if revisit, err := ledger.ParseDate(im.given[ledger.KeyRevisit].text); err == nil {
		root.set(ledger.KeyRevisit, ledger.Word(revisit.String()))
	}
	root.set(ledger.KeyOutcome, wordNode(im.given[ledger.KeyOutcome]))
	return ledger.Map(root.fields...)
}

func list(items []*ledger.Node) *ledger.Node {
	if len(items) == 0 {
		return nil
	}
	return ledger.List(items...)
}

func paragraphs(first cell, rest []string) *ledger.Node {
	return textNode(first.with(trim(first.text + "\n" + strings.Join(rest, "\n"))))
}

func (im *importer) rivalNodes() (nodes []*ledger.Node) {
	for _, h := range im.hypotheses {
		if h.id != "" {
			rival := piece{id: h.name.with(h.id), text: h.name, notes: []string{h.notes.text}}
			rival.set(ledger.KeyPrior, im.word(h.prior, ""))
			nodes = append(nodes, rival.node(h.name.at))
		}
	}
	return nodes
}

// belief chooses the belief's words, and says where they came from. Words that it replaces go to the notes.
func (im *importer) belief(file string) cell {
	stated := im.given[ledger.KeyBelief]
	var named cell
	if len(im.hypotheses) > 0 {
		named = im.hypotheses[0].name
	}
	if im.opt.Belief != "" {
		if replaced := cmp.Or(stated.text, named.text); replaced != "" && !strings.EqualFold(replaced, im.opt.Belief) {
			im.remarks = append(im.remarks, remark{cell: stated.with("In the table, the belief was: " + replaced)})
		}
		return cell{text: im.opt.Belief}
	}
	const choose = "; --belief gives another"
	if !stated.blank() {
		return stated
	}
	if !im.hasRivals() || named.blank() {
		if defined, ok := im.takeRemark(func(r remark) bool { return r.value != "" && (r.label == "H" || r.label == "B") }); ok {
			return defined.with(defined.value)
		}
		if title, ok := im.takeRemark(im.isTitle); ok {
			im.note("the belief is the title in %s, %s"+choose, im.rowOf(title.at), ledger.Quote(title.text))
			return title.cell
		}
	}
	if !named.blank() {
		im.note("the belief is the first hypothesis, %s"+choose, ledger.Quote(named.text))
		return named
	}
	base, _, _ := strings.Cut(filepath.Base(strings.ToValidUTF8(file, "")), ".")
	belief := cmp.Or(trim(strings.NewReplacer("-", " ", "_", " ").Replace(base)), "My belief")
	im.note("the table states no belief, so it is %s for now"+choose, ledger.Quote(belief))
	return cell{text: belief}
}

// isTitle takes a short line by itself, above the evidence.
func (im *importer) isTitle(r remark) bool {
	return r.alone && len(r.text) <= longestLabel && !isFootnote(strings.TrimLeft(r.text, "# ")) && !isLabel(r.text) &&
		readHeading(r.text).role != roleText && (len(im.pieces) == 0 || r.at.Line < im.pieces[0].text.at.Line)
}
