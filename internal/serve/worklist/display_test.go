package worklist

import (
	"slices"
	"strings"
	"testing"

	"espalier/internal/curate"
	"espalier/internal/fact"
	"espalier/internal/fact/facttest"
	"espalier/internal/store"
)

var (
	id  = facttest.ID
	iri = facttest.IRI
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, result *fact.Result) *Display {
	t.Helper()
	d, err := Open(t.Context(), facttest.Store(t, result))
	must(t, err)
	return d
}

// shown names the facts that a filter shows by their subjects and objects.
func shown(d *Display, filter Filter, order Order) string {
	var names []string
	for _, item := range d.Queue(filter, order, 0, 100).Items {
		names = append(names, item.Subject+">"+item.Object)
	}
	return strings.Join(names, ", ")
}

func TestACardOffersNoParentWithoutAChance(t *testing.T) {
	zoo := facttest.Zoo()
	parents := []fact.Choice{{IRI: iri("parrot"), Probability: 0.01}, {IRI: iri("bat"), Probability: 0.004}}
	zoo.Facts[0].Placing = &fact.Placing{Parents: parents}
	detail, err := open(t, zoo).Detail(zoo.Facts[0].ID)
	if must(t, err); len(detail.Card.Parents) != 1 || detail.Card.Parents[0].Label != "parrot" {
		t.Errorf("got %+v", detail.Card.Parents)
	}
}

func TestFilters(t *testing.T) {
	d := open(t, facttest.Zoo())
	for _, test := range []struct {
		filter Filter
		want   string
	}{
		{Filter{Class: iri("owl")}, "snowy owl>owl, Hedwig>snowy owl, snowy owl>lemming"},
		{Filter{Class: iri("mammal")}, "snowy owl>lemming"},
		{Filter{Kind: Terms}, "snowy owl>owl, Hedwig>snowy owl, kea>bird, kakapo>parrot"},
		{Filter{Kind: Terms, Class: iri("snowy owl")}, "snowy owl>owl, Hedwig>snowy owl"},
		{Filter{Text: "kākāpōs"}, "kakapo>parrot"},
		{Filter{Class: "ex:none"}, ""},
		{Filter{Kind: "relation"}, "snowy owl>lemming, kea>root"},
		{Filter{Relation: "eats"}, "kea>root"},
		{Filter{Status: "known"}, "owl>bird"},
		{Filter{Status: ToReview, Relation: fact.IsA, From: 85, Below: 98}, "Hedwig>snowy owl, kea>bird"},
		{Filter{Text: " PREYS  owl"}, "snowy owl>lemming"},
		{Filter{Text: id("kea", "eats", "root")}, "kea>root"},
		{Filter{Rule: "r1", Status: "candidate"}, "bat>bird, kakapo>parrot"},
	} {
		if got := shown(d, test.filter, Best); got != test.want {
			t.Errorf("%+v shows %q, want %q", test.filter, got, test.want)
		}
	}
}

func TestAFactThatTouchesNothingInTheModuleComesLast(t *testing.T) {
	zoo := facttest.Zoo()
	stray := zoo.Facts[7]
	stray.ID, stray.Subject, stray.SubjectIRI, stray.Probability = id("kakapo", "eats", "root"), "kakapo", iri("kakapo"), 0.99
	zoo.Facts = slices.Insert(zoo.Facts, 0, stray)
	if got := shown(open(t, zoo), Filter{Kind: "relation"}, Best); got != "snowy owl>lemming, kea>root, kakapo>root" {
		t.Errorf("got %s", got)
	}
}

func TestOrders(t *testing.T) {
	zoo := facttest.Zoo()
	zoo.Facts[6].Mentions = 9
	d := open(t, zoo)
	for order, want := range map[Order]string{
		Mentions: "kakapo>parrot, snowy owl>owl,",
		Grouped:  "snowy owl>owl, Hedwig>snowy owl, owl>bird, kea>bird, bat>bird, snowy owl>lemming,",
	} {
		if got := shown(d, Filter{}, order); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %q, want first %q", order, got, want)
		}
	}
}

func TestATermOutlivesItsRejectedParent(t *testing.T) {
	zoo := facttest.Zoo()
	other := zoo.Facts[1]
	other.ID, other.Object, other.ObjectIRI = id("Hedwig", fact.IsA, "bird"), "bird", iri("bird")
	other.Probability, other.Status, zoo.Facts[1].Status = 0.2, fact.Candidate, fact.Candidate
	zoo.Facts = append(zoo.Facts, other)
	d := open(t, zoo)
	_, err := d.Decide(t.Context(), zoo.Facts[0].ID, fact.RejectTerm, fact.Correction{}, nil)
	must(t, err)
	if got := shown(d, Filter{Kind: Terms, Status: ToReview}, Best); !strings.Contains(got, "Hedwig>bird") {
		t.Errorf("the queue has %s", got)
	}
}

