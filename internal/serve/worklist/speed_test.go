package worklist

import (
	"slices"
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

// BenchmarkStep decides a term as the page does: the step, the next card and the queue's counts.
func BenchmarkStep(b *testing.B) {
	d := open(b, facttest.Large(benchmarkFacts))
	for d.Prepare() {
	}
	for _, step := range [][2]string{{"accept", "added"}, {"reject term", "added"}, {"accept", "candidate"}} {
		rows := d.Shown(Filter{Kind: Terms, Status: step[1]})
		rows = slices.DeleteFunc(rows, func(i int32) bool { return !d.Rows()[i].Open() })
		b.Run(step[0]+" "+step[1], func(b *testing.B) {
			for ; b.Loop(); rows = rows[1:] {
				_, err := d.Decide(b.Context(), d.ID(rows[0]), fact.Verdict(step[0]), fact.Correction{}, nil)
				must(b, err)
				_, err = d.Detail(d.ID(rows[1]))
				must(b, err)
				d.Queue(Filter{Kind: Terms, Status: ToReview}, Best, 0, 0)
				d.Progress()
			}
		})
	}
}
