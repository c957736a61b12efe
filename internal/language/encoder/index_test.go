package encoder

import (
	"cmp"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"espalier/internal/language/encoder/simd"
)

func onEveryPath(t *testing.T, test func(t *testing.T)) {
	defer func(fastest *simd.Path) { arithmetic = fastest }(arithmetic)
	for _, arithmetic = range slices.Backward(simd.Paths()) {
		t.Run(arithmetic.Name, test)
	}
}

func randomVectors(random *rand.Rand, count, width int) (vectors []Vector) {
	values := make([]float32, width)
	for range count {
		for i := range values {
			values[i] = float32(random.NormFloat64())
		}
		vectors = append(vectors, NewVector(values))
	}
	return vectors
}

func TestSearchAgreesWithSortingEveryDot(t *testing.T) {
	onEveryPath(t, func(t *testing.T) {
		random := rand.New(rand.NewPCG(1, 0))
		for _, c := range []struct{ zeros, vectors, queries, k int }{
			{0, 0, 1, 3}, {2, 0, 1, 3}, {0, 1, 1, 0}, {0, 5, 7, 9}, {0, 64, 49, 1}, {600, 40, 2, 60}, {1, 700, 50, 10}, {9, 3000, 3, 1},
		} {
			distinct, zeros := randomVectors(random, c.vectors, 128), make([]Vector, c.zeros)
			vectors := slices.Concat(zeros, distinct, distinct, zeros)
			var index Index
			for _, v := range vectors {
				index.Add(v)
			}
			queries := append(randomVectors(random, c.queries, 128), Vector{})
			for q, got := range index.Search(queries, c.k) {
				var want []Match
				for i, v := range vectors {
					want = append(want, Match{int32(i), Dot(queries[q], v)})
				}
				slices.SortStableFunc(want, func(a, b Match) int { return cmp.Compare(b.Score, a.Score) })
				if want = want[:min(c.k, len(want))]; !slices.Equal(got, want) {
					t.Fatalf("%v, query %d:\ngot  %v\nwant %v", c, q, got, want)
				}
			}
		}
	})
}

func TestAnIndexGivesBackItsVectorsAndForgetsThemWhenReset(t *testing.T) {
	var index Index
	for _, width := range []int{128, 64} {
		vectors := append(randomVectors(rand.New(rand.NewPCG(1, 0)), width+1, width), Vector{Levels: make([]int8, width)})
		index.Reset()
		for _, v := range vectors {
			index.Add(v)
		}
		for i, want := range vectors {
			if got := index.Vector(int32(i)); !reflect.DeepEqual(got, want) {
				t.Fatalf("vector %d of width %d is %v, not %v", i, width, got, want)
			}
		}
	}
}

func TestVectorsHaveUnitLengthOrAreZero(t *testing.T) {
	v := randomVectors(rand.New(rand.NewPCG(1, 0)), 1, 256)[0]
	sums := make([]float32, 256)
	v.AddTo(sums, -3)
	if same, opposite := Dot(v, v), Dot(v, NewVector(sums)); math.Abs(float64(same-1))+math.Abs(float64(opposite+1)) > 1e-5 {
		t.Errorf("got %v and %v, want 1 and -1", same, opposite)
	}
	if zero := NewVector(make([]float32, 256)); zero.Scale != 0 || Dot(zero, v) != 0 {
		t.Errorf("got %v", zero)
	}
}

func TestStoredVectors(t *testing.T) {
	want := randomVectors(rand.New(rand.NewPCG(1, 0)), 1, 64)[0]
	data, _ := want.AppendBinary(nil)
	var got Vector
	if err := got.UnmarshalBinary(data); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	for _, damaged := range [][]byte{nil, data[:4], data[:30], append(data[:67:67], 100), append([]byte{0, 0, 0xc0, 0x7f}, data[4:]...)} {
		if got.UnmarshalBinary(damaged) == nil {
			t.Errorf("%v was read", damaged)
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	vectors := randomVectors(rand.New(rand.NewPCG(1, 0)), 100_000, 256)
	var index Index
	for _, v := range vectors {
		index.Add(v)
	}
	for b.Loop() {
		index.Search(vectors[:500], 20)
	}
	b.ReportMetric(float64(b.N*500*len(vectors))/float64(b.Elapsed().Microseconds()), "dots/µs")
}
