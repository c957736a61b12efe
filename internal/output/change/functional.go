package change

import "strings"

// Kind gives the word that OWL's functional syntax declares a term by.
func (t *Term) Kind() string {
	if t.IsClass() {
		return "Class"
	}
	return "NamedIndividual"
}

// Functional writes a statement as an axiom of OWL's functional syntax. The annotations are written ones.
func (s Statement) Functional(subject string, name func(iri string) string, annotations ...string) string {
	kind, object := "Data", s.Literal.Functional(name)
	if s.Target != nil {
		kind, object = "Object", name(s.Target.IRI)
	}
	subject, property := name(subject), name(s.Property)
	axiom := func(word string, arguments ...string) string {
		return word + "(" + strings.Join(append(annotations, arguments...), " ") + ")"
	}
	switch s.Form {
	case SubclassOf:
		return axiom("SubClassOf", subject, object)
	case InstanceOf:
		return axiom("ClassAssertion", object, subject)
	case Link:
		return axiom(kind+"PropertyAssertion", property, subject, object)
	case EveryHasSome:
		return axiom("SubClassOf", subject, "ObjectSomeValuesFrom("+property+" "+object+")")
	case EveryHasValue:
		return axiom("SubClassOf", subject, kind+"HasValue("+property+" "+object+")")
	case InstanceHasSome:
		return axiom("ClassAssertion", "ObjectSomeValuesFrom("+property+" "+object+")", subject)
	}
	return axiom("AnnotationAssertion", property, subject, object)
}

// FunctionalAnnotation writes a note on an axiom.
func FunctionalAnnotation(property, value string) string {
	return "Annotation(" + property + " " + value + ")"
}
