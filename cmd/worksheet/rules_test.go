package main

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestProgressShowsOnlyOnALongRunAndIsRubbedOut(t *testing.T) {
	for perRun, want := range map[time.Duration]string{
		time.Millisecond:       "",
		300 * time.Millisecond: "\rRun 2 of 4\rRun 3 of 4\r          \r",
	} {
		synctest.Test(t, func(t *testing.T) {
			var shown strings.Builder
			progress := progressLine(&shown)
			for done := 1; done <= 4; done++ {
				time.Sleep(perRun)
				progress(done, 4)
			}
			if shown.String() != want {
				t.Errorf("at %v a run it shows %q, want %q", perRun, shown.String(), want)
			}
		})
	}
}
