package mint

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"espalier/internal/fact"
	"espalier/internal/ontology"
)

const (
	zoo = "http://example.org/zoo#"
	obo = "http://purl.obolibrary.org/obo/ZOO_"
)

func ontologyOf(namespace, names string) *ontology.Ontology {
	ont := &ontology.Ontology{Namespace: namespace, Prefixes: map[string]string{"zoo": zoo}}
	for _, name := range slices.Sorted(strings.FieldsSeq(names)) {
		ont.Terms = append(ont.Terms, ontology.Term{IRI: namespace + name})
	}
	return ont
}

func TestIRIsFollowTheOntologysStyle(t *testing.T) {
	for _, test := range []struct{ namespace, names, label, want string }{
		{zoo, "Bird WadingBird", "snowy owl", zoo + "SnowyOwl"},
		{zoo, "Bird Fish", "Crohn’s disease", zoo + "CrohnsDisease"},
		{zoo, "bird wading_bird", "Snowy Owl", zoo + "snowy_owl"},
		{zoo, "bird wading-bird", "crème brûlée", zoo + "creme-brulee"},
		{zoo, "bird wadingBird", "snowy owl", zoo + "snowyOwl"},
		{zoo, "Bird Wading_bird", "snowy owl", zoo + "Snowy_owl"},
		{zoo, "c1 c2", "snowy owl", ontology.DraftNamespace + "snowy_owl"},
		{obo, "0000001 0000002", "snowy owl", ontology.DraftNamespace + "snowy_owl"},
		{zoo, "RB7gmD5c2kQ9xW1pL4 R8x3KpT6vN2m9Yq", "kea", ontology.DraftNamespace + "kea"},
	} {
		if got := New(ontologyOf(test.namespace, test.names), Options{}).Term("key", test.label, false); got != test.want {
			t.Errorf("%s among %s: got %s, want %s", test.label, test.names, got, test.want)
		}
	}
}

func TestIRIsNeverClashOrDependOnOtherNames(t *testing.T) {
	ont := ontologyOf(zoo, "Bird SeaBird")
	together, taken := New(ont, Options{}), map[string]bool{zoo + "Bird": true, zoo + "SeaBird": true}
	for _, name := range []string{"bird", "sea bird", "sea-bird", "C++", "C#", "C", "<>", "=", "kea"} {
		iri := together.Term(name, name, false)
		if alone := New(ont, Options{}).Term(name, name, false); iri != alone || taken[iri] || strings.ContainsAny(iri[len(zoo):], "<>#+= ") {
			t.Errorf("%s: got %s, and alone %s", name, iri, alone)
		}
		taken[iri] = true
	}
	if other := together.Term("KEA", "KEA", true); taken[other] {
		t.Errorf("KEA and kea share %s", other)
	}
}

// grow mints the names, of which those with a ? are candidates, and gives their IRIs in the result.
func grow(ont *ontology.Ontology, options Options, names ...string) (string, map[string]string, error) {
	m, result := New(ont, options), &fact.Result{}
	for _, name := range names {
		name, doubtful := strings.CutSuffix(name, "?")
		f := fact.Fact{SubjectIRI: m.Term(name, name, false), Status: fact.Added}
		if doubtful {
			f.Status = fact.Candidate
		}
		result.Facts, result.Terms = append(result.Facts, f), append(result.Terms, fact.Term{IRI: f.SubjectIRI, New: true})
	}
	err := m.Finish(result)
	var iris []string
	for _, f := range result.Facts {
		iris = append(iris, strings.NewReplacer(obo, "", ontology.DraftNamespace, "").Replace(f.SubjectIRI))
	}
	given := m.Given()
	for key, iri := range options.Remembered {
		given[key] = cmp.Or(given[key], iri)
	}
	return strings.Join(iris, " "), given, err
}

func TestNumbersAreGivenOnceAndKept(t *testing.T) {
	ont := ontologyOf(obo, "0000001 0000011")
	numbers, err := ParseRange("ZOO:0000010-0000013", ont)
	if err != nil {
		t.Fatal(err)
	}
	got, given, _ := grow(ont, Options{Range: numbers}, "emu?", "kea", "owl")
	if got != "emu 0000010 0000012" {
		t.Errorf("first run: %s", got)
	}
	if got, given, _ = grow(ont, Options{numbers, given}, "auk", "owl"); got != "0000013 0000012" {
		t.Errorf("second run: %s", got)
	}
	if got, _, _ = grow(ont, Options{Remembered: given}, "kea", "tit"); got != "0000010 tit" {
		t.Errorf("without a range: %s", got)
	}
	if _, _, err = grow(ont, Options{numbers, given}, "tit"); err == nil || !strings.Contains(err.Error(), "too small") {
		t.Errorf("with the range used up: %v", err)
	}
}

func TestParseRange(t *testing.T) {
	for text, want := range map[string]Range{
		"ZOO:0000010-0000019":            {obo, 10, 19, 7},
		"ZOO:0000010 - ZOO:0000019":      {obo, 10, 19, 7},
		"ZOO_0000010-0000019":            {obo, 10, 19, 7},
		"0000010..0000019":               {obo, 10, 19, 7},
		"zoo:c100-199":                   {zoo + "c", 100, 199, 3},
		"http://example.org/t/5000-5999": {"http://example.org/t/", 5000, 5999, 4},
		"ZOO:19-10":                      {},
		"ZOO:10-EX:19":                   {},
		"ZOO":                            {},
	} {
		if got, err := ParseRange(text, ontologyOf(obo, "0000001")); got != want || (err != nil) != (want == Range{}) {
			t.Errorf("%s: got %+v, %v", text, got, err)
		}
	}
}
