package load

import (
	"bufio"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"espalier/internal/ontology/rdf"
	"espalier/internal/sharedtest"
)

var classes = flag.Int("classes", 100_000, "how many classes the benchmark's ontology has")

// generated is one ontology in several syntaxes. The arguments of class are its number and its parent's.
var generated = []struct{ file, head, class, tail string }{
	{"a.nt", "", `<` + oboID + `> <` + rdf.RDFNamespace + `type> <` + rdf.OWLNamespace + `Class> .
<` + oboID + `> <` + rdf.RDFSNamespace + `label> "spotted bird %[1]d"@en .
<` + oboID + `> <` + rdf.OBOInOWLNamespace + `hasExactSynonym> "speckled fowl %[1]d" .
<` + oboID + `> <` + rdf.OBONamespace + `IAO_0000115> "` + definition + `" .
<` + oboID + `> <` + rdf.RDFSNamespace + `subClassOf> <` + rdf.OBONamespace + `EX_%07[2]d> .
`, ""},
	{"a.ttl", prefixes + "@prefix obo: <" + rdf.OBONamespace + "> . @prefix oio: <" + rdf.OBOInOWLNamespace + "> .\n",
		`obo:EX_%07[1]d a owl:Class ;
    rdfs:label "spotted bird %[1]d"@en ;
    oio:hasExactSynonym "speckled fowl %[1]d" ;
    obo:IAO_0000115 "` + definition + `" ;
    rdfs:subClassOf obo:EX_%07[2]d .
`, ""},
	{"a.rdf", `<rdf:RDF xmlns:rdf="` + rdf.RDFNamespace + `" xmlns:rdfs="` + rdf.RDFSNamespace + `" xmlns:owl="` + rdf.OWLNamespace +
		`" xmlns:obo="` + rdf.OBONamespace + `" xmlns:oio="` + rdf.OBOInOWLNamespace + `">`, `
    <owl:Class rdf:about="` + oboID + `">
        <rdfs:label xml:lang="en">spotted bird %[1]d</rdfs:label>
        <oio:hasExactSynonym>speckled fowl %[1]d</oio:hasExactSynonym>
        <obo:IAO_0000115>` + definition + `</obo:IAO_0000115>
        <rdfs:subClassOf rdf:resource="` + rdf.OBONamespace + `EX_%07[2]d"/>
    </owl:Class>`, "</rdf:RDF>"},
	{"a.obo", "format-version: 1.4\n", `
[Term]
id: EX:%07[1]d
name: spotted bird %[1]d
def: "` + definition + `" []
synonym: "speckled fowl %[1]d" EXACT []
is_a: EX:%07[2]d ! spotted bird %[2]d
`, ""},
}

const (
	oboID      = rdf.OBONamespace + "EX_%07[1]d"
	definition = "A bird that has spots on its wings, nests on cliffs and feeds on small fish."
)

// BenchmarkBesidePeers times whole processes, by their CPU time: espalier from PATH, and rapper or pronto.
func BenchmarkBesidePeers(b *testing.B) {
	for _, syntax := range generated {
		b.Run(syntax.file, func(b *testing.B) {
			path := filepath.Join(b.TempDir(), syntax.file)
			file, err := os.Create(path)
			if err != nil {
				b.Fatal(err)
			}
			defer file.Close()
			out := bufio.NewWriter(file)
			out.WriteString(syntax.head)
			for i := range *classes {
				out.WriteString(fmt.Sprintf(syntax.class, i+1, (i+8)/8))
			}
			if out.WriteString(syntax.tail); out.Flush() != nil {
				b.Fatal(out.Flush())
			}
			compare(b, path)
		})
	}
	for _, name := range []string{"pizza.owl", "wine.owl", "doid-infectious.obo"} {
		b.Run(name, func(b *testing.B) { compare(b, sharedtest.Path(b, "data/ontologies/"+name)) })
	}
}

func compare(b *testing.B, path string) {
	b.Helper()
	peer := []string{"rapper", "-q", "-c", "-i", map[string]string{".nt": "ntriples", ".ttl": "turtle", ".rdf": "rdfxml", ".owl": "rdfxml"}[extension(path)], path}
	if extension(path) == ".obo" {
		peer = []string{"python3", "-c", "import pronto, sys; pronto.Ontology(sys.argv[1], import_depth=0, encoding='utf-8')", path}
	}
	var ours, theirs time.Duration
	for b.Loop() {
		ours += cpuTime(b, "espalier", "ontology", path)
		theirs += cpuTime(b, peer[0], peer[1:]...)
	}
	b.ReportMetric(ours.Seconds()/float64(b.N), "cpu-s")
	b.ReportMetric(theirs.Seconds()/float64(b.N), "peer-cpu-s")
	b.ReportMetric(float64(theirs)/float64(ours), "times-faster")
}

func cpuTime(b *testing.B, program string, arguments ...string) time.Duration {
	b.Helper()
	command := exec.Command(sharedtest.Program(b, program), arguments...)
	if output, err := command.CombinedOutput(); err != nil {
		b.Fatalf("%s: %v\n%s", program, err, output)
	}
	return command.ProcessState.UserTime() + command.ProcessState.SystemTime()
}
