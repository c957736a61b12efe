package reasoner

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"espalier/internal/ontology"
	"espalier/internal/ontology/load"
	"espalier/internal/ontology/ontologytest"
)

const randomClasses = 8

// inventor writes a small random ontology in functional syntax. Its names start with "@", to be replaced so that many fit in one file.
type inventor struct {
	*rand.Rand
	counts, functional, chains bool
}

func (v inventor) class() string { return fmt.Sprintf("@C%d", v.IntN(randomClasses)) }

// role gives one of the first few. Only 0 and 1 may be counted, as OWL forbids that of a transitive role.
func (v inventor) role(among int) string { return fmt.Sprintf("@r%d", v.IntN(among)) }

func (v inventor) expression(depth int) string {
	if depth == 0 {
		return v.class()
	}
	a, b := v.expression(v.IntN(depth)), v.expression(depth-1)
	switch n := v.IntN(12); {
	case n < 2:
		return fmt.Sprintf("ObjectIntersectionOf(%s %s)", a, b)
	case n == 2:
		return fmt.Sprintf("ObjectUnionOf(%s %s)", a, b)
	case n == 3:
		return fmt.Sprintf("ObjectComplementOf(%s)", a)
	case n < 6:
		return fmt.Sprintf("ObjectAllValuesFrom(%s %s)", v.role(5), b)
	case n < 9 && v.counts:
		atLeast := fmt.Sprintf("ObjectMinCardinality(%d %s %s)", 2+v.IntN(2), v.role(2), []string{a, "owl:Thing"}[v.IntN(2)])
		if n == 6 {
			return atLeast
		}
		return "ObjectComplementOf(" + atLeast + ")" // Konclude misreads a negated ObjectMaxCardinality.
	}
	return fmt.Sprintf("ObjectSomeValuesFrom(%s %s)", v.role(5), b)
}

// ontology gives axioms that hold of a world with nothing in their classes, so that they cannot affect another's.
func (v inventor) ontology() string {
	var text strings.Builder
	say := func(format string, a ...any) { fmt.Fprintf(&text, format+"\n", a...) }
	for i := range randomClasses {
		say("Declaration(Class(@C%d))", i)
	}
	for i := range 5 {
		say("Declaration(ObjectProperty(@r%d))", i)
	}
	say("InverseObjectProperties(@r2 @r3)")
	traits := []string{
		"InverseObjectProperties(@r0 @r1)", "TransitiveObjectProperty(@r2)", "TransitiveObjectProperty(@r3)", "SubObjectPropertyOf(@r0 @r2)",
		"SubObjectPropertyOf(@r2 @r4)",
	}
	if v.functional {
		say("FunctionalObjectProperty(@r0)")
	}
	for _, trait := range traits {
		if v.IntN(2) == 0 {
			say("%s", trait)
		}
	}
	if v.chains {
		say("SubObjectPropertyOf(ObjectPropertyChain(%s @r4) @r4)", v.role(2))
	}
	for range 8 + v.IntN(8) {
		switch n := v.IntN(14); {
		case n < 3:
			say("SubClassOf(%s ObjectSomeValuesFrom(%s %s))", v.class(), v.role(5), v.class())
		case n < 7:
			say("SubClassOf(%s %s)", v.class(), v.expression(v.IntN(3)))
		case n < 9:
			say("EquivalentClasses(%s ObjectIntersectionOf(%s %s))", v.class(), v.class(), v.expression(1+v.IntN(3)))
		case n == 9:
			say("SubClassOf(ObjectIntersectionOf(%s %s) owl:Nothing)", v.class(), v.expression(1))
		case n == 10:
			say("SubClassOf(ObjectSomeValuesFrom(%s %s) %s)", v.role(5), v.expression(v.IntN(2)), v.expression(v.IntN(2)))
		case n == 11:
			say("ObjectProperty%s(%s %s)", []string{"Domain", "Range"}[v.IntN(2)], v.role(5), v.class())
		default:
			first := v.IntN(randomClasses - 1)
			say("DisjointClasses(@C%d @C%d)", first, first+1+v.IntN(randomClasses-1-first))
		}
	}
	return text.String()
}