func TestPagesSkipNothingWhileFactsAreDecided(t *testing.T) {
	d := open(t, facttest.Zoo())
	seen := 0
	for start := 0; ; {
		queue := d.Queue(Filter{Status: ToReview}, Grouped, start, 2)
		for _, item := range queue.Items {
			_, err := d.Decide(t.Context(), item.ID, fact.Reject, fact.Correction{}, nil)
			must(t, err)
			seen++
		}
		if start = queue.Next; start == 0 {
			break
		}
	}
	if progress, _ := d.Progress(); seen != 7 || progress != (Progress{Rejected: 7}) {
		t.Errorf("saw %d facts; %+v", seen, progress)
	}
}

func TestHistogramCountsDecisionsAsCertain(t *testing.T) {
	d := open(t, facttest.Zoo())
	_, err := d.Decide(t.Context(), id("kakapo", "is a", "parrot"), fact.Accept, fact.Correction{}, nil)
	must(t, err)
	histogram := d.Queue(Filter{From: 90}, Best, 0, 0).Histogram
	if histogram[51] != (Band{Facts: [4]int{curate.Added: 1}, Right: 1}) || histogram[30].Facts[curate.Candidate] != 1 ||
		float32(histogram[30].Right) != 0.3 {
		t.Errorf("got %+v and %+v", histogram[51], histogram[30])
	}
}

func TestTreeCountsWhatGrewBelow(t *testing.T) {
	st := facttest.Store(t, facttest.Zoo())
	d, err := Open(t.Context(), st)
	must(t, err)
	want := []Node{
		{IRI: iri("owl"), Label: "owl", Gained: 2, Branches: true}, {IRI: iri("kea"), Label: "kea", New: true},
	}
	if branch := d.Branch(iri("bird"), 2); !slices.Equal(branch.Nodes, want) || branch.More != 1 {
		t.Errorf("got %+v", branch)
	}
	if roots := d.Branch("", 9).Nodes; len(roots) != 1 || roots[0].Gained != 3 {
		t.Errorf("the roots are %+v", roots)
	}
	run := d.Run()
	run.Classes = []string{"Owl", "mammal", "animal"}
	must(t, st.Save(t.Context(), facttest.Zoo(), run, store.Corpus{}, nil))
	must(t, d.Refresh(t.Context()))
	if roots := d.Branch("", 9).Nodes; len(roots) != 2 || roots[0] != want[0] {
		t.Errorf("with classes, the roots are %+v", roots)
	}
}

func TestFind(t *testing.T) {
	zoo := facttest.Zoo()
	zoo.Facts[4], zoo.Facts[7] = zoo.Facts[7], zoo.Facts[4] // Its parent leads, even if a relation is likelier.
	d := open(t, zoo)
	kea := []string{id("kea", "is a", "bird"), id("kea", "eats", "root")}
	for _, query := range []string{"kea", " Keas", iri("kea")} {
		if got, err := d.Find(query); err != nil || !slices.Equal(got, kea) {
			t.Errorf("%q: got %v, %v", query, got, err)
		}
	}
	for query, want := range map[string]string{
		"kakapoo": `did you mean "kakapo"?`, "mountain parrot": "no fact of the latest run names it", kea[0][:11]: kea[0],
	} {
		if _, err := d.Find(query); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", query, err)
		}
	}
}

func TestSearchReachesTheWholeOntology(t *testing.T) {
	d := open(t, facttest.Zoo())
	want := []Choice{
		{IRI: iri("parrot"), Label: "parrot", Hint: "under bird"}, {IRI: iri("mountain parrot"), Label: "mountain parrot", Hint: "under parrot"},
	}
	if got := d.SearchTerms("Parr", ""); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
	if got := d.SearchProperties("hun"); len(got) != 1 || got[0].IRI != iri("hunts") {
		t.Errorf("got %+v", got)
	}
}

func TestTheLessonLeadsOnlyTheWholeQueueOfTerms(t *testing.T) {
	d := open(t, facttest.Large(1000))
	ids := func(filter Filter, order Order) (ids []string) {
		for _, item := range d.Queue(filter, order, 0, d.Size()).Items {
			ids = append(ids, item.ID)
		}
		return ids
	}
	terms := Filter{Kind: Terms}
	best, taught := ids(terms, Best), ids(terms, Teaching)
	if slices.Equal(best, taught) || !slices.Equal(slices.Sorted(slices.Values(best)), slices.Sorted(slices.Values(taught))) {
		t.Errorf("%d cards in the lesson's order, and %d best first", len(taught), len(best))
	}
	for _, filter := range []Filter{{}, {Kind: Terms, Class: iri("kalo")}} {
		if best := ids(filter, Best); len(best) == 0 || !slices.Equal(best, ids(filter, Teaching)) {
			t.Errorf("%+v is not best first", filter)
		}
	}
	// A merge brings a row, and still the queue is not shuffled.
	_, err := d.Decide(t.Context(), taught[1], fact.Accept, fact.Correction{MergeTo: iri("bat")}, nil)
	if must(t, err); !slices.Equal(taught, ids(terms, Teaching)) {
		t.Error("a decision changed the order")
	}
}
