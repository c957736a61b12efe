package kernel

import (
	"math"
	"unsafe"

	"espalier/internal/language/kernel/processor"
)

// A Dense's inputs are a multiple of InputStep, and its outputs of OutputStep.
const (
	InputStep  = 16
	OutputStep = 48
)

// The weights are held in blocks of OutputStep outputs. A block is rows of four bytes for each output: first the offsets that
// cancel the inputs' Zero (int32) and the scales (float32), and then the weights, four inputs to a row.
const (
	OffsetsRow = 0
	ScalesRow  = 1
	HeaderRows = 2

	// RowStep is how many rows of input the widest kernel takes at once.
	RowStep = 4
)

// Dense is a matrix of 8-bit weights with a scale for each output.
type Dense struct {
	inputs, outputs int
	blockSize       int
	blocks          []int8
}

type header struct {
	offsets [OutputStep]int32
	scales  [OutputStep]float32
}

const headerSize = 4 * HeaderRows * OutputStep

func headerOf(block *int8) *header { return (*header)(unsafe.Pointer(block)) }

// place orders the weights in a model's file: by 48 outputs, 16 inputs, 8 outputs, 4 inputs, then output and input.
func place(input, output, inputs int) int {
	return output/48*48*inputs + input/16*16*48 + output%48/8*128 + input%16/4*32 + output%8*4 + input%4
}

// Quantise rounds a matrix, given as a row for each input, to what NewDense takes. AVX2 sums eight products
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

// NewDense copies the weights to blocks that are aligned with the processor's cache lines.
func NewDense(weights []int8, scales []float32) *Dense {
	const line = 64
	inputs := len(weights) / len(scales)
	size, pack := headerSize+inputs*OutputStep, packFours
	if chosen == kernels(processor.Portable) {
		size, pack = tripleBlockSize(inputs), packTriples
	}
	room := make([]int8, len(scales)/OutputStep*size+line)
	d := &Dense{inputs, len(scales), size, room[-int(uintptr(unsafe.Pointer(&room[0])))&(line-1):]}
	for first := 0; first < d.outputs; first += OutputStep {
		headerOf(d.block(first)).scales = [OutputStep]float32(scales[first:])
		pack(d.block(first), weights[first*inputs:], inputs)
	}
	return d
}

func (d *Dense) block(firstOutput int) *int8 { return &d.blocks[firstOutput/OutputStep*d.blockSize] }

func packFours(block *int8, weights []int8, inputs int) {
	packed, offsets := unsafe.Slice(offset(block, headerSize), inputs*OutputStep), &headerOf(block).offsets
	for input := 0; input < inputs; input += 4 {
		for first := 0; first < OutputStep; first += 8 {
			eight := (*[32]int8)(weights[place(input, first, inputs):])
			copy(packed[input*OutputStep+4*first:], eight[:])
			for i := range 8 {
				offsets[first+i] -= Zero * (int32(eight[4*i]) + int32(eight[4*i+1]) + int32(eight[4*i+2]) + int32(eight[4*i+3]))
			}
		}
	}
}

// Outputs gives the length of an output row.
func (d *Dense) Outputs() int { return d.outputs }

// Apply sets each row of out to the bias plus the product of a row of in. The bias may be out itself if there is one row.
func (d *Dense) Apply(out []float32, in []uint8, bias []float32, rows int) {
	out, in, bias = out[:rows*d.outputs], in[:rows*d.inputs], bias[:d.outputs]
	if rows < RowStep {
		for row := range rows {
			chosen.denseRow(&out[row*d.outputs], &in[row*d.inputs], d.inputs, &d.blocks[0], &bias[0], d.outputs)
		}
		return
	}
	whole := rows / RowStep * RowStep
	for first := 0; first < d.outputs; first += OutputStep { // each block meets every row while it is in the first-level cache
		block := d.block(first)
		chosen.denseRows(&out[first], 4*d.outputs, &in[0], d.inputs, block, &bias[first], whole)
		for row := whole; row < rows; row++ {
			chosen.denseRow(&out[row*d.outputs+first], &in[row*d.inputs], d.inputs, block, &bias[first], OutputStep)
		}
	}
}
