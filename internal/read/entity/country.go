package entity

import (
	"slices"
	"strings"
	"sync"

	"espalier/internal/language/encoder"
	"espalier/internal/language/wordnet"
)

type atlas struct {
	// names and usual hold, for each vector of the index, its name and the country's usual one.
	names, usual []string
	index        encoder.Index
}

// countries holds the usual name of each country in WordNet, and under it those of its other names that are one word and no other's.
// Spanish Guinea is not what "Spanish" means.
var countries = sync.OnceValue(func() *atlas {
	var senses []wordnet.Synset
	for waiting := []wordnet.Synset{wordnet.ByName("country.n.02")}; len(waiting) > 0; waiting = waiting[1:] {
		if sense := waiting[0]; sense.IsInstance() {
			senses = append(senses, sense)
		} else {
			waiting = append(waiting, sense.Children()...)
		}
	}
	found := &atlas{}
	for _, sense := range senses {
		for i, name := range sense.Words() {
			isOthers := slices.ContainsFunc(senses, func(other wordnet.Synset) bool { return other != sense && other.Word() == name })
			if i == 0 || !strings.Contains(name, " ") && !isOthers {
				found.names, found.usual = append(found.names, name), append(found.usual, sense.Word())
				found.index.Add(encoder.Default().Quick(name))
			}
		}
	}
	return found
})

// countryOf gives the country that an adjective such as "Swedish" is of, or nothing. WordNet's own links are not embedded.
func countryOf(adjective string) string {
	const alike, alikeIfSpelledSo, sharedLetters = 0.7, 0.45, 3
	known := countries()
	for _, match := range known.index.Search([]encoder.Vector{encoder.Default().Quick(adjective)}, 5)[0] {
		name := known.names[match.Index]
		isSpelledSo := strings.HasPrefix(adjective, name[:min(len(name), sharedLetters)])
		// "African" is not South Africa's.
		if isSpelledSo && match.Score >= alikeIfSpelledSo || match.Score >= alike && !strings.Contains(name, " ") {
			return known.usual[match.Index]
		}
	}
	return ""
}
