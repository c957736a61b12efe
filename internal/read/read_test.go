package read_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"espalier/internal/document"
	"espalier/internal/ontology/load"
	"espalier/internal/ontology/scope"
	"espalier/internal/read"
	"espalier/internal/read/observation"
)

var garden = sync.OnceValues(func() (*scope.Scope, error) {
	ont, err := load.Files("../../examples/garden/garden.ttl")
	if err != nil {
		return nil, err
	}
	return scope.Resolve(ont, nil)
})

func worker(t testing.TB) *read.Worker {
	t.Helper()
	s, err := garden()
	if err != nil {
		t.Fatal(err)
	}
	return read.New(s).NewWorker()
}

// pairs gives each candidate that is not denied as "member < class".
func pairs(observed observation.Document) []string {
	var found []string
	for _, sentence := range observed.Sentences {
		for _, candidate := range sentence.IsA {
			if !candidate.Denied {
				found = append(found, candidate.Member.Name+" < "+candidate.Class.Name)
			}
		}
	}
	return found
}

// Each case lists the candidates that must be found and, after "!", those that must not.
func TestCandidates(t *testing.T) {
	w := worker(t)
	for _, c := range [][2]string{
		{"The marsh corbet is a bird.", "marsh corbet < bird"},
		{"Birds such as wrens and robins nest here.", "wren < bird; robin < bird"},
		{"We grow such fruits as plums and figs.", "plum < fruit; fig < fruit"},
		{"Many insects, especially wasps, like the plums.", "wasp < insect; !plum < insect"},
		{"Several diseases, including canker and mildew, were found.", "canker < disease; mildew < disease"},
		{"Leeks, onions or other vegetables will do.", "leek < vegetable; onion < vegetable"},
		{"The dunlet is a species of small bird.", "dunlet < bird; !dunlet < species"},
		{"The dunlet is one of the smallest birds in Europe.", "dunlet < bird"},
		{"The largest bird is the ostrich.", "ostrich < bird"},
		{"Scale insects include mealybugs and cochineals.", "mealybug < scale insect; cochineal < scale insect"},
		{"Belmira, a country in the south, exports figs.", "Belmira < country"},
		{"A disease called brown rot spoils the crop.", "brown rot < disease"},
		{"The bacterium Erwinia amylovora infects pears.", "Erwinia amylovora < bacterium"},
		{"Like other owls, the boobook hunts at night.", "boobook < owl"},
		{"We sow three vegetables: kale, chard and sorrel.", "kale < vegetable; sorrel < vegetable"},
		{"We keep these birds:\n\n- ducks\n- crested geese\n", "duck < bird; crested goose < bird"},
		{"The spotted owl hunts here.", "spotted owl < owl"},
		{"The young owl hunts here.", "!young owl < owl"},
		{"The dunlet is found in marshes. It is a bird.", "dunlet < bird"},
		{"Silver leaf disease (SLD) is common. SLD is a disease of plums.", "silver leaf disease < disease; !SLD < disease"},
		{"Diseases such as shingles and rabies are rare.", "shingles < disease; rabies < disease"},
		{"Diseases such as otitis media and mycoses are common.", "otitis media < disease; mycosis < disease"},
		{"It is grown in dry parts of the country, such as Belmira.", "!Belmira < country"},
		{"Saffron is the country's chief export.", "!saffron < country"},
		{"It is grown in countries such as Peru and southern India.", "Peru < country; !southern India < country"},
		{"We pick fruits such as plums, and the wasps eat the rest.", "plum < fruit; !wasp < fruit"},
		{"Galaxies such as NGC 5194 and Maffei 1 are bright.", "NGC 5194 < galaxy; Maffei 1 < galaxy"},
		{"55 Cancri is a star.", "55 Cancri < star"},
		{"The stars delta Leonis and gamma Leonis are bright.", "delta Leonis < star; !Leonis < star"},
		{"Actress Maisie Vance is a native of Clutton.", "Maisie Vance < native"},
		{"It was praised by writers such as historian Ada Vance and poet Tom Hale.", "Ada Vance < writer; Tom Hale < writer"},
		{"They sell drinks such as eau de vie and cider.", "eau de vie < drink; cider < drink; !eau < drink"},
		{"Dementia with Lewy bodies (DLB) is a disease.", "dementia with Lewy bodies < disease; !dementia < disease"},
		{"They use fats such as soybean and cottonseed oil.", "soybean oil < fat; !soybean < fat"},
		{"They eat vegetables such as spinach and collard greens.", "spinach < vegetable"},
		{"It helps in diseases such as Alzheimer's, gout and asthma.", "Alzheimer's disease < disease; !Alzheimer < disease"},
		{"Infections like Cindy's can be serious.", "!Cindy < infection"},
		{"White wine is a drink.", "white wine < drink"},
		{"Messier 81 is about 12 million light years from Earth.", "!Messier 81 < light year"},
		{"In Parrita, an ambulance carrying four people was struck by a tree.", "!Parrita < ambulance"},
		{"This energy is gravitational energy.", "!energy < gravitational energy"},
		{"We bake hard bread (Swedish: spisbröd, hårdbröd) at home.", "!spisbröd < hard bread"},
		{"Oroya fever and verruga peruana are two forms of bartonellosis.", "Oroya fever < bartonellosis"},
		{"Among the fruits grown here are feijoa and tamarillo.", "feijoa < fruit; tamarillo < fruit"},
		{"The fruits that we grow here are jostaberry and lucuma.", "jostaberry < fruit; lucuma < fruit"},
		{"One such fruit is the babaco.", "babaco < fruit"},
		{"Velmoxacin belongs to a class of drugs.", "Velmoxacin < drug"},
		{"The orchard belongs to the monks.", "!orchard < monk"},
		{"The damson remains a popular fruit.", "damson < fruit"},
		{"Ada Vance is a member of the club.", "!Ada Vance < club"},
		{"Acid lipase (AL) deficiency is a disease.", "acid lipase deficiency < disease; !acid lipase < disease"},
		{"Chronic atrial and intestinal dysrhythmia (CAID) is a disorder.", "chronic atrial and intestinal dysrhythmia < disorder"},
		{"Hand and foot disease is an infection.", "hand and foot disease < infection; !hand < infection"},
		{"LEOPARD syndrome is a disorder.", "LEOPARD syndrome < disorder"},
		{"Another name for shingles is herpes zoster.", "!herpes zoster < shingles"},
		{"Type 1 is a disease.", "!type 1 < disease; !Type 1 < disease"},
		{"Orlan syndrome is a condition of structures called paraganglia.", "!paraganglia < condition; !paraganglion < condition"},
		{"Kawasaki (KAH-wah-SAH-ke) disease is an illness.", "Kawasaki disease < illness"},
		{"Robert Mugabe was president. It is a country.", "!Robert Mugabe < country"},
		{"Signs include a kidney disorder known as nephrocalcinosis, hearing loss, and loose joints.",
			"nephrocalcinosis < kidney disorder; !hearing loss < kidney disorder"},
		{"The dunlet is not a bird.", "!dunlet < bird"},
		{"The dunlet may be a bird.", "!dunlet < bird"},
		{"Is the dunlet a bird?", "!dunlet < bird"},
		{"Sailors believe that the dunlet is a bird.", "!dunlet < bird"},
		{"The moth looks like a bird.", "!moth < bird"},
		{"The mite is resistant to many common poisons.", "!mite < poison"},
	} {
		found := pairs(w.Read(document.Document{Text: c[0]}))
		for want := range strings.SplitSeq(c[1], "; ") {
			if pair, forbidden := strings.CutPrefix(want, "!"); slices.Contains(found, pair) == forbidden {
				t.Errorf("%q: want %s, found %q", c[0], want, found)
			}
		}
	}
}

