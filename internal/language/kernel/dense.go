package kernel

import (
	"math"
	"unsafe"
)

// A Dense's inputs are a multiple of InputStep, and its outputs of OutputStep.
const (
	InputStep  = 16
	OutputStep = 48
)

// Dense is a matrix of 8-bit weights with a scale for each output.
type Dense struct {
	inputs  int
	weights []int8
	scales  []float32
	offsets []int32   // cancel the inputs' Zero
	triples []triples // only for the portable path
}

// place orders the weights as the vector kernel reads them: by 48 outputs, 16 inputs, 8 outputs, 4 inputs, then output and input.
func place(input, output, inputs int) int {
	return output/48*48*inputs + input/16*16*48 + output%48/8*128 + input%16/4*32 + output%8*4 + input%4
}

// Quantise rounds a matrix, given as a row for each input, to what NewDense takes. The vector kernel sums eight products
// in 16 bits, so each output's scale is the finest with which no such sum can overflow.
func Quantise(matrix []float32, inputs, outputs int) (weights []int8, scales []float32) {
	const limit = math.MaxInt16/(Zero+Unit) - 4 // rounding adds up to a half to each of the eight
	weights, scales = make([]int8, inputs*outputs), make([]float32, outputs)
	for output := range outputs {
		step := 1e-9
		sums := make([]float64, inputs/4) // of the positive and the negative weights of each eight
		for input := range inputs {
			weight := float64(matrix[input*outputs+output])
			group := input/16*4 + input&2
			if weight < 0 {
				group++
			}
			sums[group] += math.Abs(weight)
			step = max(step, math.Abs(weight)/math.MaxInt8, sums[group]/limit)
		}
		for input := range inputs {
			weights[place(input, output, inputs)] = int8(math.Round(float64(matrix[input*outputs+output]) / step))
		}
		scales[output] = float32(step / Unit)
	}
	return weights, scales
}

// NewDense copies the weights to memory that is aligned with the processor's cache lines.
func NewDense(weights []int8, scales []float32) *Dense {
	const line = 64
	room := make([]int8, len(weights)+line)
	skip := -int(uintptr(unsafe.Pointer(&room[0]))) & (line - 1)
	d := &Dense{len(weights) / len(scales), room[skip:][:len(weights)], scales, make([]int32, len(scales)), nil}
	copy(d.weights, weights)
	for output := range scales {
		for input := 0; input < d.inputs; input += 4 {
			four := weights[place(input, output, d.inputs):][:4]
			d.offsets[output] -= Zero * (int32(four[0]) + int32(four[1]) + int32(four[2]) + int32(four[3]))
		}
	}
	if !vectorised && !dotProducts {
		d.packTriples()
	}
	return d
}

// Outputs gives the length of an output row.
func (d *Dense) Outputs() int { return len(d.scales) }

// Apply sets each row of out to the bias plus the product of a row of in. The bias may be out itself if there is one row.
func (d *Dense) Apply(out []float32, in []uint8, bias []float32, rows int) {
	outputs := len(d.scales)
	out, in, bias = out[:rows*outputs], in[:rows*d.inputs], bias[:outputs]
	if vectorised {
		denseAVX2(&out[0], &in[0], &d.weights[0], &d.offsets[0], &d.scales[0], &bias[0], d.inputs, outputs, rows)
		return
	}
	for first := 0; first < outputs; first += OutputStep {
		scales, bias := (*[OutputStep]float32)(d.scales[first:]), (*[OutputStep]float32)(bias[first:])
		for row := range rows {
			var sums [OutputStep]int32
			if dotProducts {
				sums = [OutputStep]int32(d.offsets[first:])
				sumNEON(&sums, &in[row*d.inputs], &d.weights[first*d.inputs], d.inputs)
			} else {
				d.sumPortably(&sums, in[row*d.inputs:][:d.inputs], first)
			}
			block := (*[OutputStep]float32)(out[row*outputs+first:])
			for i, sum := range &sums {
				block[i] = float32(float32(sum)*scales[i]) + bias[i]
			}
		}
	}
}
