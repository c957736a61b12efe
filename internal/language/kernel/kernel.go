// Package kernel is the arithmetic of the language network. Every set of instructions gives the same bits: sums of integers
// are exact, and floating-point steps keep one order and are never fused. tools/kernels writes the assembly.
package kernel

import (
	"math"
	"slices"

	"espalier/internal/language/kernel/processor"
)

var chosen = kernels(processor.Available()[0])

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
// the candidate and the output gate, each as long as the cell, which is a multiple of 16. A parabola stands in for tanh.
func Cell(out []uint8, cell, gates []float32) {
	width := len(cell)
	out, gates = out[:width], gates[:3*width]
	chosen.step(&out[0], &cell[0], &gates[0], &gates[width], &gates[2*width], width)
}

// Embed sets out to the levels of base plus scale times the sum of some rows of a table.
// The rows are as long as out, which is a multiple of 16.
func Embed(out []uint8, base []float32, table []int8, rows []uint16, scale float32) {
	base = base[:len(out)]
	_ = table[(int(slices.Max(rows))+1)*len(out)-1]
	starts := make([]int, 0, 32)
	for _, row := range rows {
		starts = append(starts, int(row)*len(out))
	}
	chosen.embed(&out[0], len(out), &base[0], &table[0], &starts[0], len(rows), scale)
}

// CombineWidth is the multiple of which Combine's output must be.
const CombineWidth = 32

// Combine adds to out the rows of a matrix, each times its factor.
func Combine(out, factors, matrix []float32, stride int) {
	_ = matrix[(len(factors)-1)*stride+len(out)-1]
	if len(out)%(2*CombineWidth) == 0 {
		chosen.combineTwice(&out[0], len(out), &factors[0], len(factors), &matrix[0], 4*stride)
	} else {
		chosen.combine(&out[0], len(out), &factors[0], len(factors), &matrix[0], 4*stride)
	}
}

// MaxPlus sets table[out+i] to the greatest table[a+k·aStep+i] + table[b+k·bStep+i], for k below count and i below width.
// It may read and overwrite up to 7 elements past each width.
func MaxPlus(table []float32, out, a, aStep, b, bStep, count, width int) {
	chosen.maxPlus(&table[out], &table[a], 4*aStep, &table[b], 4*bStep, count, width)
}

// countdown ranks the places of scores, so that the first of equals is the one with the greatest rank.
var countdown = func() (ranks [128]float32) {
	for i := range ranks {
		ranks[i] = float32(len(ranks) - i)
	}
	return ranks
}()

// Best gives the index of the first greatest score.
func Best(scores []float32) int {
	if len(scores) < 8 || len(scores) > len(countdown) {
		return firstGreatest(scores)
	}
	return min(len(countdown)-int(chosen.best(&scores[0], len(scores)-8, &countdown[0])), len(scores)-1)
}
