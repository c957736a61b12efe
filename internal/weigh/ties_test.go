package weigh

import (
	"strings"
	"testing"

	"espalier/internal/engine/mln/cnf"
	"espalier/internal/fact"
	"espalier/internal/weigh/propose"
)

func TestASoftTieMovesADoubtfulClaimAndSaysSo(t *testing.T) {
	for _, c := range []struct {
		name          string
		first, second float64
		want          string
	}{
		{"a sure neighbour brings it in", 2, -0.1, "added It is added because the other is."},
		{"but not from far", 2, -0.5, "candidate"},
		{"an unlikely neighbour keeps it out", -2, 0.1, "candidate the other is not"},
	} {
		t.Run(c.name, func(t *testing.T) {
			choice := selectionOf(t, []weighted{{"kea < bird", c.first}, {"tui < bird", c.second}}, nil)
			implies := func(a, b int32) propose.Clause {
				return propose.Clause{
					Literals: []cnf.Literal{cnf.Neg(a), cnf.Pos(b)}, Weight: 0.3, KeepsOut: "the other is not", BringsIn: "the other is",
				}
			}
			choice.claims[1].Reason = &fact.Reason{}
			choice.tie([]propose.Clause{implies(0, 1), implies(1, 0)})
			if err := choice.solve(t.Context()); err != nil {
				t.Fatal(err)
			}
			choice.explainTies()
			if got := strings.TrimSpace(string(choice.statuses[1]) + choice.claims[1].Reason.Summary + " " + choice.barred[1]); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}
