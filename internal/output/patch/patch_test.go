package patch

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"espalier/internal/base/sharedtest"
	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/load"
	"espalier/internal/ontology/ontologytest"
	"espalier/internal/output/outputtest"
)

var update = flag.Bool("update", false, "write the files in testdata anew")

const foundry = "http://purl.obolibrary.org/obo/"

var zoo = outputtest.Site{Parent: "ZOO:0000001", Object: "ZOO:9500000", Relation: "RO:0002470", Namespace: foundry + "ZOO_"}

func optionsFor(path string) Options {
	return Options{
		Source: path, Changed: true, Contributor: "https://orcid.org/0000-0000-0000-0000", Date: time.Date(2026, 3, 4, 5, 6, 7, 0, time.UTC),
	}
}

// patched applies a sample to a copy of a file, and saves the outcome beside it.
func patched(t *testing.T, path string, site outputtest.Site) (source, copied string, patch *Patch) {
	t.Helper()
	source, ont := outputtest.Copy(t, path)
	options := optionsFor(source)
	options.Changed = false
	patch, err := Make(outputtest.Sample(t, ont, site), ont, options)
	if err != nil {
		t.Fatal(err)
	}
	copied = filepath.Join(filepath.Dir(source), "new-"+filepath.Base(source))
	if err := os.WriteFile(copied, patch.Content, 0o600); err != nil {
		t.Fatal(err)
	}
	return source, copied, patch
}

// addedLines fails unless the copy has all old lines in their order. It gives the new ones.
func addedLines(t *testing.T, source string, content []byte) (added []string) {
	t.Helper()
	text, _ := os.ReadFile(source)
	old := strings.Split(strings.TrimRight(string(text), "\r\n"), "\n")
	for line := range strings.SplitSeq(strings.TrimRight(string(content), "\r\n"), "\n") {
		if len(old) > 0 && (line == old[0] || len(old) == 1 && line == old[0]+"\r") {
			old = old[1:]
		} else {
			added = append(added, line)
		}
	}
	if len(old) > 0 {
		t.Errorf("%s: the line %q is changed or gone", filepath.Base(source), old[0])
	}
	return added
}

