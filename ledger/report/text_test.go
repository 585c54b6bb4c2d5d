package report_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/worksheet/ledger/report"
)

func TestALongTextComesOutWholeAndInOrder(t *testing.T) {
	var got, want strings.Builder
	items := report.Items{Len: 5000, Item: func(i int) report.Item { return report.Item{Title: fmt.Sprint(i)} }}
	for i := range items.Len {
		fmt.Fprintln(&want, i)
	}
	if err := report.WriteText(&got, []report.Block{items}, 40, nil); err != nil || got.String() != want.String() {
		t.Errorf("%v; got %d bytes, want %d, or they differ", err, got.Len(), want.Len())
	}
}
