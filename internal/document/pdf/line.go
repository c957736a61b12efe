package pdf

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// line is a line of a page, or a piece of one. Lengths are in points, and the baseline is measured from the foot.
type line struct {
	// text has each superscript between two raise characters.
	text                        string
	left, right, baseline, size float64
	page                        int
}

const raise = "\x01"

// These are shares of the type's size.
const (
	// columnGap is the least space that may part two columns.
	columnGap = 0.8
	// wordGap is the least space between words. Whatever PDFium guessed, there is none under kerningGap
	// between letters, or under joinGap where the size changes.
	wordGap, kerningGap, joinGap = 0.17, 0.1, 0.03
	// A superscript is at most smallType high, and stands at least lift above the line.
	smallType, lift = 0.9, 0.15
	sameLine        = 0.7
)

func (l line) width() float64 { return l.right - l.left }

// above says whether a exceeds b by over a share of a size. The conversion keeps arm64 from fusing the product.
func above(a, b, share, size float64) bool { return a-b > float64(share*size) }

var combining = map[rune]rune{
	'`': 0x300, '´': 0x301, 'ˆ': 0x302, '^': 0x302, '˜': 0x303, '~': 0x303, '¯': 0x304, 'ˉ': 0x304, '˘': 0x306, '˙': 0x307,
	'¨': 0x308, '˚': 0x30A, '˝': 0x30B, 'ˇ': 0x30C, '¸': 0x327, '˛': 0x328,
}

// withAccents puts each accent that is drawn over a letter, as TeX draws them, on that letter.
func withAccents(glyphs []glyph) []glyph {
	// An accent is drawn next to its letter, or at the latest after the line.
	const reach = 120
	for i, accent := range glyphs {
		if accent.char < '^' || unicode.IsLower(accent.char) {
			continue
		}
		mark := combining[accent.char]
		if unicode.Is(unicode.Mn, accent.char) {
			mark = accent.char
		}
		middle := (accent.left + accent.right) / 2
		for distance := 1; mark != 0 && distance < reach && glyphs[i].char != 0; distance++ {
			for _, at := range []int{i + distance, i - distance} {
				if at >= 0 && at < len(glyphs) && glyphs[at].takes(mark, middle, accent.baseline) {
					glyphs[i].char = 0
					if at == i+1 {
						glyphs[at].spaced = accent.spaced
					}
					break
				}
			}
		}
	}
	return slices.DeleteFunc(glyphs, func(g glyph) bool { return g.char == 0 })
}

// takes puts a combining mark on the glyph, if that stands under it and has such a form.
func (g *glyph) takes(mark rune, middle, baseline float64) bool {
	if middle <= g.left || middle >= g.right || above(math.Abs(baseline-g.baseline), 0, 0.5, g.size) {
		return false
	}
	accented := []rune(norm.NFC.String(strings.Replace(string(g.char), "ı", "i", 1) + string(mark)))
	if len(accented) == 1 {
		g.char = accented[0]
	}
	return len(accented) == 1
}

// runsOf joins the glyphs that follow each other closely on a line.
func runsOf(glyphs []glyph) [][]glyph {
	var found [][]glyph
	for start := 0; start < len(glyphs); {
		end, body := start+1, glyphs[start]
		for ; end < len(glyphs); end++ {
			last, next := glyphs[end-1], glyphs[end]
			size := max(body.size, next.size)
			if above(math.Abs(next.baseline-body.baseline), 0, sameLine, size) ||
				above(next.left, last.right, columnGap, size) || above(last.left, next.left, 2, size) {
				break
			}
			if next.size > body.size {
				body = next
			}
		}
		found, start = append(found, glyphs[start:end]), end
	}
	return found
}

func piece(glyphs []glyph) line {
	body := bodyOf(glyphs)
	tracking := letterSpacing(glyphs)
	text, raised := make([]byte, 0, len(glyphs)*5/4), false
	for i, g := range glyphs {
		high := g.size < smallType*body.size && above(g.baseline, body.baseline, lift, body.size)
		if raised && !high {
			text = append(text, raise...)
		}
		if i > 0 {
			gap := g.left - glyphs[i-1].right
			if g.spaced && tracking == 0 && !isKerning(glyphs[i-1], g) || above(gap, tracking, leastGap(glyphs[i-1], g), body.size) {
				text = append(text, ' ')
			}
		}
		if high && !raised {
			text = append(text, raise...)
		}
		text, raised = utf8.AppendRune(text, g.char), high
	}
	if raised {
		text = append(text, raise...)
	}
	return line{text: string(text), left: glyphs[0].left, right: glyphs[len(glyphs)-1].right, baseline: body.baseline, size: body.size}
}

// leastGap gives the narrowest space that parts two glyphs. Justified lines set words closer than signs.
func leastGap(last, next glyph) float64 {
	mayEndLigature := last.char > unicode.MaxASCII || strings.ContainsRune("fil", last.char)
	if last.size == next.size && unicode.IsLower(last.char) && unicode.IsLower(next.char) && !mayEndLigature {
		return kerningGap
	}
	return wordGap
}

// bodyOf gives a glyph in the line's own type: the largest of three letters, as some may be superscripts.
func bodyOf(glyphs []glyph) (body glyph) {
	for _, from := range []int{len(glyphs) / 2, len(glyphs) / 4, 0} {
		at := slices.IndexFunc(glyphs[from:], func(g glyph) bool { return unicode.IsLetter(g.char) })
		if at >= 0 && glyphs[from+at].size > body.size {
			body = glyphs[from+at]
		}
	}
	if body.size == 0 {
		return slices.MaxFunc(glyphs, func(a, b glyph) int { return cmp.Compare(a.size, b.size) })
	}
	return body
}

// isKerning says whether two glyphs are too close for the space that PDFium sees between them. An f leans over a real one.
func isKerning(last, next glyph) bool {
	if last.size != next.size {
		return !above(next.left, last.right, joinGap, max(last.size, next.size))
	}
	inWord := unicode.IsLetter(last.char) && last.char != 'f' && unicode.IsLower(next.char) && next.char != 'f' && next.char != 'j'
	return inWord && !above(next.left, last.right, kerningGap, next.size)
}

// withTrueSizes mends the sizes of bitmap fonts, which say nothing of how large their letters are drawn.
func withTrueSizes(glyphs []glyph) []glyph {
	widths, sizes := 0.0, 0.0
	for _, g := range glyphs {
		widths, sizes = widths+(g.right-g.left), sizes+g.size
	}
	// A letter is about half as wide as its size.
	if widths > 2*sizes {
		for i := range glyphs {
			glyphs[i].size = 2.2 * widths / float64(len(glyphs))
		}
	}
	return glyphs
}

// letterSpacing gives the space between the letters of words that are spaced apart, and 0 for ordinary text.
func letterSpacing(glyphs []glyph) float64 {
	const fewest, least = 5, 0.08
	var gaps []float64
	pairs := 0
	for i := 1; i < len(glyphs); i++ {
		if unicode.IsLetter(glyphs[i-1].char) && unicode.IsLetter(glyphs[i].char) {
			if pairs++; above(glyphs[i].left, glyphs[i-1].right, least, glyphs[i].size) {
				gaps = append(gaps, glyphs[i].left-glyphs[i-1].right)
			}
		}
	}
	if len(gaps) < fewest || len(gaps) < pairs*4/5 {
		return 0
	}
	slices.Sort(gaps)
	return gaps[len(gaps)/2]
}
