package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"espalier/internal/language/openie/listing"
	"espalier/internal/ontology"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/filling"
	"espalier/internal/read/meaning"
	"espalier/internal/read/value"
)

type oskgcOntology struct {
	ID         string
	Classes    []string
	Properties [][3]string
	IsA        [][2]string `json:"is_a"`
}

var oskgcDatatypes = map[string]string{"number": "decimal", "Date": "date", "Year": "gYear", "Code": "string", "string": "string"}

// build makes the ontology. A property's several rows give unions as its domain and range.
func (o *oskgcOntology) build() *ontology.Ontology {
	ont := &ontology.Ontology{}
	ids := map[string]ontology.TermID{}
	term := func(name string) ontology.TermID {
		if _, known := ids[name]; !known {
			ids[name] = ontology.TermID(len(ont.Terms))
			ont.Terms = append(ont.Terms, ontology.Term{IRI: name, Label: strings.Join(meaning.Words(name), " ")})
		}
		return ids[name]
	}
	for _, class := range o.Classes {
		term(class)
	}
	for _, edge := range o.IsA {
		child, parent := term(edge[0]), term(edge[1])
		ont.Terms[child].Parents = append(ont.Terms[child].Parents, parent)
	}
	for _, row := range o.Properties {
		datatype, kind := oskgcDatatypes[row[2]], ontology.ObjectProperty
		if datatype != "" {
			kind = ontology.DataProperty
		}
		at := slices.IndexFunc(ont.Properties, func(p ontology.Property) bool { return p.Label == row[0] && p.Kind == kind })
		if at < 0 {
			at = len(ont.Properties)
			ont.Properties = append(ont.Properties, ontology.Property{IRI: row[0], Label: row[0], Kind: kind})
		}
		p := &ont.Properties[at]
		if p.Domain = [][]ontology.TermID{append(slices.Concat(p.Domain...), term(row[1]))}; datatype != "" {
			p.Datatypes = append(p.Datatypes, value.Schema+datatype)
		} else {
			p.Range = [][]ontology.TermID{append(slices.Concat(p.Range...), term(row[2]))}
		}
	}
	return ont
}

// measureOSKGC compares the sets of triples of a whole split, as the benchmark's micro F1 does.
func measureOSKGC() {
	listers := map[string]listing.Reader{}
	for _, o := range rowsOf[oskgcOntology]("oskgc_ontologies") {
		listers[o.ID] = filling.ForListing(must(scope.Resolve(o.build(), nil))).NewLister()
	}
	plain := func(parts ...string) string {
		return strings.ToLower(strings.ReplaceAll(strings.Join(parts, " | "), "_", " "))
	}
	wanted, given := map[string]bool{}, map[string]float64{}
	for _, text := range rowsOf[struct {
		Split, Ontology, Text string
		Triples               [][]string
	}]("oskgc") {
		if text.Split != *split {
			continue
		}
		own, found := map[string]float64{}, map[string]float64{}
		for _, triple := range text.Triples {
			wanted[plain(triple...)], own[plain(triple...)] = true, 1
		}
		rows, _ := listers[text.Ontology](text.Text)
		for _, row := range rows {
			triple := plain(row.Subject, row.Relation, row.Object)
			given[triple], found[triple] = max(given[triple], row.Confidence), row.Confidence
		}
		if *errors {
			printErrors(text.Text, own, found)
		}
	}
	for _, least := range []float64{filling.LeastListed, 0.6, 0.8} {
		t := tally{wanted: len(wanted)}
		for triple, confidence := range given {
			if confidence >= least {
				t.give(wanted[triple])
			}
		}
		fmt.Printf("from %.2f: %v\n", least, &t)
	}
}

func printErrors(text string, wanted, given map[string]float64) {
	var lines []string
	for _, triple := range slices.Sorted(maps.Keys(wanted)) {
		if given[triple] == 0 {
			lines = append(lines, "  - "+triple)
		}
	}
	for _, triple := range slices.Sorted(maps.Keys(given)) {
		if wanted[triple] == 0 {
			lines = append(lines, fmt.Sprintf("  + %s %.2f", triple, given[triple]))
		}
	}
	if len(lines) > 0 {
		fmt.Printf("%s\n%s\n", text, strings.Join(lines, "\n"))
	}
}
