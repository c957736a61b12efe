package kernel

// Without vector instructions, three weights share a 64-bit number, so that one multiplication serves three outputs.
const (
	fieldBits = 21
	// A field holds this many products: Quantise keeps eight weights' magnitudes within 516, and 16·516·Unit < 2²⁰.
	fieldInputs = 128
	halfStep    = OutputStep / 2
)

// triples is one input's weights for halfStep outputs.
type triples [halfStep / 3]int64

func (d *Dense) packTriples() {
	d.triples = make([]triples, len(d.scales)/halfStep*d.inputs)
	for output := range d.scales {
		for input := range d.inputs {
			weight := int64(d.weights[place(input, output, d.inputs)])
			d.triples[output/halfStep*d.inputs+input][output%halfStep/3] += weight << (output % 3 * fieldBits)
		}
	}
}

// sumPortably adds the products of one row for the outputs from first on.
func (d *Dense) sumPortably(sums *[OutputStep]int32, in []uint8, first int) {
	for half := range 2 {
		weights := d.triples[(first/halfStep+half)*d.inputs:]
		for start := 0; start < len(in); start += fieldInputs {
			for i, three := range multiply(in[start:min(len(in), start+fieldInputs)], weights[start:]) {
				for field := range 3 {
					sum := three << (64 - fieldBits) >> (64 - fieldBits)
					sums[half*halfStep+3*i+field] += int32(sum)
					three = (three - sum) >> fieldBits
				}
			}
		}
	}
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
