package main

import (
	"fmt"
	"io"

	"espalier/internal/ontology/rdf"
)

// syntax is a way to write the made-up ontology, whose classes have a label, a synonym, a definition and a parent each.
// The arguments of class are its number and its parent's.
type syntax struct{ head, class, tail string }

func (s syntax) write(w io.Writer, classes int) error {
	_, err := io.WriteString(w, s.head)
	for i := 1; i <= classes && err == nil; i++ {
		_, err = fmt.Fprintf(w, s.class, i, (i+6)/8)
	}
	if err == nil {
		_, err = io.WriteString(w, s.tail)
	}
	return err
}

// syntaxes gives them by extension.
func syntaxes() map[string]syntax {
	const (
		owl, rdfs, obo, oio = rdf.OWLNamespace, rdf.RDFSNamespace, rdf.OBONamespace, rdf.OBOInOWLNamespace

		self, parent   = "EX_%07[1]d", "EX_%07[2]d"
		label, synonym = "spotted bird %[1]d", "speckled fowl %[1]d"
		definition     = "A bird that has spots on its wings, nests on cliffs and feeds on small fish."
	)
	prefixes := func(format string) (text string) {
		for _, prefix := range [][2]string{{"rdf", rdf.RDFNamespace}, {"rdfs", rdfs}, {"owl", owl}, {"obo", obo}, {"oio", oio}} {
			text += fmt.Sprintf(format, prefix[0], prefix[1])
		}
		return text
	}
	annotation := func(property, text string) string {
		return `<AnnotationAssertion><AnnotationProperty abbreviatedIRI="` + property + `"/><IRI>` + obo + self +
			`</IRI><Literal>` + text + "</Literal></AnnotationAssertion>\n"
	}
	return map[string]syntax{
		"nt": {"", `<` + obo + self + `> <` + rdf.RDFNamespace + `type> <` + owl + `Class> .
<` + obo + self + `> <` + rdfs + `label> "` + label + `"@en .
<` + obo + self + `> <` + oio + `hasExactSynonym> "` + synonym + `" .
<` + obo + self + `> <` + obo + `IAO_0000115> "` + definition + `" .
<` + obo + self + `> <` + rdfs + `subClassOf> <` + obo + parent + `> .
`, ""},
		"ttl": {prefixes("@prefix %s: <%s> .\n"), `obo:` + self + ` a owl:Class ;
    rdfs:label "` + label + `"@en ;
    oio:hasExactSynonym "` + synonym + `" ;
    obo:IAO_0000115 "` + definition + `" ;
    rdfs:subClassOf obo:` + parent + ` .
`, ""},
		"rdf": {"<rdf:RDF" + prefixes(` xmlns:%s="%s"`) + ">", `
    <owl:Class rdf:about="` + obo + self + `">
        <rdfs:label xml:lang="en">` + label + `</rdfs:label>
        <oio:hasExactSynonym>` + synonym + `</oio:hasExactSynonym>
        <obo:IAO_0000115>` + definition + `</obo:IAO_0000115>
        <rdfs:subClassOf rdf:resource="` + obo + parent + `"/>
    </owl:Class>`, "</rdf:RDF>"},
		"jsonld": {`{"@context": {` + prefixes(`"%s": "%s", `) + `"@version": 1.1}, "@graph": [{"@id": "obo:ex.owl", "@type": "owl:Ontology"}`, `,
{"@id": "obo:` + self + `", "@type": "owl:Class", "rdfs:label": {"@value": "` + label +
			`", "@language": "en"}, "oio:hasExactSynonym": "` + synonym + `",
 "obo:IAO_0000115": "` + definition + `", "rdfs:subClassOf": {"@id": "obo:` + parent + `"}}`, "]}"},
		"owx": {`<?xml version="1.0"?>` + "\n" + `<Ontology xmlns="` + owl + `" ontologyIRI="` + obo + `ex.owl">` +
			prefixes(`<Prefix name="%s" IRI="%s"/>`),
			`<Declaration><Class IRI="` + obo + self + `"/></Declaration>
<SubClassOf><Class IRI="` + obo + self + `"/><Class IRI="` + obo + parent + `"/></SubClassOf>
` + annotation("rdfs:label", label) + annotation("oio:hasExactSynonym", synonym) +
				annotation("obo:IAO_0000115", definition), "</Ontology>"},
		"ofn": {prefixes("Prefix(%s:=<%s>)\n") + "Ontology(<" + obo + "ex.owl>\n", `Declaration(Class(obo:` + self + `))
AnnotationAssertion(rdfs:label obo:` + self + ` "` + label + `"@en)
AnnotationAssertion(oio:hasExactSynonym obo:` + self + ` "` + synonym + `")
AnnotationAssertion(obo:IAO_0000115 obo:` + self + ` "` + definition + `")
SubClassOf(obo:` + self + ` obo:` + parent + `)
`, ")"},
		"omn": {prefixes("Prefix: %s: <%s>\n") + "Ontology: <" + obo + "ex.owl>\n", `
Class: obo:` + self + `
    Annotations: rdfs:label "` + label + `"@en, oio:hasExactSynonym "` + synonym + `", obo:IAO_0000115 "` + definition + `"
    SubClassOf: obo:` + parent + `
`, ""},
		"obo": {"format-version: 1.4\n\n[Term]\nid: EX:0000000\n", `
[Term]
id: EX:%07[1]d
name: ` + label + `
def: "` + definition + `" []
synonym: "` + synonym + `" EXACT []
is_a: EX:%07[2]d ! spotted bird %[2]d
`, ""},
		"json": {`{"graphs": [{"nodes": [{"id": "` + obo + `EX_0000000", "type": "CLASS"}]}`, `,
{"nodes": [{"id": "` + obo + self + `", "lbl": "` + label + `", "type": "CLASS",
  "meta": {"definition": {"val": "` + definition + `"}, "synonyms": [{"pred": "hasExactSynonym", "val": "` + synonym + `"}]}}],
 "edges": [{"sub": "` + obo + self + `", "pred": "is_a", "obj": "` + obo + parent + `"}]}`, "]}"},
		"tsv": {"term\tparent\tsynonyms\n", label + "\tspotted bird %[2]d\t" + synonym + "\n", ""},
	}
}
