package main

import (
	"github.com/spf13/cobra"

	"example.com/worksheet/ledger"
)

func newSchema() *cobra.Command {
	return &cobra.Command{
		Use:   "schema",
		Short: "Print the file format as a JSON Schema, for editors",
		Long: `Print the file format as a JSON Schema, with which an editor can complete and
explain keys. Most find it by a first line in the worksheet such as:

  # yaml-language-server: $schema=worksheet.schema.json`,
		Example:           `  worksheet schema > worksheet.schema.json`,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			_, err := stdout.Write(ledger.Schema())
			return err
		},
	}
}
