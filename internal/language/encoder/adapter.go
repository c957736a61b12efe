package encoder

import (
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

// An Adapter fits the network to another job, and leaves its weights as they are. Goroutines may share it.
type Adapter struct {
	// parts has a row for each part that a word piece can play, which is added to its state before the first step.
	parts []float32
	// steps change the states before each of the top layers, and after the last.
	steps []Bottleneck
}

// OpenAdapter reads the sections "parts", and "step0" onwards.
func OpenAdapter(file packed.File) *Adapter {
	a := &Adapter{parts: packed.Array[float32](file, "parts")}
	for name := "step0"; file[name+".up"] != ""; name = "step" + strconv.Itoa(len(a.steps)) {
		a.steps = append(a.steps, OpenBottleneck(file, name))
	}
	return a
}

// Adapted gives, for each of an adapter's parts, the sum of the last states of the pieces that play it.
// The marks that the network adds play part 0. A text that is too long is cut.
func (w *Worker) Adapted(a *Adapter, pieces, parts []int32) [][]float32 {
	w.starts, w.states = append(w.starts[:0], 0), w.states[:0]
	w.addInput(Input{First: pieces}, false)
	count, first := len(w.states)/w.width, len(w.layers)+1-len(a.steps)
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
	for i, step := range a.steps {
		if w.AddThrough(w.states, w.states, count, step); first+i < len(w.layers) {
			w.run(&w.layers[first+i])
		}
	}
	sums := make([][]float32, len(a.parts)/w.width)
	for part := range sums {
		sums[part] = make([]float32, w.width)
	}
	for row := range count {
		add(sums[partOf(row)], w.row(w.states, row))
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
