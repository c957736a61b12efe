package encoder

import (
	"slices"

	"espalier/internal/language/encoder/simd"
)

// run replaces the states with a layer's output.
func (w *Worker) run(l *layer) {
	count := len(w.states) / w.width
	w.quantise(w.states, count)
	w.roles = product(w.roles, &w.rows, count, l.roles, 3*w.width)
	w.mixed = sized(w.mixed, len(w.roles)/3)
	for i, end := range w.starts[1:] { // in order, as each overwrites what the one before spilled
		start := w.starts[i]
		arithmetic.Attend(&w.attention, w.mixed[start*w.width:], w.roles[3*start*w.width:], end-start)
	}
	w.feedForward(l, count)
}

// feedForward is all that follows attention, where each row is on its own.
func (w *Worker) feedForward(l *layer, count int) {
	w.quantise(w.mixed, count)
	w.change = product(w.change, &w.rows, count, l.mix, w.width)
	for i := range count {
		arithmetic.Normalise(w.row(w.states, i), w.row(w.change, i), l.attentionNorm)
		arithmetic.Quantise(&w.rows, i, w.row(w.states, i))
	}
	w.hidden = product(w.hidden, &w.rows, count, l.expand, w.inner)
	w.rows.Reset(count, w.inner)
	for i := range count {
		hidden := w.hidden[i*w.inner:][:w.inner]
		arithmetic.GELU(hidden)
		arithmetic.Quantise(&w.rows, i, hidden)
	}
	w.change = product(w.change, &w.rows, count, l.contract, w.width)
	for i := range count {
		arithmetic.Normalise(w.row(w.states, i), w.row(w.change, i), l.outputNorm)
	}
}

func (w *Worker) quantise(values []float32, count int) {
	w.rows.Reset(count, w.width)
	for i := range count {
		arithmetic.Quantise(&w.rows, i, w.row(values, i))
	}
}

func (m *Model) row(values []float32, i int) []float32 { return values[i*m.width:][:m.width] }

// product reuses out, and leaves room after it for attention to spill into.
func product(out []float32, in *simd.Rows, count int, matrix []int8, outputs int) []float32 {
	out = sized(out, (simd.Padded(count)+simd.BlockSize)*outputs)
	arithmetic.Multiply(out, in, matrix)
	return out
}

// sized gives a slice of a length, whose contents are left over from earlier use.
func sized(old []float32, length int) []float32 { return slices.Grow(old[:0], length)[:length] }
