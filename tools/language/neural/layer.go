package neural

import (
	"math/rand/v2"

	"espalier/tools/language/f32"
)

// dropout gives masks, as windows on one long random one.
type dropout struct {
	pool   []float32
	random *rand.Rand
}

func newDropout(rate float64, random *rand.Rand) *dropout {
	d := &dropout{make([]float32, 1<<14), random}
	for i := range d.pool {
		if random.Float64() >= rate {
			d.pool[i] = float32(1 / (1 - rate))
		}
	}
	return d
}

func (d *dropout) mask(width int) []float32 { return d.pool[d.random.IntN(len(d.pool)-width):][:width] }

// thinned is a matrix after dropout, and its gradient.
type thinned struct {
	f32.Matrix
	gradient f32.Matrix
	masks    [][]float32
}

func (t *thinned) forward(in f32.Matrix, d *dropout) {
	t.Reset(in.Rows, in.Cols)
	t.gradient.Reset(in.Rows, in.Cols)
	t.masks = t.masks[:0]
	for row := range in.Rows {
		t.masks = append(t.masks, d.mask(in.Cols))
		f32.Multiply(t.Row(row), in.Row(row), t.masks[row])
	}
}

func (t *thinned) backward(dIn f32.Matrix) {
	for row, mask := range t.masks {
		f32.Multiply(t.gradient.Row(row), t.gradient.Row(row), mask)
		f32.AddScaled(dIn.Row(row), t.gradient.Row(row), 1)
	}
}

// layer is a bidirectional recurrent layer.
type layer struct {
	directions [2]*direction
	in         thinned
	out, dOut  f32.Matrix
}

type direction struct {
	step             int // +1 or -1
	input, recurrent *linear
	// For each row: the gates, the cell, and the cell and output that came before it.
	gates, cells, cellsBefore, outsBefore f32.Matrix
	dCells, dBefore                       f32.Matrix
	masks                                 [][]float32 // for each sentence
}

func (m *model) newLayer(inputs, hidden int) *layer {
	l := &layer{}
	for way := range l.directions {
		d := &direction{step: 1 - 2*way, input: m.newLinear(inputs, 3*hidden, 2), recurrent: m.newLinear(hidden, 3*hidden, 1)}
		for i := range hidden { // cells begin with memories of many lengths
			d.input.bias.Data[i] = 3*m.random.Float32() - 1.5
			d.input.bias.Data[2*hidden+i] = 0.5
		}
		l.directions[way] = d
	}
	return l
}

func (l *layer) forward(b *batch, in f32.Matrix, across, along *dropout) {
	hidden := l.directions[0].recurrent.matrix.Rows
	l.in.forward(in, across)
	l.out.Reset(in.Rows, 2*hidden)
	l.dOut.Reset(in.Rows, 2*hidden)
	for way, d := range l.directions {
		d.input.forward(&d.gates, l.in.Matrix)
		d.forward(b, l.out.ColRange(way*hidden, hidden), along)
	}
}

func (l *layer) backward(b *batch, dIn f32.Matrix) {
	hidden := l.out.Cols / 2
	for way, d := range l.directions {
		d.backward(b, l.dOut.ColRange(way*hidden, hidden))
		d.input.backward(l.in.gradient, l.in.Matrix, d.gates)
	}
	l.in.backward(dIn)
}

func (d *direction) position(b *batch, time int) int {
	if d.step < 0 {
		return b.length() - 1 - time
	}
	return time
}

func (d *direction) forward(b *batch, out f32.Matrix, along *dropout) {
	d.cells.Reset(out.Rows, out.Cols)
	d.cellsBefore.Reset(out.Rows, out.Cols)
	d.outsBefore.Reset(out.Rows, out.Cols)
	d.masks = d.masks[:0]
	for range b.sentences {
		d.masks = append(d.masks, along.mask(out.Cols))
	}
	for time := range b.length() {
		at := d.position(b, time)
		first, continuing := b.starts[at], min(b.active(at), b.active(at-d.step))
		for s := range continuing {
			before := b.starts[at-d.step] + s
			copy(d.cellsBefore.Row(first+s), d.cells.Row(before))
			f32.Multiply(d.outsBefore.Row(first+s), out.Row(before), d.masks[s])
		}
		d.gates.RowRange(first, continuing).AddProduct(d.outsBefore.RowRange(first, continuing), d.recurrent.matrix.Matrix)
		for row := first; row < b.starts[at+1]; row++ {
			f32.CellForward(out.Row(row), d.cells.Row(row), d.cellsBefore.Row(row), d.gates.Row(row))
		}
	}
}

// backward turns the gates into their gradient.
func (d *direction) backward(b *batch, dOut f32.Matrix) {
	d.recurrent.transposed.Transpose(d.recurrent.matrix.Matrix)
	d.dCells.Reset(len(b.sentences), dOut.Cols)
	for time := b.length() - 1; time >= 0; time-- {
		at := d.position(b, time)
		first, continuing := b.starts[at], min(b.active(at), b.active(at-d.step))
		for s := range b.active(at) {
			f32.CellBackward(dOut.Row(first+s), d.dCells.Row(s), d.cellsBefore.Row(first+s), d.gates.Row(first+s))
		}
		d.dBefore.Reset(continuing, dOut.Cols)
		d.dBefore.AddProduct(d.gates.RowRange(first, continuing), d.recurrent.transposed)
		for s := range continuing {
			f32.Multiply(d.dBefore.Row(s), d.dBefore.Row(s), d.masks[s])
			f32.AddScaled(dOut.Row(b.starts[at-d.step]+s), d.dBefore.Row(s), 1)
		}
	}
	d.recurrent.matrix.gradient.AddTransposedProduct(d.outsBefore, d.gates)
}
