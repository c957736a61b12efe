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
	// wanted: editors would have this name as a term. It sees only what is cheap to know, and makes the shortlist.
	wanted *trees.Forest
	// good: it is a well-named term in scope. fits: it belongs directly under this class. merge calibrates their product.
	good, fits, merge *trees.Forest
	// individual: under this class, a curator would make the name an individual.
	individual *trees.Forest
	// synonym: she would merge this name as a synonym of this term.
	synonym *trees.Forest
	// meaning: by the network's vector alone, the name is a term and no passing phrase.
	meaning logistic.Model
}

//go:embed models
var modelFiles embed.FS

var builtIn = sync.OnceValue(func() *models {
	text := func(name string) string {
		data, _ := modelFiles.ReadFile("models/" + name) // What is missing does not parse.
		return string(data)
	}
	forest := func(name string) *trees.Forest { return trees.MustParse(text(name + ".txt")) }
	return &models{
		forest("wanted"), forest("good"), forest("fits"), forest("merge"), forest("individual"), forest("synonym"),
		logistic.MustParse(text("meaning.tsv")),
	}
})

// addVector gives each dimension of a vector as a feature, named by its number.
func addVector(v *logistic.Vector, vector encoder.Vector, weight float64, prefix string) {
	for i, level := range vector.Levels {
		v.Add(float64(level)*float64(vector.Scale)*weight, prefix, strconv.Itoa(i))
	}
}
