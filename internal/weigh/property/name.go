package property

import (
	"slices"
	"strings"

	"espalier/internal/base/fault"
	"espalier/internal/ontology"
)

// Named finds an object property by its label, synonym, CURIE or IRI.
func Named(ont *ontology.Ontology, name string) (ontology.PropertyID, bool) {
	if id, found := ont.PropertyByIRI(name); found {
		return id, ont.Properties[id].Kind == ontology.ObjectProperty
	}
	same := func(label string) bool {
		return strings.EqualFold(strings.ReplaceAll(label, "_", " "), strings.ReplaceAll(name, "_", " "))
	}
	id := slices.IndexFunc(ont.Properties, func(p ontology.Property) bool { return isUsable(&p) && same(p.Label) })
	if id < 0 {
		id = slices.IndexFunc(ont.Properties, func(p ontology.Property) bool { return isUsable(&p) && slices.ContainsFunc(p.Synonyms, same) })
	}
	return ontology.PropertyID(id), id >= 0
}

// Name gives what Named finds a property by: its label, or its IRI if another has the same label.
func Name(ont *ontology.Ontology, id ontology.PropertyID) string {
	if first, _ := Named(ont, ont.Properties[id].Label); first == id {
		return ont.Properties[id].Label
	}
	return ont.Properties[id].IRI
}

// Suggest says what to write in place of a name that Named does not find.
func Suggest(ont *ontology.Ontology, name string) string {
	var labels []string
	for i := range ont.Properties {
		if isUsable(&ont.Properties[i]) {
			labels = append(labels, ont.Properties[i].Label)
		}
	}
	if hint := fault.DidYouMean(name, slices.Values(labels)); hint != "" {
		return hint
	}
	return "give its label or IRI"
}

func isUsable(p *ontology.Property) bool { return p.Kind == ontology.ObjectProperty && !p.Obsolete }
