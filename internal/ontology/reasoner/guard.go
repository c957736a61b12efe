// Package reasoner keeps a growing ontology consistent, and all its classes satisfiable.
//
// It is a small, incremental tableau reasoner. It keeps a sketch of a model for each term, and admits a statement if
// every sketch that the statement touches can be mended. It objects only with a proof, and never because a search ran out.
// Unlike OWL, it takes different names for different individuals, so it also objects where OWL would merge two.
package reasoner

import (
	"fmt"
	"slices"

	"espalier/internal/ontology"
)

// Term is a term of the ontology, or a new one.
type Term struct {
	IRI, Label string
	Individual bool
}

// Statement is a fact that makes a logical claim.
type Statement struct {
	Subject, Object Term
	// Property is the IRI of one of the ontology's object properties, or empty for is-a.
	Property string
}

// Guard holds an ontology and the statements admitted so far. It is not safe for concurrent use.
type Guard struct {
	ontology *ontology.Ontology
	// reasoner is nil if nothing can contradict the ontology.
	reasoner *reasoner
	newTerms map[string]concept
	labels   map[concept]string
	// dependents is filled for a large ontology: for each term, those that are below it or linked to it.
	dependents [][]ontology.TermID
	watched    []bool
}

const (
	// watchAllUpTo is the most terms that an ontology may have for all to be modelled, and not just those near a statement.
	watchAllUpTo = 3000
	// maxNear is the most terms that are modelled for one statement, nearest first.
	maxNear = 20_000
)

// New makes a guard. Its work waits for the first statement.
func New(ont *ontology.Ontology) *Guard {
	g := &Guard{ontology: ont, newTerms: map[string]concept{}, labels: map[concept]string{}}
	if CanClash(ont) {
		g.reasoner = newReasoner(newTheory(ont))
		g.watched = make([]bool, len(ont.Terms))
	}
	return g
}

// CanObject is false if the ontology denies nothing, so that every statement is safe.
func (g *Guard) CanObject() bool { return g.reasoner != nil }

// Admit takes a statement and returns nothing, or leaves it out and says why.
func (g *Guard) Admit(s Statement) (objection string) {
	if g.reasoner == nil {
		return ""
	}
	rules, objection := g.rulesOf(s)
	if len(rules) == 0 {
		return objection
	}
	broken, holds := g.reasoner.try(rules)
	if holds {
		return ""
	}
	return g.objection(s, broken, g.concept(s.Subject))
}

// AdmitAll takes all of some relations between classes, or none. Each sketch is then mended once, and not once for each of them.
func (g *Guard) AdmitAll(relations []Statement) bool {
	if g.reasoner == nil {
		return true
	}
	var all []rule
	for _, s := range relations {
		rules, objection := g.rulesOf(s)
		if objection != "" {
			return false
		}
		all = append(all, rules...)
	}
	_, holds := g.reasoner.try(all)
	return holds
}

// rulesOf gives what a statement adds to the theory, or why it cannot be added at all.
func (g *Guard) rulesOf(s Statement) (rules []rule, objection string) {
	t := g.reasoner.theory
	subject, object := g.concept(s.Subject), g.concept(s.Object)
	rules = []rule{{subject, object}}
	if s.Property != "" {
		property, found := g.ontology.PropertyByIRI(s.Property)
		if !found || g.ontology.Properties[property].Kind != ontology.ObjectProperty {
			return nil, ""
		}
		link := roleOf(property, false)
		rules[0].then = t.some(link, object)
		if t.isIndividual(subject) && t.isIndividual(object) && t.forbids(subject, link, object) {
			return nil, fmt.Sprintf("the ontology does not let %q link %s and %s in this way", g.ontology.Properties[property].Label,
				s.Subject.Label, s.Object.Label)
		}
		if t.isIndividual(object) {
			rules = append(rules, t.incoming(subject, link, object)...)
			g.watchAround(object)
		} else if !g.isClosed(object) && g.isClosed(t.all(append([]concept{object}, t.domain(link.inverse())...)...)) {
			// It would say of one of the listed individuals, with no telling which, that it is of another class.
			return nil, fmt.Sprintf("the ontology lists all values of %q, and %s is not among them", g.ontology.Properties[property].Label,
				s.Object.Label)
		}
	}
	g.watchAround(subject)
	return rules, ""
}

