package load

import (
	"slices"
	"strings"

	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
)

// FilesOrWordNet reads the files, or gives WordNet if there are none.
func FilesOrWordNet(paths []string) (*ontology.Ontology, error) {
	if len(paths) == 0 {
		return WordNet(), nil
	}
	return Files(paths...)
}

// WordNet gives WordNet's nouns as an ontology.
func WordNet() *ontology.Ontology {
	terms := make([]ontology.Term, wordnet.Count())
	// All terms share three arrays, which saves most of the allocations.
	var iris strings.Builder
	iris.Grow(len(terms) * len(ontology.WordNetNamespace+"00000000-n"))
	synonyms := make([]ontology.Synonym, 0, len(terms))
	parents := make([]ontology.TermID, 0, len(terms)+len(terms)/16)
	for i := range terms {
		sense := ontology.SenseOf(ontology.TermID(i))
		firstByte, firstSynonym, firstParent := iris.Len(), len(synonyms), len(parents)
		iris.WriteString(ontology.WordNetNamespace)
		iris.WriteString(sense.String())
		words := sense.Words()
		for _, word := range words[1:] {
			synonyms = append(synonyms, ontology.Synonym{Text: word})
		}
		for _, parent := range sense.Parents() {
			parents = append(parents, ontology.TermOf(parent))
		}
		terms[i] = ontology.Term{
			IRI: iris.String()[firstByte:], Label: words[0], Individual: sense.IsInstance(),
			Synonyms: slices.Clip(synonyms[firstSynonym:]), Parents: slices.Clip(parents[firstParent:]),
		}
	}
	return &ontology.Ontology{
		Terms: terms, Traits: ontology.Traits{LinksBySense: true, IsGeneral: true},
		// It has no Namespace, as no one can add to its own.
		Prefixes: map[string]string{"wn30": ontology.WordNetNamespace},
	}
}
