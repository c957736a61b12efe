package patch

import (
	"fmt"
	"slices"

	"espalier/internal/ontology/load"
	"espalier/internal/ontology/rdf"
	"espalier/internal/output/change"
)

// verify reads a copy back, and looks for each line in it.
func verify(file *source, text string, entries []*entry) error {
	graph, _, err := load.Outline(file.path, text)
	if err != nil || file.syntax == load.Table {
		return err
	}
	copied := &source{Index: rdf.NewIndex(graph)}
	for _, e := range entries {
		for _, l := range e.lines {
			holds := func(pair rdf.Pair) bool {
				// OBO has its own properties for texts, whatever the habits say.
				if copied.Name(pair.Predicate) != l.Predicate() && file.syntax != load.OBO {
					return false
				}
				object := pair.Object
				if l.Form.IsRestriction() {
					object = copied.Value(object, copied.Known(l.Quantifier()))
				}
				if l.Target != nil {
					return copied.Name(object) == rdf.Escape(l.Target.IRI)
				}
				return key(copied.textOf(object)) == key(l.Literal.Text)
			}
			if !slices.ContainsFunc(copied.about(rdf.Escape(e.IRI)), holds) {
				return fmt.Errorf("it lacks %s of “%s”", change.OBOID(l.Property), e.Label)
			}
		}
	}
	return nil
}
