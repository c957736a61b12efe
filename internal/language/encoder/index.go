package encoder

import (
	"slices"
	"sort"

	"espalier/internal/language/encoder/simd"
)

// A search takes a block of vectors, which stays in cache, through all the queries, a group at a time.
const (
	blockVectors = 8 * simd.PanelWidth
	groupQueries = 8 * simd.TileRows
)

// An Index finds the nearest of many vectors of one kind, exactly. Goroutines may search it together while none adds to it.
type Index struct {
	count, width int
	blocks       [][]int8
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
	column := x.count % blockVectors
	if column == 0 {
		x.blocks = append(x.blocks, nil)
	}
	x.count++
	if v.Scale == 0 {
		return
	}
	if x.width == 0 {
		x.width = len(v.Levels)
	}
	x.checkWidth(v)
	size, block := simd.PanelSize(x.width), &x.blocks[len(x.blocks)-1]
	start := column / simd.PanelWidth * size
	if len(*block) <= start {
		if start > 0 { // only a small index saves room
			*block = slices.Grow(*block, blockVectors/simd.PanelWidth*size-len(*block))
		}
		*block = append(*block, make([]int8, start+size-len(*block))...)
	}
	simd.SetColumn((*block)[start:], column%simd.PanelWidth, v.Levels, v.Scale, 0)
}

func (x *Index) checkWidth(v Vector) {
	if len(v.Levels) != x.width {
		panic("encoder: vectors of two widths met in an index")
	}
}

// Search gives each query's k best matches, best first and the earlier of equals first.
func (x *Index) Search(queries []Vector, k int) [][]Match {
	best := make([][]Match, len(queries))
	if k = min(k, x.count); k <= 0 {
		return best
	}
	for i := range best {
		best[i] = make([]Match, 0, k)
	}
	x.Scan(queries, func(query, first int, scores []float32) { best[query] = keepBest(best[query], first, scores) })
	return best
}

// Scan yields the Dot of every query with every vector, in runs that start at the vector numbered first.
// Each query's runs come in order, and hold only until yield returns.
func (x *Index) Scan(queries []Vector, yield func(query, first int, scores []float32)) {
	groups := make([]simd.Rows, (len(queries)+groupQueries-1)/groupQueries)
	for i, query := range queries {
		group := &groups[i/groupQueries]
		if i%groupQueries == 0 {
			group.Reset(min(groupQueries, len(queries)-i), x.width)
		}
		if query.Scale != 0 && x.width != 0 {
			x.checkWidth(query)
			group.SetLevels(i%groupQueries, query.Levels, query.Scale)
		}
	}
	scores := make([]float32, simd.Padded(min(len(queries), groupQueries))*min(blockVectors, x.count+simd.PanelWidth))
	for number, block := range x.blocks {
		first := number * blockVectors
		count := min(blockVectors, x.count-first)
		stride := (count + simd.PanelWidth - 1) / simd.PanelWidth * simd.PanelWidth
		if missing := stride/simd.PanelWidth*simd.PanelSize(x.width) - len(block); missing > 0 { // it ends in zero vectors
			block = slices.Concat(block, make([]int8, missing))
		}
		for query := range queries {
			if query%groupQueries == 0 && x.width != 0 {
				arithmetic.Multiply(scores, &groups[query/groupQueries], block)
			}
			yield(query, first, scores[query%groupQueries*stride:][:count])
		}
	}
}

// keepBest keeps as many as best has capacity for.
func keepBest(best []Match, first int, scores []float32) []Match {
	cannotEnter := func(part []float32) bool {
		if len(best) < cap(best) || len(part)%simd.Step != 0 {
			return false
		}
		_, most := arithmetic.Extent(part)
		return most <= best[len(best)-1].Score
	}
	if cannotEnter(scores) {
		return best
	}
	for part := range slices.Chunk(scores, simd.Step) {
		if !cannotEnter(part) {
			for i, score := range part {
				if len(best) < cap(best) || score > best[len(best)-1].Score {
					best = enter(best, Match{int32(first + i), score})
				}
			}
		}
		first += len(part)
	}
	return best
}

func enter(best []Match, match Match) []Match {
	best = best[:min(len(best), cap(best)-1)]
	return slices.Insert(best, sort.Search(len(best), func(i int) bool { return best[i].Score < match.Score }), match)
}
