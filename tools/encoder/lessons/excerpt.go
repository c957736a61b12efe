package main

import (
	"slices"

	"espalier/internal/ontology"
)

func (s *source) ancestors(id ontology.TermID) []ontology.TermID {
	return s.climb(id, func(ontology.TermID) bool { return true })
}

// climb lists the classes above a term, nearest first, and goes on from those that pass the test.
func (s *source) climb(id ontology.TermID, passes func(ontology.TermID) bool) []ontology.TermID {
	found := []ontology.TermID{id}
	for i := 0; i < len(found); i++ {
		for _, parent := range s.Terms[found[i]].Parents {
			if (i == 0 || passes(found[i])) && !slices.Contains(found, parent) {
				found = append(found, parent)
			}
		}
	}
	return found[1:]
}

// renumbering gives the ids that terms have in an excerpt. With nil they keep their own.
type renumbering map[ontology.TermID]ontology.TermID

func (r renumbering) lacks(id ontology.TermID) bool {
	_, has := r[id]
	return r != nil && !has
}

func (r renumbering) of(ids ...ontology.TermID) []ontology.TermID {
	if r == nil {
		return ids
	}
	var kept []ontology.TermID
	for _, id := range ids {
		if !r.lacks(id) {
			kept = append(kept, r[id])
		}
	}
	return kept
}

func (s *source) excerpt(terms []ontology.TermID, withSynonyms, withDefinitions bool) (*ontology.Ontology, renumbering) {
	ids := renumbering{}
	for i, id := range terms {
		ids[id] = ontology.TermID(i)
	}
	ont := &ontology.Ontology{Namespace: s.Namespace}
	for _, id := range terms {
		whole := &s.Terms[id]
		term := ontology.Term{IRI: whole.IRI, Label: whole.Label, Individual: whole.Individual, Parents: ids.of(s.climb(id, ids.lacks)...)}
		if withSynonyms {
			term.Synonyms = whole.Synonyms
		}
		if withDefinitions {
			term.Definition = s.Definition(id)
		}
		ont.Terms = append(ont.Terms, term)
	}
	return ont, ids
}