// Whatever the text, each sentence stands at its offsets and each name lies inside its sentence.
func TestOffsets(t *testing.T) {
	w := worker(t)
	pieces := strings.Fields(`Birds birds such as and or other is a are not , . : ; ( ) " - 's ’s The the kea owl Ōkami 🐦 ALL It
		e.g. of called like including 3 A`)
	pieces = append(pieces, "\n\n", "\n- ", "\r\n", "\ufeff")
	rapid.Check(t, func(t *rapid.T) {
		var text strings.Builder
		for _, piece := range rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 60).Draw(t, "pieces") {
			text.WriteString(piece + rapid.SampledFrom([]string{" ", " ", " ", ""}).Draw(t, "gap"))
		}
		checkOffsets(t, w, text.String())
	})
}

func FuzzRead(f *testing.F) {
	w := worker(f)
	f.Add("Birds such as keas (KB), owls and other fowl are:\n- a kea\n- it is a bird, called \"X\".")
	f.Fuzz(func(t *testing.T, text string) { checkOffsets(t, w, strings.ToValidUTF8(text, "")) })
}

func checkOffsets(t interface{ Fatalf(string, ...any) }, w *read.Worker, text string) {
	runes := []rune(text)
	for _, sentence := range w.Read(document.Document{Text: text}).Sentences {
		if there := string(runes[sentence.Start:sentence.End]); there != sentence.Text &&
			(!sentence.TooLong || !strings.HasPrefix(there, sentence.Text)) {
			t.Fatalf("%q is not at %d to %d", sentence.Text, sentence.Start, sentence.End)
		}
		if !sentence.Valid(math.MaxInt32, math.MaxInt32) {
			t.Fatalf("a shard would refuse %+v", sentence)
		}
		for _, candidate := range sentence.IsA {
			if m := candidate.Member; m.Name == "" || m.Start >= m.End || int(m.End) > len(sentence.Text) {
				t.Fatalf("%+v is not in %q", m, sentence.Text)
			}
		}
	}
}

