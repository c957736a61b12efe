package curate

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"espalier/internal/fact"
	. "espalier/internal/fact/facttest" //nolint:revive // Short names keep the table readable.
	"espalier/internal/ontology"
)

// lines says what a result holds, a fact or a term a line.
func lines(result *fact.Result) (all []string) {
	for _, f := range result.Facts {
		all = append(all, fmt.Sprintf("%s %s: %s <%s> %s %s %v", f.Status, f.Kind, f.Subject, localName(f.SubjectIRI), f.Predicate, f.Object, f.Ancestors))
	}
	for _, term := range result.Terms {
		parents := make([]string, len(term.Parents))
		for i, parent := range term.Parents {
			parents[i] = localName(parent)
		}
		all = append(all, fmt.Sprintf("term %s %v under %v", term.Label, term.Synonyms, parents))
	}
	return all
}

func accept(subject, predicate, object string, correction fact.Correction) fact.Decision {
	return fact.Decision{ID: ID(subject, predicate, object), Verdict: fact.Accept, Subject: subject, Correction: correction}
}

func TestDecisionsChangeTheResult(t *testing.T) {
	for name, test := range map[string]struct {
		decision fact.Decision
		// want holds every line that is new.
		want []string
	}{
		"accept": {
			accept("kakapo", "is a", "parrot", fact.Correction{}),
			[]string{"added subclass: kakapo <kakapo> is a parrot [bird animal]", "term kakapo [] under [parrot]"},
		},
		"accept what is known": {accept("owl", "is a", "bird", fact.Correction{}), nil},
		"reject": {
			fact.Decision{ID: ID("snowy owl", "is a", "owl"), Verdict: fact.Reject},
			[]string{"rejected subclass: snowy owl <snowy_owl> is a owl [bird animal]", "added instance: Hedwig <Hedwig> is a snowy owl []", "term snowy owl [] under []"},
		},
		"rename": {
			accept("snowy owl", "is a", "owl", fact.Correction{Label: "arctic owl"}),
			[]string{
				"added subclass: arctic owl <arctic_owl> is a owl [bird animal]", "added instance: Hedwig <Hedwig> is a arctic owl [owl bird animal]",
				"added relation: arctic owl <arctic_owl> preys on lemming []", "term Hedwig [] under [arctic_owl]", "term arctic owl [] under [owl]",
			},
		},
		"rename outlives its fact": {
			accept("kakapo", "is a", "pet", fact.Correction{Label: "owl parrot"}),
			[]string{"candidate subclass: owl parrot <owl_parrot> is a parrot [bird animal]", "term owl parrot [] under []"},
		},
		"rename spares the ontology": {accept("owl", "is a", "bird", fact.Correction{Label: "hooter"}), nil},
		"move under a term of the ontology alone": {
			accept("kea", "is a", "bird", fact.Correction{Parent: IRI("mountain parrot")}),
			[]string{"added subclass: kea <kea> is a mountain parrot [parrot bird animal]", "term kea [] under [mountain_parrot]", "term mountain parrot [] under [parrot]"},
		},
		"move under a term that has been numbered since": {
			accept("kakapo", "is a", "parrot", fact.Correction{Parent: ontology.DraftNamespace + "SnowyOwl"}),
			[]string{"added subclass: kakapo <kakapo> is a snowy owl [owl bird animal]", "term kakapo [] under [snowy_owl]"},
		},
		"merge": {
			accept("kea", "is a", "bird", fact.Correction{MergeTo: IRI("mountain parrot")}),
			[]string{
				"known subclass: mountain parrot <mountain_parrot> is a bird [animal]", "candidate relation: mountain parrot <mountain_parrot> eats root []",
				"term mountain parrot [kea] under [parrot]",
			},
		},
		"switch": {accept("kea", "is a", "bird", fact.Correction{Kind: fact.Instance}), []string{"added instance: kea <kea> is a bird [animal]"}},
		"map": {
			accept("snowy owl", "preys on", "lemming", fact.Correction{Property: IRI("hunts")}),
			[]string{"added relation: snowy owl <snowy_owl> hunts lemming []"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			st := Store(t, Zoo())
			if err := st.Decide(t.Context(), name, []fact.Decision{test.decision}); err != nil {
				t.Fatal(err)
			}
			result, run, err := Load(t.Context(), st)
			if err != nil {
				t.Fatal(err)
			}
			once, before := lines(result), lines(Zoo())
			got := slices.DeleteFunc(slices.Clone(once), func(line string) bool { return slices.Contains(before, line) })
			if !slices.Equal(got, test.want) {
				t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(test.want, "\n"))
			}

			ont, _ := LoadOntology(run)
			if Apply(result, []fact.Decision{test.decision}, ont); !reflect.DeepEqual(lines(result), once) {
				t.Errorf("a second Apply gives\n%s", strings.Join(lines(result), "\n"))
			}
		})
	}
}

func TestWithdrawnRejectionLeavesACandidate(t *testing.T) {
	result := Zoo()
	result.Facts[7].Status = fact.Rejected
	if Apply(result, nil, nil); result.Facts[7].Status != fact.Candidate {
		t.Errorf("got %s", result.Facts[7].Status)
	}
}

func TestRingOfMergesEnds(t *testing.T) {
	result := Zoo()
	Apply(result, []fact.Decision{
		accept("kea", "is a", "bird", fact.Correction{MergeTo: IRI("kakapo")}),
		accept("kakapo", "is a", "parrot", fact.Correction{MergeTo: IRI("kea")}),
	}, nil)
	if len(result.Terms) != len(Zoo().Terms) {
		t.Errorf("%d terms are left", len(result.Terms))
	}
}
