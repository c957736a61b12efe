package pdf

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"espalier/internal/base/lazy"
	"espalier/internal/document"
	"espalier/internal/document/compose"
)

const (
	// These say by how much a line's type, its distance from the last and its width must differ to begin a block.
	otherSize = 1.07
	widerGap  = 1.2
	shortLine = 0.75
	// bullets ends with one of the Wingdings font.
	bullets = "•◦▪▫‣●○■□·\uf0a7"
)

// paragraph has at least one line.
type paragraph struct {
	lines []line
	item  bool
}

func (p paragraph) first() line { return p.lines[0] }
func (p paragraph) last() line  { return p.lines[len(p.lines)-1] }

// layOut joins lines into paragraphs, across columns and pages, and keeps headings and list items apart.
func layOut(pages []page) document.Document {
	spacing := usualSpacing(pages)
	dropRunningHeads(pages, spacing)
	body := usualSize(pages)
	var text compose.Text
	var starts []int
	for _, p := range rejoined(withoutReferences(paragraphs(pages, spacing))) {
		text.SetItem(p.item)
		start := text.Len()
		for i, l := range p.lines {
			for len(starts) <= l.page {
				starts = append(starts, text.Len())
			}
			if i > 0 {
				text.BreakLine()
			}
			for part, words := range strings.Split(l.text, raise) {
				if part%2 == 1 {
					text.Raise(words)
				} else {
					text.Write(words)
				}
			}
		}
		if size := p.first().size; len(p.lines) <= 2 && size > otherSize*body && !endsSentence(p.last().text) {
			const largest = 100
			text.Mark(start, document.Heading, max(largest-int(math.Round(size)), 1))
		}
	}
	doc := text.Document()
	for len(starts) < len(pages) {
		starts = append(starts, len(doc.Text))
	}
	doc.PageStarts = starts
	return doc
}

func paragraphs(pages []page, spacing float64) []paragraph {
	var found []paragraph
	var before, last line
	for number, page := range pages {
		for _, next := range page.lines {
			words, bulleted := cutBullet(next.text)
			if bulleted || len(found) == 0 || beginsBlock(before, last, next, spacing) {
				found, last = append(found, paragraph{item: bulleted}), line{}
			}
			next.text, next.page = words, number
			current := &found[len(found)-1]
			current.lines, before, last = append(current.lines, next), last, next
		}
	}
	return found
}

func cutBullet(text string) (rest string, bulleted bool) {
	first, size := utf8.DecodeRuneInString(text)
	if strings.ContainsRune(bullets, first) || strings.HasPrefix(text, "- ") {
		return text[size:], true
	}
	return text, false
}

func startsLower(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(first)
}

// endsSentence looks past a citation number.
func endsSentence(text string) bool {
	if rest, raised := strings.CutSuffix(text, raise); raised {
		text = rest[:max(strings.LastIndex(rest, raise), 0)]
	}
	last, _ := utf8.DecodeLastRuneInString(text)
	return strings.ContainsRune(".!?:", last)
}

func differInSize(a, b line) bool { return max(a.size, b.size) > otherSize*min(a.size, b.size) }

// beginsBlock says whether a line begins a block, given the two before it.
func beginsBlock(before, last, next line, spacing float64) bool {
	ended := endsSentence(last.text)
	drop := last.baseline - next.baseline
	switch {
	case differInSize(last, next), referencesHeading().MatchString(last.text), referencesHeading().MatchString(next.text):
		return true
	case !ended && startsLower(next.text):
		return false
	case caption().MatchString(next.text) && (drop < 0 || drop > widerGap*spacing*next.size):
		return true
	case strings.HasSuffix(last.text, "-"), strings.HasSuffix(last.text, ","):
		return false
	case drop > widerGap*spacing*next.size:
		return true
	case ended && drop > 0 && above(next.left, last.left, 0.8, next.size): // An indent.
		return true
	default:
		return last.width() < shortLine*max(before.width(), next.width())
	}
}

var (
	caption     = lazy.Pattern(`^(?i:fig(?:ure|\.)?|table|box|scheme) ?S?\d`)
	sentenceEnd = lazy.Pattern("[.!?](?:\x01[^\x01]*\x01)?(?: |$)")
)

// rejoined mends each sentence that a footnote, a caption or a table interrupts at the end of a column.
// Only the rest of that sentence moves, so that every other stays on its page.
func rejoined(all []paragraph) []paragraph {
	const reach = 40
	for i := range all {
		cut := &all[i]
		if len(cut.lines) < 2 || endsSentence(cut.last().text) {
			continue
		}
		for j := i + 1; j < min(len(all), i+reach); j++ {
			rest := &all[j]
			if len(rest.lines) == 0 || differInSize(cut.last(), rest.first()) || caption().MatchString(rest.first().text) {
				continue
			}
			expected := strings.HasSuffix(cut.last().text, ",") && len(rest.lines) > 2
			if (expected || startsLower(rest.first().text)) && !rest.item {
				moveSentence(cut, rest)
				break
			} else if len(rest.lines) > 2 && rest.first().width() > shortLine*cut.last().width() {
				break
			}
		}
	}
	return slices.DeleteFunc(all, func(p paragraph) bool { return len(p.lines) == 0 })
}

func moveSentence(to, from *paragraph) {
	for len(from.lines) > 0 {
		moved := from.first()
		moved.page = to.last().page
		for _, end := range sentenceEnd().FindAllStringIndex(moved.text, -1) {
			after := moved.text[end[1]:]
			if first, _ := utf8.DecodeRuneInString(after); unicode.IsUpper(first) && strings.Count(after, raise)%2 == 0 {
				from.lines[0].text, moved.text = after, moved.text[:end[1]]
				to.lines = append(to.lines, moved)
				return
			}
		}
		to.lines, from.lines = append(to.lines, moved), from.lines[1:]
		if len(from.lines) > 0 && endsSentence(moved.text) && !startsLower(from.first().text) {
			return
		}
	}
}

// usualSpacing gives the distance between the lines of a paragraph, as a multiple of the type's size.
func usualSpacing(pages []page) float64 {
	const single, fewestLines = 1.2, 4
	var spacings []float64
	for _, page := range pages {
		for i := 1; i < len(page.lines); i++ {
			l := page.lines[i]
			if spacing := (page.lines[i-1].baseline - l.baseline) / l.size; startsLower(l.text) && spacing >= 1 {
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

// usualSize gives the size of the type that most of the text is set in.
func usualSize(pages []page) (usual float64) {
	amounts := map[float64]int{}
	for _, page := range pages {
		for _, l := range page.lines {
			size := math.Round(l.size*4) / 4
			if amounts[size] += len(l.text); amounts[size] > amounts[usual] {
				usual = size
			}
		}
	}
	return usual
}
