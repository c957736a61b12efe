package simd

import "slices"

// BlockSize is how many queries, keys or dimensions attention takes at once. It reads and writes less than that many rows
// past those that it is given, so each slice must go on that far.
const BlockSize = 4

// Attention is room for one goroutine's attention. A row holds the first dimension of every head, then the second, and so on.
// Each head then has a lane to itself, and a text of any length needs no shuffling and no sums across lanes.
type Attention struct {
	Width  int
	Heads  int // from 8 to MaxLanes
	scores []float32
}

// Attend sets a row of out for each token of a text. A row of roles is a query, scaled for powers of 2, a key and a value.
func (p *Path) Attend(a *Attention, out, roles []float32, count int) {
	const float, score = 4, 4 * MaxLanes
	width, keys, lanes := a.Width, (count+BlockSize-1)/BlockSize*BlockSize, min(p.lanes, a.Heads)
	out, roles = out[:keys*width], roles[:keys*3*width+MaxLanes]
	a.scores = slices.Grow(a.scores[:0], BlockSize*keys*MaxLanes)[:BlockSize*keys*MaxLanes]
	row, dimension := float*width, float*a.Heads
	for group := 0; group < a.Heads; group += lanes {
		head := min(group, a.Heads-lanes) // the last group may overlap the one before
		for query := 0; query < count; query += BlockSize {
			for key := 0; key < count; key += BlockSize {
				p.block(&a.scores[key*MaxLanes], keys*score, score,
					&roles[query*3*width+head], 3*row, dimension, &roles[(key*3+1)*width+head], 3*row, dimension, width/a.Heads, lanes)
			}
			for i := range min(BlockSize, count-query) {
				p.softmax(&a.scores[i*keys*MaxLanes], count*score)
			}
			for column := head; column < width; column += BlockSize * a.Heads {
				p.block(&out[query*width+column], row, dimension,
					&a.scores[0], keys*score, score, &roles[2*width+column], dimension, 3*row, count, lanes)
			}
		}
	}
}
