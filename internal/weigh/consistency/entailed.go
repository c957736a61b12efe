package consistency

import (
	"slices"

	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/taxonomy"
)

// Stated tells what the ontology already entails.
type Stated struct {
	graph     *taxonomy.Graph
	bySubject map[taxonomy.Node][]ontology.Assertion
}

// NewStated indexes the ontology's relations, each also turned round through its inverses.
func NewStated(graph *taxonomy.Graph) *Stated {
	s := &Stated{graph, map[taxonomy.Node][]ontology.Assertion{}}
	ont := graph.Ontology()
	for _, assertion := range ont.Assertions {
		s.bySubject[taxonomy.Node(assertion.Subject)] = append(s.bySubject[taxonomy.Node(assertion.Subject)], assertion)
		if !ont.Terms[assertion.Subject].Individual || !ont.Terms[assertion.Object].Individual {
			continue
		}
		inverses := ont.Properties[assertion.Property].Inverses
		if ont.Properties[assertion.Property].Symmetric {
			inverses = append(slices.Clone(inverses), assertion.Property)
		}
		for _, inverse := range inverses {
			turned := ontology.Assertion{Subject: assertion.Object, Property: inverse, Object: assertion.Subject}
			s.bySubject[taxonomy.Node(turned.Subject)] = append(s.bySubject[taxonomy.Node(turned.Subject)], turned)
		}
	}
	return s
}

// Entails reports whether a claim adds nothing to the ontology.
func (s *Stated) Entails(c *claim.Claim) bool {
	if c.IsA() {
		return s.graph.Entails(c.Subject, c.Object)
	}
	if !s.graph.IsTerm(c.Subject) || !s.graph.IsTerm(c.Object) {
		return false
	}
	if s.graph.Ontology().IsWordNet {
		link, found := wordNetLink(c.Predicate)
		return found && slices.Contains(ontology.SenseOf(ontology.TermID(c.Subject)).Linked(link), ontology.SenseOf(ontology.TermID(c.Object)))
	}
	properties := s.graph.Ontology().Properties
	for _, holder := range append(s.graph.Ancestors(c.Subject), c.Subject) {
		for _, assertion := range s.bySubject[holder] {
			// An annotation makes no logical claim, so nothing inherits it.
			same := c.Property == claim.NoProperty && properties[assertion.Property].Label == c.Predicate &&
				holder == c.Subject && taxonomy.Node(assertion.Object) == c.Object
			if same || slices.Contains(implied(properties, assertion.Property), c.Property) &&
				s.graph.Entails(c.Subject, holder) && s.graph.Entails(taxonomy.Node(assertion.Object), c.Object) {
				return true
			}
		}
	}
	return false
}

// wordNetLink gives the link of WordNet that a relation phrase states.
func wordNetLink(phrase string) (wordnet.Link, bool) {
	switch phrase {
	case "has", "has part", "contains":
		return wordnet.HasPart, true
	case "is part of", "is located in", "is in":
		return wordnet.PartOf, true
	case "is member of", "belongs to":
		return wordnet.MemberOf, true
	case "is made of", "is made from":
		return wordnet.HasSubstance, true
	}
	return 0, false
}
