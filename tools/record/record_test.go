package main

import (
	"slices"
	"testing"
)

func TestAGainDoesNotHideALoss(t *testing.T) {
	kept := record{Figures: map[string]float64{"found": 10, "listed": 20}, Passing: []string{"owl", "wren"}}
	now := record{Figures: map[string]float64{"found": 9, "listed": 30}, Passing: []string{"kea", "owl"}}
	if got := shortfalls(now, kept); !slices.Equal(got, []string{"wren", "found: 9 is less than 10"}) {
		t.Errorf("got %q", got)
	}
}

func TestOnlyAFinishedCheckerCounts(t *testing.T) {
	const failure = "barn-owl: missing [], wrong [['owl', 'is a', 'barn']]\n"
	got, err := passing([]string{"owl", "barn-owl"}, failure+"1 of 2 cases pass; 1 add a wrong fact\n")
	if err != nil || !slices.Equal(got, []string{"owl"}) {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := passing([]string{"owl", "barn-owl"}, failure); err == nil {
		t.Error("a checker that stopped midway passed the rest")
	}
}
