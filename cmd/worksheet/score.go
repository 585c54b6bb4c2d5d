package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/posterior"
	"example.com/worksheet/ledger/report"
	"example.com/worksheet/store"
)

func newScore() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "score [DIR]",
		Short: "See whether your audits have beaten your gut",
		Long: `Score the resolved beliefs in DIR, or in your own folder: your gut against your
worksheets, and how well calibrated each was. It uses the numbers recorded at
the last blind reveal, so later edits don't count.`,
		Example: `  worksheet score
  worksheet score ~/forecasts --json`,
		SuggestFor:        []string{"stats", "calibration"},
		ValidArgsFunction: byPosition(folders),
		RunE: func(_ *cobra.Command, args []string) error {
			dir, err := folderOf(args)
			if err != nil {
				return err
			}
			var sheets []*ledger.Worksheet
			for _, file := range slices.SortedFunc(store.Scan(dir), func(a, b store.Listed) int { return strings.Compare(a.Path, b.Path) }) {
				if file.Err != nil {
					sayLeftOut(file.Err)
				} else {
					sheets = append(sheets, file.Sheet)
				}
			}
			card := posterior.Score(sheets)
			if asJSON {
				return report.WriteScorecardJSON(stdout, card)
			}
			return show(report.Scorecard(card))
		},
	}
	jsonFlag(command, &asJSON)
	return command
}
