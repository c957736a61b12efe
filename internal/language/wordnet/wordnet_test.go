package wordnet

import (
	"slices"
	"testing"
)

func TestASenseKnowsItsFacts(t *testing.T) {
	dog := ByOffset(2084071)
	if dog.Name() != "dog.n.01" || dog.String() != "02084071-n" || dog.Lexname() != "noun.animal" || dog.Depth() != 13 {
		t.Errorf("dog is %s, %s, %s, at depth %d", dog.Name(), dog, dog.Lexname(), dog.Depth())
	}
	if want := []string{"dog", "domestic dog", "Canis familiaris"}; !slices.Equal(dog.Words(), want) {
		t.Errorf("dog's words are %q", dog.Words())
	}
	if !dog.IsA(dog) || !dog.IsA(ByName("domestic_animal.n.01")) || dog.IsA(ByName("bird.n.01")) || dog.IsA(NoSynset) {
		t.Error("dog has the wrong ancestors")
	}
	if !slices.Equal(dog.Linked(MemberOf), []Synset{ByName("canis.n.01"), ByName("pack.n.06")}) {
		t.Errorf("dog is a member of %v", dog.Linked(MemberOf))
	}
	if got := TagCount("dog", dog); got != 42 {
		t.Errorf("dog was tagged %d times", got)
	}
	country := ByName("turkey.n.02")
	if !country.IsInstance() || dog.IsInstance() || !country.Capitalises(Lookup("turkey")) || dog.Capitalises(Lookup("dog")) {
		t.Error("Turkey is a name and dog is not")
	}
}

func TestEverySenseIsFoundAgain(t *testing.T) {
	if Count() != 82115 {
		t.Fatalf("%d senses", Count())
	}
	root := ByName("entity.n.01")
	for s := Synset(1); int(s) <= Count(); s++ {
		if ByName(s.Name()) != s || ByOffset(s.Offset()) != s || !s.IsA(root) || WuPalmer(s, root) <= 0 {
			t.Fatalf("%s is lost", s.Name())
		}
		for _, child := range s.Children() {
			if !slices.Contains(child.Parents(), s) {
				t.Fatalf("%s is not a parent of its child %s", s.Name(), child.Name())
			}
		}
	}
}

func TestUnknownThingsGiveNothing(t *testing.T) {
	for _, name := range []string{"", "dog", "dog.n.00", "dog.n.99", "dog.v.01", "zzz.n.01"} {
		if ByName(name) != NoSynset {
			t.Errorf("found %q", name)
		}
	}
	if ByOffset(7) != NoSynset || Senses("quickly") != nil || Senses("") != nil || VerbSenses("zzz") != nil {
		t.Error("found what is not there")
	}
}

func TestBases(t *testing.T) {
	for _, test := range []struct {
		word string
		pos  POS
		want []string
	}{
		{"geese", Noun, []string{"goose"}},
		{"berries", Noun, []string{"berry"}},
		{"glasses", Noun, []string{"glasses", "glass"}},
		{"boss", Noun, []string{"boss"}},
		{"barn owls", Noun, []string{"barn owl"}},
		{"ate", Verb, []string{"eat"}},
		{"containing", Verb, []string{"contain"}},
		{"larger", Adjective, []string{"larger", "large"}},
		{"zzzs", Noun, nil},
	} {
		if got := Bases(test.word, test.pos); !slices.Equal(got, test.want) {
			t.Errorf("Bases(%q) = %q, want %q", test.word, got, test.want)
		}
	}
}

func TestPrefixesAndVerbs(t *testing.T) {
	goesOn := func(words string) bool { return Lookup(words).IsNounPrefix() }
	if !goesOn("barn") || !goesOn("great white") || goesOn("barn owl") || goesOn("barn o") {
		t.Error("wrong prefixes")
	}
	devour := VerbSenses("devour")[2]
	if !slices.Contains(devour.Words(), "consume") {
		t.Errorf("devour is %q", devour.Words())
	}
}

func TestLookupsDoNotAllocate(t *testing.T) {
	var bases [4]Entry
	if count := testing.AllocsPerRun(10, func() {
		WuPalmer(AppendBases(bases[:0], "dogs", Noun)[0].Senses()[0], Senses("barn owl")[0])
	}); count != 0 {
		t.Errorf("%v allocations", count)
	}
}

func BenchmarkSenses(b *testing.B) {
	for i := 0; b.Loop(); i++ {
		Senses(Entry(1 + i*7919%NounCount()).String())
	}
}
