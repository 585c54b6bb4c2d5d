package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.com/worksheet/ledger"
)

func newAdd() *cobra.Command {
	var side, source string
	var replies []string
	command := &cobra.Command{
		Use:   "add FILE TEXT",
		Short: "Note a piece of evidence, to weigh at your next visit",
		Long: `Note a piece of evidence, with today's date and no numbers. The next visit asks
you to weigh it. A TEXT of - reads it from stdin; put -- before one that starts
with a hyphen.`,
		Example: `  worksheet add sleep.yaml "Slept well after an evening espresso"
  worksheet add sleep.yaml "Awake at 3 again" --side for --source Diary \
    --counter "The neighbours had a party"`,
		SuggestFor:        []string{"note"},
		ValidArgsFunction: byPosition(worksheetFiles),
		RunE: func(_ *cobra.Command, args []string) error {
			text, err := pieceText(args[1])
			if err != nil {
				return err
			}
			piece := ledger.NewPiece{Text: text, Source: strings.TrimSpace(source), Date: ledger.DateOf(time.Now())}
			for _, reply := range replies {
				if reply = strings.TrimSpace(reply); reply != "" {
					piece.Replies = append(piece.Replies, reply)
				}
			}
			return add(args[0], piece, side)
		},
	}
	command.Flags().StringVar(&side, "side", "", "file it on a `SIDE`: for, against or a rival's id")
	command.Flags().StringVar(&source, "source", "", "`TEXT` saying where it comes from")
	command.Flags().StringArrayVar(&replies, "counter", nil, "a `REPLY`: how it could happen anyway; may be repeated")
	completeFlag(command, "side", fromWorksheet(wordsAndRivals(ledger.For, ledger.Against)))
	completeFlag(command, "source", cobra.NoFileCompletions)
	completeFlag(command, "counter", cobra.NoFileCompletions)
	return command
}

// pieceText returns the argument or, for -, what stdin holds.
func pieceText(arg string) (string, error) {
	if arg == standardStream {
		// One byte past the limit is enough for the save to refuse it.
		data, err := io.ReadAll(io.LimitReader(os.Stdin, ledger.MaxBytes+1))
		if err != nil {
			return "", fmt.Errorf("cannot read %s: %w", stdinName, systemCause(err))
		}
		arg = string(data)
	}
	if arg = strings.TrimSpace(arg); arg == "" {
		return "", wrongCall("there is no text on "+stdinName, "give the piece of evidence in a line")
	}
	return arg, nil
}

func add(path string, piece ledger.NewPiece, side string) error {
	var id ledger.ID
	err := update(path, func(sheet *ledger.Worksheet, editor *ledger.Editor) (err error) {
		if side != "" {
			if piece.Side, err = sheet.ParseSide(side); err != nil {
				return wrongValue(err)
			}
		}
		id = editor.AddPiece(piece)
		return nil
	})
	if err == nil {
		say(fmt.Sprintf("Noted in %s as %s, to weigh at your next visit.", path, id))
	}
	return err
}
