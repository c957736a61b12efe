package export

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"espalier/internal/base/sharedtest"
	"espalier/internal/ontology/ontologytest"
)

func saved(t *testing.T, format, name string) string {
	t.Helper()
	result, options := sample()
	return ontologytest.Save(t, name, written(t, format, result, options))
}

func TestRapperReadsTheRDF(t *testing.T) {
	count := func(format, name string) int {
		return strings.Count(ontologytest.Merge(t, saved(t, format, name)), "\n")
	}
	if turtle, xml, skos := count("turtle", "a.ttl"), count("rdfxml", "a.owl"), count("skos", "a.ttl"); turtle != xml || turtle < 90 || skos < 30 {
		t.Errorf("got %d, %d and %d triples", turtle, xml, skos)
	}
}

func TestPythonLibrariesReadTheExports(t *testing.T) {
	if exec.Command(sharedtest.Program(t, "python3"), "-c", "import owlready2, pronto, rdflib").Run() != nil {
		sharedtest.Missing(t, "rdflib, owlready2 or pronto")
	}
	ontologytest.Run(t, "python3", "testdata/check.py", oddLabel, oddSentence,
		saved(t, "turtle", "a.ttl"), saved(t, "rdfxml", "a.owl"), saved(t, "skos", "b.ttl"), saved(t, "obo", "a.obo"))
}

func TestTheOWLAPIReadsTheExportsAsOWL2DL(t *testing.T) {
	var jars []string
	for name := range strings.FieldsSeq(`owlapi-api owlapi-apibinding owlapi-impl owlapi-parsers owlapi-oboformat owlapi-tools
		guava slf4j-api slf4j-nop caffeine hppcrt commons-io commons-rdf-api xz atinject-jsr330-api`) {
		jars = append(jars, "/usr/share/java/"+name+".jar")
	}
	if _, err := os.Stat(jars[0]); err != nil {
		sharedtest.Missing(t, "libowlapi-java")
	}
	output := ontologytest.Run(t, "java", "-XX:TieredStopAtLevel=1", "-cp", strings.Join(jars, ":"), "testdata/Open.java",
		saved(t, "turtle", "a.ttl"), saved(t, "rdfxml", "a.owl"), saved(t, "obo", "a.obo"))
	var turtle, xml, obo struct{ axioms, unparsed, violations int }
	if _, err := fmt.Sscan(output, &turtle.axioms, &turtle.unparsed, &turtle.violations, &xml.axioms, &xml.unparsed, &xml.violations,
		&obo.axioms, &obo.unparsed, &obo.violations); err != nil {
		t.Fatal(err, output)
	}
	if turtle != xml || turtle.axioms < 5 || turtle.unparsed+turtle.violations > 0 || obo.axioms < 2 {
		t.Errorf("Turtle gives %+v, RDF/XML %+v and OBO %+v", turtle, xml, obo)
	}
}
