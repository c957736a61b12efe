package place

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"espalier/internal/ontology"
	"espalier/internal/ontology/load"
)

const zoo = `animal
  bird
    owl
      tawny owl
      snowy owl
    duck
      mallard
      teal
    sparrow
  mammal
    dog
      poodle
      beagle
    fox
    badger
  fish
    trout
    salmon
disease
  kidney disease = renal disease
    kidney failure = renal failure
    kidney stone
  lung disease
    pneumonia
    asthma
tool
  hammer
  saw
  crane`

// outline makes an ontology of indented labels, with synonyms after " = ".
func outline(text string) *ontology.Ontology {
	ont := &ontology.Ontology{}
	var path []ontology.TermID
	for line := range strings.SplitSeq(text, "\n") {
		names := strings.Split(strings.TrimSpace(line), " = ")
		path = path[:(len(line)-len(strings.TrimLeft(line, " ")))/2]
		term := ontology.Term{IRI: names[0], Label: names[0], Parents: slices.Clone(path[max(0, len(path)-1):])}
		for _, synonym := range names[1:] {
			term.Synonyms = append(term.Synonyms, ontology.Synonym{Text: synonym})
		}
		path, ont.Terms = append(path, ontology.TermID(len(ont.Terms))), append(ont.Terms, term)
	}
	return ont
}

func find(ont *ontology.Ontology, labels ...string) (ids []ontology.TermID) {
	for _, label := range labels {
		ids = append(ids, ontology.TermID(slices.IndexFunc(ont.Terms, func(t ontology.Term) bool { return t.Label == label })))
	}
	return ids
}

func ask(t *testing.T, p *Placer, requests ...Request) []Answer {
	t.Helper()
	answers, err := p.Place(t.Context(), requests)
	if err != nil {
		t.Fatal(err)
	}
	return answers
}

func sameLabel(ont *ontology.Ontology, a Answer) string {
	if !a.IsKnown() {
		return ""
	}
	return ont.Terms[a.SameAs[0].Term].Label
}

func TestNamesFindTheirTermOrTheirParent(t *testing.T) {
	ont := outline(zoo)
	p := New(ont, Options{})
	for _, test := range []struct{ name, definition, same, parent string }{
		{"barn owl", "", "", "owl"},
		{"otter", "", "", "mammal"},
		{"screwdriver", "", "", "tool"},
		{"emphysema", "", "", "lung disease"},
		{"kelpie", "A dog that herds sheep.", "", "dog"},
		{"zander", "Zander is a freshwater fish of Europe.", "", "fish"},
		{"Snowy Owls", "", "snowy owl", "owl"},
		{"TawnyOwl", "", "tawny owl", "owl"},
		{"renal failure", "", "kidney failure", "kidney disease"},
		{"renal stone", "", "kidney stone", ""},
		{"crane", "A large wading bird with a long neck.", "", "bird"},
	} {
		a := ask(t, p, Request{Name: test.name, Definition: test.definition})[0]
		same, parent := sameLabel(ont, a), ont.Terms[a.Parents[0].Class].Label
		if same != test.same || test.parent != "" && parent != test.parent || a.Parents[0].Reason == "" {
			t.Errorf("%s is %q, under %s (%s); want %q, under %s", test.name, same, parent, a.Parents[0].Reason, test.same, test.parent)
		}
	}
}

func TestProbabilitiesAreAbsoluteInAShortTable(t *testing.T) {
	ont := outline("vegetable\nmusical instrument\nvehicle\ndisease\nprofession")
	answers := ask(t, New(ont, Options{}), Request{Name: "trombone"}, Request{Name: "granite"})
	if best := answers[0].Parents[0]; best.Class != 1 || best.Probability < 0.3 || best.Under < best.Probability {
		t.Errorf("trombone is under %s with %.2f and %.2f", ont.Terms[best.Class].Label, best.Probability, best.Under)
	}
	if best := answers[1].Parents[0]; best.Under > 0.25 {
		t.Errorf("granite is under %s with %.2f", ont.Terms[best.Class].Label, best.Under)
	}
}

func TestANameFromAnotherFieldBelongsNowhere(t *testing.T) {
	ont := outline(zoo)
	p := New(ont, Options{})
	for _, name := range []string{"democracy", "sonata", "mortgage rate", "glacier"} {
		if best := ask(t, p, Request{Name: name})[0].Parents[0]; best.Probability > 0.25 {
			t.Errorf("%s is under %s with %.2f", name, ont.Terms[best.Class].Label, best.Probability)
		}
	}
}

