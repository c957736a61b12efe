// Package obographs holds the shape of OBO Graphs JSON, and parses it into the triples of its OWL meaning.
package obographs

// Document is a file.
type Document struct {
	Graphs []Graph `json:"graphs"`
}

// Graph is one ontology.
type Graph struct {
	ID    string `json:"id,omitempty"`
	Meta  *Meta  `json:"meta,omitempty"`
	Nodes []Node `json:"nodes"`
	Edges []Edge `json:"edges"`

	Equivalents []struct {
		IDs []string `json:"nodeIds"`
	} `json:"equivalentNodesSets,omitempty"`
	Definitions []LogicalDefinition `json:"logicalDefinitionAxioms,omitempty"`
	Bounds      []Bounds            `json:"domainRangeAxioms,omitempty"`
	Chains      []struct {
		Property string   `json:"predicateId"`
		Links    []string `json:"chainPredicateIds"`
	} `json:"propertyChainAxioms,omitempty"`
}

// Node is a class, individual or property.
type Node struct {
	ID    string `json:"id"`
	Label string `json:"lbl,omitempty"`
	// Type is CLASS, INDIVIDUAL or PROPERTY, and PropertyType OBJECT, DATA or ANNOTATION.
	Type         string `json:"type,omitempty"`
	PropertyType string `json:"propertyType,omitempty"`
	Meta         *Meta  `json:"meta,omitempty"`
}

// Edge is a link. Its predicate is is_a, type, subPropertyOf, inverseOf or a property's IRI.
type Edge struct {
	Subject   string `json:"sub"`
	Predicate string `json:"pred"`
	Object    string `json:"obj"`
	Meta      *Meta  `json:"meta,omitempty"`
}

// Meta holds annotations.
type Meta struct {
	Definition *Value   `json:"definition,omitempty"`
	Comments   []string `json:"comments,omitempty"`
	Synonyms   []Value  `json:"synonyms,omitempty"`
	Values     []Value  `json:"basicPropertyValues,omitempty"`
	Version    string   `json:"version,omitempty"`
	Deprecated bool     `json:"deprecated,omitempty"`
}

// Value is one annotation.
type Value struct {
	SynonymType string   `json:"synonymType,omitempty"`
	Predicate   string   `json:"pred,omitempty"`
	Text        string   `json:"val"`
	References  []string `json:"xrefs,omitempty"`
	Meta        *Meta    `json:"meta,omitempty"`
}

// LogicalDefinition makes a class the intersection of others, and of existential restrictions.
type LogicalDefinition struct {
	Class        string   `json:"definedClassId"`
	Genera       []string `json:"genusIds"`
	Restrictions []struct {
		Property string `json:"propertyId"`
		Filler   string `json:"fillerId"`
	} `json:"restrictions"`
}

// Bounds are a property's domains and ranges, and its universal restrictions.
type Bounds struct {
	Property string   `json:"predicateId"`
	Domains  []string `json:"domainClassIds"`
	Ranges   []string `json:"rangeClassIds"`
	Only     []Edge   `json:"allValuesFromEdges"`
}
