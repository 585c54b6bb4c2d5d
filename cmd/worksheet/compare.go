package main

import (
	"github.com/spf13/cobra"

	"example.com/worksheet/ledger/posterior"
	"example.com/worksheet/ledger/report"
)

func newCompare() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "compare FILE",
		Short: "Set everyone's numbers side by side, and find the cruxes",
		Long: `Show each person's range on one axis, the range that everyone's numbers allow,
and the cruxes: the answers on which the disagreement turns. A person adds their
numbers with worksheet FILE --as NAME. A FILE of - reads stdin.`,
		Example: `  worksheet compare sleep.yaml
  worksheet example two-people | worksheet compare -`,
		SuggestFor:        []string{"diff"},
		ValidArgsFunction: byPosition(worksheetFiles),
		RunE: func(_ *cobra.Command, args []string) error {
			doc, err := load(args[0])
			if err != nil {
				return err
			}
			comparison := posterior.Compare(doc.Sheet)
			if asJSON {
				return report.WriteComparisonJSON(stdout, comparison)
			}
			return show(report.Comparison(comparison))
		},
	}
	jsonFlag(command, &asJSON)
	return command
}
