package guide

import (
	"fmt"
	"maps"
	"slices"

	"example.com/worksheet/ledger"
)

// Stage is a stop on the breadcrumb. The zero Stage is outside any audit.
type Stage uint8

// The stages. All but the last match ledger.Steps.
const (
	stageBelief Stage = iota + 1
	stagePrior
	stageFor
	stageAgainst
	stageRelated
	stageWeigh
	stageResult
)

// Stages returns the stages in order.
func Stages() []Stage {
	return []Stage{stageBelief, stagePrior, stageFor, stageAgainst, stageRelated, stageWeigh, stageResult}
}

func (s Stage) String() string {
	return [...]string{"", "Belief", "Prior", "For", "Against", "Related", "Weigh", "Result"}[s]
}

func stageOfStep(step ledger.Step) Stage { return Stage(slices.Index(ledger.Steps, step) + 1) }

// ask names a question. Drafts keep these names, so one that changes only costs a resume its exact place.
type ask string

// place is a question and what it is asked about. It survives a restart.
type place struct {
	Ask ask
	// Entry is the piece or group; Caption finds it again if it has no id and has moved.
	Entry   ledger.Ref  `json:",omitempty"`
	Caption string      `json:",omitempty"`
	Side    ledger.Side `json:",omitempty"`
	// Row is the hypothesis, reply or option, and Turn the person at a sitting.
	Row, Turn int
	// Held are earlier answers that cannot be saved until this one joins them.
	Held []string `json:",omitempty"`
	// From is where a side question returns to. It is nil on the main line.
	From *place `json:",omitempty"`
}

// then returns the place of another question about the same thing.
func (p place) then(next ask) place {
	p.Ask, p.Held = next, nil
	return p
}

// aside returns the place of a side question that comes back here.
func (p place) aside(next ask) place {
	side := p.then(next)
	side.From = &p
	return side
}

func (p place) row(h int) place {
	p.Row = h
	return p
}

func (p place) turn(person int) place {
	p.Turn = person
	return p
}

func (p place) holding(answers ...string) place {
	p.Held = slices.Concat(p.Held, answers)
	return p
}

func (p place) about(e *ledger.Entry) place {
	if p.Entry, p.Caption, p.Row = e.Ref(), "", 0; e.ID == "" {
		p.Caption = e.Caption()
	}
	return p
}

// or returns where a side question came from, or else the next place on the main line.
func (p place) or(next place) place {
	if p.From != nil {
		return *p.From
	}
	return next
}

// key tells questions apart.
func (p place) key() string {
	return fmt.Sprintf("%s|%s|%s|%s|%d|%d|%d", p.Ask, p.Entry, p.Caption, p.Side, p.Row, p.Turn, len(p.Held))
}

// entry returns what a place is about, or nil if that has gone.
func (g *Guide) entry(at place) *ledger.Entry {
	if at.Entry == "" {
		return nil
	}
	w := g.sheet()
	e := w.Entry(at.Entry)
	if at.Caption == "" || e != nil && e.Caption() == at.Caption {
		return e
	}
	if i := slices.IndexFunc(w.Evidence, func(p *ledger.Piece) bool { return p.Caption() == at.Caption }); i >= 0 {
		return &w.Evidence[i].Entry
	}
	return nil
}

// need is what must exist for a question to be asked.
type need uint8

const (
	needsNothing need = iota
	needsSheet
	needsEntry
	needsPiece
	// needsNumbers is an entry that is weighed, and needsTotal a reveal in this sitting.
	needsNumbers
	needsTotal
)

// route says how to build a question, and where on the main line it stands.
type route struct {
	build func(place) *Question
	stage Stage
	needs need
}

func (g *Guide) route(a ask) route {
	if g.routes == nil {
		g.routes = map[ask]route{}
		for _, step := range []map[ask]route{
			g.homeRoutes(), g.beliefRoutes(), g.priorRoutes(), g.evidenceRoutes(), g.relatedRoutes(),
			g.weighRoutes(), g.formRoutes(), g.resultRoutes(), g.commitRoutes(), g.menuRoutes(),
		} {
			maps.Copy(g.routes, step)
		}
	}
	return g.routes[a]
}

func (g *Guide) stage(at place) Stage {
	if at.From != nil {
		return g.stage(*at.From)
	}
	if stage := g.route(at.Ask).stage; stage != stageFor || at.Side == ledger.For {
		return stage
	}
	return stageAgainst
}

// holds reports whether the worksheet still has what a place needs.
func (g *Guide) holds(at place, needs need) bool {
	if needs == needsNothing || g.sheet() == nil {
		return needs == needsNothing
	}
	e := g.entry(at)
	switch needs {
	case needsEntry:
		return e != nil
	case needsPiece:
		return e != nil && e.AsPiece != nil
	case needsNumbers:
		return e != nil && e.NeedsNumbers() && at.Row < g.sheet().Hypotheses()
	case needsTotal:
		return g.seen
	}
	return true
}

// build returns the question at a place or, if it can no longer be asked, the nearest that can.
func (g *Guide) build(at place) *Question {
	r := g.route(at.Ask)
	if r.build == nil || !g.holds(at, r.needs) {
		return g.instead(at)
	}
	q := r.build(at)
	if q.at.Ask == "" {
		q.at = at
	}
	return q
}

func (g *Guide) instead(at place) *Question {
	if at.From != nil {
		return g.build(*at.From)
	}
	return g.build(g.resume())
}
