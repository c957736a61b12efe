package kernel

import "unsafe"

// Without vector instructions, three weights share a 64-bit number, so that one multiplication serves three outputs.
// A block then holds, after its header, the triples of every input for the first half of its outputs and then for the second.
const (
	fieldBits = 21
	// A field holds this many products: Quantise keeps eight weights' magnitudes within 516, and 16·516·Unit < 2²⁰.
	fieldInputs = 128
	halfStep    = OutputStep / 2
)

// triples is one input's weights for halfStep outputs.
type triples [halfStep / 3]int64

func tripleBlockSize(inputs int) int { return headerSize + 2*inputs*int(unsafe.Sizeof(triples{})) }

func triplesOf(block *int8, inputs int) []triples {
	return unsafe.Slice((*triples)(unsafe.Pointer(offset(block, headerSize))), 2*inputs)
}

func packTriples(block *int8, weights []int8, inputs int) {
	packed := triplesOf(block, inputs)
	for output := range OutputStep {
		for input := range inputs {
			packed[output/halfStep*inputs+input][output%halfStep/3] += int64(weights[place(input, output, inputs)]) << (output % 3 * fieldBits)
		}
	}
}

// denseRow multiplies one row by every block.
func denseRow(out *float32, in *uint8, inputs int, block *int8, bias *float32, outputs int) {
	for i := range outputs / OutputStep {
		denseRows(offset(out, 4*i*OutputStep), 0, in, inputs, offset(block, i*tripleBlockSize(inputs)), offset(bias, 4*i*OutputStep), 1)
	}
}

// denseRows multiplies rows by one block. The vector forms need a multiple of RowStep.
func denseRows(out *float32, outStride int, in *uint8, inputs int, block *int8, bias *float32, rows int) {
	for row := range rows {
		sums := sumTriples(unsafe.Slice(offset(in, row*inputs), inputs), triplesOf(block, inputs))
		for i, scale := range &headerOf(block).scales {
			*offset(out, row*outStride+4*i) = float32(float32(sums[i])*scale) + *offset(bias, 4*i)
		}
	}
}

func sumTriples(in []uint8, weights []triples) (sums [OutputStep]int32) {
	for half := range 2 {
		for start := 0; start < len(in); start += fieldInputs {
			for i, three := range multiply(in[start:min(len(in), start+fieldInputs)], weights[half*len(in)+start:]) {
				for field := range 3 {
					sum := three << (64 - fieldBits) >> (64 - fieldBits)
					sums[half*halfStep+3*i+field] += int32(sum)
					three = (three - sum) >> fieldBits
				}
			}
		}
	}
	return sums
}

// multiply keeps its sums in variables, since an array would not stay in registers.
func multiply(in []uint8, weights []triples) triples {
	var a, b, c, d, e, f, g, h int64
	weights = weights[:len(in)]
	for i, level := range in {
		x, w := int64(level)-Zero, &weights[i]
		a, b, c, d = a+x*w[0], b+x*w[1], c+x*w[2], d+x*w[3]
		e, f, g, h = e+x*w[4], f+x*w[5], g+x*w[6], h+x*w[7]
	}
	return triples{a, b, c, d, e, f, g, h}
}
