package consistency

import (
	"slices"

	"espalier/internal/ontology"
	"espalier/internal/ontology/hierarchy"
)

// Stated tells what the ontology already entails.
type Stated struct {
	hierarchy *hierarchy.Hierarchy
	bySubject map[hierarchy.Node][]ontology.Assertion
}

// NewStated indexes the ontology's relations, and those that their properties imply.
func NewStated(h *hierarchy.Hierarchy) *Stated {
	s := &Stated{h, map[hierarchy.Node][]ontology.Assertion{}}
	ont := h.Ontology()
	for _, a := range ont.Assertions {
		for _, use := range ont.Uses(a.Property) {
			implied := ontology.Assertion{Subject: a.Subject, Property: use.Property, Object: a.Object}
			if use.Turned {
				if !ont.Terms[a.Subject].Individual || !ont.Terms[a.Object].Individual {
					continue
				}
				implied.Subject, implied.Object = a.Object, a.Subject
			}
			s.bySubject[hierarchy.Node(implied.Subject)] = append(s.bySubject[hierarchy.Node(implied.Subject)], implied)
		}
	}
	return s
}

// Entails reports whether a statement adds nothing to the ontology. One with no property goes by its phrase.
func (s *Stated) Entails(statement Statement, phrase string) bool {
	h, subject, object := s.hierarchy, statement.Subject, statement.Object
	switch {
	case statement.Property == IsA:
		return h.Entails(subject, object)
	case statement.Value != "" || !h.IsTerm(subject) || !h.IsTerm(object):
		return false
	case statement.Property == NoProperty:
		// An annotation makes no logical claim, so nothing inherits it.
		return h.Ontology().LinksSenses(ontology.TermID(subject), phrase, ontology.TermID(object)) ||
			slices.ContainsFunc(s.bySubject[subject], func(a ontology.Assertion) bool {
				return hierarchy.Node(a.Object) == object && h.Ontology().Properties[a.Property].Label == phrase
			})
	}
	return h.Climb(subject, func(holder hierarchy.Node) bool {
		return slices.ContainsFunc(s.bySubject[holder], func(a ontology.Assertion) bool {
			return a.Property == statement.Property && h.Entails(subject, holder) && h.Entails(hierarchy.Node(a.Object), object)
		})
	})
}
