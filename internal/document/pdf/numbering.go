package pdf

import (
	"math"
	"slices"
)

// numeral is a number that opens or closes a run of glyphs, and may be that of its line.
type numeral struct {
	glyphs     []glyph
	value, run int
	opens      bool
}

// withoutLineNumbers drops the numbers that stand one under another and count up in ones or fives, however near their lines they are.
// One in small type on its line's baseline needs no others, as it is no citation and no list's number.
func withoutLineNumbers(runs [][]glyph) [][]glyph {
	const mostAlike = 8
	byValue := map[int][]numeral{}
	var found []numeral
	for i, run := range runs {
		for _, n := range numeralsOf(run, i) {
			if n.opens && len(n.glyphs) < len(run) && isSmallBeside(n.glyphs[0], run[len(n.glyphs)]) {
				found = append(found, n)
			}
			if len(byValue[n.value]) < mostAlike {
				byValue[n.value] = append(byValue[n.value], n)
			}
		}
	}
	for _, alike := range byValue {
		for _, first := range alike {
			found = append(append(found, countFrom(first, 1, byValue)...), countFrom(first, 5, byValue)...)
		}
	}
	for _, n := range found {
		for i := range n.glyphs {
			n.glyphs[i].char = 0
		}
	}
	for _, n := range found {
		runs[n.run] = slices.DeleteFunc(slices.Clone(runs[n.run]), func(g glyph) bool { return g.char == 0 })
	}
	return slices.DeleteFunc(runs, func(run []glyph) bool { return len(run) == 0 })
}

func numeralsOf(run []glyph, index int) (found []numeral) {
	const mostDigits, leastGap = 5, 0.4
	isOther := func(g glyph) bool { return g.char < '0' || g.char > '9' }
	isParted := func(at int) bool { return above(run[at].left, run[at-1].right, leastGap, run[at-1].size) }
	add := func(digits []glyph, opens bool) {
		if len(digits) <= mostDigits && !slices.ContainsFunc(digits, isOther) {
			value := 0
			for _, digit := range digits {
				value = 10*value + int(digit.char-'0')
			}
			found = append(found, numeral{digits, value, index, opens})
		}
	}
	end, start := 1, len(run)-1
	for end < len(run) && end <= mostDigits && !isParted(end) {
		end++
	}
	for start >= end && len(run)-start <= mostDigits && !isParted(start) {
		start--
	}
	if add(run[:end], true); start >= end {
		add(run[start:], false)
	}
	return found
}

func isSmallBeside(digit, text glyph) bool {
	const small, level = 0.8, 0.05
	return digit.size < small*text.size && !above(math.Abs(digit.baseline-text.baseline), 0, level, text.size)
}

// countFrom gives a numeral and the next two under it, or none.
func countFrom(first numeral, step int, byValue map[int][]numeral) []numeral {
	const fewest = 3
	count := []numeral{first}
	for len(count) < fewest {
		before, candidates := count[len(count)-1].last(), byValue[first.value+step*len(count)]
		at := slices.IndexFunc(candidates, func(n numeral) bool {
			return n.last().baseline < before.baseline && math.Abs(n.last().right-before.right) < before.size
		})
		if at < 0 {
			return nil
		}
		count = append(count, candidates[at])
	}
	return count
}

func (n numeral) last() glyph { return n.glyphs[len(n.glyphs)-1] }
