package guide

// Command is something to do other than answer.
type Command string

// The commands. A Question lists those that work on it.
const (
	Back     Command = "back"
	Menu     Command = "menu"
	Undo     Command = "undo"
	Redo     Command = "redo"
	Skip     Command = "skip"
	Same     Command = "same"
	None     Command = "none"
	More     Command = "more"
	Reason   Command = "reason"
	Source   Command = "source"
	Pieces   Command = "pieces"
	Add      Command = "add"
	Details  Command = "details"
	Compare  Command = "compare"
	EditFile Command = "editor"
)

// Offer is a Command that works now.
type Offer struct {
	Command Command
	// Label says what it does here. A Minor offer can wait for the help page.
	Label string
	Minor bool

	run func(typed string) (move, error)
}

func (q *Question) offer(command Command, label string, run func(typed string) (move, error)) {
	q.Offers = append(q.Offers, Offer{Command: command, Label: label, run: run})
}

// link offers a command that only leads elsewhere.
func (q *Question) link(command Command, label string, to place) {
	q.offer(command, label, func(string) (move, error) { return goTo(to) })
}
