package learn_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"espalier/internal/curate"
	"espalier/internal/fact"
	"espalier/internal/run/grow"
	"espalier/internal/run/grow/growtest"
	"espalier/internal/run/learn"
	"espalier/internal/store"
	"espalier/internal/weigh"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// zoo is a working folder whose text gives invented members to some classes.
type zoo struct {
	*testing.T
	options grow.Options
}

func newZoo(t *testing.T, members map[string]int) zoo {
	folder := t.TempDir()
	ontology, text := "term,parent\n", ""
	for class, count := range members {
		ontology += class + ",animal\n"
		for i := range count {
			text += fmt.Sprintf("The %cun%co%cet is a %s.\n\n", class[0], "bdfgklmnprstv"[i/10], "bdfgklmnpr"[i%10], class)
		}
	}
	options := grow.Options{
		Ontologies: []string{filepath.Join(folder, "zoo.csv")}, Inputs: []string{filepath.Join(folder, "notes.txt")},
		Out: filepath.Join(folder, "out"), Threshold: weigh.DefaultThreshold, Jobs: 1,
	}
	must(t, os.WriteFile(options.Ontologies[0], []byte(ontology), 0o600))
	must(t, os.WriteFile(options.Inputs[0], []byte(text), 0o600))
	return zoo{t, options}
}

// added makes a run, and gives the additions by class, best first.
func (z zoo) added() map[string][]fact.Fact {
	byClass := map[string][]fact.Fact{}
	for _, f := range growtest.Added(z.T, z.options) {
		if f.Kind.Places() {
			byClass[f.Object] = append(byClass[f.Object], f)
		}
	}
	return byClass
}

// rejectAndLearn gives learning's report.
func (z zoo) rejectAndLearn(verdict fact.Verdict, facts []fact.Fact) string {
	st, err := store.Open(z.options.Out)
	must(z.T, err)
	defer st.Close()
	grown, err := curate.Open(z.Context(), st)
	must(z.T, err)
	for _, f := range facts {
		_, err = grown.Decide(z.Context(), f.ID, verdict, fact.Correction{}, nil)
		must(z.T, err)
	}
	outcome, err := learn.Folder(z.Context(), st, "", 1)
	must(z.T, err)
	return outcome.Report
}

// scattered picks some facts from all along a list.
func scattered(facts []fact.Fact, count int) (picked []fact.Fact) {
	for i := range count {
		picked = append(picked, facts[i*len(facts)/count])
	}
	return picked
}

func TestHuntingForErrorsDoesNotWithdrawTheRest(t *testing.T) {
	const rejected = 15
	for _, members := range []map[string]int{{"bird": 100}, {"bird": 100, "mammal": 100}} {
		z := newZoo(t, members)
		first := z.added()
		var picked []fact.Fact
		for _, facts := range first {
			picked = append(picked, scattered(facts, rejected)...)
		}
		report := z.rejectAndLearn(fact.RejectTerm, picked)
		after := z.added()
		for class, count := range members {
			// The few that were barely added may fall.
			least := (len(first[class]) - rejected) * 9 / 10
			if len(first[class]) < count/2 || len(after[class]) < least || !strings.Contains(report, "Additions that stay") {
				t.Errorf("%v: of %d under %s, %d are left after:\n%s", members, len(first[class]), class, len(after[class]), report)
			}
		}
	}
}

func TestPickingOutRightOnesDoesNotAddTheRest(t *testing.T) {
	const members, picks = 100, 15
	for _, asExamples := range []bool{true, false} {
		z := newZoo(t, map[string]int{"bird": members})
		all := z.added()["bird"]
		z.options.Threshold = (1 + all[0].Probability) / 2
		z.added()
		picked := scattered(all, picks)
		if asExamples {
			table := "subject,object\n"
			for _, f := range picked {
				table += f.Subject + ",bird\n"
			}
			examples := filepath.Join(t.TempDir(), "examples.csv")
			must(t, os.WriteFile(examples, []byte(table), 0o600))
			st, err := store.Open(z.options.Out)
			must(t, err)
			_, err = learn.Folder(t.Context(), st, examples, 1)
			must(t, cmp.Or(err, st.Close()))
		} else {
			z.rejectAndLearn(fact.Accept, picked)
			z.rejectAndLearn(fact.Reject, all[len(all)-1:])
		}
		if got := len(z.added()["bird"]); got > picks+members/10 {
			t.Errorf("as examples %v: %d right ones brought in %d", asExamples, picks, got)
		}
	}
}

