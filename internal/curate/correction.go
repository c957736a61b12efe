package curate

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"espalier/internal/base/fault"
	"espalier/internal/fact"
	"espalier/internal/ontology"
)

// Limits on what a curator types, in characters.
const (
	maxLabel = 300
	maxText  = 5000
)

// tidy puts typed text on one line, with its accents composed.
func tidy(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	return norm.NFC.String(strings.Join(words, " "))
}

// resolveCorrection checks that a correction suits a row, and names its terms as fact.Correction does.
// One that was exported has been checked before, perhaps against an older ontology, which must not keep it from being read.
func (s *step) resolveCorrection(i int32, c fact.Correction, exported bool) (_ fact.Correction, err error) {
	if c == (fact.Correction{}) || c == s.Decision(i).Correction {
		return c, nil
	}
	r := &s.proposed[i]
	if c.Label != "" && tidy(c.Label) == "" || c.Text != "" && tidy(c.Text) == "" {
		return c, refuse("a name or a text cannot be empty")
	}
	c.Label, c.Text = tidy(c.Label), tidy(c.Text)
	switch {
	case utf8.RuneCountInString(c.Label) > maxLabel || utf8.RuneCountInString(c.Text) > maxText:
		return c, refuse("a name may have at most %d characters, and a text %d", maxLabel, maxText)
	case c.Kind != "" && c.Kind != fact.Instance && c.Kind != fact.Subclass:
		return c, refuse("cannot switch to %.60q; write instance or subclass", c.Kind)
	case c.Parent != "" && !r.Places() && s.unplacedEnd(i) == noNode:
		return c, refuse("%s is a %s, and its terms have their places, so it has no parent to change", s.Quote(i), fact.Kinds[r.Kind])
	case c.Property != "" && r.Kind != Relation:
		return c, refuse("%s is not a relation, so it cannot map to a property", s.Quote(i))
	case c.Text != "" && !r.HasText():
		return c, refuse("%s has no text to reword", s.Quote(i))
	}
	for _, name := range [...]*string{&c.MergeTo, &c.Parent} {
		if n, err := s.TermCalled(*name); err == nil && n != noNode {
			*name = s.targetName(n)
		} else if err != nil && !exported {
			return c, err
		}
	}
	if iri, err := s.resolveProperty(c.Property); err == nil {
		c.Property = iri
	} else if !exported {
		return c, err
	}
	if exported {
		return c, nil
	}
	return c, s.checkEdit(i, c)
}

// checkEdit refuses a change to the subject of a row that the term does not allow.
func (s *step) checkEdit(i int32, c fact.Correction) error {
	proposed := s.proposed[i].Subject
	subject := s.Merged(proposed)
	renames := c.Label != "" && c.Label != s.Label(subject)
	switches := c.Kind != "" && s.Individual(subject) != (c.Kind == fact.Instance)
	switch {
	case (renames || switches) && subject != proposed:
		return refuse("this term was merged with “%s”; change that one instead", s.Label(subject))
	case (renames || switches) && !s.isNew[subject]:
		return refuse("“%s” is the ontology's own term, and only a new term can be renamed or switched", s.Label(subject))
	case c.Parent != "" && s.proposed[i].Places() && s.Merged(s.target(c.Parent)) == subject:
		return refuse("“%s” would lie below itself", s.Label(subject))
	case c.Parent != "" && s.IsRejected(s.Merged(s.target(c.Parent))) && s.isNew[s.target(c.Parent)]:
		return refuse("the term “%s” was rejected", s.Label(s.target(c.Parent)))
	case c.MergeTo != "" && s.Merged(s.target(c.MergeTo)) == proposed:
		return refuse("“%s” cannot merge with itself", s.Label(proposed))
	case !renames:
		return nil
	}
	others := s.labelled(c.Label)
	if own, found := s.ownTerm(c.Label); found {
		others = append(others, own)
	}
	if namesake, found := s.newTerm(c.Label); found && s.IsPlaced(namesake) {
		others = append(others, s.Merged(namesake))
	}
	for _, other := range others {
		if other != subject && s.IsPlaced(other) {
			return refuse("“%s” is a name of the term “%s” already; merge with it instead", c.Label, s.Label(other))
		}
	}
	// A loose synonym may well deserve a term of its own.
	for id := range s.Ontology().Terms {
		if !s.Ontology().Terms[id].Obsolete && s.isCalled(Node(id), c.Label) {
			s.note("Mind that “%s” has that name as a synonym.", s.Label(Node(id)))
			break
		}
	}
	return nil
}

// labelled lists the terms that have a label, in any case.
func (g *Grown) labelled(label string) (nodes []Node) {
	for n := range Node(g.Nodes()) {
		if strings.EqualFold(g.Label(n), label) && g.IsOffered(n) {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

// IsOffered reports whether a correction may name a term: it is neither obsolete nor merged.
func (g *Grown) IsOffered(n Node) bool {
	return g.Merged(n) == n && !(g.IsTerm(n) && g.Ontology().Terms[n].Obsolete)
}

// TermCalled finds the term of an IRI, a CURIE, a label or a synonym. For no name it gives -1.
func (g *Grown) TermCalled(name string) (Node, error) {
	if name == "" {
		return noNode, nil
	}
	if n, found := g.ByIRI(name); found {
		return g.successor(n), nil
	}
	nodes := g.labelled(tidy(name))
	if len(nodes) > 1 {
		// Of WordNet's senses of a word, that which the documents use is meant.
		if listed := slices.DeleteFunc(slices.Clone(nodes), func(n Node) bool { return !g.IsListed(n) || !g.IsPlaced(n) }); len(listed) == 1 {
			return listed[0], nil
		}
		var iris []string
		for _, n := range nodes[:min(len(nodes), 10)] {
			iris = append(iris, g.IRI(n))
		}
		return noNode, refuse("%d terms are called %q; give one of their IRIs: %s", len(nodes), name, strings.Join(iris, ", "))
	} else if len(nodes) == 1 {
		return nodes[0], nil
	}
	for _, find := range [...]func(string) (Node, bool){g.ownTerm, g.newTerm} {
		if n, found := find(name); found {
			return n, nil
		}
	}
	return noNode, refuse("no term is called %.200q; %s", name, cmp.Or(fault.DidYouMean(name, g.Labels), "give its label, CURIE or IRI"))
}

// Labels yields the labels of all terms.
func (g *Grown) Labels(yield func(string) bool) {
	for n := Node(0); int(n) < g.Nodes() && yield(g.Label(n)); {
		n++
	}
}

func (g *Grown) resolveProperty(name string) (string, error) {
	if name == "" {
		return "", nil
	}
	id, found := g.Ontology().PropertyByIRI(name)
	if !found {
		id, found = g.propertyCalled(name)
	}
	if !found || !IsMappable(&g.Ontology().Properties[id]) {
		return "", refuse("the ontology has no property %.200q between terms; give its label, CURIE or IRI", name)
	}
	return g.Ontology().Properties[id].IRI, nil
}

// IsMappable reports whether a relation can be given a property.
func IsMappable(property *ontology.Property) bool {
	return !property.Obsolete && property.Kind != ontology.DataProperty
}
