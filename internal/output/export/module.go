package export

import (
	"fmt"
	"slices"
	"strings"

	"espalier/internal/fact"
	"espalier/internal/output/change"
)

// module is the chosen facts, with prefixes for all that they name.
type module struct {
	*change.Set
	iri   string
	names *curies
	warn  func(string)
	// changed holds the texts that the format could not keep as they are.
	changed []string
}

func newModule(result *fact.Result, options Options) *module {
	if len(options.Filter.Statuses) == 0 {
		options.Filter.Statuses = []fact.Status{fact.Added}
	}
	m := &module{
		Set: change.New(result, options.Filter.Apply(result), options.Header),
		iri: options.Header.ModuleIRI(), names: newCURIEs(options.Header.Prefixes), warn: options.Warn,
	}
	for _, term := range m.Terms {
		m.names.add(term.IRI)
	}
	for _, property := range m.Properties {
		m.names.add(property.IRI)
	}
	return m
}

// tellChanged names each text that was changed.
func (m *module) tellChanged(why string) {
	if len(m.changed) > 0 && m.warn != nil {
		slices.Sort(m.changed)
		m.warn(why + " in these texts, which turtle keeps as they are:\n  " + strings.Join(slices.Compact(m.changed), "\n  "))
	}
}

// leftOut tells the user of facts that a format has no words for.
func (m *module) leftOut(count int, why string) {
	if count > 0 && m.warn != nil {
		m.warn(fmt.Sprintf("%s, so the export lacks %d of the facts; turtle holds them all", why, count))
	}
}
