package curate

import (
	"strings"

	"espalier/internal/fact"
	"espalier/internal/fact/mint"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
)

// idKey is what stands for a term in the id of a fact, as in weighing.
func (g *Grown) idKey(n Node) string {
	term := g.proposedTerm(n)
	if sense, found := strings.CutPrefix(term.IRI, ontology.WordNetNamespace); found {
		return sense
	}
	return lexicon.Key(term.Label)
}

// textRow gives the row of a synonym or definition, which no run need have proposed.
func (g *Grown) textRow(subject Node, kind fact.Kind, text string) int32 {
	f := &fact.Fact{Kind: kind, Predicate: fact.HasDefinition, Object: text}
	if kind == fact.Synonym {
		f.Predicate, f.Scope = fact.HasSynonym, fact.Exact
	}
	f.ID = fact.NewTextID(g.idKey(subject), f.Predicate, text)
	return g.authored(f, subject, subject)
}

// placeRow is textRow for an is-a.
func (g *Grown) placeRow(subject, class Node) int32 {
	f := &fact.Fact{ID: fact.NewID(g.idKey(subject), fact.IsA, g.idKey(class)), Kind: fact.Subclass, Predicate: fact.IsA}
	if g.proposedTerm(subject).Individual {
		f.Kind = fact.Instance
	}
	return g.authored(f, subject, class)
}

func (g *Grown) authored(f *fact.Fact, subject, object Node) int32 {
	if i, found := g.RowOf(f.ID); found {
		return i
	}
	f.Probability, f.Evidence = 1, []fact.Evidence{}
	g.completePredicate(f)
	return g.bindNodes(f, subject, object)
}

// completePredicate gives a fact the IRI of its predicate, if it has none, and says whether it makes a logical claim.
func (g *Grown) completePredicate(f *fact.Fact) {
	switch f.Kind {
	case fact.Instance:
		f.PredicateIRI = fact.InstanceIRI
	case fact.Subclass:
		f.PredicateIRI = fact.SubclassIRI
	case fact.Synonym:
		f.PredicateIRI = f.Scope.IRI()
	case fact.Definition:
		f.PredicateIRI = fact.DefinitionIRI
	case fact.Relation, fact.Value:
		id, found := g.Ontology().PropertyByIRI(f.PredicateIRI)
		if f.PredicateIRI == "" {
			if id, found = g.propertyCalled(f.Predicate); found {
				f.PredicateIRI = g.Ontology().Properties[id].IRI
			} else {
				f.PredicateIRI = mint.Relation(f.Predicate)
			}
		}
		f.Annotation = f.Kind == fact.Relation && (!found || g.Ontology().Properties[id].Kind != ontology.ObjectProperty)
	}
}

func (g *Grown) propertyCalled(label string) (ontology.PropertyID, bool) {
	for id := range g.Ontology().Properties {
		if property := &g.Ontology().Properties[id]; !property.Obsolete && strings.EqualFold(property.Label, label) {
			return ontology.PropertyID(id), true
		}
	}
	return 0, false
}
