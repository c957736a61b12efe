package table

import (
	"fmt"
	"testing"
)

func TestNumber(t *testing.T) {
	const ambiguous, none = "0 may have a decimal mark or a mark between thousands", "0 is not a number"
	for cell, want := range map[string]string{
		"6000": "6000 <nil>", "６０００": "6000 <nil>", "6\u00a0000": "6000 <nil>", "6e+03": "6000 <nil>", "6000,0": "6000 <nil>",
		"0.125": "0.125 <nil>", "1,200,300": "1.2003e+06 <nil>", "1.200.300": "1.2003e+06 <nil>",
		"6.000": ambiguous, "6,000": ambiguous, "inf": none, "NaN": none, "1,2,3": none,
	} {
		if got := fmt.Sprintln(Number(cell)); got != want+"\n" {
			t.Errorf("%q: got %s", cell, got)
		}
	}
}

func TestTruth(t *testing.T) {
	for cell, want := range map[string]string{
		"Yes.": "true true", "１": "true true", "1e+00": "true true", "0,0": "false true", "FALSE": "false true",
		"2": "false false", "": "false false", "n/a": "false false",
	} {
		if got := fmt.Sprint(Truth(cell)); got != want {
			t.Errorf("%q: got %s", cell, got)
		}
	}
}
