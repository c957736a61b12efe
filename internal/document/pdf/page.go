package pdf

import (
	"math"
	"slices"
	"unicode"
	"unicode/utf16"

	"espalier/internal/document/compose"
)

// page holds a page's lines in the order in which they are read.
type page struct {
	lines   []line
	scanned bool
}

// glyph is a character and its place, in points, with the page turned so that it stands upright.
type glyph struct {
	char                        rune
	left, right, baseline, size float64
	// turns counts the quarter turns of its direction, or is slanted.
	turns int
	// spaced says that the file, or PDFium, has white space before it.
	spaced    bool
	invisible bool
}

const (
	slanted = 4
	// A page with fewer glyphs than this, and pictures over this share of it, is a scan with at most a stamp.
	mostOnAScan, scanCover = 200, 0.7
)

func (f *file) page(index int) page {
	handle := f.call("FPDF_LoadPage", f.handle, uint64(index))
	if handle == 0 {
		if f.err == nil {
			f.err = errDamaged
		}
		return page{}
	}
	text := f.call("FPDFText_LoadPage", handle)
	glyphs := withTrueSizes(upright(visible(withoutDingbats(f.readGlyphs(text)))))
	read := page{lines: linesOf(glyphs)}
	read.scanned = len(glyphs) < mostOnAScan && f.pictureCover(handle) > scanCover
	f.call("FPDFText_ClosePage", text)
	f.call("FPDF_ClosePage", handle)
	return read
}

func linesOf(glyphs []glyph) []line {
	var pieces []line
	for _, run := range withScriptsInPlace(withoutLineNumbers(runsOf(withAccents(glyphs)))) {
		pieces = append(pieces, piece(run))
	}
	return readingOrder(slices.DeleteFunc(pieces, func(l line) bool { return l.text == "" }))
}

func (f *file) readGlyphs(text uint64) []glyph {
	charOf, objectOf := f.function("FPDFText_GetUnicode"), f.function("FPDFText_GetTextObject")
	boxOf, modeOf := f.function("FPDFText_GetLooseCharBox"), f.function("FPDFTextObj_GetTextRenderMode")
	glyphs, spaced := f.glyphs[:0], false
	// The glyphs of one text object share their size, direction and baseline.
	var object uint64
	var shared glyph
	for index := range uint64(max(int32(f.call("FPDFText_CountChars", text)), 0)) {
		char := rune(f.invoke(charOf, text, index))
		if ligature := texLigature(char); ligature != 0 && f.isInWord(text, index) {
			char = ligature
		}
		char = printable(char)
		if last := len(glyphs) - 1; last >= 0 && utf16.IsSurrogate(char) && utf16.IsSurrogate(glyphs[last].char) {
			glyphs[last].char = utf16.DecodeRune(glyphs[last].char, char)
			continue
		} else if char == 0 || unicode.IsSpace(char) {
			spaced = spaced || char != 0
			continue
		}
		if own := f.invoke(objectOf, text, index); own != object || len(glyphs) == 0 {
			const neitherFilledNorStroked = 3
			object, shared = own, f.readStyle(text, index)
			shared.invisible = f.invoke(modeOf, own) == neitherFilledNorStroked
		}
		f.invoke(boxOf, text, index, f.results)
		next := shared
		from, _ := turn(f.float(0), f.float(1), next.turns)
		to, _ := turn(f.float(2), f.float(3), next.turns)
		next.char, next.spaced, next.left, next.right = char, spaced, min(from, to), max(from, to)
		if finite := math.Abs(next.left)+math.Abs(next.right)+math.Abs(next.baseline)+next.size < 1e9; finite && next.size > 0 {
			glyphs = append(glyphs, next)
		}
		spaced = false
	}
	f.glyphs = glyphs
	return glyphs
}

