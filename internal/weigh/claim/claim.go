// Package claim is what is-a candidates and triples hand to the joint selection: statements, with their odds and ties.
package claim

import (
	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/weigh/taxonomy"
)

// NoProperty is the property of an is-a claim, and of a relation that the ontology has no property for.
const NoProperty ontology.PropertyID = -1

// Claim is a statement that the documents make.
type Claim struct {
	Subject, Object taxonomy.Node
	// Predicate is fact.IsA, the property's label, or else the relation's phrase.
	Predicate string
	Property  ontology.PropertyID
	// Probability is what the curator sees.
	Probability float64
	// Weight is that of the claim's unit clause: above 0, it is selected unless other clauses say otherwise.
	Weight   float64
	Mentions int
	// Witnesses are the best few mentions, best first.
	Witnesses []Witness
	// Reason may be shared with other claims.
	Reason *fact.Reason
}

// IsA reports whether the claim places its subject under its object.
func (c *Claim) IsA() bool { return c.Predicate == fact.IsA }
