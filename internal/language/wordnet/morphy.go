package wordnet

import (
	"slices"
	"strings"
)

type detachment struct{ suffix, ending string }

// detachments are the rules of the manual page morphy(7).
var detachments = [posCount][]detachment{
	Noun:      {{"s", ""}, {"ses", "s"}, {"xes", "x"}, {"zes", "z"}, {"ches", "ch"}, {"shes", "sh"}, {"men", "man"}, {"ies", "y"}},
	Verb:      {{"s", ""}, {"ies", "y"}, {"es", "e"}, {"es", ""}, {"ed", "e"}, {"ed", ""}, {"ing", "e"}, {"ing", ""}},
	Adjective: {{"er", ""}, {"est", ""}, {"er", "e"}, {"est", "e"}},
}

// Bases gives the base forms that a word in lower case may have: first the word itself if it is one,
// then its irregular bases or else those that the suffix rules give. It allocates only its result.
func Bases(word string, pos POS) []string {
	var (
		buffer [4]Entry
		bases  []string
	)
	for _, base := range AppendBases(buffer[:0], word, pos) {
		bases = append(bases, base.String())
	}
	return bases
}

// AppendBases is Bases without allocation.
func AppendBases(bases []Entry, word string, pos POS) []Entry {
	t, start := load(), len(bases)
	add := func(base Entry) {
		if base.Has(pos) && !slices.Contains(bases[start:], base) {
			bases = append(bases, base)
		}
	}
	entry := Lookup(word)
	add(entry)
	if t.flags[entry]&IrregularFlag != 0 {
		if irregular := t.exceptions.At(int32(entry)*int32(posCount) + int32(pos)); irregular != nil {
			for _, base := range irregular {
				add(base)
			}
			return bases
		}
	}
	if pos == Noun && (len(word) <= 2 || strings.HasSuffix(word, "ss")) { // "as" and "boss" are no plurals
		return bases
	}
	var buffer [80]byte
	for _, rule := range detachments[pos] {
		if stem, found := strings.CutSuffix(word, rule.suffix); found {
			add(LookupBytes(append(append(buffer[:0], stem...), rule.ending...)))
		}
	}
	return bases
}
