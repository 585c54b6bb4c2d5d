package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"example.com/worksheet/ledger"
	"example.com/worksheet/store"
)

func TestAddsAtOnceAllLand(t *testing.T) {
	const adds = 30
	dir := t.TempDir()
	path := filepath.Join(dir, "busy.yaml")
	if err := os.WriteFile(path, []byte("belief: Nothing is lost\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	// The texts start alike, so that the processes also compete for one id.
	text := func(i int) string { return fmt.Sprint("One more piece of very similar evidence, number ", i) }
	var running sync.WaitGroup
	for i := range adds {
		command := inFolder(t, dir, "add", path, text(i))
		running.Go(func() {
			if output, err := command.CombinedOutput(); err != nil {
				t.Errorf("add %d: %v\n%s", i, err, output)
			}
		})
	}
	running.Wait()

	doc, err := store.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	if got := len(doc.Sheet.Evidence); got != adds {
		t.Errorf("there are %d pieces, want %d", got, adds)
	}
	for i := range adds {
		if !slices.ContainsFunc(doc.Sheet.Evidence, func(p *ledger.Piece) bool { return p.Text == text(i) }) {
			t.Errorf("add %d was lost", i)
		}
	}
}
