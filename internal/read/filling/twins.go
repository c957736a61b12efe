package filling

import (
	"slices"
	"strings"

	"espalier/internal/ontology"
)

// withoutTwins leaves out each property that the ontology neither describes nor uses, where it has a described one in its place:
// one of the same label, or one that is aligned to it from another vocabulary, as schema.org's "location" is to "is located in".
func withoutTwins(ont *ontology.Ontology, wanted []ontology.PropertyID) []ontology.PropertyID {
	isDescribed := make([]bool, len(ont.Properties))
	for _, a := range ont.Assertions {
		isDescribed[a.Property] = true
	}
	labels, isAlignedTo := map[string][]ontology.PropertyKind{}, map[ontology.PropertyID]bool{}
	for _, id := range wanted {
		p := &ont.Properties[id]
		if isDescribed[id] = isDescribed[id] || p.Definition != "" || len(p.Domain)+len(p.Range)+len(p.Datatypes) > 0; !isDescribed[id] {
			continue
		}
		labels[strings.ToLower(p.Label)] = append(labels[strings.ToLower(p.Label)], p.Kind)
		for _, parent := range p.Parents {
			if other := &ont.Properties[parent]; other.Plain && ontology.NamespaceOf(other.IRI) != ontology.NamespaceOf(p.IRI) {
				isAlignedTo[parent] = true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(wanted), func(id ontology.PropertyID) bool {
		p := &ont.Properties[id]
		kinds := labels[strings.ToLower(p.Label)]
		return !isDescribed[id] && (isAlignedTo[id] || slices.Contains(kinds, p.Kind) || p.Plain && len(kinds) > 0)
	})
}
