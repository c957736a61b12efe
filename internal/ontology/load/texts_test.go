package load

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"espalier/internal/base/sharedtest"
	"espalier/internal/ontology"
	"espalier/internal/ontology/idranges"
	"espalier/internal/ontology/ontologytest"
)

const oboPrefixes = prefixes + `@prefix obo: <http://purl.obolibrary.org/obo/> . @prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
@prefix oio: <http://www.geneontology.org/formats/oboInOwl#> .
`

func loadText(t *testing.T, text string) *ontology.Ontology {
	t.Helper()
	return mustLoad(t, ontologytest.Save(t, "ontology", text))
}

func TestDefinitionsAndAbbreviationsInEverySyntax(t *testing.T) {
	const iri = "http://purl.obolibrary.org/obo/"
	const header = "Prefix: obo: <" + iri + "> Prefix: oio: <http://www.geneontology.org/formats/oboInOwl#>\n"
	for _, text := range []string{
		"ontology: z\nsynonymtypedef: short \"acronym\"\n[Term]\nid: Z:1\nname: kea\ncomment: Rare.\n" +
			`def: "A \"true\" parrot." [PMID:1]` + "\nsynonym: \"NN\" EXACT short []\n",
		oboPrefixes + `obo:Z_1 a owl:Class ; rdfs:label "kea" ; rdfs:comment "Rare." ; obo:IAO_0000115 """A "true"
			parrot.""", "Ein Papagei, der in Neuseeland lebt."@de ; oio:hasExactSynonym "NN" .
			[] oio:hasSynonymType obo:OMO_0003000 ; owl:annotatedTarget "NN" ; owl:annotatedSource obo:Z_1 .`,
		`Prefix(obo:=<` + iri + `>) Prefix(oio:=<http://www.geneontology.org/formats/oboInOwl#>) Ontology(Declaration(Class(obo:Z_1))
			SubAnnotationPropertyOf(obo:Z_9 obo:IAO_0000115) AnnotationAssertion(obo:Z_9 obo:Z_1 "A \"true\" parrot.")
			AnnotationAssertion(Annotation(oio:hasSynonymType obo:OMO_0003000) oio:hasExactSynonym obo:Z_1 "NN"))`,
		header + `Class: obo:Z_1 Annotations: obo:IAO_0000115 "A \"true\" parrot.",
			Annotations: oio:hasSynonymType obo:OMO_0003000 oio:hasExactSynonym "NN"`,
		`{"graphs": [{"nodes": [{"id": "Z:1", "type": "CLASS", "meta": {"definition": {"val": "A \"true\" parrot."},
			"synonyms": [{"pred": "hasExactSynonym", "val": "NN", "synonymType": "OMO:0003000"}]}}]}]}`,
		"term,parent,Definition,Acronym\nkea,,\"A \"\"true\"\" parrot.\",NN\n",
	} {
		term := loadText(t, text).Terms[0]
		if term.Definition != `A "true" parrot.` || fmt.Sprint(term.Synonyms) != "[{NN 0 true}]" {
			t.Errorf("%s\ngot %+v", text, term)
		}
	}
}

func TestAnOntologysOwnVocabulary(t *testing.T) {
	for text, want := range map[string]string{
		`:A a owl:Class ; :alternativeLabel "b" ; :synonym "c"@en, "d"@fr ; :symbol "e" .`:               "A = b = c",
		`:A a owl:Class ; :P90 "b" ; :q "c" . :P90 rdfs:label "FULL_SYN" . :q rdfs:subPropertyOf :P90 .`: "A = b = c",
		`:A a owl:Class ; :p "b" . :p rdfs:subPropertyOf :q . :q rdfs:subPropertyOf :p .`:                "A",
		`:a a skos:Concept ; :retired "2017-07-04T12:00:00Z" . :b a skos:Concept ; :retired false .`:     "a (concept) (obsolete); b (concept)",
		`:a a skos:Concept ; :status :statusDeprecated .`:                                                "a (concept) (obsolete)",

		`:A rdfs:subClassOf :ObsoleteClass . :B a owl:Class .`: "A (obsolete) < obsolete class; B; obsolete class (obsolete)",

		`:ann a :P ; :status "retired" ; :retired 2011 . :P a owl:Class .`: "P; ann (individual) < P",
	} {
		if got := outline(loadText(t, oboPrefixes+text)); got != want {
			t.Errorf("%s\ngot  %s\nwant %s", text, got, want)
		}
	}
}

