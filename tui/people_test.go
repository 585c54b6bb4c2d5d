package tui

import (
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
)

// revealed returns the owner of twoPieces looking at a result of 50%.
func revealed(t *testing.T) *user {
	return open(t, twoPieces).Answer("60", "30", "80", "40", "").Sees("50%")
}

func TestAnotherPersonWeighsBlindAndTouchesNothingOfTheOwners(t *testing.T) {
	owner := revealed(t)
	before := owner.file()
	u := openAs(t, owner.path, "skeptic").Sees("Answering as skeptic").Answer("15").DoesNotSee("20%").Answer("10", "").
		DoesNotSee("60%").Answer("50", "50", "40", "40", "").Sees("10%").Type("c").Sees("owner", "skeptic", "50%")
	for line := range strings.Lines(before) {
		u.Saved(line)
	}
	u.Saved("views: skeptic: gut: 15% prior: 10% evidence: diary: if_true: 50%")
}

func TestChangingWhatOthersHaveWeighedSaysSoFirst(t *testing.T) {
	u := open(t, twoPieces+"views:\n  skeptic:\n    evidence:\n      diary: {ratio: 7}\n").Press(tea.KeyCtrlO).DoesNotSee("A tally").Press(tea.KeyEsc, tea.KeyEsc).
		Choose("Look over", "Slept badly", "Reword").Sees("weighed by skeptic").Press(tea.KeyEsc).
		Choose("Delete").Sees("weighed by skeptic").DoesNotSee("7").Choose("Yes").NotSaved("ratio: 7")
	u.Press(tea.KeyCtrlZ).Saved("diary: {ratio: 7}")
}

func TestHindsightKeepsTheFirstAnswersAndSaysHowFarChangesMoved(t *testing.T) {
	u := revealed(t).Type("p").Choose("Slept badly", "See or change").Answer("90", "").Saved("first: {if_true: 60%, if_false: 30%}").
		Choose("See or change").Answer("", "45").Saved("first: {if_true: 60%, if_false: 30%}").
		Choose("See or change").Answer("", "30").Press(tea.KeyEsc, tea.KeyEsc)
	u.Sees("from 50% to 60%").NotSaved("step:")
}

func TestAReturnVisit(t *testing.T) {
	u := revealed(t).Reopen().Sees("Anything new since").DoesNotSee("%").Choose("Add evidence").Sees("today").Answer("65", "", "Decaf changed nothing", "").
		Sees("Decaf changed nothing", "even if").Answer("").Sees("[RELATED]").Answer("").Reopen().Sees("Decaf").Answer("20", "60", "")
	u.Sees("25%", "50%", "65%", "Decaf changed nothing")
	if n := strings.Count(u.file(), "blind: true"); n != 2 {
		t.Errorf("%d blind reveals, want 2", n)
	}
}

func TestWeighingAfreshKeepsTheFirstAnswers(t *testing.T) {
	revealed(t).Reopen().Choose("Weigh everything", "Yes").Answer("70", "", "", "").Sees("Slept badly").DoesNotSee("60%").
		Saved("first: {if_true: 60%, if_false: 30%}", "first: {if_true: 80%, if_false: 40%}")
}

func TestLookingAtTheResultMakesWhatFollowsNotBlind(t *testing.T) {
	u := revealed(t)
	before := u.file()
	if u = u.Reopen().Choose("See the result").Sees("50%"); u.file() != before {
		t.Errorf("looking changed the file:\n%s", u.file())
	}
	u.Type("a").Answer("More", "", "", "", "", "20", "10", "").Saved("blind: false").NotSaved("step:")
}

func TestASittingUncoversAnswersTogether(t *testing.T) {
	u := open(t, "").Answer("It will ship on time").Press(tea.KeyCtrlO).Choose("Do this together").Answer("optimist, skeptic").
		Sees("optimist’s turn").Answer("91").Sees("skeptic’s turn").Answer("11", "61", "").DoesNotSee("61").Answer("21", "").
		Sees("61%", "21%").DoesNotSee("91").Answer("", "The demo worked", "", "", "").Choose("Yes").
		Answer("83", "43").Sees("skeptic’s turn").DoesNotSee("83", "43").Press(tea.KeyShiftTab).DoesNotSee("83", "43").
		Answer("").Choose("Yes").Answer("73", "63").Sees("83%", "43%", "73%", "63%").
		Choose("skeptic revises").Answer("", "53").Sees("53%", "83%").Answer("", "")
	u.Sees("optimist", "skeptic", "75%", "27%").NotSaved("step:")
	if n := strings.Count(u.file(), "blind: true"); n != 2 {
		t.Errorf("%d blind reveals, want one each", n)
	}
}

// The facilitator's guide quotes this count.
func TestKeystrokesOfASitting(t *testing.T) {
	const sitting = "belief: B\npeople: [a, b]\nprior: equal\nstep: weigh\nrivals: [{id: x}, {id: y}, {id: z}]\nviews: {b: {prior: equal}}\nevidence:\n"
	u, keys := open(t, sitting+strings.Repeat("- text: E\n", 7)), 0
	for answers := 0; !strings.Contains(u.screen(), "Ready"); keys++ {
		if len(u.app.question.Scale) > 0 {
			// One, two or three steps along the scale, by turns.
			for range answers%3 + 1 {
				u.Press(tea.KeyUp)
				keys++
			}
			answers++
		}
		u.Press(tea.KeyEnter)
	}
	if keys != 174 {
		t.Errorf("weighing took %d keys, want 174", keys)
	}
}
