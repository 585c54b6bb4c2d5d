// Package plain asks the guide's questions as line prompts with no escape
// codes, for screen readers and pipes. Begin with [Run].
package plain

import (
	"bufio"
	"errors"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/guide"
	"example.com/worksheet/tui/shelf"
)

// The commands that plain mode handles itself. The guide's are typed the same way, after a slash.
const (
	commandHelp  guide.Command = "help"
	commandQuit  guide.Command = "quit"
	commandClear guide.Command = "clear"
)

func commandName(command guide.Command) string { return "/" + string(command) }

type conversation struct {
	guide *guide.Guide
	in    io.Reader
	printer
}

// Run leads an audit of the worksheet at path, or starts at home for an empty
// path. It ends when the user leaves or the input does, with every answer saved.
func Run(in io.Reader, out io.Writer, path string, as ledger.Name) error {
	g, err := shelf.Start(path, as, commandName)
	if err != nil {
		return err
	}
	c := conversation{guide: g, in: in, printer: printer{out: bufio.NewWriter(out)}}
	c.say("Type an answer and press Enter. " + commandName(commandHelp) + " explains a question, and " + commandName(commandQuit) + " leaves.")
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, ledger.MaxBytes)
	for asked := (*guide.Question)(nil); !g.Finished(); {
		for g.Question().Choices.Growing {
			time.Sleep(2 * time.Millisecond)
			g.Refresh()
		}
		if q := g.Question(); q != asked {
			asked = q
			c.ask(q)
		}
		if err := c.prompt(); err != nil {
			return err
		}
		if !lines.Scan() || strings.TrimSpace(lines.Text()) == commandName(commandQuit) {
			break
		}
		if err := c.take(strings.TrimSpace(lines.Text())); err != nil {
			c.say("Not taken: " + guide.Explain(err))
		}
	}
	c.say("")
	if g.Unsaved() {
		return errors.Join(c.out.Flush(), errors.New(g.Farewell()))
	}
	c.sayWhole(g.Farewell())
	return errors.Join(c.out.Flush(), lines.Err())
}

// take acts on one line of input.
func (c *conversation) take(line string) error {
	q := c.guide.Question()
	if command, typed, ok := parseCommand(line, q); ok {
		return c.do(command, typed)
	}
	if strings.HasPrefix(line, "//") {
		line = line[1:]
	}
	if q.Kind == guide.OneOf || q.Kind == guide.ManyOf {
		return c.pick(line)
	}
	if q.Kind == guide.Page && line != "" {
		return errors.New("press Enter alone to go on")
	}
	if line == "" {
		line = q.Typed
	}
	return c.answer(line)
}

// parseCommand reads "/word" with any text after it. Anything else, such as a path, is an answer.
func parseCommand(line string, q *guide.Question) (command guide.Command, typed string, ok bool) {
	switch {
	case line == "?":
		return commandHelp, "", true
	case line == "=" && q.Kind == guide.Estimate:
		return guide.Same, "", true
	}
	word, typed, _ := strings.Cut(line, " ")
	word, ok = strings.CutPrefix(word, "/")
	return guide.Command(word), typed, ok && word != "" && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") == ""
}

func (c *conversation) answer(text string) error {
	q := c.guide.Question()
	echo := q.Echo(text)
	// If the answer cannot be saved, it is there at the next visit.
	if echo.Problem == "" {
		c.guide.Type(text)
	}
	if err := c.guide.Answer(guide.Answer{Text: text}); err != nil {
		c.guide.Type(q.Typed)
		return err
	}
	if echo.Chance != nil {
		c.say("Read as " + echo.Reading + ".")
	}
	if echo.Remark != "" {
		c.say(echo.Remark)
	}
	return nil
}

func (c *conversation) pick(line string) error {
	q := c.guide.Question()
	var picked []int
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return r == ' ' || r == ',' }) {
		n, err := strconv.Atoi(word)
		if err != nil && q.Choices.Len > listsUpTo || err != nil && q.Choices.Searchable {
			c.list(q.Choices, line)
			return nil
		}
		if err != nil {
			return errors.New("type the number of a choice")
		}
		picked = append(picked, n-1)
	}
	if picked == nil && q.Kind == guide.OneOf {
		picked = []int{0}
	}
	return c.guide.Answer(guide.Answer{Picked: picked})
}

func (c *conversation) do(command guide.Command, typed string) error {
	q := c.guide.Question()
	offered := slices.ContainsFunc(q.Offers, func(o guide.Offer) bool { return o.Command == command })
	switch {
	case command == commandHelp:
		c.help(q)
		return nil
	case command == commandClear && q.Kind < guide.OneOf:
		return c.answer("")
	case !offered:
		return errors.New(commandName(command) + " does nothing here. To begin an answer with a slash, type two")
	case command == guide.EditFile:
		if err := c.edit(); err != nil {
			return err
		}
	}
	return c.guide.Do(command, typed)
}

func (c *conversation) edit() error {
	editor, err := shelf.Editor(c.guide.Whereabouts())
	if err != nil {
		return err
	}
	// Piped answers must not be fed to the editor.
	if file, ok := c.in.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
			editor.Stdin = file
		}
	}
	editor.Stdout, editor.Stderr = os.Stdout, os.Stderr
	return editor.Run()
}
