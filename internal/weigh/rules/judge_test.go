package rules

import (
	"math/rand/v2"
	"strings"
	"testing"

	"espalier/internal/read/predicate"
)

// A new judge has to prove every rule, so it shows what a judge that remembers must say.
func TestRememberedProofsChangeNoVerdict(t *testing.T) {
	model, err := Parse("rules.pl", `
		is_a(A, C) :- pattern(A, C, a), ( t_det(A, b) ; \+ c_pos(C, a), t_next(A, N), t_pos(N, c) ).
		is_a(A, C) :- rival(A, C, b), t_name(A, kea).
		is_a(A, C) :- link(A, C, Same), place(A, C, Same).
		weight(bias, 0).`)
	if err != nil {
		t.Fatal(err)
	}
	var codes predicate.Codes
	judge, random, verdicts := model.NewJudge(), rand.New(rand.NewPCG(1, 2)), map[int]int{}
	for range 2000 {
		candidate := predicate.Candidate{Member: []string{"kea", "tui"}[random.IntN(2)]}
		for i := range candidate.Description {
			candidate.Description[i] = string(rune('a' + random.IntN(3)))
		}
		coded, unpack := codes.Encode(strings.Join(candidate.Description[:], " ")), func() predicate.Candidate { return candidate }
		want, _ := model.NewJudge().Accept(&coded, unpack)
		if got, err := judge.Accept(&coded, unpack); err != nil || got != want || codes.Decode(&coded) != candidate.Description {
			t.Fatalf("%v: got rule %d, want %d; %v", candidate, got, want, err)
		}
		verdicts[want]++
	}
	if len(verdicts) != 4 {
		t.Errorf("the verdicts were only %v", verdicts)
	}
}
