package encoder

import (
	"math"
	"slices"
	"sync"

	"espalier/internal/language/encoder/simd"
)

// groupQueries is how many queries a search takes through the vectors together.
const groupQueries = 4 * simd.TileRows

// An Index finds the nearest of many vectors of one kind, exactly. Goroutines may search it together while none adds to it.
type Index struct {
	count, width int
	panels       []int8
}

// A Match is a vector's number in an index, and its Dot with a query.
type Match struct {
	Index int32
	Score float32
}

// Len is the number of vectors.
func (x *Index) Len() int { return x.count }

// Add gives a vector the next number, from 0.
func (x *Index) Add(v Vector) {
	number := x.count
	x.count++
	if x.width == 0 && v.Scale != 0 {
		x.width = len(v.Levels)
	}
	if x.width == 0 {
		return
	}
	size := simd.PanelSize(x.width)
	start := number / simd.PanelWidth * size
	if missing := start + size - len(x.panels); missing > 0 {
		if start+size > cap(x.panels) {
			x.panels = slices.Grow(x.panels, start+size) // append would grow a large slice by only a quarter
		}
		x.panels = append(x.panels, make([]int8, missing)...)
	}
	if v.Scale != 0 {
		x.checkWidth(v)
		simd.SetColumn(x.panels[start:], number%simd.PanelWidth, v.Levels, v.Scale, 0)
	}
}

// Reset removes all vectors, and keeps their room.
func (x *Index) Reset() { *x = Index{panels: x.panels[:0]} }

// Vector gives a copy of a vector that was added.
func (x *Index) Vector(number int32) (v Vector) {
	if x.width > 0 {
		v.Levels = make([]int8, x.width)
		v.Scale = simd.Column(x.panels[int(number)/simd.PanelWidth*simd.PanelSize(x.width):], int(number)%simd.PanelWidth, v.Levels)
	}
	return v
}

func (x *Index) checkWidth(v Vector) {
	if len(v.Levels) != x.width {
		panic("encoder: vectors of two widths met in an index")
	}
}

// Scores holds the Dot of some queries with every vector of an index. It may be used again.
type Scores struct {
	queries       simd.Rows
	values        []float32
	count, stride int
}

// Of gives one query's scores, numbered as the vectors are.
func (s *Scores) Of(query int) []float32 { return s.values[query*s.stride:][:s.count] }

// Score sets the scores to those of the queries.
func (x *Index) Score(s *Scores, queries []Vector) {
	s.count, s.stride = x.count, (x.count+simd.PanelWidth-1)/simd.PanelWidth*simd.PanelWidth
	s.values = sized(s.values, simd.Padded(len(queries))*s.stride)
	if x.width == 0 {
		clear(s.values)
		return
	}
	s.queries.Reset(len(queries), x.width)
	for i, query := range queries {
		if query.Scale == 0 {
			query.Levels = make([]int8, x.width)
		}
		x.checkWidth(query)
		s.queries.SetLevels(i, query.Levels, query.Scale)
	}
	arithmetic.Multiply(s.values, &s.queries, x.panels)
}

var spareScores = sync.Pool{New: func() any { return new(Scores) }}

// Search gives each query's k best matches, best first and the earlier of equals first.
func (x *Index) Search(queries []Vector, k int) [][]Match {
	best := make([][]Match, 0, len(queries))
	scores, _ := spareScores.Get().(*Scores)
	defer spareScores.Put(scores)
	for group := range slices.Chunk(queries, groupQueries) {
		x.Score(scores, group)
		for i := range group {
			best = append(best, Best(scores.Of(i), k))
		}
	}
	return best
}

// Best gives the k greatest scores, best first and the earlier of equals first.
func Best(scores []float32, k int) []Match {
	if k = min(k, len(scores)); k <= 0 {
		return nil
	}
	// The best of k runs are k scores, so the least of them is a floor, and most runs lie wholly below it.
	var room [512]float32
	peaks, best := room[:0], make([]Match, 0, k)
	for start := 0; start+simd.Step <= len(scores); start += simd.Step {
		_, peak := arithmetic.Extent(scores[start:][:simd.Step])
		peaks = append(peaks, peak)
	}
	floor := float32(math.Inf(-1))
	if len(peaks) > k {
		if least := Best(peaks, k)[k-1].Score; least > 0 { // Extent counts 0 as a value
			floor = least
		}
	}
	for start := 0; start < len(scores); start += simd.Step {
		if run := start / simd.Step; run < len(peaks) && peaks[run] < floor {
			continue
		}
		for i, score := range scores[start:min(start+simd.Step, len(scores))] {
			if score >= floor {
				if best = Keep(best, Match{int32(start + i), score}); len(best) == k {
					floor = max(floor, best[k-1].Score)
				}
			}
		}
	}
	return best
}

// Keep adds a match to a list of the best, after its equals, and keeps as many as the list has capacity for.
func Keep(best []Match, match Match) []Match {
	at := len(best)
	if at < cap(best) {
		best = best[:at+1]
	} else if at--; match.Score <= best[at].Score {
		return best
	}
	for ; at > 0 && match.Score > best[at-1].Score; at-- {
		best[at] = best[at-1]
	}
	best[at] = match
	return best
}
