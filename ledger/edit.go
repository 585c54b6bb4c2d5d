package ledger

import (
	"fmt"
	"slices"
)

// Edit is a change to a worksheet: operations that are applied in order, all or none.
type Edit []Op

// Op changes the value at Path from Old to New. A nil Old adds it and a nil New removes it.
type Op struct {
	Path     Path
	Old, New *Node
	// Regardless applies the operation whatever is there. It is for bookkeeping, which nobody typed.
	Regardless bool
}

// Path leads from the root of a tree to one value.
type Path []Hop

// Hop leads from a map or a list to one child. Make one with [At], [Named] or [Item].
type Hop struct {
	key  Key
	name string
	item *Node
	// near is the index to search outward from, and to insert a list item at.
	near int
}

// End is the index for an [Item] that belongs at the end of its list.
const End = 1 << 30

// At leads to one of the format's keys, however the file spells it.
func At(key Key) Hop { return Hop{key: key} }

// Named leads to a key that the user chose: an id or a person's name.
func Named[N ~string](name N) Hop { return Hop{name: string(name)} }

// Item leads to the list item, nearest the index near, whose key holds value.
// With an empty key, the item itself must equal value.
func Item(key Key, value *Node, near int) Hop { return Hop{key: key, item: value, near: near} }

// To returns a longer copy of p.
func (p Path) To(hops ...Hop) Path { return slices.Concat(p, hops) }

// Reversed returns the edit that undoes e.
func (e Edit) Reversed() Edit {
	reversed := make(Edit, len(e))
	for i, op := range e {
		op.Old, op.New = op.New, op.Old
		reversed[len(e)-1-i] = op
	}
	return reversed
}

// Insisting returns e with its changes made whatever they find. A new list item
// still clashes with one of the same id, which is somebody else's and must stay.
func (e Edit) Insisting() Edit {
	insisting := slices.Clone(e)
	for i, op := range e {
		insisting[i].Regardless = op.Old != nil || op.Path[len(op.Path)-1].item == nil
	}
	return insisting
}

// Clash is the error for an Op that finds neither its Old nor its New value.
type Clash struct {
	Op Op
	// Found is what is there now, or nil if it has gone.
	Found *Node
}

func (c *Clash) Error() string {
	what := "this entry"
	for _, hop := range c.Op.Path {
		if hop.item == nil && hop.key != "" {
			what = string(hop.key)
		}
	}
	switch {
	case c.Found.absent():
		return "what you were changing has meanwhile been removed from the file"
	case c.Found.Kind == Scalar:
		return fmt.Sprintf("%s has meanwhile been changed in the file to %s", what, Quote(c.Found.Text))
	}
	return what + " has meanwhile been changed in the file"
}

// Apply returns root with the edit made, or a *Clash. An Op whose New value is
// already in place is skipped. Maps and lists on the way to an added value are
// made as needed, and those that a removal empties are removed too.
//
// Root is left as it was. The result shares every untouched Node with it, and a
// changed map, list or field keeps its KeyAt, so a writer can tell what moved:
// maps and lists that were only entered also keep their At, while a New value's At is zero.
func Apply(root *Node, edit Edit) (*Node, error) {
	a := applier{copies: map[*Node]bool{}}
	for _, op := range edit {
		found, reachable := root.follow(op.Path)
		switch {
		case found.Equal(op.New):
		case !reachable || !op.Regardless && !found.Equal(op.Old):
			return nil, &Clash{Op: op, Found: found}
		default:
			root = a.set(root, op.Path, op.New)
		}
	}
	return root, nil
}

// follow returns the value at path, or nil, and whether a value could be put there.
func (n *Node) follow(path Path) (found *Node, reachable bool) {
	for i, hop := range path {
		if !n.absent() && n.Kind != hop.container() {
			return nil, false
		}
		if at := hop.find(n); at >= 0 {
			n = n.Children[at]
		} else if n = nil; hop.item != nil && i < len(path)-1 {
			return nil, false
		}
	}
	return n, true
}

func (h Hop) container() Kind {
	if h.item != nil {
		return Sequence
	}
	return Mapping
}

// find returns the index of the child that h leads to, or -1.
func (h Hop) find(parent *Node) int {
	if parent == nil {
		return -1
	}
	children := parent.Children
	start := min(h.near, len(children))
	for step := 0; step <= len(children); step++ {
		if i := start + step; i < len(children) && h.leadsTo(children[i]) {
			return i
		}
		if i := start - step - 1; i >= 0 && h.leadsTo(children[i]) {
			return i
		}
	}
	return -1
}

func (h Hop) leadsTo(child *Node) bool {
	switch {
	case h.item != nil && h.key == "":
		return child.Equal(h.item)
	case h.item != nil:
		return child.Get(h.key).Equal(h.item)
	case h.key != "":
		return spells(child.Key, string(h.key))
	}
	return child.Key == h.name
}

// place returns where a new child goes. A key follows the key table's order but
// never goes first, where it would have to share a list item's first line.
func (h Hop) place(children []*Node) int {
	switch {
	case h.item != nil:
		return min(h.near, len(children))
	case h.key == "":
		return len(children)
	}
	for at := len(children); at > 1; at-- {
		if before := rank(Key(fold(children[at-1].Key))); 0 <= before && before < rank(h.key) {
			return at
		}
	}
	return min(1, len(children))
}

// applier copies each map or list at most once, which keeps a long edit linear.
type applier struct{ copies map[*Node]bool }

func (a applier) set(n *Node, path Path, value *Node) *Node {
	if len(path) == 0 {
		return value.unplaced()
	}
	hop := path[0]
	n = a.own(n, hop.container())
	at := hop.find(n)
	if at < 0 {
		child := a.set(nil, path[1:], value)
		child.Key = ""
		if hop.item == nil {
			child.Key = string(hop.key) + hop.name
		}
		n.Children = slices.Insert(n.Children, hop.place(n.Children), child)
		return n
	}
	old := n.Children[at]
	child := a.set(old, path[1:], value)
	if child == nil || len(path) > 1 && len(child.Children) == 0 {
		n.Children = slices.Delete(n.Children, at, at+1)
		return n
	}
	child.Key, child.KeyAt = old.Key, old.KeyAt
	n.Children[at] = child
	return n
}

func (a applier) own(n *Node, kind Kind) *Node {
	if a.copies[n] {
		return n
	}
	owned := &Node{Kind: kind}
	if !n.absent() {
		*owned = *n
		owned.Children = slices.Clone(n.Children)
	}
	a.copies[owned] = true
	return owned
}

// unplaced returns a deep copy of n with no positions, or nil for an absent value.
func (n *Node) unplaced() *Node {
	if n.absent() {
		return nil
	}
	return n.deepCopy()
}

func (n *Node) deepCopy() *Node {
	c := &Node{Kind: n.Kind, Bare: n.Bare, Inline: n.Inline, Key: n.Key, Text: n.Text}
	for _, child := range n.Children {
		c.Children = append(c.Children, child.deepCopy())
	}
	return c
}
