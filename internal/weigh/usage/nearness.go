package usage

import (
	"encoding/binary"
	"sync"

	"espalier/internal/language/encoder"
	"espalier/internal/ontology"
)

// nearness is how near a name is to the ontology's names. It does not depend on the corpus.
type nearness struct {
	// nearest and near are the cosine to the nearest name of an own term, and the mean over several. foreign is that to another's.
	nearest, near, foreign float32
}

// AppendBinary appends the cosines.
func (n *nearness) AppendBinary(data []byte) ([]byte, error) {
	return binary.Append(data, binary.LittleEndian, []float32{n.nearest, n.near, n.foreign})
}

// UnmarshalBinary reads what AppendBinary wrote.
func (n *nearness) UnmarshalBinary(data []byte) error {
	var cosines [3]float32
	_, err := binary.Decode(data, binary.LittleEndian, cosines[:])
	*n = nearness{cosines[0], cosines[1], cosines[2]}
	return err
}

// KeepIn has Survey use a cache folder, and gives the function that saves to it. Identity names the build and the ontology.
func (n *Names) KeepIn(folder, identity string) (save func() error) {
	if n.identity = identity; identity != "" {
		n.kept.Open(folder, "nearness", n.graph.Ontology().Namespace, mostCompared)
	}
	return n.kept.Save
}

// ontologySearch gives a function that finds the nearness of some names. Threads may share it.
func (n *Names) ontologySearch() func([]*Name) []nearness {
	indexes := sync.OnceValues(n.indexOntology)
	return func(names []*Name) []nearness {
		keys, vectors := make([]string, len(names)), make(map[string]encoder.Vector, len(names))
		for i, name := range names {
			keys[i] = n.identity + n.graph.Label(name.Node)
			vectors[keys[i]] = name.likeness.vector
		}
		return n.kept.Of(keys, func(missing []string) []nearness {
			queries, found := make([]encoder.Vector, len(missing)), make([]nearness, len(missing))
			for i, key := range missing {
				queries[i] = vectors[key]
			}
			own, foreign := indexes()
			inOwn, inForeign := own.Search(queries, neighbours/2), foreign.Search(queries, 1)
			for i := range found {
				found[i].nearest, found[i].near = bestAndMean(inOwn[i])
				found[i].foreign, _ = bestAndMean(inForeign[i])
			}
			return found
		})
	}
}

func (n *Names) indexOntology() (own, foreign *encoder.Index) {
	own, foreign = &encoder.Index{}, &encoder.Index{}
	model, terms := encoder.Default(), n.graph.Ontology().Terms
	for i := range terms {
		if terms[i].Obsolete {
			continue
		}
		if !terms[i].IsOwn() {
			foreign.Add(model.Quick(terms[i].Label))
			continue
		}
		own.Add(model.Quick(terms[i].Label))
		for _, synonym := range terms[i].Synonyms {
			if synonym.Scope == ontology.Exact {
				own.Add(model.Quick(synonym.Text))
			}
		}
	}
	return own, foreign
}

func bestAndMean(matches []encoder.Match) (best, mean float32) {
	for _, match := range matches {
		best, mean = max(best, match.Score), mean+match.Score/float32(len(matches))
	}
	return best, mean
}
