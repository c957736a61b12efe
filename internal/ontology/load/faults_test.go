package load

import (
	"fmt"
	"strings"
	"testing"

	"espalier/internal/base/textfile"
	"espalier/internal/ontology/ontologytest"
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
		{using(`<!ENTITY x SYSTEM "`+textfile.URL(secret)+`">`, "x"), "another file, which is never read"},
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
