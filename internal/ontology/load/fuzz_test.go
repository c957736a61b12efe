package load

import (
	"errors"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"espalier/internal/base/fault"
	"espalier/internal/ontology/interpret"
	"espalier/internal/ontology/manchester"
	"espalier/internal/ontology/obo"
	"espalier/internal/ontology/owl"
	"espalier/internal/ontology/rdf"
	"espalier/internal/ontology/rdfxml"
	"espalier/internal/ontology/turtle"
)

type parseFunc = func(rdf.Source, *rdf.Graph) error

func FuzzTurtle(f *testing.F) {
	f.Add(samples(f)["zoo.nt"])
	f.Add(`_:a <e:p> "b\u00e9"@en . <e:\u0041> <e:p> "1"^^<e:t> .`)
	fuzzSyntax(f, "ttl", turtle.Parse, turtle.ParseNTriples)
}

func FuzzRDFXML(f *testing.F)     { fuzzSyntax(f, "rdf", rdfxml.Parse) }
func FuzzOWLXML(f *testing.F)     { fuzzSyntax(f, "owx", owl.ParseXML) }
func FuzzFunctional(f *testing.F) { fuzzSyntax(f, "ofn", owl.ParseFunctional) }
func FuzzManchester(f *testing.F) { fuzzSyntax(f, "omn", manchester.Parse) }
func FuzzOBO(f *testing.F)        { fuzzSyntax(f, "obo", obo.Parse) }

// fuzzSyntax starts from small seeds: each paragraph of the seed file, between its first and its last.
func fuzzSyntax(f *testing.F, extension string, parsers ...parseFunc) {
	f.Helper()
	f.Add(samples(f)["zoo."+extension])
	text, err := os.ReadFile("testdata/seeds/all." + extension)
	if err != nil {
		f.Fatal(err)
	}
	paragraphs := strings.Split(string(text), "\n\n")
	last := len(paragraphs) - 1
	for _, paragraph := range paragraphs[1:last] {
		seed := paragraphs[0] + "\n" + paragraph + "\n" + paragraphs[last]
		if err := parsers[0](rdf.Source{Text: seed, Base: "http://example.org/a"}, rdf.NewLeanGraph()); err != nil {
			f.Fatalf("%s\n%v", seed, err)
		}
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, parse := range parsers {
			survive(t, parse, text)
		}
	})
}

// FuzzAnySyntax covers the choice of a parser, and the walks over JSON-LD and tables.
func FuzzAnySyntax(f *testing.F) {
	for _, text := range samples(f) {
		f.Add(text)
	}
	f.Add("id,term,parent,synonyms\nEX:1,kea,bird,a|b\n")
	f.Fuzz(func(t *testing.T, text string) {
		if syntax, err := recognise(rdf.Source{Path: "a.owl", Text: text}); err == nil {
			survive(t, syntax.parse, text)
		}
	})
}

func TestDamagedFilesGiveAModelOrAnError(t *testing.T) {
	for name, text := range samples(t) {
		syntax, _ := recognise(rdf.Source{Path: name, Text: text})
		random := rand.New(rand.NewPCG(1, 2))
		for range 1000 {
			at, from := random.IntN(len(text)), random.IntN(len(text)-20)
			rest := [...]string{"", text[at+1:], text[from:from+random.IntN(20)] + text[at:], text[from:]}[random.IntN(4)]
			survive(t, syntax.parse, text[:at]+rest)
		}
	}
}

func survive(t *testing.T, parse parseFunc, text string) {
	t.Helper()
	graph := rdf.NewLeanGraph()
	err := parse(rdf.Source{Path: "a.owl", Text: text, Base: "http://example.org/a"}, graph)
	if _, located := errors.AsType[*fault.Error](err); err != nil && !located {
		t.Fatalf("an error without a file: %v", err)
	}
	if err != nil {
		return
	}
	readHeader(graph, graph.Triples)
	if model, err := interpret.Graph(graph, []interpret.Given{{Triples: graph.Triples}}); err == nil {
		outline(model)
		model.Fingerprint()
	}
}
