package pdf

import (
	"math"
	"slices"
	"strings"
	"unicode"
)

// marginLines is how many lines from the top and from the foot of a page may be a running head or foot.
const marginLines = 4

// dropRunningHeads removes page numbers, and lines that recur at one height in the margins of several pages.
// They would stand in the middle of each sentence that runs over a page's end.
func dropRunningHeads(pages []page, spacing float64) {
	type place struct {
		words  string
		height int
	}
	placeOf := func(l line) place {
		words := strings.Join(strings.FieldsFunc(l.text, func(r rune) bool { return !unicode.IsLetter(r) }), " ")
		return place{words, int(math.Round(l.baseline))}
	}
	seen := map[place]int{}
	margins := make([]func(line) bool, len(pages))
	for i, page := range pages {
		margins[i] = marginsOf(page.lines, spacing)
		for _, l := range page.lines {
			if margins[i](l) {
				seen[placeOf(l)]++
			}
		}
	}
	recurring := min(max(len(pages)/2, 2), 3)
	// The head of a short chapter does not recur, but it has a page number and stands where the others do.
	heads := map[int][]string{}
	for at, count := range seen {
		if count >= recurring {
			heads[at.height] = append(heads[at.height], at.words)
		}
	}
	for i := range pages {
		pages[i].lines = slices.DeleteFunc(pages[i].lines, func(l line) bool {
			if !margins[i](l) {
				return false
			}
			at, numbered := placeOf(l), strings.Trim(l.text, "0123456789") != l.text
			// Columns below it may have cut a head in two.
			isPart := func(head string) bool { return strings.HasPrefix(head, at.words) || strings.HasSuffix(head, at.words) }
			return at.words == "" || seen[at] >= recurring || numbered && heads[at.height] != nil || slices.ContainsFunc(heads[at.height], isPart)
		})
	}
}

// marginsOf tells the few lines at a page's top and foot that a gap parts from its text.
func marginsOf(lines []line, spacing float64) func(line) bool {
	const apart = 1.3
	rows := slices.SortedStableFunc(slices.Values(lines), downwards)
	rows = slices.CompactFunc(rows, func(a, b line) bool { return math.Abs(a.baseline-b.baseline) < 1 })
	parted := func(i int) bool {
		return above(rows[i-1].baseline, rows[i].baseline, apart*min(spacing, 1.3), min(rows[i-1].size, rows[i].size))
	}
	top, foot := math.Inf(1), math.Inf(-1)
	for i := 1; i <= marginLines && i < len(rows); i++ {
		if parted(i) {
			top = rows[i-1].baseline - 1
		}
		if last := len(rows) - i; parted(last) {
			foot = rows[last].baseline + 1
		}
	}
	return func(l line) bool { return l.baseline > top || l.baseline < foot }
}
