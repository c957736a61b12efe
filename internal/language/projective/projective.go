// Package projective finds the best dependency tree with one root and no crossing arcs (Eisner 1996).
package projective

import (
	"slices"

	"espalier/internal/language"
	"espalier/internal/language/kernel"
)

// The chart's tables. A span's head is at its left or right end. In an arc span the other end is its dependent;
// a whole span holds all that the head dominates on that side.
const (
	wholeLeft = iota
	wholeRight
	arcLeft
	arcRight
	tables
)

// Decoder keeps its memory between sentences. Its zero value is ready.
type Decoder struct {
	// chart has a row for each width and a column for each start, so that one vector step serves eight spans.
	chart         []float32
	words, stride int
	heads         []int32
}

func (d *Decoder) at(table, width, start int) int { return (table*d.words+width)*d.stride + start }

// Decode fills heads. The score of an arc is scores[dependent·stride + head], and the diagonal scores the root.
func (d *Decoder) Decode(heads []int32, scores []float32, stride int) {
	n := len(heads)
	d.heads, d.words, d.stride = heads, n, (n+15)&^7
	d.chart = slices.Grow(d.chart[:0], tables*n*d.stride)[:tables*n*d.stride]
	chart, down, back := d.chart, d.stride, 1-d.stride
	clear(chart[d.at(wholeLeft, 0, 0):][:down])
	clear(chart[d.at(wholeRight, 0, 0):][:down])
	for width := 1; width < n; width++ {
		count := n - width
		kernel.MaxPlus(chart, d.at(arcLeft, width, 0), d.at(wholeLeft, 0, 0), down, d.at(wholeRight, width-1, 1), back, width, count)
		left, right := chart[d.at(arcLeft, width, 0):][:count], chart[d.at(arcRight, width, 0):][:count]
		for start, inside := range left {
			left[start] = inside + scores[(start+width)*stride+start]
			right[start] = inside + scores[start*stride+start+width]
		}
		kernel.MaxPlus(chart, d.at(wholeLeft, width, 0), d.at(arcLeft, 1, 0), down, d.at(wholeLeft, width-1, 1), back, width, count)
		kernel.MaxPlus(chart, d.at(wholeRight, width, 0), d.at(wholeRight, 0, 0), down, d.at(arcRight, width, 0), back, width, count)
	}
	root, top := 0, float32(0)
	for word := range n {
		score := chart[d.at(wholeRight, word, 0)] + chart[d.at(wholeLeft, n-1-word, word)] + scores[word*stride+word]
		if word == 0 || score > top {
			root, top = word, score
		}
	}
	heads[root] = language.Root
	d.trace(wholeRight, root, 0)
	d.trace(wholeLeft, n-1-root, root)
}

// trace sets the heads inside a span of the best tree.
func (d *Decoder) trace(table, width, start int) {
	if width == 0 {
		return
	}
	// The span is a first part of width k+extra, and a second that begins gap words after that ends.
	first, second, extra, gap := wholeLeft, wholeRight, 0, 1
	switch table {
	case arcLeft:
		d.heads[start+width] = int32(start)
	case arcRight:
		d.heads[start] = int32(start + width)
	case wholeLeft:
		first, second, extra, gap = arcLeft, wholeLeft, 1, 0
	case wholeRight:
		first, second, gap = wholeRight, arcRight, 0
	}
	a, b := d.at(first, extra, start), d.at(second, width-extra-gap, start+extra+gap)
	best, top := 0, d.chart[a]+d.chart[b]
	for k := 1; k < width; k++ {
		if score := d.chart[a+k*d.stride] + d.chart[b+k*(1-d.stride)]; score > top {
			best, top = k, score
		}
	}
	best += extra
	d.trace(first, best, start)
	d.trace(second, width-best-gap, start+best+gap)
}
