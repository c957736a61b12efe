package extract

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"espalier/internal/document"
)

// line is a line of a PDF's page. Lengths are in points, and the baseline is measured from the foot.
type line struct {
	text                        string
	left, right, baseline, size float64
}

const (
	// marginLines is how many lines at the start and the end of a page may be a running head or foot.
	marginLines = 2
	// These say by how much a line's type, its distance from the last and its width must differ to begin a block.
	otherSize = 1.1
	widerGap  = 1.2
	shortLine = 0.75
	// bullets ends with those of the Symbol and Wingdings fonts.
	bullets = "•◦▪▫‣●○■□·\uf0b7\uf0a7"
)

// layOut joins lines into paragraphs, across columns and pages, and keeps headings and list items apart.
func layOut(pages [][]line) document.Document {
	dropRunningHeads(pages)
	spacing := usualSpacing(pages)
	ligatures := strings.NewReplacer("ﬀ", "ff", "ﬁ", "fi", "ﬂ", "fl", "ﬃ", "ffi", "ﬄ", "ffl")
	var doc document.Document
	var text blocks
	var before, last line
	for _, lines := range pages {
		doc.PageStarts = append(doc.PageStarts, len(text.text))
		for _, next := range lines {
			words, bulleted := cutBullet(next.text)
			switch {
			case bulleted:
				text.setItem(true)
			case beginsBlock(before, last, next, spacing):
				text.end()
				last = line{}
			default:
				text.breakLine()
			}
			text.write(ligatures.Replace(words))
			before, last = last, next
		}
	}
	doc.Text = text.String()
	return doc
}

func cutBullet(text string) (rest string, bulleted bool) {
	first, size := utf8.DecodeRuneInString(text)
	if strings.ContainsRune(bullets, first) || strings.HasPrefix(text, "- ") {
		return text[size:], true
	}
	return text, false
}

// beginsBlock says whether a line begins a block, given the two before it.
func beginsBlock(before, last, next line, spacing float64) bool {
	first, _ := utf8.DecodeRuneInString(next.text)
	ending, _ := utf8.DecodeLastRuneInString(last.text)
	ended := strings.ContainsRune(".!?:", ending)
	drop := last.baseline - next.baseline
	switch {
	case max(last.size, next.size) > otherSize*min(last.size, next.size):
		return true
	case !ended && unicode.IsLower(first), ending == '-', ending == ',':
		return false
	case drop > widerGap*spacing*next.size:
		return true
	case ended && drop > 0 && next.left > last.left+next.size: // An indent.
		return true
	default:
		return last.right-last.left < shortLine*max(before.right-before.left, next.right-next.left)
	}
}

// usualSpacing gives the distance between the lines of a paragraph, as a multiple of the type's size.
func usualSpacing(pages [][]line) float64 {
	const single, fewestLines = 1.2, 4
	var spacings []float64
	for _, lines := range pages {
		for i := 1; i < len(lines); i++ {
			first, _ := utf8.DecodeRuneInString(lines[i].text)
			if spacing := (lines[i-1].baseline - lines[i].baseline) / lines[i].size; unicode.IsLower(first) && spacing >= 1 && !math.IsInf(spacing, 0) {
				spacings = append(spacings, spacing)
			}
		}
	}
	if len(spacings) < fewestLines {
		spacings = append(spacings, single)
	}
	slices.Sort(spacings)
	return spacings[len(spacings)/2]
}

// dropRunningHeads removes page numbers, and lines that recur at one height in the margins of several pages.
// They would stand in the middle of each sentence that runs over a page's end.
func dropRunningHeads(pages [][]line) {
	type place struct {
		words  string
		height int
	}
	placeOf := func(l line) place {
		words := strings.Join(strings.FieldsFunc(l.text, func(r rune) bool { return !unicode.IsLetter(r) }), " ")
		return place{words, int(math.Round(l.baseline))}
	}
	seen := map[place]int{}
	for _, lines := range pages {
		for i, l := range lines {
			if inMargin(lines, i) {
				seen[placeOf(l)]++
			}
		}
	}
	recurring := min(max(len(pages)/2, 2), 3)
	// The head of a short chapter does not recur, but it has a page number and stands where the others do.
	heights := map[int]bool{}
	for at, count := range seen {
		heights[at.height] = heights[at.height] || count >= recurring
	}
	for page, lines := range pages {
		pages[page] = nil
		for i, l := range lines {
			at, numbered := placeOf(l), strings.Trim(l.text, "0123456789") != l.text
			if running := at.words == "" || seen[at] >= recurring || numbered && heights[at.height]; !running || !inMargin(lines, i) {
				pages[page] = append(pages[page], l)
			}
		}
	}
}

// inMargin says whether a line is among the first or last of its page, and stands apart from the text.
func inMargin(lines []line, i int) bool {
	const apart = 1.6
	near := func(j int) bool {
		distance := math.Abs(lines[min(max(j, 0), len(lines)-1)].baseline - lines[i].baseline)
		return distance > 1 && distance < apart*lines[i].size
	}
	return (i < marginLines || i >= len(lines)-marginLines) && len(lines) > 1 && !near(i-1) && !near(i+1)
}