// A narrowed run parses few sentences, and must find in them all that a full reading finds about the class.
func TestSkippingLosesNothing(t *testing.T) {
	wordNet := load.WordNet()
	reader := func(classes ...string) *read.Worker {
		s, err := scope.Resolve(wordNet, classes)
		if err != nil {
			t.Fatal(err)
		}
		return read.New(s).NewWorker()
	}
	whole, narrowed := reader(), reader("bird", "disease")
	const aside = " Trains carry coal."
	for _, doc := range []document.Document{
		{Text: "The dunlet is found in marshes. It is a bird. The kea is a parrot. Birds such as wrens eat aphids."},
		{Text: "Toucans live in forests. They eat fruit. They lack teeth."},
		{Text: "Herons eat frogs. The ostrich lacks teeth."},
		{Text: "The black monarch is a bird." + aside + " Black monarchs eat insects."},
		{Text: "Marsh fever disease (MFD) is rare." + aside + " MFD damages the liver."},
		{Title: "Barn owl", Text: "The barn owl lives on farms." + aside + " This species eats voles."},
		{Title: "Cholera", Text: "Cholera is an infection." + aside + " The infection causes cramps."},
		{Title: "Sand viper", Text: "The sand viper is a snake." + aside + " The snake eats sparrows."},
	} {
		want, got := whole.Read(doc), narrowed.Read(doc)
		want.Sentences = slices.DeleteFunc(want.Sentences, func(s observation.Sentence) bool { return s.Text == aside[1:] })
		if len(triples(want)) == 0 || !slices.Equal(triples(got), triples(want)) {
			t.Errorf("%q\nnarrowed: %q\n   whole: %q", doc.Text, triples(got), triples(want))
		}
		for _, pair := range pairs(want) {
			if !slices.Contains(pairs(got), pair) && !strings.HasSuffix(pair, "snake") && !strings.HasSuffix(pair, "infection") {
				t.Errorf("%q lacks %q", doc.Text, pair)
			}
		}
	}
}

func triples(observed observation.Document) []string {
	var found []string
	for _, sentence := range observed.Sentences {
		for _, triple := range sentence.Triples {
			found = append(found, fmt.Sprint(triple.Subject.Name, "|", triple.Relation, "|", triple.Object.Name))
		}
	}
	return found
}
