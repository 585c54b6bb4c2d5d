package ledger

import "slices"

// AddRival names another explanation.
func (ed *Editor) AddRival(text string) {
	id := freshID(text, "rival", func(id ID) bool { return ed.at(Path{At(KeyRivals), byID(id, End)}) != nil })
	ed.put(Path{At(KeyRivals), byID(id, End)}, Map(Field(KeyID, Text(string(id))), Field(KeyText, Text(text))))
}

func (ed *Editor) rival(h int) Path { return Path{At(KeyRivals), byID(ed.w.Rivals[h-1].ID, h-1)} }

// RewordRival changes the text of hypothesis h.
func (ed *Editor) RewordRival(h int, text string) { ed.put(ed.rival(h).To(At(KeyText)), Text(text)) }

// SetRivalPrior sets the person's prior for hypothesis h. With none, it takes what the others leave.
func (ed *Editor) SetRivalPrior(h int, chance string) {
	path := ed.rival(h)
	if !ed.view.IsOwner {
		path = ed.person(At(KeyRivals), Named(ed.w.Rivals[h-1].ID))
	}
	ed.put(path.To(At(KeyPrior)), optional(Word, chance))
}

// RemoveRival removes hypothesis h and everyone's numbers for it. Pieces filed
// under it are filed against the belief.
func (ed *Editor) RemoveRival(h int) {
	id := ed.w.Rivals[h-1].ID
	entries := make([]*Entry, 0, len(ed.w.Evidence)+len(ed.w.Groups))
	for _, p := range ed.w.Evidence {
		if entries = append(entries, &p.Entry); p.Side == Side(id) {
			ed.SetSide(p, Against)
		}
	}
	for _, g := range ed.w.Groups {
		entries = append(entries, &g.Entry)
	}
	for _, v := range ed.w.Views {
		as := ed.As(v)
		for _, e := range entries {
			for _, key := range []Key{KeyIfFalse, KeyRatio} {
				if n := v.Of(e).Node.Get(key); n != nil && n.Kind == Mapping {
					as.setEstimate(e, nil, At(key), Named(id))
				}
			}
		}
		if !v.IsOwner {
			ed.put(as.person(At(KeyRivals), Named(id)), nil)
		}
	}
	for _, e := range slices.DeleteFunc(entries, func(e *Entry) bool { return e.Form.Parameters == nil }) {
		counts := ed.entry(e).To(At(KeyParameters), At(KeyIfFalse))
		if each := ed.at(counts); each.Kind == Mapping && len(each.Children) == 1 {
			ed.put(counts, each.Children[0])
		} else if each.Kind == Mapping {
			ed.put(counts.To(Named(id)), nil)
		}
	}
	ed.put(ed.rival(h), nil)
}