func saveOntology(t *testing.T, axioms string) string {
	t.Helper()
	const frame = "Prefix(:=<http://example.org/>)\nPrefix(owl:=<http://www.w3.org/2002/07/owl#>)\nOntology(<http://example.org/o>\n%s)\n"
	return ontologytest.Save(t, "random.ofn", fmt.Sprintf(frame, axioms))
}

func loadAxioms(t *testing.T, axioms string) *ontology.Ontology {
	t.Helper()
	ont, err := load.Files(saveOntology(t, strings.ReplaceAll(axioms, "@", ":")))
	if err != nil {
		t.Fatal(err)
	}
	return ont
}

// emptyClasses gives the IRIs of the terms that the reasoner finds unsatisfiable.
func emptyClasses(ont *ontology.Ontology) (empty []string) {
	r := newReasoner(newTheory(ont))
	for id, term := range ont.Terms {
		if !r.isSatisfiable(r.theory.whole(r.theory.named(ontology.TermID(id)))) {
			empty = append(empty, term.IRI)
		}
	}
	return empty
}

// grow offers a guard random statements until it objects. It gives those admitted and the one refused, as axioms.
func (v inventor) grow(ont *ontology.Ontology) (admitted, refused string) {
	g, iri := New(ont), strings.NewReplacer("@", "http://example.org/").Replace
	for range 8 {
		subject, object, property := v.class(), v.class(), ""
		axiom := fmt.Sprintf("SubClassOf(%s %s)\n", subject, object)
		if v.IntN(3) > 0 {
			property = v.role(5)
			axiom = fmt.Sprintf("SubClassOf(%s ObjectSomeValuesFrom(%s %s))\n", subject, property, object)
		}
		if g.Admit(Statement{Term{IRI: iri(subject)}, Term{IRI: iri(object)}, iri(property)}) != "" {
			return admitted, axiom
		}
		admitted += axiom
	}
	return admitted, ""
}

// score counts the contradictions that Konclude finds, and those of them that the reasoner does.
type score struct{ ontologies, empty, foundEmpty, harmful, refused int }

// compare holds the reasoner against Konclude on an ontology: as it is, with what a guard admits, and with what it refuses.
func (s *score) compare(t *testing.T, v inventor) {
	t.Helper()
	axioms := v.ontology()
	ont := loadAxioms(t, axioms)
	found := emptyClasses(ont)
	admitted, refused := v.grow(ont)
	var all string
	for i, version := range []string{axioms, axioms + admitted, axioms + admitted + refused} {
		all += strings.ReplaceAll(version, "@", fmt.Sprintf(":v%d", i))
	}
	verdict, err := ontologytest.ClassifyWithin(t, time.Second/2, saveOntology(t, all))
	if err != nil {
		return // A few are too hard for it.
	}
	var empty [3][]string
	for _, iri := range verdict.Unsatisfiable {
		namespace, name, _ := strings.Cut(iri, "/v")
		empty[name[0]-'0'] = append(empty[name[0]-'0'], namespace+"/"+name[1:])
	}
	if slices.ContainsFunc(found, func(iri string) bool { return !slices.Contains(empty[0], iri) }) {
		t.Errorf("found %v empty, and Konclude only %v, in\n%s", found, empty[0], axioms)
	}
	if refused != "" && len(empty[2]) == len(found) {
		t.Errorf("refused the last axiom, though Konclude finds only %v empty, in\n%s", empty[2], axioms+admitted+refused)
	}
	s.ontologies, s.empty, s.foundEmpty = s.ontologies+1, s.empty+len(empty[0]), s.foundEmpty+len(found)
	if len(empty[1]) > len(empty[0]) {
		s.harmful++
	} else if refused != "" {
		s.harmful, s.refused = s.harmful+1, s.refused+1
	}
}

func TestEveryContradictionInRandomOntologiesIsReal(t *testing.T) {
	for name, v := range map[string]inventor{
		"plain": {}, "counts": {counts: true}, "functional": {counts: true, functional: true}, "chains": {chains: true},
	} {
		t.Run(name, func(t *testing.T) {
			var s score
			for seed := range 25 * *rounds {
				v.Rand = rand.New(rand.NewPCG(uint64(seed), 2))
				s.compare(t, v)
			}
			t.Logf("%+v", s)
			if s.empty == 0 || s.foundEmpty < s.empty*90/100 || s.refused < s.harmful*85/100 {
				t.Error("too many contradictions are missed")
			}
		})
	}
}
