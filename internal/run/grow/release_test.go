package grow_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"espalier/internal/document"
	"espalier/internal/ontology/ontologytest"
	"espalier/internal/read/observation"
	"espalier/internal/run/grow"
	"espalier/internal/store"
)

const zoo = `@prefix owl: <http://www.w3.org/2002/07/owl#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> . @prefix : <http://example.org/zoo/> .
:animal a owl:Class . :bird rdfs:subClassOf :animal . :owl rdfs:subClassOf :bird . :vole rdfs:subClassOf :animal .
:wren rdfs:subClassOf :bird . :person a owl:Class . :town a owl:Class . :tree a owl:Class . :Velda a :town .
:eats a owl:ObjectProperty ; rdfs:domain :animal . :bornIn a owl:ObjectProperty ; rdfs:domain :person ; rdfs:range :town .
`

var zooTexts = []string{
	"Birds such as the kea, the owl and the wren live long. A kea is a bird that lives in mountains.",
	"Owls eat voles.",
	"Owls eat voles at night, and barn owls hunt alone.",
	"Marta Okonkwo was born in Velda.",
	"The rowan is a tree. Granite is a rock.",
	"The marsh shrew is small.",
}

func TestANewReleaseHasOnlyWhatItBearsOnReadAgain(t *testing.T) {
	for _, c := range []struct {
		change, from, to string
		read             int
	}{
		{"an unused class that renumbers all", ":tree a", ":aardvark rdfs:subClassOf :animal . :tree a", 0},
		{"a definition", ":tree a", `:owl skos:definition "A bird of the night." . :tree a`, 0},
		{"a parent that suits the same properties", ":owl rdfs:subClassOf :bird", ":owl rdfs:subClassOf :animal", 0},
		{"a class of the text", ":tree a", ":kea rdfs:subClassOf :bird . :tree a", 1},
		{"a synonym", ":tree a", `:owl skos:altLabel "barn owl" . :tree a`, 1},
		{"a class less", ":tree a owl:Class .", "", 1},
		{"a class above a word's sense", ":tree a", ":mammal rdfs:subClassOf :animal . :tree a", 1},
		{"a parent that suits other properties", ":vole rdfs:subClassOf :animal", ":vole rdfs:subClassOf :tree", 2},
		{"a domain", "rdfs:domain :animal", "rdfs:domain :bird", len(zooTexts)},
		{"a property", ":tree a", ":hunts a owl:ObjectProperty . :tree a", len(zooTexts)},
	} {
		t.Run(c.change, func(t *testing.T) {
			release, folder := strings.Replace(zoo, c.from, c.to, 1), t.TempDir()
			observe(t, zoo, folder)
			kept, read := observe(t, release, folder)
			if fresh, _ := observe(t, release, t.TempDir()); !reflect.DeepEqual(kept, fresh) {
				t.Errorf("kept %+v, but a first run finds %+v", kept, fresh)
			}
			if read != c.read {
				t.Errorf("%d texts were read, want %d", read, c.read)
			}
		})
	}
}

func observe(t *testing.T, ontology, folder string) (all []observation.Document, read int) {
	t.Helper()
	options := grow.Options{Ontologies: []string{ontologytest.Save(t, "zoo.ttl", ontology)}, Out: folder, Threshold: 0.5, Jobs: 1}
	for i, text := range zooTexts {
		options.Documents = append(options.Documents, document.Document{ID: fmt.Sprint(i), Text: text})
	}
	summary, err := grow.Run(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	st, err := store.Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	defer st.Close()
	for observed, err := range st.Observations(t.Context(), 1) {
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, observed)
	}
	return all, summary.TextsRead
}
