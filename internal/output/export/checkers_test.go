package export

import (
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
	turtle, xml, skos := count("turtle", "a.ttl"), count("rdfxml", "a.owl"), count("skos", "a.ttl")
	if turtle != xml || turtle < 90 || skos < 30 {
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
