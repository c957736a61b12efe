package ontology

import (
	"slices"

	"espalier/internal/language/wordnet"
)

// SenseOf gives the sense that a term is, where WordNet is the ontology.
func SenseOf(id TermID) wordnet.Synset { return wordnet.Synset(id + 1) }

// TermOf is the inverse of SenseOf.
func TermOf(sense wordnet.Synset) TermID { return TermID(sense - 1) }

// Definition gives a term's definition, or nothing. WordNet's glosses are unpacked when first asked for.
func (o *Ontology) Definition(id TermID) string {
	if o.LinksBySense && int(id) < wordnet.Count() {
		return SenseOf(id).Gloss()
	}
	return o.Terms[id].Definition
}

// LinksSenses reports whether WordNet is the ontology, and holds the link that a relation phrase states.
func (o *Ontology) LinksSenses(subject TermID, phrase string, object TermID) bool {
	var link wordnet.Link
	switch phrase {
	case "has", "has part", "contains":
		link = wordnet.HasPart
	case "is part of", "is located in", "is in":
		link = wordnet.PartOf
	case "is member of", "belongs to":
		link = wordnet.MemberOf
	case "is made of", "is made from":
		link = wordnet.HasSubstance
	default:
		return false
	}
	return o.LinksBySense && slices.Contains(SenseOf(subject).Linked(link), SenseOf(object))
}
