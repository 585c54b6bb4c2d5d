package main

import (
	"cmp"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"example.com/worksheet/ledger"
	"example.com/worksheet/store/table"
)

func newImport() *cobra.Command {
	var to destination
	var options table.Options
	command := &cobra.Command{
		Use:   "import TABLE",
		Short: "Turn a spreadsheet or a Markdown table into a worksheet",
		Long: `Turn a table of evidence (CSV, TSV, XLSX, Markdown or .bayes.md) into a
worksheet. Its first hypothesis is the belief. How each column was read, and
what was skipped, is said on stderr. A TABLE of - reads stdin.`,
		Example: `  worksheet import evidence.xlsx -o sleep.yaml
  worksheet import notes.md --belief "Coffee ruins my sleep" --prior 20-50%
  worksheet import evidence.csv | worksheet eval -`,
		SuggestFor:        []string{"convert"},
		ValidArgsFunction: byPosition(tableFiles),
		RunE: func(_ *cobra.Command, args []string) error {
			if err := cmp.Or(to.check(args[0]), checkPrior(options.Prior)); err != nil {
				return err
			}
			imported, err := importTable(args[0], options)
			if err != nil {
				return err
			}
			for _, note := range imported.Notes {
				say(note)
			}
			return to.write(imported.YAML)
		},
	}
	to.addFlags(command)
	command.Flags().StringVar(&options.Belief, "belief", "", "the belief's `TEXT`, in place of the table's")
	command.Flags().StringVar(&options.Prior, "prior", "", "its `CHANCE` before the evidence, in place of the table's")
	completeFlag(command, "belief", cobra.NoFileCompletions)
	completeFlag(command, "prior", cobra.NoFileCompletions)
	return command
}

// checkPrior has the ledger judge --prior by itself, so that a bad one is a wrong call and not a bad table.
func checkPrior(prior string) error {
	if prior == "" {
		return nil
	}
	_, problems := ledger.Read(ledger.Map(ledger.Field(ledger.KeyBelief, ledger.Text("Any")), ledger.Field(ledger.KeyPrior, ledger.Word(prior))))
	if problems.Failed() {
		return wrongCall("--prior: "+problems[0].Message, problems[0].Hint)
	}
	return nil
}

func importTable(path string, options table.Options) (_ *table.Imported, err error) {
	file := os.Stdin
	if path != standardStream {
		if file, err = os.Open(path); err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", path, systemCause(err))
		}
		defer file.Close()
	}
	imported, err := table.Import(path, file, options)
	if err != nil {
		return nil, placed(err.Error())
	}
	return imported, nil
}
