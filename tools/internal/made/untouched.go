package made

import (
	"strings"

	"espalier/internal/language/wordnet"
)

// untouched names the classes that accuracy is measured on. Nothing under them is labelled or learned from.
const untouched = `country.n.02 state.n.04 disease.n.01 bird.n.01 bird.n.02 fish.n.01 fish.n.02 mammal.n.01
	crustacean.n.01 spice.n.02 fabric.n.01 enzyme.n.01 museum.n.01 airport.n.01 movie.n.01 galaxy.n.03 constellation.n.02 asteroid.n.01`

// IsUntouched reports whether a sense is under one of them.
func IsUntouched(sense wordnet.Synset) bool {
	for name := range strings.FieldsSeq(untouched) {
		if sense.IsA(wordnet.ByName(name)) {
			return true
		}
	}
	return false
}
