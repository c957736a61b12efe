package simd

import (
	"math"
	"unsafe"
)

// These are the kernels' portable forms. Strides are in bytes. Each product is converted before it is added,
// or Go would fuse the two on some processors.

// GELULimit is where the normal distribution's share is taken to reach 1.
const GELULimit = 3.75

// LeastPower keeps attention clear of slow denormal numbers.
const LeastPower = -40

// The polynomials are minimax fits, from the lowest power up.
var (
	// GELUPolynomial is P in x·(½ + x·P(x²)), which is within 0.0006 of GELU.
	GELUPolynomial = [...]float32{0.396303612, -0.0623840349, 0.00777230534, -0.000605253965, 2.60113878e-05, -4.6688331e-07}
	// PowerPolynomial is within 0.008% of 2^x from −½ to ½.
	PowerPolynomial = [...]float32{0.999928072, 0.693260978, 0.24261123, 0.0551717656}
)

func polynomial(x float32, coefficients []float32) float32 {
	sum := coefficients[len(coefficients)-1]
	for i := len(coefficients) - 2; i >= 0; i-- {
		sum = float32(sum*x) + coefficients[i]
	}
	return sum
}

func nearest(x float32) int32 { return int32(math.RoundToEven(float64(x))) }

func offset[T any](pointer *T, bytes int) *T { return (*T)(unsafe.Add(unsafe.Pointer(pointer), bytes)) }

// tile multiplies TileRows rows by a panel. Three rows share a 64-bit number, so that one multiplication serves all three.
func tile(out *float32, outStride int, in *uint8, depth int, grids *[2]uint32, panel *int8, _ uintptr) {
	const fieldBits = 21 // holds Step products
	levels, weights := unsafe.Slice(in, TileRows*depth), unsafe.Slice(panel, PanelSize(depth))[4*HeaderRows*PanelWidth:]
	var sums [PanelWidth][TileRows]int32
	for start := 0; start < depth; start += Step {
		var triples [Step][2]int64
		for row := range TileRows {
			for k, level := range levels[row*depth+start:][:Step] {
				triples[k][row/3] += int64(int8(level)) << (row % 3 * fieldBits)
			}
		}
		for column := range sums {
			var upper, lower int64
			for k := 0; k < Step; k += 4 {
				w, x := (*[4]int8)(weights[(start+k)*PanelWidth+4*column:]), (*[4][2]int64)(triples[k:])
				upper += int64(w[0])*x[0][0] + int64(w[1])*x[1][0] + int64(w[2])*x[2][0] + int64(w[3])*x[3][0]
				lower += int64(w[0])*x[0][1] + int64(w[1])*x[1][1] + int64(w[2])*x[2][1] + int64(w[3])*x[3][1]
			}
			for half, three := range [...]int64{upper, lower} {
				for field := range 3 {
					sum := three << (64 - fieldBits) >> (64 - fieldBits)
					sums[column][3*half+field] += int32(sum)
					three = (three - sum) >> fieldBits
				}
			}
		}
	}
	header := (*[HeaderRows][PanelWidth]uint32)(unsafe.Pointer(panel))
	for row, grid := range unsafe.Slice(grids, TileRows) {
		for column := range sums {
			sum := sums[column][row] + int32(grid[1]*header[TotalsRow][column])
			scale := math.Float32frombits(grid[0]) * math.Float32frombits(header[ScalesRow][column])
			*offset(out, row*outStride+4*column) = float32(float32(sum)*scale) + math.Float32frombits(header[BiasRow][column])
		}
	}
}

func extent(values *float32, count int) (least, most float32) {
	for _, x := range unsafe.Slice(values, count) {
		least, most = min(least, x), max(most, x)
	}
	return least, most
}

func round(out *uint8, values *float32, count int, factor float32, zero int32) {
	for i, x := range unsafe.Slice(values, count) {
		*offset(out, i) = uint8(nearest(x*factor) + zero)
	}
}

// moments adds a change to the values, and sums them and their squares.
func moments(values, change *float32, count int) (sum, squares float32) {
	var first, second [MaxLanes]float32
	row := unsafe.Slice(values, count)
	for i, more := range unsafe.Slice(change, count) {
		row[i] += more
		first[i%MaxLanes] += row[i]
		second[i%MaxLanes] += float32(row[i] * row[i])
	}
	for half := MaxLanes / 2; half > 0; half /= 2 {
		for i := range half {
			first[i] += first[i+half]
			second[i] += second[i+half]
		}
	}
	return first[0], second[0]
}

func normalise(values, gain, bias *float32, count int, mean, factor float32) {
	row, gains, biases := unsafe.Slice(values, count), unsafe.Slice(gain, count), unsafe.Slice(bias, count)
	for i, x := range row {
		row[i] = float32((x-mean)*factor*gains[i]) + biases[i]
	}
}

func gelu(values *float32, count int) {
	row := unsafe.Slice(values, count)
	for i, x := range row {
		x = max(x, -GELULimit)
		held := min(x, GELULimit)
		row[i] = x * (float32(polynomial(held*held, GELUPolynomial[:])*held) + 0.5)
	}
}

func accumulate(sums *float32, levels *int8, count int, scale float32) {
	row := unsafe.Slice(sums, count)
	for i, level := range unsafe.Slice(levels, count) {
		row[i] += float32(float32(level) * scale)
	}
}

func dot(a, b *int8, count int) float32 {
	var sum int32
	others := unsafe.Slice(b, count)
	for i, level := range unsafe.Slice(a, count) {
		sum += int32(level) * int32(others[i])
	}
	return float32(sum)
}

// block multiplies BlockSize rows of a by as many columns of b, in each lane.
func block(out *float32, outRow, outColumn int, a *float32, aRow, aStep int, b *float32, bColumn, bStep, count, _ int) {
	for row := range BlockSize {
		for column := range BlockSize {
			var sum float32
			for k := range count {
				sum += float32(*offset(a, row*aRow+k*aStep) * *offset(b, column*bColumn+k*bStep))
			}
			*offset(out, row*outRow+column*outColumn) = sum
		}
	}
}

// softmax makes each lane's scores, which are MaxLanes apart, into powers of 2 that sum to 1.
func softmax(scores *float32, bytes int) {
	row, top := unsafe.Slice(scores, bytes/4), *scores
	for i := 0; i < len(row); i += MaxLanes {
		top = max(top, row[i])
	}
	var total float32
	for i := 0; i < len(row); i += MaxLanes {
		x := max(row[i]-top, LeastPower)
		whole := nearest(x)
		row[i] = math.Float32frombits(math.Float32bits(polynomial(x-float32(whole), PowerPolynomial[:])) + uint32(whole)<<23)
		total += row[i]
	}
	for i := 0; i < len(row); i += MaxLanes {
		row[i] *= 1 / total
	}
}
