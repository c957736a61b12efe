// Package kernel is the arithmetic of the language network. Each function has a portable form and one for AVX2, and Dense has
// one for arm64. All give the same bits: sums of integers are exact, and floating-point steps keep one order
// and are never fused.
package kernel

import (
	"math"
	"slices"
)

// A value from -1 to 1 is held in a byte, as Zero + value·Unit.
const (
	Zero = 64
	Unit = 63
)

// Level gives the byte for a value, which it holds within ±1.
func Level(value float32) uint8 {
	return uint8(Zero + int(math.RoundToEven(float64(float32(min(max(value, -1), 1)*Unit)))))
}

// Cell is one step of a long short-term memory whose input gate is one less its forget gate. The gates hold the forget gate,
// the candidate and the output gate, each as long as the cell, which is a multiple of 8. A parabola stands in for tanh.
func Cell(out []uint8, cell, gates []float32) {
	out, gates = out[:len(cell)], gates[:3*len(cell)]
	if vectorised {
		cellAVX2(&out[0], &cell[0], &gates[0], len(cell))
		return
	}
	for i := range cell {
		forget := float32(squash(gates[i], 0.25)*0.5) + 0.5
		candidate := squash(gates[len(cell)+i], 0.5)
		show := float32(squash(gates[2*len(cell)+i], 0.25)*0.5) + 0.5
		cell[i] = candidate + float32(forget*(cell[i]-candidate))
		out[i] = Level(show * cell[i])
	}
}

func squash(x, scale float32) float32 {
	u := min(max(float32(x*scale), -1), 1)
	return float32(u * (2 - max(u, -u)))
}

// Embed sets out to the levels of base plus scale times the sum of some rows of a table.
// The rows are as long as out, which is a multiple of 8.
func Embed(out []uint8, base []float32, table []int8, rows []uint16, scale float32) {
	base = base[:len(out)]
	_ = table[(int(slices.Max(rows))+1)*len(out)-1]
	if vectorised {
		embedAVX2(&out[0], len(out), &base[0], &table[0], &rows[0], len(rows), scale)
		return
	}
	for i := range out {
		var sum int32
		for _, row := range rows {
			sum += int32(table[int(row)*len(out)+i])
		}
		out[i] = Level(base[i] + float32(float32(sum)*scale))
	}
}

// CombineWidth is the multiple of which Combine's output must be.
const CombineWidth = 32

// Combine adds to out the rows of a matrix, each times its factor.
func Combine(out, factors, matrix []float32, stride int) {
	_ = matrix[(len(factors)-1)*stride+len(out)-1]
	if vectorised {
		combineAVX2(&out[0], len(out), &factors[0], len(factors), &matrix[0], stride)
		return
	}
	for k, factor := range factors {
		for i, value := range matrix[k*stride:][:len(out)] {
			out[i] += float32(factor * value)
		}
	}
}

// MaxPlus sets table[out+i] to the greatest table[a+k·aStep+i] + table[b+k·bStep+i], for k below count and i below width.
// It may read and overwrite up to 7 elements past each width.
func MaxPlus(table []float32, out, a, aStep, b, bStep, count, width int) {
	if vectorised {
		maxPlusAVX2(&table[out], &table[a], aStep, &table[b], bStep, count, width)
		return
	}
	for i := range width {
		best := table[a+i] + table[b+i]
		for k := 1; k < count; k++ {
			best = max(best, table[a+k*aStep+i]+table[b+k*bStep+i])
		}
		table[out+i] = best
	}
}

// Best gives the index of the first greatest score.
func Best(scores []float32) int {
	if vectorised && len(scores) >= 8 {
		return bestAVX2(&scores[0], len(scores))
	}
	best, top := 0, scores[0]
	for i, score := range scores {
		if score > top {
			best, top = i, score
		}
	}
	return best
}
