package load

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"espalier/internal/fault"
	"espalier/internal/ontology/interpret"
	"espalier/internal/ontology/ontologytest"
	"espalier/internal/ontology/rdf"
)

const rdfRoot = `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">`

func TestFaultsAreNamed(t *testing.T) {
	secret := ontologytest.Save(t, "secret.txt", "secret")
	laughs := `<!ENTITY e0 "laugh">`
	for i := range 20 {
		laughs += fmt.Sprintf(`<!ENTITY e%d "%s">`, i+1, strings.Repeat(fmt.Sprintf("&e%d;", i), 10))
	}
	using := func(declarations, entity string) string {
		return "<!DOCTYPE r [" + declarations + "]>\n" + rdfRoot + "<rdf:Seq><rdf:value>&" + entity + ";</rdf:value></rdf:Seq></rdf:RDF>"
	}
	for _, test := range []struct{ text, want string }{
		{prefixes + ":A a owl:Class\n:B a owl:Class .", `a.owl:5:1: expected ".", ";" or ",", but found ":B"`},
		{prefixes + "zoo:A a owl:Class .", `:4:1: the prefix "zoo" is not declared`},
		{prefixes + ":A rdfs:label \"bird .\n:B rdfs:label \"kea\" .", ":4:15: this string is not closed"},
		{prefixes + ":A :p " + strings.Repeat("(", 5000), "nested more than 1000 levels"},
		{rdfRoot + "\n<rdf:Description>\n</rdf:RDF>", ":3:1: expected </rdf:Description>"},
		{rdfRoot + "\n<rdf:Description>", "the file ends"},
		{using(`<!ENTITY x SYSTEM "`+fileIRI(secret)+`">`, "x"), "another file, which is never read"},
		{using(laughs, "e20"), "times as long"},
		{using(`<!ENTITY a "&b;"><!ENTITY b "&a;">`, "a"), "nested more than"},
		{using("", "nbsp"), "&nbsp; is not declared"},
		{"Ontology(\nSubClassOf(<a>)\n)", ":2:1: SubClassOf needs at least 2 arguments"},
		{"Ontology(\nSubclassOf(<a> <b>))", `"SubclassOf" is no OWL axiom`},
		{"Ontology: <a>\nClass: <b>\n  SubClassOf: <c> <d>", ":3:19: expected a comma"},
		{"[Term]\nname: bird\n", ":1:1: this [Term] has no id"},
		{"[Term]\nid: EX:1\nname bird\n", `:3:1: expected a line such as "name: bird"`},
		{"[Term]\nid: EX:1\n\nid: EX:2\n", ":4:1: a second id"},
		{"{\n\"@id\": 1,,}", ":2:10: this is not JSON"},
		{`{"@context": "https://example.org/context"}`, "<https://example.org/context> is not in the file, and is never fetched"},
		{"id,term,parent\n1,bass,\n2,bass,\n3,sea bass,bass\n", `:4: several terms are called "bass"`},
		{"term,parent\nkea,bird\n,bird\n", ":3: this row has no term"},
		{"<!DOCTYPE html>\n<html>", "this is a web page"},
		{"PK\x03\x04", "save the sheet as CSV"},
		{"\nKeas are birds.", ":2: no ontology begins like this"},
	} {
		if _, err := Files(ontologytest.Save(t, "a.owl", test.text)); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%.300s\ngot  %v\nwant %s", test.text, err, test.want)
		}
	}
}

// FuzzSyntaxes covers every parser, as the first bytes choose one.
func FuzzSyntaxes(f *testing.F) {
	for name, text := range samples(f) {
		f.Add(text, name == "zoo.nt")
	}
	f.Add("id,term,parent,synonyms\nEX:1,kea,bird,a|b\n", false)
	f.Fuzz(func(t *testing.T, text string, asNTriples bool) {
		source := rdf.Source{Path: "a.owl", Text: text, Base: "http://example.org/a"}
		if asNTriples {
			source.Path = "a.nt"
		}
		if syntax, err := recognise(source); err == nil {
			survive(t, syntax, source)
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
			survive(t, syntax, rdf.Source{Path: name, Text: text[:at] + rest, Base: "http://example.org/a"})
		}
	}
}

func survive(t *testing.T, syntax syntax, source rdf.Source) {
	t.Helper()
	graph := rdf.NewLeanGraph()
	err := syntax.parse(source, graph)
	if _, located := errors.AsType[*fault.Error](err); err != nil && !located {
		t.Fatalf("an error without a file: %v", err)
	}
	if err == nil {
		outline(interpret.Graph(graph, len(graph.Triples)))
	}
}