func TestLabelsThatAreAllRunTogetherAreReadAsWords(t *testing.T) {
	for other, want := range map[string]string{"CoinCell": "sodium battery", "coin cell": "SodiumBattery"} {
		text := oboPrefixes + `:a0 a owl:Class ; rdfs:label "SodiumBattery" .`
		for _, id := range "bcdefghijk" {
			text += " :" + string(id) + `0 a owl:Class ; rdfs:label "` + other + `" .`
		}
		if got := loadText(t, text).Terms[0].Label; got != want {
			t.Errorf("beside %q: got %q, want %q", other, got, want)
		}
	}
}

func TestDatatypes(t *testing.T) {
	for _, text := range []string{
		oboPrefixes + `:born a owl:DatatypeProperty ; rdfs:range xsd:date .`,
		oboPrefixes + `:born a owl:DatatypeProperty ; rdfs:range [ a rdfs:Datatype ; owl:onDatatype xsd:date ] .`,
		`Ontology(DataPropertyRange(<urn:born> DatatypeRestriction(xsd:date xsd:minInclusive "1900-01-01"^^xsd:date)))`,
		`Ontology: DataProperty: <urn:born> Range: xsd:date[>= "1900-01-01"^^xsd:date]`,
	} {
		if p := loadText(t, text).Properties[0]; fmt.Sprint(p.Datatypes) != "[http://www.w3.org/2001/XMLSchema#date]" {
			t.Errorf("%s\ngot %+v", text, p)
		}
	}
}

func TestOwnAndImportedTerms(t *testing.T) {
	const chemicals = "[Term]\nid: CHEBI:1\nname: a\n[Term]\nid: CHEBI:2\nname: b\nis_a: CHEBI:1\n[Term]\nid: ENVO:1\nname: c\n"
	for text, want := range map[string]string{
		"ontology: envo/subsets/small\n" + chemicals:    "CHEBI CHEBI -",
		"ontology: envo\nontology: chebi\n" + chemicals: "CHEBI CHEBI -",
		"ontology: mine\n" + chemicals:                  "- - ENVO",
		"id,term,parent\nCHEBI:1,a,\nENVO:1,c,a\n":      "- -",
		oboPrefixes + `<http://example.org/zoo> a owl:Ontology . :A rdfs:subClassOf schema:Thing . schema:Thing a owl:Class .
			<http://data.example.com/x> a :A . <http://example.org/birds/B> a owl:Class .`: "- - - schema",
		oboPrefixes + `:a skos:broader <http://other.org/b> . <http://other.org/b> skos:prefLabel "b" .`: "- -",
	} {
		var sources []string
		for _, term := range loadText(t, text).Terms {
			sources = append(sources, map[bool]string{true: "-", false: term.Source}[term.Source == ""])
		}
		if got := strings.Join(sources, " "); got != want {
			t.Errorf("%s\ngot %s, want %s", text, got, want)
		}
	}
}

func TestWarnings(t *testing.T) {
	const imports = prefixes + "<http://example.org/a> a owl:Ontology ; owl:imports <http://example.org/b> . :A a owl:Class .\n"
	for text, want := range map[string]string{
		imports + `<http://example.org/b> a owl:Ontology .`:                  "is missing",
		imports + `<http://example.org/b> a owl:Ontology ; rdfs:label "b" .`: "",
		prefixes + `:c1 a skos:Concept ; skos:prefLabel "Vogel"@de .`:        "1 of the ontology's 1 terms have no English label",
		prefixes + `<#Bird> a owl:Class .`:                                   "relative",
	} {
		if got := strings.Join(loadText(t, text).Warnings(), ""); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s\ngot %q, want %q", text, got, want)
		}
	}
}