func (g *Guard) objection(s Statement, broken, subject concept) string {
	t := g.reasoner.theory
	switch object := g.concept(s.Object); {
	case s.Property == "" && !g.reasoner.isSatisfiable(object):
		return fmt.Sprintf("by the ontology's axioms, %s can have no members", s.Object.Label)
	case s.Property == "" && t.isIndividual(subject) && g.isClosed(object):
		return fmt.Sprintf("the ontology lists all members of %s, and %s is not among them", s.Object.Label, s.Subject.Label)
	}
	label, isNew := g.labels[broken]
	if !isNew {
		label = g.ontology.Terms[t.concepts[broken].term].Label
	}
	if t.isIndividual(broken) {
		return fmt.Sprintf("it contradicts what the ontology's axioms say of %s", label)
	}
	return fmt.Sprintf("with it, the ontology's axioms would leave %s no possible member", label)
}

// isClosed is true of a class that can have members, but only among the named individuals.
func (g *Guard) isClosed(class concept) bool {
	return g.reasoner.isSatisfiable(class) && !g.reasoner.isSatisfiable(class, g.reasoner.theory.stranger)
}

func (g *Guard) concept(term Term) concept {
	if id, found := g.ontology.ByIRI(term.IRI); found {
		return g.reasoner.theory.named(id)
	}
	c, known := g.newTerms[term.IRI]
	if !known {
		c = g.reasoner.theory.fresh(term.Individual)
		g.newTerms[term.IRI], g.labels[c] = c, term.Label
		g.reasoner.watch(c)
	}
	return c
}

// watchAround models the terms that a statement about one of the ontology's own may break.
func (g *Guard) watchAround(c concept) {
	t := g.reasoner.theory
	start := t.concepts[c].term
	if start == noTerm || g.watched[start] {
		return
	}
	if g.dependents == nil {
		g.dependents = dependentsOf(g.ontology)
	}
	queue := []ontology.TermID{start}
	if len(g.watched) <= watchAllUpTo {
		for id := range g.watched {
			queue = append(queue, ontology.TermID(id))
		}
	}
	for count := 0; len(queue) > 0 && count < maxNear; queue = queue[1:] {
		if id := queue[0]; !g.watched[id] {
			g.watched[id] = true
			count++
			g.reasoner.watch(t.named(id))
			queue = append(queue, g.dependents[id]...)
		}
	}
}

func dependentsOf(ont *ontology.Ontology) [][]ontology.TermID {
	dependents := make([][]ontology.TermID, len(ont.Terms))
	for id := range ont.Terms {
		for _, parent := range ont.Terms[id].Parents {
			dependents[parent] = append(dependents[parent], ontology.TermID(id))
		}
	}
	for _, assertion := range ont.Assertions {
		dependents[assertion.Object] = append(dependents[assertion.Object], assertion.Subject)
	}
	return dependents
}

// CanClash is false of the many ontologies that deny nothing.
func CanClash(ont *ontology.Ontology) bool {
	var denies func(ontology.Expression) bool
	denies = func(e ontology.Expression) bool {
		return e.Operator == ontology.Not || e.Operator == ontology.AtMost || e.Operator == ontology.Or && len(e.Operands) == 0 ||
			e.Operator == ontology.Named && ont.Terms[e.Term].Individual || slices.ContainsFunc(e.Operands, denies)
	}
	return slices.ContainsFunc(ont.Terms, func(t ontology.Term) bool { return len(t.Disjoint) > 0 }) ||
		slices.ContainsFunc(ont.Axioms, func(a ontology.Axiom) bool {
			return denies(a.Super) || a.Sub.Operator != ontology.Named && denies(a.Sub)
		}) ||
		slices.ContainsFunc(ont.Properties, func(p ontology.Property) bool {
			return p.Kind == ontology.ObjectProperty && (p.Functional || p.InverseFunctional || p.Asymmetric || p.Irreflexive || len(p.Disjoint) > 0)
		})
}