func TestAdaptingLearnsWhereThisOntologyPutsItsTerms(t *testing.T) {
	// These editors file "oak disease" under "oak", and not under "disease".
	text := "disease\nseed\nleaf\nbark\nroot\nharvest\nplant"
	for plant := range strings.FieldsSeq(`oak elm ash beech birch maple pine fir yew cedar larch willow poplar alder hazel holly lime
		plum pear apple cherry peach olive fig walnut almond wheat barley rye rice maize bean`) {
		text += strings.ReplaceAll("\n  X\n    X disease\n    X seed\n    X leaf\n    X root\n    X harvest", "X", plant)
	}
	ont := outline(text)
	odds := func(options Options) float64 {
		parents := ask(t, New(ont, options), Request{Name: "oak bark", Stated: find(ont, "oak")})[0].Parents
		return parents[slices.IndexFunc(parents, func(p Parent) bool { return ont.Terms[p.Class].Label == "oak" })].Probability
	}
	if with, without := odds(Options{}), odds(Options{Unadapted: true}); with <= without || with < 0.5 {
		t.Errorf("oak has %.2f with adapting, and %.2f without", with, without)
	}
	cached := Options{CacheDir: t.TempDir(), Identity: "a release"}
	first := New(ont, cached)
	ask(t, first, Request{Name: "elm bark"})
	if err := first.Save(); err != nil || odds(cached) != odds(Options{}) {
		t.Errorf("what the last run learned gives another answer (%v)", err)
	}
}

func TestAHiddenTermIsGoneAndItsChildrenMoveUp(t *testing.T) {
	ont := outline(zoo)
	hidden := find(ont, "dog")
	answers := ask(t, New(ont, Options{}), Request{Name: "dog", Hidden: hidden}, Request{Name: "dachshund", Hidden: hidden})
	for _, a := range answers {
		asParent := slices.ContainsFunc(a.Parents, func(p Parent) bool { return p.Class == hidden[0] })
		if asParent || slices.ContainsFunc(a.SameAs, func(m Match) bool { return m.Term == hidden[0] }) {
			t.Errorf("the hidden term is in %v", a)
		}
	}
	if best := answers[1].Parents[0]; ont.Terms[best.Class].Label != "mammal" || !strings.Contains(best.Reason, "poodle") {
		t.Errorf("dachshund is under %s: %s", ont.Terms[best.Class].Label, best.Reason)
	}
}

func TestStatedClassesAreAlwaysScored(t *testing.T) {
	ont := outline(zoo)
	stated := find(ont, "animal", "hammer")
	under := map[ontology.TermID]float64{}
	for _, parent := range ask(t, New(ont, Options{}), Request{Name: "barn owl", Stated: stated})[0].Parents {
		under[parent.Class] = parent.Under
	}
	if wrong, scored := under[stated[1]]; !scored || wrong > 0.1 || under[stated[0]] < 0.7 {
		t.Errorf("animal has %.2f, and hammer %.2f (scored: %t)", under[stated[0]], wrong, scored)
	}
}

func TestAnswersDependOnNeitherThreadsNorCompanyNorTheCache(t *testing.T) {
	ont, cache := outline(zoo), t.TempDir()
	var requests []Request
	for _, term := range ont.Terms {
		requests = append(requests, Request{Name: "young " + term.Label, Sentence: "We saw a young " + term.Label + " today."})
	}
	first := New(ont, Options{Jobs: 4, CacheDir: cache})
	want := ask(t, first, requests...)
	if err := first.Save(); err != nil {
		t.Fatal(err)
	}
	if got := ask(t, New(ont, Options{}), requests[20]); !reflect.DeepEqual(got[0], want[20]) {
		t.Error("a request alone gets another answer")
	}
	cached := New(ont, Options{CacheDir: cache})
	if !reflect.DeepEqual(ask(t, cached, requests...), want) || cached.memory.vectors.Made() > 0 {
		t.Errorf("with the cache the answers differ, or vectors were made again (%d)", cached.memory.vectors.Made())
	}

	paths, _ := filepath.Glob(filepath.Join(cache, "vectors-*"))
	content, err := os.ReadFile(paths[0])
	if err != nil {
		t.Fatal(err)
	}
	content[len(content)/2]++
	if err := os.WriteFile(paths[0], content[:len(content)-9], 0o600); err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(ask(t, New(ont, Options{CacheDir: cache}), requests...), want) {
		t.Error("a damaged cache changes the answers")
	}
}

