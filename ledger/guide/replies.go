package guide

import (
	"slices"

	"example.com/worksheet/ledger"
)

// lastOf returns the last question about a side: its last reply, or its list.
func (g *Guide) lastOf(side ledger.Side) place { return g.replyBefore(side, len(g.sheet().Evidence)) }

func (g *Guide) replyBefore(side ledger.Side, index int) place {
	for _, p := range slices.Backward(g.sheet().Evidence[:index]) {
		if listedOn(side, p) && !p.SetAside {
			return place{Ask: askReply, Side: side}.about(&p.Entry)
		}
	}
	return place{Ask: askList, Side: side}
}

// awaitingReply returns the pieces to ask about after a side's list. The second
// round also takes any that a reply has added to the first side.
func (g *Guide) awaitingReply(side ledger.Side) []*ledger.Piece {
	old := g.lead().WasCounted()
	return slices.DeleteFunc(slices.Clone(g.sheet().Evidence), func(p *ledger.Piece) bool {
		return p.Replied || p.SetAside || side == ledger.For && p.Side.Opposes() || g.passed[replyKey(p)] || old(&p.Entry)
	})
}

func replyKey(p *ledger.Piece) string { return "reply " + string(p.Ref()) }

// nextReply returns the next piece to reply to, other than the one at index done, or else the next step.
func (g *Guide) nextReply(side ledger.Side, done int) place {
	for _, p := range g.awaitingReply(side) {
		if p.Index != done {
			return place{Ask: askReply, Side: side}.about(&p.Entry)
		}
	}
	if side == ledger.For {
		return place{Ask: askList, Side: ledger.Against}
	}
	return place{Ask: askRelated}
}

func (g *Guide) askReply(at place) *Question {
	p := g.entry(at).AsPiece
	next := func() place {
		if at.From != nil {
			return *at.From
		}
		return g.nextReply(at.Side, p.Index)
	}
	prompt, otherSide := "How could this happen even if the belief is false?", ledger.Against
	switch {
	case p.Side.Opposes():
		prompt, otherSide = "How could this happen even if the belief is true?", ledger.For
	case p.Side == "":
		prompt, otherSide = "What else could explain this?", ""
	}
	answered := ""
	if at.Row < len(p.Replies) {
		answered = p.Replies[at.Row]
	}
	reply := func(ed *ledger.Editor, text string) {
		if g.passed[replyKey(p)] = text == ""; text != answered {
			ed.SetReply(p, at.Row, text)
		}
	}
	q := write(prompt, answered, func(text string) (move, error) {
		ed := g.edit(at)
		reply(ed, text)
		return save(ed, next())
	})
	q.show(strong(p.Text), quiet("The belief: "+quoted(g.sheet().Belief)))
	q.Placeholder, q.topic = "your best reply; Enter alone skips it", helpReply
	q.Aside = "If your reply is a new fact, " + g.KeyName(Add) + " also lists it on the other side."
	if len(p.Replies) == 0 {
		q.offer(None, "I looked and found none", func(string) (move, error) {
			ed := g.edit(at)
			ed.SetNoReply(p)
			return save(ed, next())
		})
	}
	q.offer(Add, "it is a new fact", func(typed string) (move, error) {
		if typed == "" {
			return move{}, refusal("type the reply first", "")
		}
		ed := g.edit(at)
		reply(ed, typed)
		ed.AddPiece(ledger.NewPiece{Text: typed, Side: otherSide})
		return move{edit: ed, to: next(), spends: true, notice: "Also listed on the other side."}, nil
	})
	if at.From == nil {
		side := g.filed(at.Side)
		q.Progress = Progress{"Reply", slices.Index(side, p) + 1, len(side)}
		q.back = new(g.replyBefore(at.Side, p.Index))
		q.offer(Skip, "skip the rest", func(string) (move, error) {
			for _, waiting := range g.awaitingReply(at.Side) {
				g.passed[replyKey(waiting)] = true
			}
			return goTo(next())
		})
	}
	return q
}
