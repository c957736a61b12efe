package curate

import (
	"testing"

	"espalier/internal/fact"
	"espalier/internal/fact/facttest"
)

// BenchmarkDecideAfterMany accepts one fact of 100,000, of which 20,000 are accepted already.
func BenchmarkDecideAfterMany(b *testing.B) {
	g := must(Open(b.Context(), facttest.Store(b, facttest.Large(100_000))))
	rows := make([]int32, 20_000)
	for i := range rows {
		rows[i] = int32(i)
	}
	must(g.DecideAll(b.Context(), rows, fact.Accept, fact.Correction{}))
	for next := int32(len(rows)); b.Loop(); next++ {
		must(g.Decide(b.Context(), g.ID(next), fact.Accept, fact.Correction{}, nil))
	}
}
