package growtest

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"espalier/internal/curate"
	"espalier/internal/fact"
	"espalier/internal/ontology/ontologytest"
	"espalier/internal/run/grow"
	"espalier/internal/store"
)

// Step is something that is done to a working folder between two runs.
type Step func(context.Context, *store.Store) error

const prefixes = `@prefix owl: <http://www.w3.org/2002/07/owl#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix : <http://example.org/zoo/> . `

// ExpectJointChoice checks that the surest claim gives way to two that it contradicts.
func ExpectJointChoice(t *testing.T, between Step) {
	t.Helper()
	const axioms = `:place a owl:Class . :Belmira a :place . :Ostrany a :place . :Velda a :place . :Korvia a :place .
		:governs a owl:ObjectProperty, owl:FunctionalProperty, owl:InverseFunctionalProperty .
		[] a owl:AllDifferent ; owl:distinctMembers (:Belmira :Ostrany :Velda :Korvia) .`
	const text = "Korvia governs Ostrany.\n\nNow Korvia governs Ostrany.\n\nKorvia still governs Ostrany.\n\n" +
		"Korvia now governs Velda.\n\nBelmira governs Ostrany."
	var outcomes []string
	for _, f := range runTwice(t, optionsFor(t, axioms, text), between) {
		if f.Kind == fact.Relation {
			outcomes = append(outcomes, fmt.Sprint(f.Subject, ">", f.Object, " ", f.Status))
		}
	}
	added := slices.Contains(outcomes, "Korvia>Velda added") && slices.Contains(outcomes, "Belmira>Ostrany added")
	if !added || outcomes[0] != "Korvia>Ostrany candidate" {
		t.Errorf("best first: %q", outcomes)
	}
}

// ExpectSoftClause checks that a rule in the folder lifts a relation that is under the threshold by itself.
func ExpectSoftClause(t *testing.T, between Step) {
	t.Helper()
	const axioms = ":owl a owl:Class . :vole a owl:Class . :eats a owl:ObjectProperty . :watches a owl:ObjectProperty ."
	options := optionsFor(t, axioms, "Owls eat voles.\n\nOwls watch voles at night.")
	relations := func() []fact.Fact {
		return slices.DeleteFunc(runTwice(t, options, between), func(f fact.Fact) bool { return f.Kind != fact.Relation })
	}
	found := relations()
	if len(found) != 2 || found[0].Probability == found[1].Probability {
		t.Fatalf("want a sure relation and a less sure one, got %+v", found)
	}
	options.Threshold = (found[0].Probability + found[1].Probability) / 2
	if weak := relations()[1]; weak.Status != fact.Candidate {
		t.Fatalf("without the rule, %+v", weak)
	}
	rule := fmt.Sprintf("'%s'(A, B) :- '%s'(A, B), weight(9.0).\n", found[1].Predicate, found[0].Predicate)
	if err := os.WriteFile(filepath.Join(options.Out, grow.RelationRulesFile), []byte(rule), 0o600); err != nil {
		t.Fatal(err)
	}
	if weak := relations()[1]; weak.Status != fact.Added {
		t.Errorf("with %s%+v", rule, weak)
	}
}

// optionsFor has a low threshold, so that the scores leave the choice to the clauses.
func optionsFor(t *testing.T, axioms, text string) grow.Options {
	t.Helper()
	return grow.Options{
		Ontologies: []string{ontologytest.Save(t, "zoo.ttl", prefixes+axioms)}, Inputs: []string{ontologytest.Save(t, "notes.txt", text)},
		Out: t.TempDir(), Threshold: 0.05, Jobs: 1,
	}
}

// runTwice grows, takes the step, weighs again from the store, and gives all facts.
func runTwice(t *testing.T, options grow.Options, between Step) []fact.Fact {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	_, err := grow.Run(t.Context(), options)
	must(err)
	st, err := store.Open(options.Out)
	must(err)
	defer st.Close()
	must(between(t.Context(), st))
	_, err = grow.Reweigh(t.Context(), st, 1)
	must(err)
	result, _, err := curate.Load(t.Context(), st)
	must(err)
	return result.Facts
}
