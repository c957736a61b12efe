package ontology

import "espalier/internal/language/wordnet"

// SenseOf gives the sense that a term is, where WordNet is the ontology.
func SenseOf(id TermID) wordnet.Synset { return wordnet.Synset(id + 1) }

// TermOf is the inverse of SenseOf.
func TermOf(sense wordnet.Synset) TermID { return TermID(sense - 1) }

// Definition gives a term's definition, or nothing. WordNet's glosses are unpacked when first asked for.
func (o *Ontology) Definition(id TermID) string {
	if o.IsWordNet && int(id) < wordnet.Count() {
		return SenseOf(id).Gloss()
	}
	return o.Terms[id].Definition
}
