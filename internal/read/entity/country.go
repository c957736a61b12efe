package entity

import (
	"strings"
	"sync"

	"espalier/internal/language/encoder"
	"espalier/internal/language/wordnet"
)

type atlas struct {
	names []string
	index encoder.Index
}

// countries holds every name of each country in WordNet, and for each the usual one.
var countries = sync.OnceValue(func() *atlas {
	found := &atlas{}
	for waiting := []wordnet.Synset{wordnet.ByName("country.n.02")}; len(waiting) > 0; waiting = waiting[1:] {
		sense := waiting[0]
		if !sense.IsInstance() {
			waiting = append(waiting, sense.Children()...)
			continue
		}
		for _, name := range sense.Words() {
			found.names = append(found.names, sense.Word())
			found.index.Add(encoder.Default().Quick(name))
		}
	}
	return found
})

// countryOf gives the country that an adjective such as "Swedish" is of, or nothing. WordNet's own links are not embedded.
func countryOf(adjective string) string {
	const alike, alikeIfSpelledSo, sharedLetters = 0.7, 0.45, 3
	known := countries()
	for _, match := range known.index.Search([]encoder.Vector{encoder.Default().Quick(adjective)}, 3)[0] {
		name := known.names[match.Index]
		if match.Score >= alike || match.Score >= alikeIfSpelledSo && strings.HasPrefix(adjective, name[:min(len(name), sharedLetters)]) {
			return name
		}
	}
	return ""
}
