package propose

import (
	"embed"
	"strconv"
	"sync"

	"espalier/internal/engine/logistic"
	"espalier/internal/engine/trees"
	"espalier/internal/language/encoder"
)

// models are what tools/scorer learns. Each gives log-odds.
type models struct {
	trees.Layout
	// kinds holds the kind of each column's feature.
	kinds []evidence
	// wanted: the name is worth a term. edited: editors have made it one, against the average name of their field's text.
	// They see only what is cheap to know, and make the shortlist.
	wanted, edited *trees.Forest
	// good: it is a well-named term in scope. fits: it belongs directly under this class. merge calibrates their product.
	good, fits, merge *trees.Forest
	// stated is fits for what a sentence states, and then counts as much.
	stated *trees.Forest
	// individual: under this class, a curator would make the name an individual.
	individual *trees.Forest
	// synonym: she would merge this name as a synonym of this term.
	synonym *trees.Forest
	// meaning: by the network's vector alone, the name is a term and no passing phrase.
	meaning logistic.Model
	// adjustments has the weights of the features that no forest sees.
	adjustments logistic.Model
	// joint has the weight of each soft formula.
	joint logistic.Model
	// standing has the powers of good and of edited, by which a name is listed whose parent is doubtful.
	standing logistic.Model
}

//go:embed models
var modelFiles embed.FS

var builtIn = sync.OnceValue(func() *models {
	text := func(name string) string {
		data, _ := modelFiles.ReadFile("models/" + name) // What is missing does not parse.
		return string(data)
	}
	weights := func(name string) logistic.Model { return logistic.MustParse(text(name + ".tsv")) }
	m := &models{meaning: weights("meaning"), joint: weights("joint"), standing: weights("standing"), adjustments: weights("adjustments")}
	forest := func(name string) *trees.Forest { return m.MustParse(text(name + ".txt")) }
	m.wanted, m.edited, m.synonym = forest("wanted"), forest("edited"), forest("synonym")
	m.good, m.fits, m.stated = forest("good"), forest("fits"), forest("stated")
	m.merge, m.individual = forest("merge"), forest("individual")
	for _, feature := range m.Features {
		m.kinds = append(m.kinds, kindOf(feature))
	}
	return m
})

// addVector gives each dimension of a vector as a feature, named by its number.
func addVector(v *logistic.Vector, vector encoder.Vector, weight float64, prefix string) {
	for i, level := range vector.Levels {
		v.Add(float64(level)*float64(vector.Scale)*weight, prefix, strconv.Itoa(i))
	}
}
