package fact

import "strings"

// Scope says how close a synonym is to its term.
type Scope string

// The scopes.
const (
	Exact        Scope = "exact"
	Abbreviation Scope = "abbreviation"
	Related      Scope = "related"
)

// The predicate IRIs of synonyms and definitions. An export may write the ontology's own properties in their place.
const (
	ExactSynonymIRI   = "http://www.geneontology.org/formats/oboInOwl#hasExactSynonym"
	RelatedSynonymIRI = "http://www.geneontology.org/formats/oboInOwl#hasRelatedSynonym"
	DefinitionIRI     = "http://purl.obolibrary.org/obo/IAO_0000115"
)

// IRI gives the predicate of a synonym of this scope.
func (s Scope) IRI() string {
	if s == Related {
		return RelatedSynonymIRI
	}
	return ExactSynonymIRI
}

// NewTextID is NewID for a fact whose object is a text. Its case and spacing do not count, nor does a scope or datatype.
func NewTextID(subject, predicate, text string) string {
	return NewID(subject, predicate, `"`+strings.ToLower(strings.Join(strings.Fields(text), " ")))
}
