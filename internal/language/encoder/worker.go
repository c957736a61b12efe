package encoder

import (
	"slices"

	"espalier/internal/language/encoder/simd"
)

// A batch's tokens lie end to end with no padding. There are enough to pay for fetching the weights, and few enough to stay in cache.
const batchTokens = 120

// A Pair is two texts that the network reads together.
type Pair struct{ First, Second string }

// An Input is a text or a pair in word pieces, without the marks that the network adds. If it is too long, the longer side is cut.
type Input struct{ First, Second []int32 }

// A Worker runs the network for one goroutine. It is fastest when given many inputs at once.
type Worker struct {
	*Model
	pieces []int32
	starts []int // the first row of each input in the batch, and then the number of rows

	states, roles, mixed, change, hidden []float32
	rows                                 simd.Rows
	attention                            simd.Attention
}

// NewWorker makes a worker.
func (m *Model) NewWorker() *Worker {
	return &Worker{Model: m, attention: simd.Attention{Width: m.width, Heads: m.heads}}
}

// Embed gives the direction of the mean of each text's last states.
func (w *Worker) Embed(texts []string) []Vector {
	return readAll(w, len(texts), func(i int) Input { return w.split(Pair{First: texts[i]}) }, false, NewVector)
}

// Judge gives a head's logits for each pair.
func (w *Worker) Judge(head string, pairs []Pair) [][]float32 {
	return readAll(w, len(pairs), func(i int) Input { return w.split(pairs[i]) }, true, w.Head(head).Apply)
}

// Pool gives what the heads read of each pair: the mean of its last states.
func (w *Worker) Pool(pairs []Pair) [][]float32 {
	return readAll(w, len(pairs), func(i int) Input { return w.split(pairs[i]) }, true, slices.Clone[[]float32])
}

// split gives pieces that hold until its next call.
func (w *Worker) split(pair Pair) Input {
	w.pieces = w.Pieces(w.pieces[:0], pair.First)
	first := len(w.pieces)
	w.pieces = w.Pieces(w.pieces, pair.Second)
	return Input{w.pieces[:first], w.pieces[first:]}
}

// readAll gives what read makes of the mean of each input's last states.
func readAll[T any](w *Worker, count int, input func(int) Input, pairs bool, read func(mean []float32) T) []T {
	results := make([]T, 0, count)
	for next := 0; next < count; {
		w.starts, w.states = append(w.starts[:0], 0), w.states[:0]
		for ; next < count && len(w.states) < batchTokens*w.width; next++ {
			w.addInput(input(next), pairs)
		}
		for i := range w.layers {
			w.run(&w.layers[i])
		}
		for i, end := range w.starts[1:] {
			results = append(results, read(w.mean(w.starts[i], end)))
		}
	}
	return results
}

// mean overwrites the first of some states.
func (w *Worker) mean(start, end int) []float32 {
	sums := w.row(w.states, start)
	for row := start + 1; row < end; row++ {
		for i, value := range w.row(w.states, row)[:len(sums)] {
			sums[i] += value
		}
	}
	share := 1 / float32(end-start)
	for i := range sums {
		sums[i] *= share
	}
	return sums
}

func (w *Worker) addInput(input Input, pair bool) {
	position := 0
	add := func(side int, pieces ...int32) {
		for _, piece := range pieces {
			w.states = append(w.states, w.row(w.positions, position)...)
			state := w.states[len(w.states)-w.width:]
			w.words.addTo(state, piece)
			arithmetic.Normalise(state, w.row(w.sides, side), w.embeddingNorm)
			position++
		}
	}
	first, second := min(len(input.First), w.maxTokens-2), 0
	if pair {
		first, second = fit(len(input.First), len(input.Second), w.maxTokens-3)
	}
	add(0, w.vocabulary.start)
	add(0, input.First[:first]...)
	add(0, w.vocabulary.separator)
	if pair {
		add(1, input.Second[:second]...)
		add(1, w.vocabulary.separator)
	}
	w.starts = append(w.starts, len(w.states)/w.width)
}

// fit cuts the longer of two lengths, and both to a half if that is not enough.
func fit(first, second, room int) (int, int) {
	if first > second {
		second = min(second, room/2)
		return min(first, room-second), second
	}
	first = min(first, room/2)
	return first, min(second, room-first)
}
