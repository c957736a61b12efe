package export

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"espalier/internal/fact"
)

// confidence has few digits, so that a diff does not show every slight change of a probability.
func confidence(f *fact.Fact) string { return strconv.FormatFloat(f.Probability, 'f', 3, 64) }

func sourceOf(e fact.Evidence) string {
	source := cmp.Or(e.URL, e.Document)
	if e.Page > 0 && !strings.Contains(source, "#") {
		source += "#page=" + strconv.Itoa(e.Page)
	}
	return source
}

// bestEvidence is for the formats that have room for one sentence.
func bestEvidence(result *fact.Result, f *fact.Fact) (sentence, source string) {
	best := result.BestEvidence(f, 1)
	if len(best) == 0 {
		return "", ""
	}
	return best[0].Sentence, sourceOf(best[0])
}

// allEvidence gives the distinct sentences and sources, best first.
func allEvidence(result *fact.Result, f *fact.Fact) (sentences, sources []string) {
	for _, e := range result.Evidence(f) {
		if !slices.Contains(sentences, e.Sentence) {
			sentences = append(sentences, e.Sentence)
		}
		if source := sourceOf(e); source != "" && !slices.Contains(sources, source) {
			sources = append(sources, source)
		}
	}
	return sentences, sources
}

// printable makes a space of each character that XML cannot hold, as ontology tools often save as XML.
func printable(text string) string {
	if isPlainASCII(text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if r < ' ' && r != '\n' && r != '\t' && r != '\r' || r == 0xFFFE || r == 0xFFFF {
			return ' '
		}
		return r
	}, text)
}

func oneLine(text string) string {
	if isPlainASCII(text) {
		return text
	}
	return strings.Join(strings.Fields(printable(text)), " ")
}

// isPlainASCII spares most texts the slower work on their characters.
func isPlainASCII(text string) bool {
	for i := range len(text) {
		if text[i]-' ' > '~'-' ' {
			return false
		}
	}
	return true
}
