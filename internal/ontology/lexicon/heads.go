package lexicon

import (
	"maps"
	"slices"
	"strings"

	"espalier/internal/ontology"
)

// swap is a last word of labels, and another that synonyms put in its place.
type swap struct{ label, other string }

// indexSwappedHeads gives terms the synonyms that their like have. If many a "… disease" is also a "… disorder",
// and the two hardly ever name different terms, then "movement disorder" is the ontology's "movement disease".
func (l *Lexicon) indexSwappedHeads() {
	const often, sameForEachApart = 8, 8
	terms := l.ontology.Terms
	// stems holds, for each last word, the terms whose labels have several words and end in it.
	type stem struct {
		words string
		term  ontology.TermID
	}
	stems, same := map[string][]stem{}, map[swap]int{}
	for i := range terms {
		key := Key(terms[i].Label)
		last := LastWord(key)
		words := strings.TrimSuffix(key, last)
		if terms[i].Obsolete || terms[i].Foreign || words == "" {
			continue
		}
		stems[last] = append(stems[last], stem{words, ontology.TermID(i)})
		for _, synonym := range synonyms(&terms[i], ontology.Exact) {
			other, found := strings.CutPrefix(strings.ToLower(synonym), words)
			if found && other != last && !strings.Contains(other, " ") && IsEnglish(other) {
				same[swap{last, other}]++
			}
		}
	}
	maps.DeleteFunc(same, func(_ swap, count int) bool { return count < often })
	byWords := func(a, b swap) int { return strings.Compare(a.label+" "+a.other, b.label+" "+b.other) }
	for _, s := range slices.SortedFunc(maps.Keys(same), byWords) {
		apart := 0
		for _, stem := range stems[s.label] {
			if id, found := l.terms[stem.words+s.other]; found && id != stem.term {
				apart++
			}
		}
		if apart*sameForEachApart > same[s] {
			continue
		}
		for _, stem := range stems[s.label] {
			if _, taken := l.terms[stem.words+s.other]; !taken {
				l.terms[stem.words+s.other] = stem.term
			}
		}
	}
}
