package consistency

import (
	"fmt"

	"espalier/internal/ontology"
	"espalier/internal/ontology/hierarchy"
	"espalier/internal/ontology/reasoner"
)

// Axioms admits statements by what a Checker does not know, such as a class's definition, a closure or a cardinality.
type Axioms struct {
	hierarchy *hierarchy.Hierarchy
	terms     Terms
	guard     *reasoner.Guard
}

// CanObject is false of the many ontologies that deny nothing but a cycle.
func CanObject(ont *ontology.Ontology) bool { return reasoner.CanClash(ont) }

// NewAxioms starts from the ontology as it was given.
func NewAxioms(h *hierarchy.Hierarchy, terms Terms) *Axioms {
	return &Axioms{h, terms, reasoner.New(h.Ontology())}
}

// CanObject is false if the ontology denies nothing, so that every statement is safe.
func (a *Axioms) CanObject() bool { return a.guard.CanObject() }

// Admit takes a statement and returns nothing, or leaves it out and says why.
func (a *Axioms) Admit(s Statement) (objection string) {
	if s.Property == NoProperty || s.Value != "" || !a.CanObject() {
		return ""
	}
	return a.guard.Admit(a.statement(s))
}

// AdmitAll takes all of some relations between classes, or none.
func (a *Axioms) AdmitAll(relations []Statement) bool {
	statements := make([]reasoner.Statement, len(relations))
	for i, s := range relations {
		statements[i] = a.statement(s)
	}
	return a.guard.AdmitAll(statements)
}

func (a *Axioms) statement(s Statement) reasoner.Statement {
	statement := reasoner.Statement{Subject: a.term(s.Subject), Object: a.term(s.Object)}
	if s.Property != IsA {
		statement.Property = a.hierarchy.Ontology().Properties[s.Property].IRI
	}
	return statement
}

func (a *Axioms) term(n hierarchy.Node) reasoner.Term {
	term := reasoner.Term{Label: a.terms.Label(n), Individual: a.terms.Individual(n)}
	if a.hierarchy.IsTerm(n) {
		term.IRI = a.hierarchy.Ontology().Terms[n].IRI
	} else {
		// To the reasoner a term keeps its kind, so one that is switched must be another.
		term.IRI = fmt.Sprint("new ", n, term.Individual)
	}
	return term
}
