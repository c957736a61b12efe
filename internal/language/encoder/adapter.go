package encoder

import (
	"math"
	"strconv"

	"espalier/internal/base/packed"
	"espalier/internal/language/encoder/simd"
)

// A Bottleneck is two matrices with GELU between them.
type Bottleneck struct{ down, up []int8 }

// OpenBottleneck reads the sections NAME.down and NAME.up.
func OpenBottleneck(file packed.File, name string) Bottleneck {
	return Bottleneck{packed.Array[int8](file, name+".down"), packed.Array[int8](file, name+".up")}
}

// An Adapter fits the network to another job, with top layers of its own. Goroutines may share it.
type Adapter struct {
	// parts has a row for each part that a word piece can play, which is added to its state before those layers.
	parts  []float32
	layers []layer
}

// OpenAdapter reads the section "parts", and for each of the top layers how it differs from the model's.
func (m *Model) OpenAdapter(file packed.File) *Adapter {
	a := &Adapter{parts: packed.Array[float32](file, "parts")}
	for number, l := range m.layers {
		if n := strconv.Itoa(number) + "."; file[n+"roles"] != "" {
			a.layers = append(a.layers, layer{
				shifted(l.roles, m.width, file, n+"roles"), shifted(l.mix, m.width, file, n+"mix"),
				shifted(l.expand, m.width, file, n+"expand"), shifted(l.contract, m.inner, file, n+"contract"),
				packed.Array[float32](file, n+"attention.norm"), packed.Array[float32](file, n+"output.norm"),
			})
		}
	}
	return a
}

// shifted gives a matrix with a change added to each weight. A change takes two bits, which choose among its output's four steps.
func shifted(matrix []int8, depth int, file packed.File, name string) []int8 {
	const most = 127
	choices, steps, bias := file[name], packed.Array[int8](file, name+".steps"), packed.Array[float32](file, name+".bias")
	made, weights, size := make([]int8, len(matrix)), make([]int8, depth), simd.PanelSize(depth)
	for output := range bias {
		start, column, step := output/simd.PanelWidth*size, output%simd.PanelWidth, [4]int8(steps[4*output:])
		for k := 0; k < depth; k += 2 {
			old, choice := matrix[start+(4*simd.HeaderRows+k&^3)*simd.PanelWidth+4*column+k&3:], choices[(output*depth+k)/4]>>(k&3*2)
			// The kernels bound the sum of two neighbours too.
			first := min(max(int(old[0])+int(step[choice&3]), -most), most)
			second := min(max(int(old[1])+int(step[choice>>2&3]), -most-min(first, 0)), most-max(first, 0))
			weights[k], weights[k+1] = int8(first), int8(second)
		}
		var scale uint32
		for i, level := range matrix[start+4*(simd.ScalesRow*simd.PanelWidth+column):][:4] {
			scale |= uint32(uint8(level)) << (8 * i)
		}
		simd.SetColumn(made[start:], column, weights, math.Float32frombits(scale), bias[output])
	}
	return made
}

// Adapted gives, for each of an adapter's parts but the first, the sum of the last states of the pieces that play it,
// and in the first place that of all. The marks that the network adds play part 0. A text that is too long is cut.
func (w *Worker) Adapted(a *Adapter, pieces, parts []int32) [][]float32 {
	w.starts, w.states = append(w.starts[:0], 0), w.states[:0]
	w.addInput(Input{First: pieces}, false)
	count, first := len(w.states)/w.width, len(w.layers)-len(a.layers)
	partOf := func(row int) int {
		if row == 0 || row == count-1 {
			return 0
		}
		return int(parts[row-1])
	}
	for i := range first {
		w.run(&w.layers[i])
	}
	for row := range count {
		add(w.row(w.states, row), w.row(a.parts, partOf(row)))
	}
	for i := range a.layers {
		w.run(&a.layers[i])
	}
	sums := make([][]float32, len(a.parts)/w.width)
	for part := range sums {
		sums[part] = make([]float32, w.width)
	}
	for row := range count {
		if add(sums[0], w.row(w.states, row)); partOf(row) > 0 {
			add(sums[partOf(row)], w.row(w.states, row))
		}
	}
	return sums
}

// AddThrough adds to each of some rows of out what a bottleneck makes of that row of in.
func (w *Worker) AddThrough(out, in []float32, rows int, b Bottleneck) {
	multiply := func(into, values []float32, depth int, matrix []int8) ([]float32, int) {
		w.rows.Reset(rows, depth)
		for row := range rows {
			arithmetic.Quantise(&w.rows, row, values[row*depth:][:depth])
		}
		outputs := len(matrix) / simd.PanelSize(depth) * simd.PanelWidth
		return product(into, &w.rows, rows, matrix, outputs), outputs
	}
	var narrow int
	w.hidden, narrow = multiply(w.hidden, in, len(in)/rows, b.down)
	arithmetic.GELU(w.hidden[:rows*narrow])
	w.change, _ = multiply(w.change, w.hidden, narrow, b.up)
	add(out, w.change)
}

func add(sums, values []float32) {
	for i, value := range values[:len(sums)] {
		sums[i] += value
	}
}