func TestDecisionsTeachAfterTheirClassIsRelabelled(t *testing.T) {
	z := newZoo(t, map[string]int{"bird": 5})
	z.options.Ontologies[0] += ".obo"
	release := func(names string) {
		must(t, os.WriteFile(z.options.Ontologies[0], []byte("format-version: 1.2\n\n[Term]\nid: ZOO:1\n"+names), 0o600))
	}
	release("name: bird\n")
	z.rejectAndLearn(fact.Accept, z.added()["bird"][:3])
	release("name: fowl\nsynonym: \"bird\" EXACT []\n")
	z.added()
	if report := z.rejectAndLearn("", nil); !strings.Contains(report, "Labelled facts: 3.") {
		t.Error(report)
	}
}

func TestRejectingTheFirstTenBelowAClassClearsItsSubclasses(t *testing.T) {
	z := newZoo(t, map[string]int{"owl": 30, "parrot": 30, "duck": 30, "mammal": 40})
	const ontology = "term,parent\nowl,bird\nparrot,bird\nduck,bird\nbird,animal\nmammal,animal\n"
	must(t, os.WriteFile(z.options.Ontologies[0], []byte(ontology), 0o600))
	birds := func(added map[string][]fact.Fact) []fact.Fact {
		return slices.Concat(added["owl"], added["parrot"], added["duck"], added["bird"], added["animal"])
	}
	first := z.added()
	var picked []fact.Fact
	for i, f := range slices.SortedStableFunc(slices.Values(birds(first)), func(a, b fact.Fact) int {
		return cmp.Compare(b.Probability, a.Probability)
	}) {
		// One kind may fill the top, so she goes on until she has seen another.
		if i < 10 || !slices.ContainsFunc(picked, func(p fact.Fact) bool { return p.Object != picked[0].Object }) {
			picked = append(picked, f)
		}
	}
	report := z.rejectAndLearn(fact.RejectTerm, picked)
	if after := z.added(); len(birds(first)) < 60 || len(birds(after)) > 0 || len(after["mammal"]) < len(first["mammal"])*9/10 {
		t.Errorf("%d of %d birds and %d mammals are left after:\n%s", len(birds(after)), len(birds(first)), len(after["mammal"]), report)
	}
}

func TestRejectingTenMembersOfAWrongClassClearsTheOthers(t *testing.T) {
	const byClass = "Your decisions on terms under this class or near it"
	for name, test := range map[string]struct {
		verdict fact.Verdict
		mammals int
		reason  string
		pick    func([]fact.Fact, int) []fact.Fact
	}{
		"any ten facts":                   {fact.Reject, 30, byClass, scattered},
		"any ten terms":                   {fact.RejectTerm, 30, byClass, scattered},
		"the first ten of the only class": {fact.RejectTerm, 0, "", func(facts []fact.Fact, n int) []fact.Fact { return facts[:n] }},
	} {
		t.Run(name, func(t *testing.T) {
			z := newZoo(t, map[string]int{"bird": 130, "mammal": test.mammals})
			first := z.added()
			if len(first["bird"]) < 110 || len(first["mammal"]) < test.mammals/2 {
				t.Fatalf("%d birds and %d mammals were added at first", len(first["bird"]), len(first["mammal"]))
			}
			// Learning once more must not bring them back.
			for _, picked := range [][]fact.Fact{test.pick(first["bird"], 10), nil} {
				report := z.rejectAndLearn(test.verdict, picked)
				if after := z.added(); len(after["bird"])+len(after["animal"]) > 0 || len(after["mammal"]) < len(first["mammal"])*9/10 {
					t.Fatalf("%d birds, %d animals and %d mammals are left after:\n%s",
						len(after["bird"]), len(after["animal"]), len(after["mammal"]), report)
				}
			}
			facts, err := os.ReadFile(filepath.Join(z.options.Out, "facts.jsonl"))
			must(t, err)
			if told := strings.Count(string(facts), test.reason+" lowered it from"); told < 100 {
				t.Errorf("%d of those that left are listed with the reason", told)
			}
		})
	}
}
