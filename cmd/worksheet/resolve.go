package main

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"example.com/worksheet/ledger"
)

func newResolve() *cobra.Command {
	return &cobra.Command{
		Use:   "resolve FILE OUTCOME",
		Short: "Record how a belief turned out",
		Long: `Record how the belief turned out: true, false or the id of the rival that was
right. It then stops being due, and counts in worksheet score. To correct an
outcome, resolve it again.`,
		Example: `  worksheet resolve sleep.yaml false
  worksheet resolve sales.yaml season`,
		SuggestFor:        []string{"outcome"},
		ValidArgsFunction: byPosition(worksheetFiles, fromWorksheet(wordsAndRivals(ledger.CameTrue, ledger.CameFalse))),
		RunE:              func(_ *cobra.Command, args []string) error { return resolve(args[0], args[1]) },
	}
}

func resolve(path, typed string) error {
	var was, outcome ledger.Outcome
	err := update(path, func(sheet *ledger.Worksheet, editor *ledger.Editor) (err error) {
		if outcome, err = sheet.ParseOutcome(typed); err != nil {
			return wrongValue(err)
		}
		if was = sheet.Outcome; was != outcome {
			editor.Resolve(outcome, time.Now())
		}
		return nil
	})
	switch {
	case err != nil:
		return err
	case was == "":
		say(fmt.Sprintf("Resolved %s as %s.", path, outcome))
	case was == outcome:
		say(fmt.Sprintf("%s is already resolved as %s.", path, outcome))
	default:
		say(fmt.Sprintf("Changed the outcome in %s from %s to %s.", path, was, outcome))
	}
	return nil
}
