package report

import (
	"io"
	"slices"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/number"
	"example.com/worksheet/ledger/posterior"
)

// WriteJSON writes a result for programs. What does not apply is null, and an
// infinite number is the string "Infinity" or "-Infinity".
func WriteJSON(out io.Writer, r *posterior.Result) error {
	return writeJSON(out, func(j *jsonWriter) {
		j.object("", func() {
			j.text("belief", r.Sheet.Belief)
			j.completeness(r)
			j.standing(r, 0)
			j.number("threshold", r.Sheet.Threshold.Value.Value())
			j.gut(r.View)
			j.weight("weight", r.Weight)
			j.chance("break_even_prior", r.BreakEven)
			j.rivals(r)
			jsonArray(j, "evidence", r.Places, func(p posterior.Place) { j.place(r, &p) })
			j.decision(r.Decision)
			jsonArray(j, "findings", r.Findings(), func(p ledger.Problem) {
				j.line("", func() {
					j.text("code", string(p.Code))
					j.textOrNull("id", string(p.Entry))
					j.text("message", p.Message)
					j.textOrNull("hint", p.Hint)
				})
			})
		})
	})
}

func (j *jsonWriter) completeness(r *posterior.Result) {
	j.flag("complete", len(r.Unweighed) == 0)
	jsonArray(j, "unweighed", r.Unweighed, func(e *ledger.Entry) {
		if e.AsGroup == nil {
			j.text("", string(e.Ref()))
			return
		}
		for _, member := range e.AsGroup.Members {
			j.text("", string(member.Ref()))
		}
	})
}

// standing writes the members that describe hypothesis h.
func (j *jsonWriter) standing(r *posterior.Result, h int) {
	if r.Standings == nil {
		j.null("prior", "posterior", "typical", "centre", "verdict")
		j.flag("firm", false)
		return
	}
	s := &r.Standings[h]
	j.chance("prior", &s.Prior)
	j.chance("posterior", &s.Exact)
	j.chance("typical", &s.Typical)
	if centre, ok := s.Centre(); ok {
		j.prob("centre", &centre)
	} else {
		j.null("centre")
	}
	j.text("verdict", string(s.Verdict))
	j.flag("firm", s.Firm)
}

func (j *jsonWriter) gut(v *ledger.View) {
	if v.Gut == nil {
		j.null("gut")
	} else {
		j.chance("gut", &v.Gut.Value)
	}
}

func (j *jsonWriter) rivals(r *posterior.Result) {
	h := 0
	jsonArray(j, "rivals", r.Sheet.Rivals, func(rival ledger.Rival) {
		h++
		j.object("", func() {
			j.text("id", string(rival.ID))
			j.text("text", rival.Text)
			j.standing(r, h)
			j.weight("belief_weight", &r.Balances[h-1].Together)
		})
	})
}

func (j *jsonWriter) place(r *posterior.Result, p *posterior.Place) {
	j.line("", func() {
		j.text("id", string(p.Piece.Ref()))
		j.text("text", p.Piece.Text)
		j.flag("counted", p.Status == posterior.Counted)
		if p.Status != posterior.Counted {
			j.null("weight", "without", "p_value")
			return
		}
		j.weight("weight", &p.Weight)
		if r.Belief() == nil {
			j.null("without")
		} else {
			j.chance("without", &p.Term.Without.Exact)
		}
		j.pValues(r.Sheet, posterior.PValues(p.Numbers.Form, r.View.Of(p.Numbers), r.Sheet.Hypotheses()))
	})
}

func (j *jsonWriter) pValues(w *ledger.Worksheet, values []*number.Prob) {
	if values == nil {
		j.null("p_value")
		return
	}
	j.line("p_value", func() {
		j.prob("if_true", values[0])
		if len(w.Rivals) == 0 {
			j.prob("if_false", values[1])
			return
		}
		j.line("if_false", func() {
			for i, rival := range w.Rivals {
				j.prob(jsonEscape(string(rival.ID)), values[i+1])
			}
		})
	})
}

func (j *jsonWriter) decision(d *posterior.Decision) {
	if d == nil {
		j.null("decision")
		return
	}
	j.object("decision", func() {
		jsonArray(j, "admissible", admissible(d), func(name string) { j.text("", name) })
		j.text("safest", d.Options[d.Safest].Option.Name)
		jsonArray(j, "options", d.Options, func(p posterior.Prospect) {
			j.line("", func() {
				j.text("name", p.Option.Name)
				j.number("low", p.Low)
				j.number("high", p.High)
			})
		})
		jsonArray(j, "switches", d.Switches, func(s posterior.Switch) {
			j.line("", func() {
				j.prob("at", &s.At)
				j.text("below", d.Options[s.Below].Option.Name)
				j.text("above", d.Options[s.Above].Option.Name)
			})
		})
	})
}

// WriteComparisonJSON writes a comparison for programs, in the manner of [WriteJSON].
func WriteComparisonJSON(out io.Writer, c *posterior.Comparison) error {
	return writeJSON(out, func(j *jsonWriter) {
		j.object("", func() {
			j.text("belief", c.Results[0].Sheet.Belief)
			jsonArray(j, "views", c.Results, func(r *posterior.Result) {
				j.object("", func() {
					j.text("name", r.View.Label())
					j.completeness(r)
					j.standing(r, 0)
					j.rivals(r)
				})
			})
			j.chance("together", c.Together)
			jsonArray(j, "cruxes", c.Cruxes, func(crux posterior.Crux) {
				j.line("", func() {
					j.text("id", string(crux.Ref()))
					j.number("move_db", number.ToDB(crux.Move))
					j.text("taker", c.Results[crux.Taker].View.Label())
					j.text("giver", c.Results[crux.Giver].View.Label())
				})
			})
		})
	})
}

// WriteScorecardJSON writes a scorecard for programs. With nothing scored, each score is null.
func WriteScorecardJSON(out io.Writer, s *posterior.Scorecard) error {
	return writeJSON(out, func(j *jsonWriter) {
		j.object("", func() {
			j.integer("count", s.Count)
			j.scores("gut", s.Gut, s.Count)
			j.scores("worksheet", s.Worksheet, s.Count)
			jsonArray(j, "left_out", s.LeftOut, func(o posterior.Omission) {
				j.line("", func() {
					j.text("belief", o.Sheet.Belief)
					j.text("why", string(o.Why))
				})
			})
			j.integer("unresolved", s.Unresolved)
		})
	})
}

func (j *jsonWriter) scores(key string, s posterior.Scores, count int) {
	j.object(key, func() {
		if count == 0 {
			j.null("brier", "log")
		} else {
			j.number("brier", s.Brier)
			j.number("log", s.Log)
		}
		filled := slices.DeleteFunc(slices.Clone(s.Bins), func(bin posterior.Bin) bool { return bin.Count == 0 })
		jsonArray(j, "calibration", filled, func(bin posterior.Bin) {
			j.line("", func() {
				j.number("mean", bin.Mean)
				j.integer("count", bin.Count)
				j.integer("happened", bin.Happened)
			})
		})
	})
}

// WriteListingsJSON writes listings for programs, as an array.
func WriteListingsJSON(out io.Writer, listings []Listing) error {
	return writeJSON(out, func(j *jsonWriter) {
		jsonArray(j, "", listings, func(l Listing) {
			j.line("", func() {
				j.text("path", l.Path)
				j.textOrNull("belief", l.Belief)
				j.text("status", l.Status)
				j.textOrNull("total", l.Total)
				j.flag("due", l.Due)
				j.flag("readable", l.stage != broken)
			})
		})
	})
}
