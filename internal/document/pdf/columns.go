package pdf

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"strings"
)

const (
	// A column of prose has at least columnLines lines that are columnWidth times their type's size wide.
	columnLines, columnWidth = 2, 9
	maxColumnDepth           = 4
)

// readingOrder joins a page's pieces into lines, with each column read to its end, in whatever order they were drawn.
func readingOrder(pieces []line) []line { return appendColumns(nil, pieces, 0) }

func appendColumns(lines, pieces []line, depth int) []line {
	gutter, found := findGutter(pieces)
	if !found || depth == maxColumnDepth {
		return appendColumn(lines, pieces)
	}
	// Whatever crosses the gutter, such as a title or a wide caption, ends the columns above it.
	crosses := func(l line) bool { return above(gutter, l.left, 1, l.size) && above(l.right, gutter, 1, l.size) }
	var crossings []line
	for _, l := range pieces {
		if crosses(l) {
			crossings = append(crossings, l)
		}
	}
	slices.SortStableFunc(crossings, downwards)
	const left, right, across = 0, 1, 2
	bands := make([][3][]line, len(crossings)+1)
	for _, l := range pieces {
		band := sort.Search(len(crossings), func(i int) bool { return !above(crossings[i].baseline, l.baseline, 0.5, l.size) })
		side := left
		if crosses(l) || band < len(crossings) && !above(l.baseline, crossings[band].baseline, 0.5, l.size) {
			side = across
		} else if !above(gutter, l.left, 1, l.size) {
			side = right
		}
		bands[band][side] = append(bands[band][side], l)
	}
	// What lies between two stretches of these columns may have columns of its own, as when three stand under two.
	var between []line
	for _, band := range bands {
		if len(band[left]) < columnLines && len(band[right]) < columnLines {
			between = append(append(append(between, band[left]...), band[right]...), band[across]...)
			continue
		}
		lines = appendColumns(lines, between, depth+1)
		lines, between = appendColumns(appendColumns(lines, band[left], depth+1), band[right], depth+1), band[across]
	}
	return appendColumns(lines, between, depth+1)
}

func downwards(a, b line) int { return cmp.Compare(b.baseline, a.baseline) }

// findGutter gives the left edge that most lines of prose share while others end before it.
func findGutter(pieces []line) (gutter float64, found bool) {
	var lefts, rights []float64
	size := math.Inf(1)
	for _, l := range pieces {
		if l.width() > columnWidth*l.size {
			lefts, rights, size = append(lefts, l.left), append(rights, l.right), min(size, l.size)
		}
	}
	slices.Sort(lefts)
	slices.Sort(rights)
	best := columnLines - 1
	for i, edge := range lefts {
		// An indented line belongs to the edge too.
		aligned := sort.SearchFloat64s(lefts, edge+float64(3*size)) - i
		before := sort.SearchFloat64s(rights, edge)
		if score := min(aligned, before); score > best {
			best, gutter, found = score, edge, true
		}
	}
	return gutter, found
}

// appendColumn keeps the order of drawing, which is the writer's order, unless that mostly runs up the page or across it.
func appendColumn(lines, pieces []line) []line {
	rises, falls := 0, 0
	for i := 1; i < len(pieces); i++ {
		if above(pieces[i].baseline, pieces[i-1].baseline, 1, pieces[i].size) {
			rises++
		} else if above(pieces[i-1].baseline, pieces[i].baseline, 1, pieces[i].size) {
			falls++
		}
	}
	if rises > 1 && 2*rises > falls {
		slices.SortStableFunc(pieces, downwards)
	}
	for start := 0; start < len(pieces); {
		end := start + 1
		for end < len(pieces) && !above(math.Abs(pieces[end].baseline-pieces[start].baseline), 0, 0.5, pieces[start].size) {
			end++
		}
		lines, start = append(lines, joined(pieces[start:end])), end
	}
	return lines
}

func joined(pieces []line) line {
	if len(pieces) == 1 {
		return pieces[0]
	}
	slices.SortStableFunc(pieces, func(a, b line) int { return cmp.Compare(a.left, b.left) })
	whole := slices.MaxFunc(pieces, func(a, b line) int { return len(a.text) - len(b.text) })
	var text strings.Builder
	for i, l := range pieces {
		if i > 0 && above(l.left, pieces[i-1].right, wordGap, whole.size) {
			text.WriteByte(' ')
		}
		text.WriteString(l.text)
	}
	whole.text, whole.left, whole.right = text.String(), pieces[0].left, pieces[len(pieces)-1].right
	return whole
}