func TestARunsAnswersServeTheNextUntilTheOntologyChanges(t *testing.T) {
	ont, cache := outline(zoo), t.TempDir()
	requests := []Request{{Name: "barn owl"}, {Name: "barn owl", Quick: true}, {Name: "renal stone", Stated: find(ont, "tool")}}
	want := ask(t, New(ont, Options{}), requests...)
	ended, end := context.WithCancel(t.Context())
	end()
	for run, c := range []struct {
		identity string
		works    bool
	}{{"first", true}, {"first", false}, {"second", true}} {
		p := New(ont, Options{CacheDir: cache, Identity: c.identity})
		if _, err := p.Place(ended, requests); (err != nil) != c.works {
			t.Errorf("run %d, interrupted: %v", run, err)
		}
		if got := ask(t, p, requests...); !reflect.DeepEqual(got, want) || p.indexes.made != c.works {
			t.Errorf("run %d gives other answers, or made indexes (%t)", run, p.indexes.made)
		}
		if err := p.Save(); err != nil {
			t.Fatal(err)
		}
	}
}

func TestANewReleaseCostsOnlyItsNewNames(t *testing.T) {
	cache := filepath.Join(t.TempDir(), "new")
	old := New(outline(zoo), Options{CacheDir: cache})
	ask(t, old, Request{Name: "otter"})
	if err := old.Save(); err != nil {
		t.Fatal(err)
	}
	next := New(outline(zoo+"\n  chisel"), Options{CacheDir: cache})
	ask(t, next, Request{Name: "otter"})
	if made := next.memory.vectors.Made(); made != 1 {
		t.Errorf("%d vectors were made", made)
	}
}

func TestOddOntologiesAndNamesGetAnswers(t *testing.T) {
	cyclic := outline("a thing\n  b thing\n    c thing\n?\nold thing\n  young thing")
	cyclic.Terms[0].Parents, cyclic.Terms[4].Obsolete = []ontology.TermID{2, 0, 4}, true
	cyclic.Terms[4].Parents = []ontology.TermID{3}
	names := []string{"", "younger thing", "?", "the", "of the of", "b thing", "old thing", "猫", "\xff", strings.Repeat("long name ", 5000)}
	for _, ont := range []*ontology.Ontology{{}, outline("one"), cyclic} {
		p := New(ont, Options{})
		for _, name := range names {
			a := ask(t, p, Request{Name: name, Sentence: name}, Request{Name: "x", Definition: name})[0]
			for _, parent := range a.Parents {
				if !(parent.Probability >= 0 && parent.Under <= 1) || ont.Terms[parent.Class].Obsolete {
					t.Errorf("%.20q gets %v", name, parent)
				}
			}
		}
	}
}

func TestWordNetIsAnOntologyWhoseSensesASentenceTellsApart(t *testing.T) {
	ont := load.WordNet()
	p := New(ont, Options{Jobs: 2})
	const money, river = "She asked the bank for a loan to buy the house.", "They fished from the muddy bank of the river."
	answers := ask(t, p, Request{Name: "bank", Sentence: money}, Request{Name: "bank", Sentence: river}, Request{Name: "pistachio ice cream"})
	lender, slope := answers[0].SameAs[0].Term, answers[1].SameAs[0].Term
	if !strings.Contains(ont.Definition(lender), "financial") || !strings.Contains(ont.Definition(slope), "sloping") {
		t.Errorf("the banks are %q and %q", ont.Definition(lender), ont.Definition(slope))
	}
	if parent := ont.Terms[answers[2].Parents[0].Class].Label; parent != "ice cream" {
		t.Errorf("pistachio ice cream is under %s", parent)
	}
	meanings, err := p.Means(t.Context(), []Use{{"bank", money, lender}, {"bank", river, lender}})
	if err != nil || meanings[0].Same <= meanings[1].Same {
		t.Errorf("the lender is meant with %v, %v", meanings, err)
	}
}

func TestACancelledPlacerWorksLater(t *testing.T) {
	p := New(outline(zoo), Options{})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := p.Place(ctx, []Request{{Name: "otter"}}); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
	if len(ask(t, p, Request{Name: "otter"})[0].Parents) == 0 {
		t.Error("no parents")
	}
}

func TestTheRankersWereTrainedOnTodaysFeatures(t *testing.T) {
	p, rankers := New(outline(zoo), Options{}), builtInRankers()
	for stage, ranker := range map[Stage]Ranker{
		{}: rankers.FirstParent, {Final: true}: rankers.FinalParent, {Same: true}: rankers.FirstSame, {true, true}: rankers.FinalSame,
	} {
		lessons, err := p.Lessons(t.Context(), []Request{{Name: "otter"}}, stage, rankers)
		if err != nil || !slices.Equal(lessons[0].Names, ranker.Features) {
			t.Errorf("%+v: train the rankers again with tools/encoder (%v)", stage, err)
		}
	}
}
