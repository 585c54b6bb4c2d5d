// Package earlyterm stops Bubble Tea from questioning the terminal at start-up.
//
// Bubble Tea's init asks for the background colour, which stalls every command
// for five seconds on a terminal that does not answer, and swallows type-ahead
// on one that does. It does not ask a dumb terminal. Go initialises ready
// packages in import-path order, so this one, which needs only os, sets TERM to
// dumb first; main then calls [Restore]. The module path must therefore sort
// before github.com/charmbracelet.
package earlyterm

import "os"

var term, wasSet = os.LookupEnv("TERM")

func init() { _ = os.Setenv("TERM", "dumb") }

// Restore puts TERM back as the program found it.
func Restore() {
	if wasSet {
		_ = os.Setenv("TERM", term)
	} else {
		_ = os.Unsetenv("TERM")
	}
}
