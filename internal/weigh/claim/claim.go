// Package claim is what is-a candidates and triples hand to the joint selection: statements, with their odds and ties.
package claim

import (
	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/consistency"
	"espalier/internal/weigh/taxonomy"
)

// NoProperty is the property of an is-a claim, and of a relation that the ontology has no property for.
const NoProperty = consistency.NoProperty

// Claim is a statement that the documents make.
type Claim struct {
	Subject, Object taxonomy.Node
	// Text stands in place of the Object of a synonym, a definition or a value.
	Text string
	// Predicate is fact.IsA, fact.HasSynonym, fact.HasDefinition, the property's label, or else the relation's phrase.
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
	// Held says why the claim is not to be added, however likely it is true, or is empty.
	Held string
	// Details may be nil, or shared too.
	Details *Details
}

// Details is what only some claims have.
type Details struct {
	fact.Details
	// Parents and Similar become those of the fact's Placing.
	Parents, Similar []Choice
}

// Choice is a fact.Choice whose term has no IRI yet.
type Choice struct {
	Node        taxonomy.Node
	Probability float64
}

// Statement gives what the claim says, for the check of consistency.
func (c *Claim) Statement() consistency.Statement {
	s := consistency.Statement{Subject: c.Subject, Property: c.Property, Object: c.Object, Value: c.Text}
	if c.IsA() {
		s.Property = consistency.IsA
	}
	return s
}

// IsRequest reports whether the claim's term belongs in another ontology, so that it is never added here.
func (c *Claim) IsRequest() bool {
	return c.Details != nil && c.Details.Placing != nil && c.Details.Placing.RequestFor != ""
}

// IsA reports whether the claim places its subject under its object.
func (c *Claim) IsA() bool { return c.Predicate == fact.IsA }
