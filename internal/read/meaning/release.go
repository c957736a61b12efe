package meaning

import (
	"fmt"
	"io"
	"slices"

	"espalier/internal/ontology"
)

// Outline writes all that a matcher takes from the schema, with IRIs for terms, so that two releases can be compared.
func (s *Schema) Outline(out io.Writer) {
	for i := range s.entries {
		e := &s.entries[i]
		stated := s.scope.Ontology.Properties[e.id]
		stated.Domain, stated.Range = nil, nil
		fmt.Fprintf(out, "%d %#v\n", e.id, stated)
		for _, classes := range [...][]*class{e.domain, e.ranges} {
			for _, c := range classes {
				unnumbered := *c
				unnumbered.id, unnumbered.lineage = 0, nil
				fmt.Fprintf(out, "%v %q", unnumbered, s.iris(c.lineage))
			}
			fmt.Fprintln(out)
		}
	}
}

// Above gives the IRIs of the domains and ranges at or above a term. A matcher asks no more of its ancestors.
func (s *Schema) Above(id ontology.TermID) []string {
	if len(s.classes) == 0 {
		return nil
	}
	above := s.iris(slices.DeleteFunc(s.lineage(id), func(class ontology.TermID) bool { return s.classes[class] == nil }))
	slices.Sort(above)
	return above
}

func (s *Schema) iris(terms []ontology.TermID) []string {
	iris := make([]string, len(terms))
	for i, id := range terms {
		iris[i] = s.scope.Ontology.Terms[id].IRI
	}
	return iris
}
