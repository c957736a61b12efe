package export

import (
	"iter"
	"slices"
	"strings"

	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/rdf"
	"espalier/internal/output/change"
)

const (
	owl     = rdf.OWLNamespace
	skos    = rdf.SKOSNamespace
	decimal = rdf.XSDNamespace + "decimal"
)

// resource is what the module says of one subject, for either RDF syntax to write.
type resource struct {
	subject value
	kind    string // the IRI of its first type, if any
	pairs   []pair
}

type pair struct {
	predicate string
	object    value
}

// value is a literal, or has an IRI or a blank node's label as its text.
type value struct {
	kind valueKind
	change.Literal
}

type valueKind uint8

const (
	literalValue valueKind = iota
	iriValue
	blankValue // with a label, or without one if nothing refers to it
)

func named(iri string) value   { return value{iriValue, change.Literal{Text: iri}} }
func blank(label string) value { return value{blankValue, change.Literal{Text: label}} }
func plain(text string) value  { return value{Literal: change.Literal{Text: text}} }
func english(text string) value {
	return value{Literal: change.Literal{Text: text, Language: "en"}}
}

// linkOrText makes an IRI of a web address.
func linkOrText(text string) value {
	if change.IsWebAddress(text) {
		return named(text)
	}
	return plain(text)
}

func objectOf(s change.Statement) value {
	if s.Target != nil {
		return named(s.Target.IRI)
	}
	return value{Literal: s.Literal}
}

func (r *resource) add(predicate string, object value) {
	r.pairs = append(r.pairs, pair{predicate, object})
}

var propertyTypes = [...]string{
	ontology.ObjectProperty: owl + "ObjectProperty", ontology.DataProperty: owl + "DatatypeProperty",
	ontology.AnnotationProperty: owl + "AnnotationProperty",
}

// owl gives the OWL module. It declares all that it uses, as tools drop undeclared annotations in silence.
func (m *module) owl() iter.Seq[[]resource] {
	for _, iri := range []string{change.TypeIRI, change.LabelIRI, owl + "Class", decimal} {
		m.names.add(iri)
	}
	declarations := []resource{m.header()}
	declare := func(iri, kind string) {
		m.names.add(iri)
		declarations = append(declarations, resource{subject: named(iri), kind: kind})
	}
	for _, iri := range m.annotationProperties() {
		declare(iri, owl+"AnnotationProperty")
	}
	if slices.ContainsFunc(m.Terms, func(t *change.Term) bool { return t.Concept }) {
		declare(skos+"Concept", owl+"Class")
		// A property of two kinds is an error, so these are what OWL tools take the thesaurus's to be.
		kind := owl + "AnnotationProperty"
		if m.Habits.SKOSInOWL {
			kind = owl + "ObjectProperty"
		}
		for _, name := range []string{"broader", "inScheme", "narrower"} {
			declare(skos+name, kind)
		}
	}
	return m.groups(append(declarations, m.declareProperties()...), m.describe)
}

func (m *module) header() resource {
	header, about := resource{subject: named(m.iri), kind: owl + "Ontology"}, "the ontology"
	for _, iri := range m.Imports {
		header.add(owl+"imports", named(iri))
	}
	if len(m.Imports) > 0 {
		about = m.Imports[0]
	}
	header.add(dcTerms+"title", english("Additions to "+about))
	header.add(dcTerms+"description", english("Terms and facts that Espalier found in documents, each with its confidence and evidence."))
	if m.License != "" {
		header.add(dcTerms+"license", linkOrText(m.License))
	}
	return header
}

// annotationProperties lists those that the module uses, but for the relations and what OWL has built in.
func (m *module) annotationProperties() []string {
	used := map[string]bool{}
	for _, term := range m.Terms {
		if property, _ := m.Label(term); term.NeedsLabel() {
			used[property] = true
		}
		for _, s := range term.Statements {
			if s.Kind == fact.Synonym || s.Kind == fact.Definition {
				used[s.Property] = true
				used[change.ReferenceIRI] = change.IsOBO(m.Header)
			}
			if s.SynonymType != "" {
				used[change.SynonymTypeIRI] = true
			}
		}
	}
	iris := []string{confidenceProperty, evidenceProperty, factProperty, statusProperty, sourceProperty}
	iris = append(iris, dcTerms+"title", dcTerms+"description", dcTerms+"license")
	for iri, isUsed := range used {
		if isUsed && !strings.HasPrefix(iri, rdf.RDFSNamespace) {
			iris = append(iris, iri)
		}
	}
	slices.Sort(iris)
	return slices.Compact(iris)
}

