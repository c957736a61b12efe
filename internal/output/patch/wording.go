package patch

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"espalier/internal/fact"
	"espalier/internal/ontology/rdf"
	"espalier/internal/output/change"
)

// wording is how a file's editors write labels and definitions.
type wording struct {
	// joinedLabels says that a label is the IRI's own "BarnOwl".
	capitalLabels, titleLabels, joinedLabels bool
	// underscoredLabels says that a label is written "barn_owl".
	underscoredLabels bool
	// unspacedLabels says that a label is written "BarnOwl", whatever its IRI.
	unspacedLabels                         bool
	capitalDefinitions, stoppedDefinitions bool
	// defined and classes count the own classes that have a definition, and all of them.
	defined, classes int
	// words holds those of the labels and definitions, but for a capital that opens one.
	words func() map[string]bool
}

func wordingOf(file *source) wording {
	var w wording
	var labels, capital, phrases, titles, underscored, unspaced, compounds, joined, sentences, stopped int
	property := change.HabitsOf(file.ontology.Header()).Label.Property
	for _, term := range file.own {
		if term.Individual {
			continue
		}
		if w.classes++; !term.Unlabelled {
			labels, capital = labels+1, capital+count(isCapital(term.Label))
			if at := strings.LastIndexByte(term.Label, ' '); at > 0 {
				phrases, titles = phrases+1, titles+count(isCapital(term.Label[at+1:]))
				isUnspaced := func(p rdf.Pair) bool {
					return strings.EqualFold(file.textOf(p.Object), strings.ReplaceAll(term.Label, " ", ""))
				}
				unspaced += count(slices.ContainsFunc(file.values(term.IRI, property), isUnspaced))
			} else if strings.Contains(term.Label, "_") {
				underscored++
			}
		}
		if _, local := rdf.Split(term.IRI); local != "" && local[1:] != strings.ToLower(local[1:]) {
			compounds++
			joined += count(slices.ContainsFunc(file.values(term.IRI, property), func(p rdf.Pair) bool { return file.textOf(p.Object) == local }))
		}
		if text := term.Definition; text != "" {
			w.defined, sentences, stopped = w.defined+1, sentences+count(isCapital(text)), stopped+count(strings.HasSuffix(text, "."))
		}
	}
	// Proper names have capitals in any style, so nearly all labels must.
	w.capitalLabels, w.joinedLabels = nearlyAll(capital, labels), nearlyAll(joined, compounds)
	w.underscoredLabels = nearlyAll(underscored, underscored+phrases) && 2*underscored > labels
	w.unspacedLabels = nearlyAll(unspaced, phrases)
	w.titleLabels = w.capitalLabels && phrases > 0 && 10*titles >= 8*phrases
	w.capitalDefinitions, w.stoppedDefinitions = 2*sentences >= w.defined || file.isOBO, 2*stopped >= w.defined
	w.words = sync.OnceValue(func() map[string]bool { return wordsOf(file) })
	return w
}

func wordsOf(file *source) map[string]bool {
	words := map[string]bool{}
	for _, term := range file.own {
		for _, text := range [...]string{term.Label, term.Definition} {
			for i, word := range strings.Fields(text) {
				if i > 0 || !isCapital(word) {
					words[strings.Trim(word, ".,;()")] = true
				}
			}
		}
	}
	return words
}

func nearlyAll(some, all int) bool { return all > 0 && 10*some >= 9*all }

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func isCapital(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(first)
}

// capitalised leaves alone a first word that has capitals inside, such as mRNA.
func capitalised(text string) string {
	word, _, _ := strings.Cut(text, " ")
	first, size := utf8.DecodeRuneInString(text)
	if word != strings.ToLower(word) || first > unicode.MaxLatin1 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

func (w *wording) asLabel(term *change.Term, evidence []fact.Evidence) string {
	if _, local := rdf.Split(term.IRI); w.joinedLabels && strings.EqualFold(local, strings.NewReplacer(" ", "", "-", "").Replace(term.Label)) {
		return local
	}
	words := strings.Split(term.Label, " ")
	if w.unspacedLabels {
		for i, word := range words {
			words[i] = capitalised(word)
		}
		return strings.Join(words, "")
	}
	if !w.capitalLabels && w.opensSentences(term.Label, evidence) {
		words[0] = strings.ToLower(words[0])
	}
	for i, word := range words {
		isMinor := slices.Contains([]string{"a", "an", "and", "by", "for", "in", "of", "on", "or", "the", "to", "with"}, word)
		if word != "" && (i == 0 && w.capitalLabels || w.titleLabels && !isMinor) {
			words[i] = capitalised(word)
		}
	}
	if w.underscoredLabels {
		return strings.Join(words, "_")
	}
	return strings.Join(words, " ")
}

// opensSentences says whether a label has its one capital only from standing first: the ontology never writes the word so elsewhere.
func (w *wording) opensSentences(label string, evidence []fact.Evidence) bool {
	word, _, _ := strings.Cut(label, " ")
	if lower := strings.ToLower(label); label == lower || label != capitalised(lower) || !w.words()[strings.ToLower(word)] || w.words()[word] {
		return false
	}
	return slices.ContainsFunc(evidence, func(e fact.Evidence) bool { return strings.HasPrefix(e.Sentence, label) }) &&
		!slices.ContainsFunc(evidence, func(e fact.Evidence) bool { return strings.LastIndex(e.Sentence, label) > 0 })
}

func (w *wording) asDefinition(text string) string {
	if text = change.OneLine(strings.TrimSpace(text)); w.capitalDefinitions && text != "" {
		text = capitalised(text)
	}
	if w.stoppedDefinitions && !strings.HasSuffix(text, ".") {
		text += "."
	}
	return text
}
