package interpret

import (
	"slices"

	"espalier/internal/ontology/rdf"
)

// role is a set of things that a node is declared or used as.
type role uint32

const (
	class role = 1 << iota
	declaredClass
	hasInstances
	concept
	individual
	property // of a kind that is not stated
	objectProperty
	dataProperty
	annotationProperty
	restricted // the property of a restriction
	linksTerms // the predicate of a triple between two terms
	datatype
	scheme
	header // an owl:Ontology
	obsolete
	foreign

	anyProperty = property | objectProperty | dataProperty | annotationProperty
)

func (r role) has(some role) bool { return r&some != 0 }

func (n *interpreter) isTerm(node rdf.Node) bool {
	if node.IsLiteral() {
		return false
	}
	r := n.roles[node]
	return !r.has(datatype) && (r.has(class|concept) ||
		r.has(individual) && !r.has(anyProperty|scheme|header))
}

func (n *interpreter) isProperty(node rdf.Node) bool {
	r := n.roles[node]
	return r.has(objectProperty|dataProperty|linksTerms) || r.has(property) && !r.has(annotationProperty)
}

// mark gives a role to a node, if it is an IRI and not one of the standard vocabularies' own.
func (n *interpreter) mark(node rdf.Node, r role) {
	if node <= rdf.None || n.roles[node]&r == r {
		return
	}
	if iri := n.Name(node); iri != "" && !rdf.IsStandard(iri) {
		n.roles[node] |= r
	}
}

func (n *interpreter) findRoles() {
	n.roles = make([]role, n.Size())
	for _, triple := range n.Triples {
		if triple.Predicate.IsVocabulary() {
			n.markUse(triple)
		}
	}
	restrictsData := map[rdf.Node]bool{}
	for _, t := range n.Triples {
		if t.Predicate == rdf.OnProperty && (t.Object.IsLiteral() || n.roles[t.Object].has(dataProperty)) {
			restrictsData[t.Subject] = true
		}
	}
	for _, triple := range n.Triples {
		n.markFiller(triple, restrictsData)
	}
	for _, t := range n.Triples {
		switch {
		case t.Predicate == rdf.Type && (n.isTerm(t.Object) || n.IsBlank(t.Object)):
			n.mark(t.Subject, individual)
			n.mark(t.Object, hasInstances)
		case !t.Object.IsLiteral() && n.roles[t.Predicate].has(objectProperty) && n.roles[t.Subject].has(individual):
			n.mark(t.Object, individual)
		}
	}
	n.doubtUndeclared()
	for _, t := range n.Triples {
		if !t.Predicate.IsVocabulary() && n.isTerm(t.Subject) && n.isTerm(t.Object) {
			n.mark(t.Predicate, linksTerms)
		}
	}
}

func (n *interpreter) markUse(t rdf.Triple) {
	both := func(r role) {
		n.mark(t.Subject, r)
		n.mark(t.Object, r)
	}
	switch t.Predicate {
	case rdf.Type:
		n.mark(t.Subject, declaredRole(t.Object))
	case rdf.SubClassOf:
		if t.Object == rdf.ObsoleteClass {
			n.mark(t.Subject, class|obsolete)
		} else {
			both(class)
		}
	case rdf.DisjointWith:
		both(class)
	case rdf.EquivalentClass:
		// A class that is only ever the object here is a mapping to another ontology.
		n.mark(t.Subject, class)
	case rdf.Broader, rdf.Narrower, rdf.BroaderTransitive, rdf.NarrowerTransitive:
		both(concept)
		n.model.StatesNarrower = n.model.StatesNarrower || t.Predicate == rdf.Narrower
	case rdf.Domain, rdf.Range, rdf.DomainIncludes, rdf.RangeIncludes:
		n.mark(t.Subject, property)
	case rdf.InverseOf:
		both(objectProperty)
	case rdf.OnProperty:
		n.mark(t.Object, property|restricted)
	}
}

func declaredRole(kind rdf.Node) role {
	switch kind {
	case rdf.Class, rdf.RDFSClass:
		return class | declaredClass
	case rdf.DeprecatedClass:
		return class | declaredClass | obsolete
	case rdf.Concept:
		return concept
	case rdf.NamedIndividual, rdf.Thing:
		return individual
	case rdf.ObjectProperty, rdf.InverseFunctionalProperty, rdf.SymmetricProperty, rdf.TransitiveProperty:
		return objectProperty
	case rdf.DatatypeProperty:
		return dataProperty
	case rdf.AnnotationProperty:
		return annotationProperty
	case rdf.Property, rdf.FunctionalProperty:
		return property
	case rdf.DeprecatedProperty:
		return property | obsolete
	case rdf.Datatype:
		return datatype
	case rdf.ConceptScheme:
		return scheme
	case rdf.Ontology:
		return header
	}
	return 0
}

// markFiller finds the terms that stand only inside class expressions, domains and ranges.
func (n *interpreter) markFiller(t rdf.Triple, restrictsData map[rdf.Node]bool) {
	switch t.Predicate {
	case rdf.SomeValuesFrom, rdf.AllValuesFrom, rdf.OnClass, rdf.HasValue:
		if restrictsData[t.Subject] {
			return
		}
		if t.Predicate == rdf.HasValue {
			n.mark(t.Object, individual)
		} else {
			n.mark(t.Object, class)
		}
	case rdf.Domain, rdf.Range:
		if r := n.roles[t.Subject]; !r.has(annotationProperty) && (t.Predicate == rdf.Domain || !r.has(dataProperty)) {
			n.mark(t.Object, class)
		}
	case rdf.ComplementOf:
		n.mark(t.Subject, class)
		n.mark(t.Object, class)
	case rdf.IntersectionOf, rdf.UnionOf, rdf.DisjointUnionOf, rdf.OneOf:
		member := class
		if t.Predicate == rdf.OneOf {
			member = individual
		}
		n.mark(t.Subject, class)
		for item := range n.Items(t.Object) {
			n.spendPart()
			n.mark(item, member)
		}
	}
}

// doubtUndeclared looks again at the classes that are only used as such, in an ontology that declares most of its own.
// One that is declared as something else is that, and one with no name, parent or equivalent is foreign.
func (n *interpreter) doubtUndeclared() {
	var undeclared []rdf.Node
	declared := 0
	for node, r := range n.roles {
		if r.has(declaredClass | concept) {
			declared++
		} else if r.has(class) {
			undeclared = append(undeclared, rdf.Node(node))
		}
	}
	if declared < len(undeclared) {
		return
	}
	for _, node := range undeclared {
		switch r := n.roles[node]; {
		case r.has(individual|anyProperty) && !r.has(hasInstances):
			n.roles[node] &^= class
		case !slices.ContainsFunc(n.About(node), describesClass):
			n.roles[node] |= foreign
		}
	}
}

func describesClass(pair rdf.Pair) bool {
	return pair.Predicate == rdf.Label || pair.Predicate == rdf.SubClassOf || pair.Predicate == rdf.EquivalentClass
}