func (m *module) declareProperties() []resource {
	var declarations []resource
	for _, property := range m.Properties {
		r := resource{subject: named(property.IRI), kind: propertyTypes[property.Kind]}
		if property.IsNew() {
			r.add(change.LabelIRI, english(property.Label))
		}
		declarations = append(declarations, r)
	}
	return declarations
}

// groups yields the given resources, then those of each term.
func (m *module) groups(first []resource, describe func(*change.Term) []resource) iter.Seq[[]resource] {
	return func(yield func([]resource) bool) {
		more := yield(first)
		for i := 0; more && i < len(m.Terms); i++ {
			more = yield(describe(m.Terms[i]))
		}
	}
}

func (m *module) describe(t *change.Term) []resource {
	term := m.declare(t)
	var others []resource
	for _, s := range t.Statements {
		stated := pair{s.Predicate(), objectOf(s)}
		if s.Form == change.Broader {
			others = m.appendNarrower(others, s)
		} else if s.Form.IsRestriction() {
			// The blank node is named after the fact, so that the name is the same in every run.
			restriction := resource{blank(s.ID), owl + "Restriction", []pair{
				{owl + "onProperty", named(s.Property)}, {s.Quantifier(), stated.object},
			}}
			others, stated.object = append(others, restriction), restriction.subject
		}
		if term.pairs = append(term.pairs, stated); s.ID != "" {
			others = append(others, m.annotatedAxiom(s, stated))
		}
	}
	return append([]resource{term}, others...)
}

func typeOf(t *change.Term) string {
	if t.Concept {
		return skos + "Concept"
	}
	return owl + t.Kind()
}

func (m *module) declare(t *change.Term) resource {
	term := resource{subject: named(t.IRI), kind: typeOf(t)}
	if t.NeedsLabel() {
		property, label := m.Label(t)
		term.add(property, value{Literal: label})
		if scheme := m.scheme(); t.Concept && scheme != "" {
			term.add(skos+"inScheme", named(scheme))
		}
	}
	return term
}

func (m *module) annotatedAxiom(s change.Statement, stated pair) resource {
	r := resource{blank(""), owl + "Axiom", []pair{
		{owl + "annotatedSource", named(s.SubjectIRI)},
		{owl + "annotatedProperty", named(stated.predicate)},
		{owl + "annotatedTarget", stated.object},
		{factProperty, plain(s.ID)},
		{confidenceProperty, value{Literal: change.Literal{Text: confidence(s.Fact), Datatype: decimal}}},
	}}
	if s.Status != fact.Added {
		r.add(statusProperty, plain(string(s.Status)))
	}
	sentences, sources := distinct(m.Evidence(s))
	for _, sentence := range sentences {
		r.add(evidenceProperty, plain(sentence))
	}
	for _, source := range sources {
		r.add(sourceProperty, linkOrText(source))
	}
	if s.SynonymType != "" {
		r.add(change.SynonymTypeIRI, named(s.SynonymType))
	}
	for _, reference := range m.crossReferences(s) {
		r.add(change.ReferenceIRI, plain(reference))
	}
	return r
}

// crossReferences gives the sources that an OBO ontology cites on a definition or synonym.
func (m *module) crossReferences(s change.Statement) []string {
	if (s.Kind == fact.Synonym || s.Kind == fact.Definition) && change.IsOBO(m.Header) {
		return m.References(s)
	}
	return nil
}

// scheme is the one that new concepts are in. With several, the curator must choose.
func (m *module) scheme() string {
	if len(m.Schemes) == 1 {
		return m.Schemes[0]
	}
	return ""
}
