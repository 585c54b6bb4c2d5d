package main

import "github.com/spf13/cobra"

// newHelp stands in for cobra's own, which exits with 0 on an unknown command.
func newHelp() *cobra.Command {
	return &cobra.Command{
		Use:     "help [COMMAND]",
		Short:   "Explain a command, with examples",
		Example: `  worksheet help import`,
		ValidArgsFunction: byPosition(func(help *cobra.Command, _ []string, _ string) (names []string, _ cobra.ShellCompDirective) {
			for _, command := range help.Root().Commands() {
				if command.IsAvailableCommand() {
					names = append(names, cobra.CompletionWithDesc(command.Name(), command.Short))
				}
			}
			return names, cobra.ShellCompDirectiveNoFileComp
		}),
		RunE: func(help *cobra.Command, args []string) error {
			command, rest, _ := help.Root().Find(args)
			if len(rest) > 0 {
				return unknownCommand(help.Root(), args[0])
			}
			command.InitDefaultHelpFlag()
			command.InitDefaultVersionFlag()
			return command.Help()
		},
	}
}