func TestRelativeIRIsHoldNoPath(t *testing.T) {
	ont := loadText(t, prefixes+`@prefix my: <#> . <> a owl:Ontology . my:Kea rdfs:subClassOf <../top.ttl#Bird> .`)
	const want = "[https://espalier.example/local/ontology] https://espalier.example/local/ontology# " +
		"https://espalier.example/local/up/top.ttl#Bird"
	if got := fmt.Sprint(ont.IRIs, " ", ont.Prefixes["my"], " ", ont.Terms[ont.Terms[0].Parents[0]].IRI); got != want {
		t.Errorf("got %s", got)
	}
}

func TestMergedIDsAreTaken(t *testing.T) {
	ont := loadText(t, "[Term]\nid: Z:1\nalt_id: Z:2 ! merged\nis_a: Z:1 {gci_relation=\"a\", gci_filler=\"Z:4\"}\n")
	if !ont.HasID(ont.Expand("Z:1")) || !ont.HasID(ont.Expand("Z:2")) || ont.HasID(ont.Expand("Z:3")) {
		t.Errorf("got %+v", ont)
	}
}

func TestIDRanges(t *testing.T) {
	path := ontologytest.Save(t, "z-idranges.owl", `Prefix: idrange: <http://example.org/idrange/>
		Prefix: allocatedto: <http://purl.obolibrary.org/obo/IAO_0000597> Prefix: iddigits: <http://purl.obolibrary.org/obo/IAO_0000596>
		Prefix: idprefix: <http://purl.obolibrary.org/obo/IAO_0000599>
		Ontology: <http://example.org/z-idranges.owl> Annotations: idprefix: "http://purl.obolibrary.org/obo/Z_", iddigits: 5
		AnnotationProperty: allocatedto:
		Datatype: idrange:2 Annotations: allocatedto: "Two" EquivalentTo: xsd:integer[> 1999 , < 3000]
		Datatype: idrange:1 Annotations: allocatedto: "One" EquivalentTo: xsd:integer[>= 0 , <= 1999]`)
	text, _ := os.ReadFile(path)
	graph, _, err := Outline(path, string(text))
	if err != nil {
		t.Fatal(err)
	}
	const want = "[{One http://purl.obolibrary.org/obo/Z_ 0 1999 5} {Two http://purl.obolibrary.org/obo/Z_ 2000 2999 5}]"
	if got := fmt.Sprint(idranges.Read(graph)); got != want {
		t.Errorf("got %s", got)
	}
	if ont := mustLoad(t, "testdata/zoo.ttl", path); len(ont.IRIs) != 1 {
		t.Errorf("a module would import %v", ont.IRIs)
	}
}

func TestRealVocabularies(t *testing.T) {
	for name, check := range map[string]func(ontology.Counts, *ontology.Ontology) bool{
		"om.rdf":                func(c ontology.Counts, _ *ontology.Ontology) bool { return c.Synonyms > 300 },
		"iof-core.rdf":          func(c ontology.Counts, _ *ontology.Ontology) bool { return c.Synonyms > 10 && c.Definitions > 80 },
		"iptc-media-topics.ttl": func(c ontology.Counts, _ *ontology.Ontology) bool { return c.Obsolete == 210 },
		"rxno.obo":              func(c ontology.Counts, _ *ontology.Ontology) bool { return c.Imported["CHEBI"] == 228 },
		"occo.owl":              func(c ontology.Counts, _ *ontology.Ontology) bool { return c.Imported["OCCO"] == 0 },
		"sweet.ttl":             func(_ ontology.Counts, o *ontology.Ontology) bool { return len(o.MissingImports) < 5 },
		"ontomathpro.omn":       func(_ ontology.Counts, o *ontology.Ontology) bool { return o.Untranslated > 600 },
	} {
		if ont := mustLoad(t, sharedtest.Path(t, "data/domains/ontologies/"+name+".gz")); !check(ont.Count(), ont) {
			t.Errorf("%s: got %+v, %d missing imports, %d untranslated", name, ont.Count(), len(ont.MissingImports), ont.Untranslated)
		}
	}
}
