package worklist

import (
	"testing"

	"espalier/internal/fact"
	"espalier/internal/fact/facttest"
)

const benchmarkFacts = 200_000

func BenchmarkOpen(b *testing.B) {
	st := facttest.Store(b, facttest.Large(benchmarkFacts))
	for b.Loop() {
		_, err := Open(b.Context(), st)
		must(b, err)
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*benchmarkFacts), "ns/fact")
}

// BenchmarkDecideAll accepts all facts in one step, and undoes it.
func BenchmarkDecideAll(b *testing.B) {
	d := open(b, facttest.Large(benchmarkFacts))
	for b.Loop() {
		_, err := d.DecideAll(b.Context(), d.Shown(Filter{}), fact.Accept, fact.Correction{})
		must(b, err)
		b.StopTimer()
		_, err = d.Undo(b.Context(), nil)
		must(b, err)
		b.StartTimer()
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*benchmarkFacts), "ns/fact")
}

// BenchmarkStep accepts a candidate, which makes the model work everything out again, and undoes that.
func BenchmarkStep(b *testing.B) {
	d := open(b, facttest.Large(benchmarkFacts))
	id := d.ID(d.Shown(Filter{Kind: Terms, Status: "candidate"})[0])
	for b.Loop() {
		_, err := d.Decide(b.Context(), id, fact.Accept, fact.Correction{}, nil)
		must(b, err)
		_, err = d.Undo(b.Context(), nil)
		must(b, err)
	}
}
