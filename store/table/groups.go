package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/worksheet/ledger"
)

// group gathers the rows that have the same words in the Group column.
type group struct {
	piece
	key, relation cell
	hasRow        bool
	members       []member
}

type member struct {
	*piece
	place int
}

func (im *importer) groupOf(l *layout, r row) *group {
	key := unguarded(l.cell(r, roleGroup))
	g := im.groupByKey[key.text]
	if g == nil {
		g = &group{key: key}
		g.text = key
		im.groupByKey[key.text], im.groups = g, append(im.groups, g)
	}
	switch relation := l.cell(r, roleRelation); {
	case g.relation.blank():
		g.relation = relation
	case !relation.blank() && !strings.EqualFold(relation.text, g.relation.text):
		im.fail(relation.at, "this group is already "+ledger.Quote(g.relation.text)+" in "+im.rowOf(g.relation.at), "give a group one relation")
	}
	return g
}

func (im *importer) join(l *layout, r row, p *piece) {
	if l.cell(r, roleGroup).blank() {
		if relation := l.cell(r, roleRelation); !isPlaceholder(relation.text) {
			im.fail(relation.at, "this piece has a relation but no group", "give the related pieces the same name under Group")
		}
		return
	}
	written := l.cell(r, rolePlace)
	place, err := strconv.Atoi(cmp.Or(written.text, "0"))
	if err != nil {
		im.fail(written.at, ledger.Quote(written.text)+" is not a place in a group", "number its pieces 1, 2, 3")
	}
	g := im.groupOf(l, r)
	g.members = append(g.members, member{p, place})
}

// readGroupRow reads a group's own words and, if it is joint, its numbers.
func (im *importer) readGroupRow(l *layout, r row) {
	g := im.groupOf(l, r)
	if g.hasRow {
		im.fail(l.cell(r, roleGroup).at, "this group already has a row of its own", "give each group its own name under Group")
	}
	g.text, g.hasRow = unguarded(l.cell(r, roleText)), true
	im.readEntry(l, r, &g.piece)
	for i, c := range r.cells {
		if pieceOnly := []role{roleSide, roleSource, roleDate, roleReply, roleSetAside, roleAsideWhy, roleInclude}; !c.blank() && slices.Contains(pieceOnly, l.columns[i].role) {
			g.remark(l.columns[i], c)
		}
	}
}

// groupNodes also gives an id to each member that lacks one.
func (im *importer) groupNodes() (nodes []*ledger.Node) {
	for _, g := range im.groups {
		if g.relation.blank() {
			im.fail(g.key.at, "the group "+ledger.Quote(g.key.text)+" has no relation", "write joint, same, chain, overlapping or independent under Relation")
			continue
		}
		slices.SortStableFunc(g.members, func(a, b member) int { return cmp.Compare(a.place, b.place) })
		items := &ledger.Node{Kind: ledger.Sequence, Inline: true, At: g.key.at}
		for _, m := range g.members {
			if m.id.blank() {
				m.id = m.text.with(string(im.ids.Fresh(m.text.text, "piece")))
			}
			items.Children = append(items.Children, textNode(m.id))
		}
		var own piece
		own.set(ledger.KeyItems, items)
		own.set(ledger.KeyRelation, wordNode(g.relation.with(strings.ToLower(g.relation.text))))
		nodes = append(nodes, g.node(g.key.at, own.fields...))
	}
	return nodes
}