func snapshot(t *testing.T, name string, got []byte) {
	t.Helper()
	path := filepath.Join("testdata", "patched", name)
	if *update {
		if err := os.WriteFile(path, got, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if want, _ := os.ReadFile(path); string(got) != string(want) {
		t.Errorf("%s differs; run with -update and read the diff", path)
	}
}

func TestEachSyntaxIsEditedInItsOwnStyle(t *testing.T) {
	const thesaurus = "http://example.org/birds/"
	withIndividuals := zoo
	withIndividuals.Individuals = true
	for name, site := range map[string]outputtest.Site{
		"zoo.obo": withIndividuals, "zoo-edit.owl": withIndividuals, "zoo.ttl": withIndividuals, "zoo.rdf": zoo, "zoo.csv": zoo,
		"birds.ttl": {Parent: thesaurus + "c1", Object: thesaurus + "c2", Namespace: thesaurus + "c"},
	} {
		source, _, patch := patched(t, filepath.Join("testdata", name), site)
		addedLines(t, source, patch.Content)
		if snapshot(t, name, patch.Content); name == "zoo.obo" {
			snapshot(t, "summary.md", []byte(patch.Summary))
		}
		text, _ := os.ReadFile(source)
		asOnWindows := func(text []byte) string { return "\uFEFF" + strings.ReplaceAll(string(text), "\n", "\r\n") }
		if _, _, again := patched(t, ontologytest.Save(t, name, asOnWindows(text)), site); string(again.Content) != asOnWindows(patch.Content) {
			t.Errorf("%s with a BOM and CRLF gives\n%.300q", name, again.Content)
		}
	}
}

func TestOddLayoutsKeepTheirMeaning(t *testing.T) {
	const prefixes = "@prefix owl: <http://www.w3.org/2002/07/owl#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .\n"
	const local = ontology.LocalNamespace + "a#"
	for text, site := range map[string]outputtest.Site{
		prefixes + "@prefix : <urn:a#> .\n:A a owl:Class .\n@prefix : <urn:b#> .\n:B a owl:Class .\n:C a owl:Class .": {
			Parent: "urn:a#A", Object: "urn:b#B", Namespace: "urn:b#N",
		},
		prefixes + "<#A> a owl:Class ;\n  rdfs:comment \"\"\"x ;\ny\"\"\" . <#B> a owl:Class .": {
			Parent: local + "A", Object: local + "B", Namespace: local + "N",
		},
		"Ontology(Declaration(Class(<urn:a#A>)) Declaration(Class(<urn:a#B>)))": {Parent: "urn:a#A", Object: "urn:a#B", Namespace: "urn:a#N"},
		`<?xml version="1.0" encoding="ISO-8859-1"?><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xml:base="urn:a"
			xmlns="http://www.w3.org/2002/07/owl#"><Class rdf:ID="A"/><Class rdf:ID="B"/></rdf:RDF>`: {
			Parent: "urn:a#A", Object: "urn:a#B", Namespace: "urn:a#N",
		},
	} {
		source, _, patch := patched(t, ontologytest.Save(t, "a", text), site)
		if err := os.WriteFile(source, patch.Content, 0o600); err != nil {
			t.Fatal(err)
		}
		holdsTheSample(t, source, site)
	}
}

func holdsTheSample(t *testing.T, path string, site outputtest.Site) {
	t.Helper()
	ont, err := load.Files(path)
	if err != nil {
		t.Fatal(err)
	}
	parent, _ := ont.ByIRI(site.Parent)
	at := slices.IndexFunc(ont.Terms, func(term ontology.Term) bool { return term.Definition == outputtest.OddDefinition })
	odd := slices.IndexFunc(ont.Terms, func(term ontology.Term) bool { return strings.EqualFold(term.Label, outputtest.OddLabel) })
	if at < 0 || odd < 0 || !slices.Equal(ont.Terms[at].Parents, []ontology.TermID{parent}) || int(ont.Terms[odd].Parents[0]) != at {
		text, _ := os.ReadFile(path)
		t.Errorf("%s lacks the new terms:\n%.3000s", filepath.Base(path), text)
	}
}

func TestAChangeThatMattersIsRefused(t *testing.T) {
	text, _ := os.ReadFile("testdata/zoo.obo")
	_, before := outputtest.Copy(t, "testdata/zoo.obo")
	for want, edit := range map[string][2]string{
		"":                 {"name: root", "name: tuber"},
		"now obsolete":     {"name: root", "name: root\nis_obsolete: true"},
		"no longer has":    {"ZOO:9500000", "ZOO:9500001"},
		"is now taken":     {"name: root", "name: root\nalt_id: ZOO:9000001"},
		"has a term “kea”": {"name: root", "name: kea"},
		"now contradicts":  {"RO:0002470", "RO:0002470\ndomain: ZOO:9500000\n[Term]\nid: ZOO:9500000\ndisjoint_from: ZOO:0000001"},
		"the property":     {"RO:0002470", "RO:0002471"},
	} {
		path, now := outputtest.Copy(t, ontologytest.Save(t, "zoo.obo", strings.ReplaceAll(string(text), edit[0], edit[1])))
		if _, err := Make(outputtest.Sample(t, before, zoo), now, optionsFor(path)); (err == nil) != (want == "") ||
			err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", edit[1], err, want)
		}
	}
}

func TestWhatWouldSpoilTheOntologyIsLeftOutAndNamed(t *testing.T) {
	text, _ := os.ReadFile("testdata/zoo.obo")
	for want, more := range map[string]string{
		"retired a term of this name": "name: obsolete kea\nis_obsolete: true",
		"“kea”: that is a name of":    "name: nestor\nsynonym: \"Kea\" EXACT []",
		"NNK”: that is a name of":     "name: nnk",
		"has the same definition":     "name: twin\ndef: \"A kea that is odd.\" []",
	} {
		_, _, patch := patched(t, ontologytest.Save(t, "zoo.obo", string(text)+"\n[Term]\nid: ZOO:9600000\n"+more+"\n"), zoo)
		if notes := strings.Join(patch.Notes, "\n"); !strings.Contains(notes, want) || patch.Facts >= 8 {
			t.Errorf("want %q; %d facts were added, and the notes are\n%s", want, patch.Facts, notes)
		}
	}
}

func TestATermWaitsForItsDefinitionWhereROBOTAsksForOne(t *testing.T) {
	path, ont := outputtest.Copy(t, "testdata/zoo.obo")
	for undefined, want := range map[bool]int{false: 1, true: 2} {
		result := outputtest.Sample(t, ont, zoo)
		result.Facts = slices.DeleteFunc(result.Facts, func(f fact.Fact) bool { return f.Object == "A kea that is odd." })
		patch, err := Make(result, ont, Options{Source: path, Undefined: undefined})
		if err != nil {
			t.Fatal(err)
		}
		if patch.Terms != want || strings.Contains(patch.Summary, "--undefined") == undefined {
			t.Errorf("Undefined is %v, and the summary is\n%s", undefined, patch.Summary)
		}
	}
}

func TestIDRangesAsTypedByHand(t *testing.T) {
	const text = `Prefix: to:=<http://purl.obolibrary.org/obo/IAO_0000597>
Ontology: <urn:ranges>
annotationproperty: to:
Datatype: <urn:1>
Annotations: to: "me"
EquivalentTo: xsd:integer[> 500 , <= 1000]`
	_, ranges, err := allotted(filepath.Dir(ontologytest.Save(t, "a-idranges.owl", text)))
	if err != nil || len(ranges) != 1 || ranges[0].From != 501 {
		t.Errorf("got %v, %v", ranges, err)
	}
}

func TestDraftsGetNumbersFromTheEditorsRange(t *testing.T) {
	path, ont := outputtest.Copy(t, "testdata/zoo.obo")
	drafts := zoo
	drafts.Namespace = ontology.DraftNamespace + "t"
	apply := func(numbers Numbers) string {
		patch, err := Make(outputtest.Sample(t, ont, drafts), ont, Options{Source: path, Numbers: numbers})
		if err != nil {
			return err.Error()
		}
		return strings.Join(addedLines(t, path, patch.Content), "\n")
	}
	if got := apply(Numbers{}); !strings.Contains(got, "--id-range") {
		t.Errorf("got %s", got)
	}
	ranges, _ := os.ReadFile("testdata/zoo-idranges.owl")
	if err := os.WriteFile(filepath.Join(filepath.Dir(path), "zoo-idranges.owl"), ranges, 0o600); err != nil {
		t.Fatal(err)
	}
	for want, numbers := range map[string]Numbers{
		`--editor one of "Bird desk", "Plant desk"`: {},
		"id: ZOO:0000004\nname: kea":                {Editor: "bird"},
		"id: ZOO:0000008\nname: kea":                {Editor: "Bird Desk", Taken: []string{foundry + "ZOO_0000007"}},
		"is_a: ZOO:0005000 ! kea":                   {Range: "ZOO:0005000-0005001"},
		"room for 1 of the 2":                       {Range: "ZOO:0000001-0000004"},
	} {
		if got := apply(numbers); !strings.Contains(got, want) {
			t.Errorf("%+v: want %q in\n%s", numbers, want, got)
		}
	}
}

// A patch of a real ontology adds lines only, and leaves ROBOT nothing new to find.
func TestRealOntologies(t *testing.T) {
	const rock, pizza = "http://resource.geosciml.org/classifier/cgi/lithology/", "http://www.co-ode.org/ontologies/pizza/pizza.owl#"
	disease := outputtest.Site{Parent: "DOID:104", Object: "DOID:934", Namespace: foundry + "DOID_"}
	var robot outputtest.Robot
	for name, site := range map[string]outputtest.Site{
		"ontologies/doid-infectious.obo": disease, "ontologies/doid-infectious.owl.gz": disease,
		"ontologies/pizza.owl": {
			Parent: pizza + "Food", Object: pizza + "Country", Relation: pizza + "hasCountryOfOrigin", Namespace: pizza + "N",
		},
		"ontologies/foodon-wine.ofn":              {Parent: "FOODON:00001071", Object: "FOODON:00001071", Namespace: foundry + "FOODON_0"},
		"domains/ontologies/cgi-lithology.ttl.gz": {Parent: rock + "granite", Object: rock + "basalt", Namespace: rock + "n"},
		"domains/ontologies/pmdco.ttl.gz": {
			Parent: "https://w3id.org/pmd/co/PMD_0000000", Object: "https://w3id.org/pmd/co/PMD_0000000", Namespace: "https://w3id.org/pmd/co/PMD_",
		},
		"domains/ontologies/audioset.tsv.gz": {
			Parent: ontology.TableNamespace + "bird", Object: ontology.TableNamespace + "bird", Namespace: ontology.TableNamespace,
		},
	} {
		source, copied, patch := patched(t, sharedtest.Path(t, "data/"+name), site)
		if added := addedLines(t, source, patch.Content); *update {
			t.Logf("%s\n%s\n%s", name, strings.Join(added, "\n"), patch.Notes)
		}
		if holdsTheSample(t, copied, site); strings.Contains(name, ".tsv") {
			continue
		}
		before, after := robot.Report(t, source), robot.Report(t, copied)
		if name != "ontologies/pizza.owl" { // It has two classes that are unsatisfiable on purpose.
			robot.Add("reason", "--input", copied, "--equivalent-classes-allowed", "all")
		}
		robot.Then(func() {
			fresh := outputtest.Without(after(), before())
			// A rule that the ontology's own terms all break, such as OBO's way of defining, is not its rule.
			fresh = slices.DeleteFunc(fresh, func(row string) bool {
				rule := strings.Split(row, "\t")[1]
				return !strings.Contains(site.Namespace, foundry) && strings.Count(strings.Join(before(), "\n"), rule) > 50
			})
			if len(fresh) > 0 {
				t.Errorf("%s: robot report finds\n%.1500s", name, strings.Join(fresh, "\n"))
			}
		})
	}
	robot.Run(t)
}

func TestNothingToAddIsAnError(t *testing.T) {
	path, ont := outputtest.Copy(t, "testdata/zoo.obo")
	if _, err := Make(&fact.Result{}, ont, optionsFor(path)); err == nil || !strings.Contains(err.Error(), "espalier review") {
		t.Errorf("got %v", err)
	}
}

func BenchmarkAThousandTerms(b *testing.B) {
	for name, parent := range map[string]string{"doid-2016.obo.gz": "DOID:4", "foodon-plant-parts.ofn.gz": "FOODON:00001015"} {
		path, ont := outputtest.Copy(b, sharedtest.Path(b, "data/ontologies/"+name))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				result := outputtest.Sample(b, ont, outputtest.Site{Parent: parent, Object: parent, Namespace: ont.Namespace})
				model := result.Facts[slices.IndexFunc(result.Facts, func(f fact.Fact) bool { return f.Kind.Places() && f.Subject == "kea" })]
				for i := range 1000 {
					model.Subject, model.SubjectIRI = fmt.Sprint("kea ", i), fmt.Sprint(ont.Namespace, 9100000+i)
					result.Facts = append(result.Facts, model)
					result.Terms = append(result.Terms, fact.Term{IRI: model.SubjectIRI, Label: model.Subject, New: true})
				}
				slices.SortFunc(result.Terms, func(a, b fact.Term) int { return strings.Compare(a.IRI, b.IRI) })
				if patch, err := Make(result, ont, Options{Source: path}); err != nil || patch.Terms != 1002 {
					b.Fatal(err)
				}
			}
		})
	}
}
