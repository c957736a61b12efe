package ontology

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

const moduleName = "/additions"

// Header is what writers need to know of the ontology. It is stored with a run, so that export needs no ontology file.
type Header struct {
	Imports  []string          `json:"imports"`
	Prefixes map[string]string `json:"prefixes"`
	// SKOS says that new terms are concepts. Schemes and StatesNarrower are the ontology's.
	SKOS           bool     `json:"skos"`
	Schemes        []string `json:"schemes"`
	StatesNarrower bool     `json:"states_narrower"`
	Habits         Habits   `json:"habits"`
	License        string   `json:"license,omitempty"`
	// Files lists, by absolute paths, the files that were read.
	Files []File `json:"files,omitempty"`
	// PlainProperties holds the IRIs of the properties that are Plain, sorted.
	PlainProperties []string `json:"plain_properties,omitempty"`
}

// Header describes the ontology.
func (o *Ontology) Header() Header {
	concepts, classes := 0, 0
	for i := range o.Terms {
		if term := &o.Terms[i]; term.Concept {
			concepts++
		} else if !term.Individual {
			classes++
		}
	}
	header := Header{
		Imports: o.IRIs, Prefixes: o.Prefixes, SKOS: concepts > classes, Schemes: o.Schemes, StatesNarrower: o.StatesNarrower,
		Habits: o.Habits, License: o.License,
	}
	for _, file := range o.Files {
		if absolute, err := filepath.Abs(file.Path); err == nil {
			header.Files = append(header.Files, File{absolute, file.Syntax, file.IRIs})
		}
	}
	for i := range o.Properties {
		if o.Properties[i].Plain {
			header.PlainProperties = append(header.PlainProperties, o.Properties[i].IRI)
		}
	}
	return header
}

// ModuleIRI is named after the ontology, and is not that of an earlier module among the imports.
func (h Header) ModuleIRI() string {
	base := strings.TrimSuffix(DraftNamespace, "/")
	if len(h.Imports) > 0 {
		base, _, _ = strings.Cut(h.Imports[0], "#")
		base = strings.TrimSuffix(strings.TrimSuffix(base, "/"), ".owl")
	}
	iri := base + moduleName
	for number := 2; slices.Contains(h.Imports, iri); number++ {
		iri = fmt.Sprintf("%s%s-%d", base, moduleName, number)
	}
	return iri
}
