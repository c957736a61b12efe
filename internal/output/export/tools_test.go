package export

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"espalier/internal/base/sharedtest"
	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/ontologytest"
	"espalier/internal/output/outputtest"
)

// trial is a sample of facts about a real ontology, with its exports in a folder.
type trial struct {
	name, source, folder string
	header               ontology.Header
	result               *fact.Result
}

func (c trial) path(name string) string { return filepath.Join(c.folder, name) }

func (c trial) oakSyntax() string {
	if strings.HasSuffix(c.source, ".obo") {
		return ".obo"
	}
	return ".ofn"
}

// saveOAKCommand keeps the command that the KGCL export names, or else the manual's.
func (c trial) saveOAKCommand(t *testing.T) {
	t.Helper()
	command := "-i old.obo apply --changes-input new.kgcl -O obo -o new.obo"
	written(t, "kgcl", c.result, Options{Header: c.header, Warn: func(text string) {
		if _, told, found := strings.Cut(text, "runoak "); found {
			command = told
		}
	}})
	if err := os.WriteFile(c.path("runoak.txt"), []byte(command), 0o600); err != nil {
		t.Fatal(err)
	}
}

func trials(t *testing.T) []trial {
	t.Helper()
	const pizza, dbo = "http://www.co-ode.org/ontologies/pizza/pizza.owl#", "http://dbpedia.org/ontology/"
	const rock, shop = "http://resource.geosciml.org/", "http://example.org/shop/N"
	shared := func(name string) string { return sharedtest.Path(t, "data/"+name) }
	var all []trial
	for _, c := range []struct {
		path string
		site outputtest.Site
	}{
		{shared("ontologies/pizza.owl"), outputtest.Site{
			Parent: pizza + "Food", Object: pizza + "HamTopping", Relation: pizza + "hasIngredient", Namespace: pizza + "N", Individuals: true,
		}},
		// Its City and Place have namesakes in schema.org.
		{shared("ontologies/dbpedia.ttl.gz"), outputtest.Site{
			Parent: dbo + "Place", Object: dbo + "City", Relation: dbo + "location", Date: dbo + "birthDate",
			Namespace: dbo + "N", Individuals: true,
		}},
		// ROBOT knows neither the prefix nor the relation.
		{ontologytest.Save(t, "zoo.obo", zooOBO), outputtest.Site{
			Parent: "ZOO:0000001", Object: "ZOO:0000002", Relation: "http://purl.obolibrary.org/obo/zoo#eats",
			Namespace: "http://purl.obolibrary.org/obo/ZOO_",
		}},
		{shared("domains/ontologies/cgi-lithology.ttl.gz"), outputtest.Site{
			Parent: rock + "classifier/cgi/lithology/granite", Object: rock + "classifier/cgi/lithology/basalt",
			Namespace: rock + "classifier/cgi/lithology/n",
		}},
		{"testdata/shop.ttl", outputtest.Site{
			Parent: ":Product", Object: ":City", Relation: ":madeIn", Date: ":releaseDate", Namespace: shop, Individuals: true,
		}},
		{"testdata/shop.ttl", outputtest.Site{
			Parent: ":Product", Object: ":City", Relation: ":soldIn", Date: ":expires", Namespace: shop, Individuals: true,
		}},
	} {
		source, ont := outputtest.Copy(t, c.path)
		next := trial{filepath.Base(source), source, t.TempDir(), ont.Header(), outputtest.Sample(t, ont, c.site)}
		for name, format := range map[string]string{
			"additions.ttl": "turtle", "module.owl": "rdfxml", "module.obo": "obo", "module.json": "obographs",
			"thesaurus.ttl": "skos", "template.csv": "robot", "new.kgcl": "kgcl", "mappings.sssom.tsv": "sssom",
		} {
			if err := os.WriteFile(next.path(name), []byte(written(t, format, next.result, Options{Header: next.header})), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if err := WriteCatalog(next.folder, next.header); err != nil {
			t.Fatal(err)
		}
		next.saveOAKCommand(t)
		all = append(all, next)
	}
	return all
}

const zooOBO = `format-version: 1.2
synonymtypedef: OMO:0003000 "abbreviation"
ontology: zoo

[Term]
id: ZOO:0000001
name: bird
synonym: "B" EXACT OMO:0003000 []

[Term]
id: ZOO:0000002
name: root

[Typedef]
id: eats
name: eats
`

// inOBO spells an axiom as OBO has it: no language tags, and the properties of OBO for labels, definitions and synonyms.
func inOBO(axioms []string) []string {
	spellings := map[string]string{
		`"@en(-\w+)?`: `"`, `skos:prefLabel|<\S+#prefLabel>`: "rdfs:label", "’": "'",
		`<\S+(#definition|IAO_0000115)>|rdfs:comment`: "definition", `<\S+#(altLabel|has\w+Synonym)>`: "synonym",
		`^AnnotationAssertion\(<\S+#broader> `: "SubClassOf(", ` \)$`: ")",
	}
	var spelt []string
	for _, axiom := range axioms {
		for pattern, spelling := range spellings {
			axiom = regexp.MustCompile(pattern).ReplaceAllString(axiom, spelling)
		}
		spelt = append(spelt, axiom)
	}
	return spelt
}

// logic leaves out what OBO has no place for in a thesaurus, as its concepts become classes.
func logic(axioms []string) []string {
	return slices.DeleteFunc(slices.Clone(axioms), regexp.MustCompile(`skos/core#(Concept|inScheme|narrower)>`).MatchString)
}

// Each export goes through its tool, and must add to the ontology what additions.ttl adds.
func TestEachToolGetsTheAxiomsOfTheModule(t *testing.T) {
	t.Parallel()
	all := trials(t)
	var robot, second outputtest.Robot
	var folders []string
	for _, c := range all {
		folders = append(folders, c.folder)
		whole := c.path("additions.ttl")
		if len(c.header.Imports) == 0 {
			// A thesaurus often has no IRI to be imported by.
			whole = c.path("merged.ofn")
			robot.Add("merge", "--input", c.source, "--input", c.path("additions.ttl"), "--output", whole)
		}
		before, module := robot.Axioms(t, c.source), robot.Axioms(t, whole)
		added := func() []string { return outputtest.Without(module(), before()) }
		lacks := func(what string, got, want []string) {
			if missing := outputtest.Without(want, got); len(missing) > 0 {
				extra := outputtest.Without(got, append(want, before()...))
				t.Errorf("%s: %s lacks\n%.900s\nand has\n%.900s", c.name, what, strings.Join(missing, "\n"), strings.Join(extra, "\n"))
			}
		}
		robot.Add("template", "--input", c.source, "--template", c.path("template.csv"), "--output", c.path("template.ofn"))
		xml, template := robot.Axioms(t, c.path("module.owl")), robot.Axioms(t, c.path("template.ofn"))
		obo, thesaurus := robot.Axioms(t, c.path("module.obo")), robot.Axioms(t, c.path("thesaurus.ttl"))
		robot.Then(func() {
			if len(added()) < len(c.result.Facts)+2 || strings.Contains(strings.Join(added(), ""), "Punned") {
				t.Errorf("%s: the module adds\n%s", c.name, strings.Join(added(), "\n"))
			}
			lacks("the module's import", module(), before())
			lacks("RDF/XML", xml(), added())
			lacks("the template", template(), added())
			lacks("the module, beside the template,", module(), slices.DeleteFunc(template(), isNote))
			lacks("OBO", inOBO(obo()), inOBO(logic(added())))
			notes := regexp.MustCompile(`#(editorialNote|ConceptScheme)>`)
			c.agrees(t, "SKOS", claimsOf(t, slices.DeleteFunc(thesaurus(), notes.MatchString)), untyped(claimsOf(t, added())))
		})
		// OAK cannot read ROBOT's spelling of DBpedia's class Prov:Revision.
		robot.Add("remove", "--input", c.source, "--select", "<http://dbpedia.org/ontology/*:*>", "--output", c.path("old"+c.oakSyntax()))
		applied := second.Axioms(t, c.path("new"+c.oakSyntax()))
		second.Then(func() {
			beyondKGCL := regexp.MustCompile(`9000003|2013-03-04|madeIn|#broader`)
			lacks("KGCL", inOBO(applied()), inOBO(slices.DeleteFunc(logic(added()), beyondKGCL.MatchString)))
			claims := claimsOf(t, added())
			c.agrees(t, "OBO Graphs", outputtest.Lines(t, c.path("obographs.txt")), claims)
			c.agrees(t, "SSSOM", outputtest.Lines(t, c.path("sssom.txt")), mappable(claims))
			// One ontology each in OWL, OBO and SKOS, as every database takes seconds to start.
			if slices.Contains([]string{"pizza.owl", "zoo.obo", "cgi-lithology.ttl"}, c.name) {
				c.agrees(t, "Neo4j", c.neo4jClaims(t), claims)
			}
		})
	}
	result, _ := sample()
	// OWL 2 DL has no xsd:date.
	result.Facts = slices.DeleteFunc(result.Facts, func(f fact.Fact) bool { return f.PredicateIRI == born })
	alone := ontologytest.Save(t, "alone.ttl", written(t, "turtle", result, Options{}))
	robot.Add("validate-profile", "--profile", "DL", "--input", alone, "--output", all[0].path("dl.txt"))
	robot.Run(t)
	python := filepath.Join(outputtest.Tool(t, "oak"), "bin", "python")
	ontologytest.Run(t, python, append([]string{"testdata/oak.py"}, folders...)...)
	second.Run(t)
}

func isNote(axiom string) bool { return strings.Contains(axiom, evidenceProperty) }

// askNeo4j imports the export, with the delimiter that it names.
func askNeo4j(t *testing.T, result *fact.Result, options Options, queries ...string) string {
	t.Helper()
	delimiter := ";"
	options.Warn = func(text string) {
		if _, told, found := strings.Cut(text, "--array-delimiter="); found {
			delimiter = told
		}
	}
	nodes, relationships, err := WriteNeo4j(t.TempDir(), result, options)
	if err != nil {
		t.Fatal(err)
	}
	return outputtest.Java(t, "neo4j", append([]string{"testdata/Neo4j.java", t.TempDir(), nodes, relationships, delimiter}, queries...)...)
}

func TestNeo4jImportsTheExport(t *testing.T) {
	t.Parallel()
	result, options := sample()
	output := askNeo4j(t, result, options,
		"MATCH ()-[r]->() RETURN count(r)",
		"MATCH (b:Individual:Kea)-[:INSTANCE_OF]->(k:Bird) RETURN [b.name, b.born.year, k.legs + 1, k.synonyms[1], k.definition]",
		"MATCH ()-[r:SINGS_TO]->() RETURN r.evidence ENDS WITH 'end\\\\'",
		"MATCH (n:Class) WHERE n.iri ENDS WITH 'Odd' RETURN n.synonyms[0] ENDS WITH 'co; é'")
	want := "answer [8]\nanswer [[Bruce, 2013, 3, mountain parrot, A \"clever\" parrot.]]\nanswer [true]\nanswer [true]\n"
	if !strings.HasSuffix(output, want) {
		t.Errorf("got %s", output)
	}
}
