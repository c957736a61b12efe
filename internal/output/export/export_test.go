package export

import (
	"bytes"
	"errors"
	"flag"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/load"
	"espalier/internal/ontology/ontologytest"
	"espalier/internal/ontology/rdf"
)

var update = flag.Bool("update", false, "write the files in testdata anew")

const (
	zoo                 = "http://example.org/zoo#"
	eats                = "http://purl.obolibrary.org/obo/RO_0002470"
	bird                = "http://purl.obolibrary.org/obo/ZOO_0000001"
	born                = zoo + "born"
	subClassOf, rdfType = fact.SubclassIRI, fact.InstanceIRI
	likes               = ontology.RelationNamespace + "sings_to"

	oddLabel    = `=Bob's "<b>owl</b>" \ {x="y"} ! & co; é`
	oddSentence = "=1+1, \"quoted\" \"\"\" <a>&amp;</a> ]]> \\n\n[Term]\nid: X:1\t} ! end\\"
)

// sample has a fact of every form, and text that must stay text.
func sample() (*fact.Result, Options) {
	result := &fact.Result{Terms: []fact.Term{
		{IRI: zoo + "Bruce", Label: "Bruce", Individual: true, New: true, Parents: []string{zoo + "Kea"}},
		{IRI: zoo + "Kea", Label: "kea", Synonyms: []string{"mountain parrot"}, New: true, Parents: []string{bird}, Sense: "01819115-n"},
		{IRI: zoo + "Odd", Label: oddLabel, Synonyms: []string{"@" + oddLabel}, New: true, Parents: []string{bird}},
		{IRI: zoo + "Root", Label: "root"},
		{IRI: zoo + "Tāne", Label: "Tāne", Individual: true},
		{IRI: bird, Label: "bird"},
	}}
	add := func(kind fact.Kind, subject int, predicate string, object int, status fact.Status) {
		s, o := result.Terms[subject], result.Terms[object]
		f := fact.Fact{
			ID: fact.NewID(s.IRI, predicate, o.IRI), Kind: kind, Status: status, Probability: 0.99 - float64(len(result.Facts))/20, Mentions: 1,
			Subject: s.Label, SubjectIRI: s.IRI, Object: o.Label, ObjectIRI: o.IRI, PredicateIRI: predicate, Annotation: predicate == likes,
			Predicate: map[string]string{eats: "eats", likes: "sings to", subClassOf: fact.IsA, rdfType: fact.IsA}[predicate],
			Evidence:  []fact.Evidence{{Document: "zoo.pdf", Page: 2, Sentence: "A sentence."}},
		}
		if s.Label == oddLabel {
			f.Evidence = []fact.Evidence{
				{Document: "odd", URL: "https://example.org/a b?c=<d>&e", Sentence: oddSentence}, {Document: "b.txt", Sentence: "A bell\a."},
			}
		}
		result.Facts = append(result.Facts, f)
	}
	add(fact.Subclass, 1, subClassOf, 5, fact.Added)
	add(fact.Subclass, 2, subClassOf, 5, fact.Added)
	add(fact.Instance, 0, rdfType, 1, fact.Added)
	for _, ends := range [][2]int{{1, 3}, {1, 4}, {0, 3}, {0, 4}} {
		add(fact.Relation, ends[0], eats, ends[1], fact.Added)
	}
	add(fact.Relation, 2, likes, 1, fact.Added)
	add(fact.Subclass, 3, subClassOf, 5, fact.Candidate)
	result.Facts[len(result.Facts)-1].Placing = &fact.Placing{RequestFor: "PO"}
	text := func(kind fact.Kind, subject int, predicate, iri, object string, details fact.Details) {
		s := result.Terms[subject]
		result.Facts = append(result.Facts, fact.Fact{
			ID: fact.NewTextID(s.IRI, predicate, object), Kind: kind, Status: fact.Added, Probability: 0.5, Mentions: 1, Details: details,
			Subject: s.Label, SubjectIRI: s.IRI, Predicate: predicate, PredicateIRI: iri, Object: object,
			Evidence: []fact.Evidence{{Document: "PMID:1", Sentence: "A sentence."}, {Document: "10.1000/a,b", Sentence: "Another."}},
		})
	}
	text(fact.Definition, 1, fact.HasDefinition, fact.DefinitionIRI, `A "clever" parrot.`, fact.Details{})
	text(fact.Synonym, 1, fact.HasSynonym, fact.ExactSynonymIRI, "NN", fact.Details{Scope: fact.Abbreviation})
	text(fact.Synonym, 5, fact.HasSynonym, fact.RelatedSynonymIRI, "fowl", fact.Details{Scope: fact.Related})
	text(fact.Value, 0, "born", born, "2013-03-04", fact.Details{Datatype: rdf.XSDNamespace + "date"})
	text(fact.Value, 1, "legs", zoo+"legs", "2", fact.Details{Datatype: rdf.XSDNamespace + "integer"})
	return result, Options{Header: ontology.Header{Imports: []string{"http://example.org/zoo"}, Prefixes: map[string]string{"": zoo}}}
}

