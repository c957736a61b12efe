// Package neural trains the model that package network runs, in floating point and with gradients worked out by hand.
package neural

import (
	"math"
	"math/rand/v2"
	"slices"

	"espalier/internal/base/packed"
	"espalier/internal/language/kernel"
	"espalier/internal/language/network"
	"espalier/tools/language/f32"
)

// weights is a matrix with what Adam needs to train it.
type weights struct {
	f32.Matrix
	gradient, mean, variance f32.Matrix
}

func newWeights(rows, cols int, spread float64, random *rand.Rand) *weights {
	w := &weights{f32.New(rows, cols), f32.New(rows, cols), f32.New(rows, cols), f32.New(rows, cols)}
	for i := range w.Data {
		w.Data[i] = float32(random.NormFloat64() * spread)
	}
	return w
}

// linear is a matrix and a bias.
type linear struct {
	matrix, bias *weights
	transposed   f32.Matrix
}

func (m *model) newLinear(inputs, outputs int, gain float64) *linear {
	l := &linear{
		newWeights(inputs, outputs, gain/math.Sqrt(float64(inputs)), m.random), newWeights(1, outputs, 0, m.random),
		f32.New(outputs, inputs),
	}
	m.dense = append(m.dense, l.matrix, l.bias)
	return l
}

func (l *linear) forward(out *f32.Matrix, in f32.Matrix) {
	out.Reset(in.Rows, l.matrix.Cols)
	for row := range in.Rows {
		copy(out.Row(row), l.bias.Data)
	}
	out.AddProduct(in, l.matrix.Matrix)
}

// learn adds to the weights' gradient.
func (l *linear) learn(in, dOut f32.Matrix) {
	l.matrix.gradient.AddTransposedProduct(in, dOut)
	for row := range in.Rows {
		f32.AddScaled(l.bias.gradient.Data, dOut.Row(row), 1)
	}
}

// backward adds to the gradients of the weights and of the input.
func (l *linear) backward(dIn, in, dOut f32.Matrix) {
	l.learn(in, dOut)
	l.transposed.Transpose(l.matrix.Matrix)
	dIn.AddProduct(dOut, l.transposed)
}

// pack writes the file that network.Open reads.
func (m *model) pack() []byte {
	var b packed.Builder
	dense := func(name string, l *linear) {
		levels, scales := kernel.Quantise(l.matrix.Data, l.matrix.Rows, l.matrix.Cols)
		packed.AddArray(&b, name, levels)
		packed.AddArray(&b, name+".scales", scales)
		packed.AddArray(&b, name+".bias", l.bias.Data)
	}
	step := max(slices.Max(m.table.Data), -slices.Min(m.table.Data)) / math.MaxInt8
	table := make([]int8, len(m.table.Data))
	for i, value := range m.table.Data {
		table[i] = int8(math.Round(float64(value / step)))
	}
	packed.AddArray(&b, "table", table)
	packed.AddArray(&b, "table.scales", []float32{step})
	dense("projection", m.projection)
	for depth, layer := range slices.Concat(m.layers[:], m.quickLayers) {
		for way, d := range layer.directions {
			dense(network.LayerName("input", depth, way), d.input)
			dense(network.LayerName("recurrent", depth, way), d.recurrent)
		}
	}
	dense("word", m.wordHead)
	if m.quickHead != nil {
		dense("quick", m.quickHead)
	}
	dense("parse", m.parseHead)
	packed.AddArray(&b, "label", m.labeller.matrix.Data)
	packed.AddArray(&b, "label.bias", m.labeller.bias.Data)
	packed.AddArray(&b, "label.distances", m.labelDistances.Data)
	return b.Bytes()
}
