// Worksheet audits a belief: write down the case for and against, weigh each
// piece of evidence with the total out of sight, and let arithmetic do the adding.
//
// This package knows only arguments, streams and exit codes. Begin with
// root.go, which lists the commands; each has a file of its own.
package main

import (
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"example.com/worksheet/cmd/worksheet/internal/earlyterm"
)

func main() {
	earlyterm.Restore()
	collectLessOften()
	cobra.MousetrapHelpText = "" // A double click on Windows opens the home screen.
	cobra.EnableCommandSorting = false

	os.Exit(finish(newRoot().Execute()))
}

// collectLessOften spares the garbage collector work that frees little, since
// most of what reading a worksheet allocates stays in use. Near the soft limit
// it works as hard as it must. The user's own GOGC or GOMEMLIMIT wins.
func collectLessOften() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(300)
		debug.SetMemoryLimit(768 << 20)
	}
}