func written(t testing.TB, format string, result *fact.Result, options Options) string {
	t.Helper()
	var out bytes.Buffer
	if format != Neo4j {
		if err := Write(&out, format, result, options); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	nodes, relationships, err := WriteNeo4j(t.TempDir(), result, options)
	for _, path := range []string{nodes, relationships} {
		content, readErr := os.ReadFile(path)
		if out.Write(content); err != nil || readErr != nil {
			t.Fatal(err, readErr)
		}
	}
	return out.String()
}

func TestSnapshots(t *testing.T) {
	for _, format := range Formats() {
		result, options := sample()
		got, path := written(t, format, result, options), filepath.Join("testdata", format+".txt")
		if *update {
			if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if want, _ := os.ReadFile(path); got != string(want) {
			t.Errorf("%s differs; run with -update and read the diff", path)
		}
		if slices.Reverse(result.Facts); format != "jsonl" && format != "tsv" && written(t, format, result, options) != got {
			t.Errorf("%s depends on the order of the facts", format)
		}
	}
}

func TestAModuleReadsBackWithAllItsFacts(t *testing.T) {
	result, options := sample()
	for _, format := range []string{"turtle", "rdfxml", "obo", "obographs", "skos"} {
		ont, err := load.Files(ontologytest.Save(t, "module", written(t, format, result, options)))
		if err != nil {
			t.Fatalf("%s: %v", format, err)
		}
		for _, f := range result.Facts {
			subject, _ := ont.ByIRI(f.SubjectIRI)
			object, _ := ont.ByIRI(f.ObjectIRI)
			property, _ := ont.PropertyByIRI(f.PredicateIRI)
			held := slices.Contains(ont.Terms[subject].Parents, object)
			switch f.Kind {
			case fact.Relation:
				held = slices.Contains(ont.Assertions, ontology.Assertion{Subject: subject, Property: property, Object: object})
			case fact.Definition:
				held = ont.Terms[subject].Definition == f.Object
			case fact.Synonym:
				held = slices.ContainsFunc(ont.Terms[subject].Synonyms, func(s ontology.Synonym) bool { return s.Text == f.Object })
			case fact.Value:
				continue // The model holds none.
			}
			if held != (f.Status == fact.Added) {
				t.Errorf("%s: holds %s %s %s: %t", format, f.Subject, f.Predicate, f.Object, held)
			}
		}
		if odd, _ := ont.ByIRI(zoo + "Odd"); ont.Terms[odd].Label != oddLabel || ont.Terms[odd].Synonyms[0].Text != "@"+oddLabel {
			t.Errorf("%s: got %+v", format, ont.Terms[odd])
		}
	}
}

func TestAThesaurusGrowsByConcepts(t *testing.T) {
	result, options := sample()
	result.Terms[5].Concept = true
	options.Header.SKOS, options.Header.StatesNarrower, options.Header.Schemes = true, true, []string{zoo + "scheme"}
	got := strings.Join(strings.Fields(written(t, "turtle", result, options)), " ")
	for _, want := range []string{
		`zoo:Kea a skos:Concept ; skos:prefLabel "kea"@en ; skos:inScheme zoo:scheme ; skos:definition`,
		`skos:altLabel "mountain parrot"@en ; skos:broader ZOO:0000001 ;`, "skos:broader a owl:AnnotationProperty",
		"ZOO:0000001 skos:narrower zoo:Kea ;", "zoo:scheme ; skos:broader zoo:Kea ;",
	} {
		if !strings.Contains(got, want) || strings.Contains(got, "rdfs:subClassOf") {
			t.Errorf("want %s in\n%s", want, got)
		}
	}
}

func TestTwoFactsThatAMergeMadeOneAreWrittenOnce(t *testing.T) {
	result, options := sample()
	twin := result.Facts[0]
	twin.ID, twin.Probability = "ftwin", 0.8
	before := written(t, "obo", result, options)
	if result.Facts = append(result.Facts, twin); written(t, "obo", result, options) != before {
		t.Errorf("got %s", written(t, "obo", result, options))
	}
}

func TestWhatAFormatCannotHoldIsCounted(t *testing.T) {
	result, options := sample()
	var warning string
	options.Warn = func(text string) { warning += text }
	if written(t, "kgcl", result, options); !strings.Contains(warning, "lacks 7 of the facts") {
		t.Errorf("got %q", warning)
	}
}

func TestWhatAFormatChangesIsNamed(t *testing.T) {
	for format, text := range map[string]string{"kgcl": "Haast's parrot", Neo4j: "=parrot"} {
		result, options := sample()
		result.Facts[slices.IndexFunc(result.Facts, func(f fact.Fact) bool { return f.Kind == fact.Definition })].Object = text
		warnings := ""
		options.Warn = func(text string) { warnings += text + "\n" }
		if written(t, format, result, options); !strings.Contains(warnings, "\n  "+text+"\n") {
			t.Errorf("%s: got %q", format, warnings)
		}
	}
}

func TestACatalogIsWrittenButNeverOverTheUsers(t *testing.T) {
	const own = "<catalog/>"
	path := ontologytest.Save(t, Catalog, own)
	folder, out := filepath.Dir(path), filepath.Join(filepath.Dir(path), "out")
	header := ontology.Header{Files: []ontology.File{{Path: filepath.Join(folder, "my zoo.ttl"), IRIs: []string{"http://example.org/zoo"}}}}
	if err := errors.Join(os.Mkdir(out, 0o700), WriteCatalog(folder, header), WriteCatalog(out, header)); err != nil {
		t.Fatal(err)
	}
	kept, _ := os.ReadFile(path)
	made, _ := os.ReadFile(filepath.Join(out, Catalog))
	if string(kept) != own || !strings.Contains(string(made), `name="http://example.org/zoo" uri="../my%20zoo.ttl"`) {
		t.Errorf("got %s and %s", kept, made)
	}
}

func TestFilters(t *testing.T) {
	result, options := sample()
	keas, err := FindClasses(result, options.Header, []string{"Mountain parrot", ":Kea"})
	if err != nil {
		t.Fatal(err)
	}
	for want, filter := range map[int]Filter{
		14: {}, 1: {Statuses: []fact.Status{fact.Candidate}}, 2: {MinProbability: 0.9}, 10: {Classes: keas},
		0: {Classes: keas, MinProbability: 0.9},
	} {
		if got := strings.Count(written(t, "jsonl", result, Options{Filter: filter}), "\n"); got != want {
			t.Errorf("%+v: got %d facts, want %d", filter, got, want)
		}
	}
	if _, err := FindClasses(result, options.Header, []string{"birds"}); err == nil || !strings.Contains(err.Error(), `did you mean "bird"`) {
		t.Errorf("got %v", err)
	}
}

func TestAModuleNeverImportsItself(t *testing.T) {
	header := ontology.Header{Imports: []string{"http://example.org/zoo.owl", "http://example.org/zoo/additions"}}
	if got := header.ModuleIRI(); got != "http://example.org/zoo/additions-2" {
		t.Errorf("got %s", got)
	}
}

func BenchmarkWrite(b *testing.B) {
	const count = 100_000
	result, options := sample()
	model := result.Facts[0]
	model.Evidence = slices.Repeat([]fact.Evidence{{Document: "birds.txt", Sentence: strings.Repeat("Birds such as the kea play. ", 5)}}, 2)
	result.Facts = nil
	for i := range count {
		model.SubjectIRI = zoo + fact.NewID(string(rune(i)), "", "")
		result.Facts = append(result.Facts, model)
	}
	for _, format := range slices.DeleteFunc(Formats(), func(format string) bool { return format == Neo4j }) {
		b.Run(format, func(b *testing.B) {
			for b.Loop() {
				if err := Write(io.Discard, format, result, options); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(count*b.N)/b.Elapsed().Seconds(), "facts/s")
		})
	}
}
