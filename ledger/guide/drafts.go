package guide

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/worksheet/ledger"
)

// bookmark is where one person left off, kept outside the worksheet.
type bookmark struct {
	At place
	// Standing describes the worksheet then. If it has changed, At may be stale.
	Standing string
	Typed    map[string]string
	// Seen and Visit are those of the audit.
	Seen  bool
	Visit visit
}

// Type notes half-typed text, so that it survives leaving the question or the program.
func (g *Guide) Type(text string) {
	q := g.question
	if g.file == nil || q.Kind >= OneOf {
		return
	}
	if g.drafts[q.ID] = text; text == q.answered {
		delete(g.drafts, q.ID)
	}
	g.saveDrafts()
}

// dropHalfTypedNumbers keeps abandoned numbers from anchoring a later visit. Half-typed words stay.
func (g *Guide) dropHalfTypedNumbers() {
	maps.DeleteFunc(g.drafts, func(key, _ string) bool {
		asked, _, _ := strings.Cut(key, "|")
		return slices.Contains([]ask{askGut, askPrior, askWeigh, askRatio, askWiden}, ask(asked))
	})
}

func (g *Guide) standing() string {
	w := g.sheet()
	if w == nil {
		return ""
	}
	v := g.pace()
	return fmt.Sprint(v.Step, len(v.History), len(w.Evidence), len(g.unweighed()))
}

func (g *Guide) bookmarks() map[ledger.Name]bookmark {
	marks := map[ledger.Name]bookmark{}
	if json.Unmarshal(g.file.Draft(), &marks) != nil || marks == nil {
		return map[ledger.Name]bookmark{}
	}
	return marks
}

// loadDrafts returns the place to open at.
func (g *Guide) loadDrafts() place {
	mark := g.bookmarks()[g.as]
	g.drafts = map[string]string{}
	maps.Copy(g.drafts, mark.Typed)
	g.visit = mark.Visit
	midAnswer := mark.Typed[mark.At.key()] != "" || len(mark.At.Held) > 0
	unchanged := mark.Standing == g.standing()
	resume := g.resume()
	switch {
	case mark.At.Ask == "" || g.sheet() == nil:
		return resume
	case resume.Ask == askReturn:
		// After a reveal, only an unfinished answer comes before the return visit.
		if midAnswer && unchanged {
			g.seen = mark.Seen
			return mark.At
		}
	case (midAnswer || unchanged) && g.stage(mark.At) != stageResult:
		return mark.At
	}
	return resume
}

// saveDrafts is best effort: a draft that cannot be kept must not stop an audit that can.
func (g *Guide) saveDrafts() {
	if g.file == nil {
		return
	}
	at := g.question.at
	for at.From != nil && slices.Contains([]ask{askTrouble, askCopy, askMenu, askWho}, at.Ask) {
		at = *at.From
	}
	marks := g.bookmarks()
	marks[g.as] = bookmark{At: at, Standing: g.question.standing, Typed: g.drafts, Seen: g.seen, Visit: g.visit}
	if len(g.drafts) == 0 && len(at.Held) == 0 && (g.sheet() == nil || g.stage(at) == stageResult) {
		delete(marks, g.as)
	}
	var data []byte
	if len(marks) > 0 {
		data, _ = json.Marshal(marks)
	}
	_ = g.file.SaveDraft(data)
}
