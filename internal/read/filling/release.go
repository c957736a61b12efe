package filling

import (
	"fmt"
	"slices"
	"strings"

	"espalier/internal/ontology"
)

// Resembles reports whether an earlier release's reader has the same properties, and uses them alike.
func (r *Reader) Resembles(earlier *Reader) bool { return r.outline() == earlier.outline() }

func (r *Reader) outline() string {
	if r.schema == nil {
		return ""
	}
	var text strings.Builder
	fmt.Fprintln(&text, r.things, r.sparing, r.settled)
	for id := range r.scope.Ontology.Properties {
		if r.fills(ontology.PropertyID(id)) {
			fmt.Fprintln(&text, id)
		}
	}
	r.schema.Outline(&text)
	return text.String()
}

// SuitsAlike reports whether a term suits the properties that it suited in an earlier reader, which this one resembles.
func (r *Reader) SuitsAlike(earlier *Reader, before, now ontology.TermID) bool {
	return r.schema == nil || slices.Equal(earlier.schema.Above(before), r.schema.Above(now))
}
