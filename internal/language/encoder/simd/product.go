package simd

import (
	"encoding/binary"
	"math"
	"slices"
	"unsafe"
)

// A matrix is a run of panels, each of PanelWidth outputs. A panel is rows of four bytes for each output: first the negated
// sums of the weights (int32), their scales and the biases (float32), and then the weights, four inputs to a row.
// Inputs 2n and 2n+1 must have weights whose positive ones, and whose negative ones, sum to at most 128 in size.
const (
	PanelWidth = 64

	TotalsRow  = 0
	ScalesRow  = 1
	BiasRow    = 2
	HeaderRows = 3

	// TileRows is how many rows are multiplied at once.
	TileRows = 6
	// TilesAhead is over how many tiles the next panel is fetched into the cache.
	TilesAhead = 8
)

// PanelSize gives the bytes of a panel that has a number of inputs.
func PanelSize(depth int) int { return (4*HeaderRows + depth) * PanelWidth }

// SetColumn writes one output's weights to a panel.
func SetColumn(panel []int8, column int, weights []int8, scale, bias float32) {
	// Eight weights at a time are made unsigned, and summed in four fields of 16 bits.
	const flips, evens = 0x8080808080808080, 0x00ff00ff00ff00ff
	from, to := unsigned(weights), unsigned(panel)[4*(HeaderRows*PanelWidth+column):]
	total := int32(128 * len(weights))
	for k := 0; k < len(from); k += 8 {
		eight, rows := binary.LittleEndian.Uint64(from[k:]), (*[4*PanelWidth + 4]byte)(to[k*PanelWidth:])
		binary.LittleEndian.PutUint32(rows[:], uint32(eight))
		binary.LittleEndian.PutUint32(rows[4*PanelWidth:], uint32(eight>>32))
		eight ^= flips
		total -= int32((eight&evens + eight>>8&evens) * 0x0001000100010001 >> 48)
	}
	for row, bits := range [...]uint32{TotalsRow: uint32(total), ScalesRow: math.Float32bits(scale), BiasRow: math.Float32bits(bias)} {
		binary.LittleEndian.PutUint32(unsigned(panel[4*(row*PanelWidth+column):]), bits)
	}
}

// Column reads the weights that SetColumn wrote, and gives their scale.
func Column(panel []int8, column int, weights []int8) float32 {
	for k := 0; k < len(weights); k += 4 {
		*(*[4]int8)(weights[k:]) = [4]int8(panel[(4*HeaderRows+k)*PanelWidth+4*column:])
	}
	return math.Float32frombits(binary.LittleEndian.Uint32(unsigned(panel[4*(ScalesRow*PanelWidth+column):])))
}

func unsigned(levels []int8) []uint8 {
	return unsafe.Slice((*uint8)(unsafe.Pointer(&levels[0])), len(levels))
}

// Rows are the inputs of a product. Each row has its own grid: a value is step·(level − zero).
type Rows struct {
	depth  int
	levels []uint8
	grids  [][2]uint32 // the bits of the step and the zero
}

// Padded gives the rows that a product writes for a number of inputs.
func Padded(rows int) int { return (rows + TileRows - 1) / TileRows * TileRows }

// Reset makes room for rows, which must then be set.
func (r *Rows) Reset(count, depth int) {
	count = Padded(count)
	r.depth, r.levels, r.grids = depth, slices.Grow(r.levels[:0], count*depth)[:count*depth], slices.Grow(r.grids[:0], count)[:count]
}

// MaxLevel is the greatest size of a level that SetLevels takes.
const MaxLevel = 63

// SetLevels sets a row to step times some levels.
func (r *Rows) SetLevels(row int, levels []int8, step float32) {
	const zero = MaxLevel + 1 // the bytes mean the same whether signed or not
	const ones = 0x0101010101010101
	from, to := unsigned(levels[:r.depth]), r.levels[row*r.depth:][:r.depth]
	for k := 0; k < len(from); k += 8 { // Within seven bits, adding 64 flips the highest.
		binary.LittleEndian.PutUint64(to[k:], binary.LittleEndian.Uint64(from[k:])&(127*ones)^zero*ones)
	}
	r.grids[row] = [2]uint32{math.Float32bits(step), zero}
}

// Quantise sets a row to the nearest points of a grid that spans its values and has 0 on it.
func (p *Path) Quantise(r *Rows, row int, values []float32) {
	const steps = 253 // one is left over at each end, for rounding
	least, most := p.Extent(values[:r.depth])
	span := most - least + 1e-12
	factor := steps / span
	zero := p.centre - nearest(float32(float32(least+most)*0.5)*factor)
	p.round(&r.levels[row*r.depth], &values[0], r.depth, factor, zero)
	r.grids[row] = [2]uint32{math.Float32bits(span * (1.0 / steps)), uint32(zero)}
}

// Multiply sets out to the product of the rows, with their padding, and a matrix.
func (p *Path) Multiply(out []float32, in *Rows, matrix []int8) {
	size := PanelSize(in.depth)
	outputs := len(matrix) / size * PanelWidth
	out = out[:len(in.grids)*outputs]
	for first := 0; first < outputs; first += p.tileWidth {
		panel := matrix[first/PanelWidth*size:][:size]
		next := uintptr(unsafe.Pointer(&panel[0])) + uintptr(size)
		for row := 0; row < len(in.grids); row += TileRows {
			ahead := next + uintptr(min(row/TileRows, TilesAhead-1)*size/TilesAhead)
			p.tile(&out[row*outputs+first], 4*outputs, &in.levels[row*in.depth], in.depth, &in.grids[row], &panel[first%PanelWidth*4], ahead)
		}
	}
}