// texLigature knows the codes of the ligatures in TeX's fonts, which older files do not map to characters.
func texLigature(code rune) rune {
	for _, first := range []rune{0x0B, 0x1B} {
		if first <= code && code <= first+'ﬄ'-'ﬀ' {
			return 'ﬀ' + code - first
		}
	}
	return 0
}

func (f *file) isInWord(text, index uint64) bool {
	if f.call("FPDFText_IsGenerated", text, index) != 0 {
		return false
	}
	return unicode.IsLower(rune(f.call("FPDFText_GetUnicode", text, index+1))) ||
		index > 0 && unicode.IsLower(rune(f.call("FPDFText_GetUnicode", text, index-1)))
}

// printable gives 0 for a glyph that has no character.
func printable(char rune) rune {
	switch {
	case char == '\x02', char == 0xFFFE, char == '\u00ad': // The first two are PDFium's marks for a hyphen that ends a line.
		return '-'
	case char&^0xFF == compose.SymbolArea:
		return compose.FromSymbolFont(char)
	case char < ' ' && char != '\n' && char != '\t', char > unicode.MaxRune:
		return 0
	}
	return char
}

func (f *file) readStyle(text, index uint64) (style glyph) {
	size := math.Float64frombits(f.invoke(f.function("FPDFText_GetFontSize"), text, index))
	f.call("FPDFText_GetMatrix", text, index, f.results)
	across, up := f.float(0), f.float(1)
	const straight = 10
	switch {
	case across > straight*math.Abs(up):
	case up > straight*math.Abs(across):
		style.turns = 1
	case -across > straight*math.Abs(up):
		style.turns = 2
	case -up > straight*math.Abs(across):
		style.turns = 3
	default:
		style.turns = slanted
	}
	_, height := turn(f.float(2), f.float(3), style.turns)
	if style.size = math.Abs(size * height); size < 0 && style.turns != slanted {
		style.turns = (style.turns + 2) % 4
	}
	f.call("FPDFText_GetCharOrigin", text, index, f.results, f.results+8)
	_, style.baseline = turn(f.double(0), f.double(1), style.turns)
	return style
}

func turn(x, y float64, turns int) (along, up float64) {
	for range turns {
		x, y = y, -x
	}
	return x, y
}

// visible leaves out hidden text, such as a copy editor's queries, unless it is most of the page, as OCR is.
func visible(glyphs []glyph) []glyph {
	hidden := 0
	for _, g := range glyphs {
		if g.invisible {
			hidden++
		}
	}
	if 2*hidden > len(glyphs) {
		return glyphs
	}
	return slices.DeleteFunc(glyphs, func(g glyph) bool { return g.invisible })
}

// upright keeps the glyphs that run in the page's main direction, and not stamps, watermarks or the labels of axes.
func upright(glyphs []glyph) []glyph {
	var counts [slanted + 1]int
	for _, g := range glyphs {
		counts[g.turns]++
	}
	main := slices.Index(counts[:], slices.Max(counts[:]))
	return slices.DeleteFunc(glyphs, func(g glyph) bool { return g.turns != main })
}

// pictureCover gives the share of a page that its images cover, with the forms that may hold one.
func (f *file) pictureCover(page uint64) float64 {
	const image, form = 3, 5
	side := func(name string) float64 { return float64(math.Float32frombits(uint32(f.call(name, page)))) }
	covered := 0.0
	for index := range uint64(max(int32(f.call("FPDFPage_CountObjects", page)), 0)) {
		object := f.call("FPDFPage_GetObject", page, index)
		kind := f.call("FPDFPageObj_GetType", object)
		if kind == image || kind == form && f.call("FPDFFormObj_CountObjects", object) == 1 {
			f.call("FPDFPageObj_GetBounds", object, f.results, f.results+4, f.results+8, f.results+12)
			covered += float64((f.float(2) - f.float(0)) * (f.float(3) - f.float(1)))
		}
	}
	return covered / (side("FPDF_GetPageWidthF") * side("FPDF_GetPageHeightF"))
}
