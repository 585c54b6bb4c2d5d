package report

// draft is a report being put together.
type draft []Block

func (d *draft) add(blocks ...Block) { *d = append(*d, blocks...) }

// say adds a paragraph, unless text is empty.
func (d *draft) say(tone Tone, text string) {
	if text != "" {
		d.add(Paragraph{Text: text, Tone: tone})
	}
}

// follow is [draft.say] with no blank line above.
func (d *draft) follow(tone Tone, text string) {
	if text != "" {
		d.add(Paragraph{Text: text, Tone: tone, Tight: true})
	}
}

// section adds a heading, and the note that explains what follows.
func (d *draft) section(title, note string) {
	d.add(Heading{Text: title})
	d.follow(Quiet, note)
}

func tableOf[T any](items []T, columns []Column, row func(T) []string) Table {
	return Table{Columns: columns, Len: len(items), Row: func(i int) []string { return row(items[i]) }}
}

func itemsOf[T any](items []T, item func(T) Item) Items {
	return Items{Len: len(items), Item: func(i int) Item { return item(items[i]) }}
}

// note adds a field, unless text is empty.
func (item *Item) note(name, text string) {
	if text != "" {
		item.Fields = append(item.Fields, Field{name, text})
	}
}
