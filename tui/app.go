// Package tui draws the guide's questions on a terminal, and hands back the
// answers. It decides nothing about the audit.
//
// Begin with [Run] and the app in app.go, which only routes keys: to the guide
// (keys.go declares which), or to the control for the kind of question (entry.go,
// choices.go, page.go). frame.go and layout.go share out the screen.
package tui

import (
	"fmt"
	"os"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/guide"
	"example.com/worksheet/tui/shelf"
)

// Options say what to open.
type Options struct {
	// Path is a worksheet, or empty for the home screen.
	Path string
	// As is who is answering, or empty for the owner.
	As ledger.Name
}

// Run shows the screens until the user leaves.
func Run(options Options) error {
	g, err := shelf.Start(options.Path, options.As, keyName)
	if err != nil {
		return err
	}
	if _, err := tea.NewProgram(newApp(g), tea.WithAltScreen(), tea.WithFPS(120)).Run(); err != nil {
		return err
	}
	if farewell := g.Farewell(); farewell != "" {
		fmt.Fprintln(os.Stderr, farewell)
	}
	return nil
}

// control is the part of a screen that takes the answer.
type control interface {
	// press handles a key that is not the app's.
	press(tea.KeyMsg)
	answer() guide.Answer
	// types reports whether a printable key is text here, not a shortcut.
	types(key string) bool
	// height returns the fewest lines that it can work in, and the most that it can use.
	height(width int) (least, most int)
	view(width, room int) []string
	hints() []hint
}

type app struct {
	guide    *guide.Guide
	question *guide.Question
	control  control
	context  scroller
	// help is the page on top of the question, or nil.
	help *page
	// refusal says why the last answer was turned down.
	refusal       string
	width, height int
	polling       bool
}

func newApp(g *guide.Guide) *app {
	a := &app{guide: g}
	a.follow()
	return a
}

// follow draws whatever the guide now asks.
func (a *app) follow() {
	q := a.guide.Question()
	if q == a.question {
		return
	}
	a.question, a.context = q, scroller{blocks: q.Context, fromEnd: q.Latest}
	switch q.Kind {
	case guide.OneOf, guide.ManyOf:
		a.control = newChoices(q)
	case guide.Page:
		a.control = &page{body: q.Body}
	default:
		a.control = newEntry(q)
	}
}

type (
	pollMsg   struct{}
	editedMsg struct{ err error }
)

// poll looks again soon at a list that is still being read.
func (a *app) poll() tea.Cmd {
	if a.polling || !a.question.Choices.Growing {
		return nil
	}
	a.polling = true
	return tea.Tick(15*time.Millisecond, func(time.Time) tea.Msg { return pollMsg{} })
}

func (a *app) Init() tea.Cmd { return a.poll() }

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.width, a.height = msg.Width, msg.Height
	case tea.KeyMsg:
		cmd = a.keys(msg)
	case pollMsg:
		a.polling = false
		if list, ok := a.control.(*choices); ok && a.question.Choices.Growing {
			a.guide.Refresh()
			a.question = a.guide.Question()
			list.replace(a.question)
		}
	case editedMsg:
		a.report(a.guide.Do(guide.EditFile, ""))
		if msg.err != nil {
			a.refusal = "The editor ended with an error: " + msg.err.Error()
		}
	}
	if a.guide.Finished() {
		return a, tea.Quit
	}
	return a, tea.Batch(cmd, a.poll())
}

// keys takes apart runes that arrived together, which could otherwise spell the name of a key.
func (a *app) keys(msg tea.KeyMsg) (cmd tea.Cmd) {
	if msg.Type != tea.KeyRunes || msg.Paste || len(msg.Runes) == 1 {
		cmd = a.key(msg)
	} else {
		for _, r := range msg.Runes {
			a.key(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}})
		}
	}
	a.keepDraft()
	return cmd
}

func (a *app) keepDraft() {
	if e, ok := a.control.(*entry); ok && e.changed {
		e.changed = false
		a.guide.Type(e.answer().Text)
	}
}

func (a *app) key(msg tea.KeyMsg) tea.Cmd {
	pressed := msg.String()
	if msg.Paste {
		pressed = ""
	}
	switch {
	case keyQuit.is(pressed):
		return tea.Quit
	case a.help != nil:
		if a.help.press(msg); keyEnter.is(pressed) || keyHelp.is(pressed) || commandKeys()[guide.Menu].is(pressed) {
			a.help = nil
		}
		return nil
	case a.control.types(pressed):
	case keyHelp.is(pressed):
		a.help = helpPage(a.question, a.control)
		return nil
	case keyEnter.is(pressed) && a.question.Kind == guide.OneOf && len(a.control.answer().Picked) == 0:
		a.refusal = "Nothing matches. " + keyName(guide.Menu) + " clears the filter."
		return nil
	case keyEnter.is(pressed):
		a.report(a.guide.Answer(a.control.answer()))
		return nil
	case keyScroll.is(pressed) && a.context.overflows:
		a.context.press(pressed)
		return nil
	default:
		for _, offer := range a.question.Offers {
			if commandKeys()[offer.Command].is(pressed) {
				return a.run(offer.Command)
			}
		}
	}
	a.refusal = ""
	a.control.press(msg)
	if list, ok := a.control.(*choices); ok && list.takeChosen() {
		a.report(a.guide.Answer(list.answer()))
	}
	return nil
}

func (a *app) run(command guide.Command) tea.Cmd {
	a.keepDraft()
	if list, ok := a.control.(*choices); ok && command == guide.Menu && list.clearSearch() {
		return nil
	}
	if command != guide.EditFile {
		a.report(a.guide.Do(command, a.control.answer().Text))
		return nil
	}
	editor, err := shelf.Editor(a.guide.Whereabouts())
	if err != nil {
		a.report(err)
		return nil
	}
	return tea.ExecProcess(editor, func(err error) tea.Msg { return editedMsg{err} })
}

func (a *app) report(err error) {
	a.follow()
	if a.refusal = ""; err != nil {
		a.refusal = guide.Explain(err)
	}
}
