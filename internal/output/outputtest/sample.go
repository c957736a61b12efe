package outputtest

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"espalier/internal/base/textfile"
	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/load"
	"espalier/internal/ontology/rdf"
)

// Texts of Sample that every syntax must escape.
const (
	OddLabel      = `Orrell's "<odd>" kea \ {x} ! & co, é`
	OddDefinition = `A "clever" parrot \ of <New> Zealand & [beyond], at $5.`
)

// Copy unpacks an ontology into a folder of its own, and reads it.
func Copy(t testing.TB, path string) (string, *ontology.Ontology) {
	t.Helper()
	file, err := textfile.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	content, err := io.ReadAll(file)
	if err != nil {
		t.Fatal(err)
	}
	path = filepath.Join(t.TempDir(), strings.TrimSuffix(filepath.Base(path), ".gz"))
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	ont, err := load.Files(path)
	if err != nil {
		t.Fatal(err)
	}
	return path, ont
}

// Site says where in an ontology Sample's facts go. Each is an IRI or a CURIE. A property may be empty.
type Site struct {
	Parent, Object, Relation, Date string
	// Namespace is that of the new terms.
	Namespace   string
	Individuals bool
}

type sample struct {
	fact.Result
	ontology *ontology.Ontology
}

// Sample makes accepted facts of every kind that fits a site, whatever weighing would propose.
func Sample(t testing.TB, ont *ontology.Ontology, site Site) *fact.Result {
	t.Helper()
	s := &sample{ontology: ont}
	parent, object := s.old(t, site.Parent), s.old(t, site.Object)
	kea := s.term(fact.Term{IRI: site.Namespace + "9000001", Label: "kea", New: true, Parents: []string{parent.IRI}})
	odd := s.term(fact.Term{IRI: site.Namespace + "9000002", Label: OddLabel, New: true, Parents: []string{kea.IRI}})
	s.add(fact.Fact{Kind: fact.Subclass, Predicate: fact.IsA, PredicateIRI: fact.SubclassIRI}, kea, parent)
	s.add(fact.Fact{Kind: fact.Subclass, Predicate: fact.IsA, PredicateIRI: fact.SubclassIRI}, odd, kea)
	for term, text := range map[*fact.Term]string{&kea: OddDefinition, &odd: "A kea that is odd."} {
		s.add(fact.Fact{Kind: fact.Definition, Predicate: fact.HasDefinition, PredicateIRI: fact.DefinitionIRI}, *term, fact.Term{Label: text})
	}
	synonym := func(term fact.Term, scope fact.Scope, text string) {
		f := fact.Fact{Kind: fact.Synonym, Predicate: fact.HasSynonym, PredicateIRI: scope.IRI(), Details: fact.Details{Scope: scope}}
		s.add(f, term, fact.Term{Label: text})
	}
	synonym(kea, fact.Abbreviation, "NNK")
	synonym(kea, fact.Related, "mountain clown")
	synonym(parent, fact.Exact, "another name")
	subjects := []fact.Term{kea}
	if site.Individuals {
		bruce := s.term(fact.Term{IRI: site.Namespace + "9000003", Label: "Bruce", New: true, Individual: true, Parents: []string{kea.IRI}})
		s.add(fact.Fact{Kind: fact.Instance, Predicate: fact.IsA, PredicateIRI: fact.InstanceIRI}, bruce, kea)
		subjects = append(subjects, bruce)
	}
	for _, subject := range subjects {
		if id, found := ont.PropertyByIRI(site.Relation); found {
			for _, target := range append([]fact.Term{object}, subjects[1:]...) {
				s.add(fact.Fact{Kind: fact.Relation, Predicate: ont.Properties[id].Label, PredicateIRI: ont.Properties[id].IRI}, subject, target)
			}
		}
		if id, found := ont.PropertyByIRI(site.Date); found {
			f := fact.Fact{Kind: fact.Value, Predicate: ont.Properties[id].Label, PredicateIRI: ont.Properties[id].IRI}
			f.Datatype = rdf.XSDNamespace + "date"
			s.add(f, subject, fact.Term{Label: "2013-03-04"})
		}
	}
	slices.SortFunc(s.Terms, func(a, b fact.Term) int { return strings.Compare(a.IRI, b.IRI) })
	slices.SortFunc(s.Facts, func(a, b fact.Fact) int { return strings.Compare(a.ID, b.ID) })
	return &s.Result
}

func (s *sample) old(t testing.TB, iri string) fact.Term {
	t.Helper()
	id, found := s.ontology.ByIRI(iri)
	if !found {
		t.Fatalf("the ontology has no %s", iri)
	}
	term := s.ontology.Terms[id]
	return s.term(fact.Term{IRI: term.IRI, Label: term.Label, Concept: term.Concept, Individual: term.Individual})
}

func (s *sample) term(term fact.Term) fact.Term {
	s.Terms = append(s.Terms, term)
	return term
}

func (s *sample) add(f fact.Fact, subject, object fact.Term) {
	f.Subject, f.SubjectIRI, f.Object, f.ObjectIRI = subject.Label, subject.IRI, object.Label, object.IRI
	f.ID = fact.NewID(f.Subject, f.Predicate, f.Object)
	f.Status, f.Decision, f.Probability, f.Mentions = fact.Added, fact.Accept, 0.9, 2
	f.Evidence = []fact.Evidence{{Document: "PMID:123", Sentence: `A "sentence", that ends in \`}, {Document: "notes/a.txt", Sentence: "Two."}}
	s.Facts = append(s.Facts, f)
}
