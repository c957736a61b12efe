package main

import (
	"math/rand/v2"
	"slices"
	"strings"

	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
)

// compoundsByHead gives WordNet's common nouns of two words, by their last.
func compoundsByHead() map[string][]wordnet.Entry {
	compounds := map[string][]wordnet.Entry{}
	for entry := wordnet.Entry(1); int(entry) <= wordnet.NounCount(); entry++ {
		if words := strings.Fields(entry.String()); len(words) == 2 && !entry.Senses()[0].IsInstance() {
			compounds[words[1]] = append(compounds[words[1]], entry)
		}
	}
	return compounds
}

// compoundRuns only use a name that ends in the class: one that is a kind of it, and an idiom, as a sea horse is no horse.
func (k kind) compoundRuns(compounds []wordnet.Entry, random *rand.Rand) (runs [][2]string) {
	isUnder := func(sense wordnet.Synset) bool { return sense.IsA(k.sense) }
	isNear := func(sense wordnet.Synset) bool { return wordnet.WuPalmer(sense, k.sense) > 0.85 || k.sense.IsA(sense) }
	drawn := map[bool]bool{}
	for _, i := range random.Perm(len(compounds)) {
		name, senses := compounds[i].String(), compounds[i].Senses()
		isKind := slices.ContainsFunc(senses, isUnder)
		if drawn[isKind] || !isKind && slices.ContainsFunc(senses, isNear) {
			continue
		}
		drawn[isKind] = true
		text := "The " + name + " is found here. Many people know " + lexicon.Plural(name) + "."
		runs = append(runs, [2]string{text, name + map[bool]string{true: " < ", false: " ! "}[isKind] + k.sense.Word()})
	}
	return runs
}
