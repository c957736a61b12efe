package split_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"espalier/internal/base/packed"
	"espalier/internal/language"
	"espalier/internal/language/model"
	"espalier/internal/language/split"
	"espalier/internal/language/token"
	"espalier/internal/language/vocab"
)

func newSplitter() *split.Splitter {
	files := model.Embedded()
	return split.New(vocab.Open(files.Vocabulary), packed.Array[int16](packed.Open(files.Splitter), "weights"))
}

// show parts tokens with spaces and sentences with bars, and marks headings and list items.
func show(doc *language.Doc) string {
	var sentences []string
	for _, sentence := range doc.Sentences {
		forms := map[language.Block][]string{language.Heading: {"H:"}, language.ListItem: {"L:"}}[sentence.Block]
		for _, t := range sentence.Tokens {
			forms = append(forms, t.Form)
		}
		sentences = append(sentences, strings.Join(forms, " "))
	}
	return strings.Join(sentences, " | ")
}

func expect(t *testing.T, cases [][2]string) {
	t.Helper()
	splitter := newSplitter()
	for _, c := range cases {
		for _, newline := range []string{"\n", "\r\n", "\r"} {
			text := strings.ReplaceAll(c[0], "\n", newline)
			if got := show(splitter.Split(text)); got != c[1] {
				t.Errorf("%q\n got %s\nwant %s", text, got, c[1])
				break
			}
		}
	}
}

func TestWords(t *testing.T) {
	expect(t, [][2]string{
		{"", ""},
		{" \n\t\ufeff", ""},
		{"It isn't Crohn’s, and we cannot say “no”.", "It is n't Crohn ’s , and we can not say “ no ” ."},
		{"O'Brien met the otters' keeper in N'Djamena.", "O'Brien met the otters ' keeper in N'Djamena ."},
		{"A well-known non-avian pest eats β-carotene and TNF-α.", "A well - known non-avian pest eats β-carotene and TNF-α ."},
		{"Add 1,500.5 mL of 2,4-dinitrophenol to H2SO4 at 37°C.", "Add 1,500.5 mL of 2,4 - dinitrophenol to H2SO4 at 37 ° C ."},
		{"It weighed 10kg in the 1990s, or 5% less in 1990-1995.", "It weighed 10 kg in the 1990s , or 5 % less in 1990 - 1995 ."},
		{"See https://example.org/a?b=c, or ask jo.b@example.org.", "See https://example.org/a?b=c , or ask jo.b@example.org ."},
		{"Łódź and Port\u00a0Ézanne—both—sent 港 👩\u200d🔬.", "Łódź and Port Ézanne — both — sent 港 👩\u200d🔬 ."},
	})
}

func TestOnlyALineWithNoStopIsAHeading(t *testing.T) {
	expect(t, [][2]string{
		{"Garden birds\n\nThe kea is a parrot.", "H: Garden birds | The kea is a parrot ."},
		{"Keas fly.\u00a0\n\nTuis sing.\x00", "Keas fly . | Tuis sing ."},
	})
}

func TestSentences(t *testing.T) {
	expect(t, [][2]string{
		{"Is it a fish? No. It is a whale!", "Is it a fish ? | No . | It is a whale !"},
		{"Dr. Lee studies E. coli in St. Louis. Mt. Fuji is far.", "Dr. Lee studies E. coli in St. Louis . | Mt. Fuji is far ."},
		{"Some crops, e.g. Brussels sprouts, like frost.", "Some crops , e.g. Brussels sprouts , like frost ."},
		{"Kale has vitamin K. Eggs have none.", "Kale has vitamin K . | Eggs have none ."},
		{"It may cause hepatitis B. Vaccines prevent that.", "It may cause hepatitis B . | Vaccines prevent that ."},
		{"John F. Kennedy led the U.S. Navy boat.", "John F. Kennedy led the U.S. Navy boat ."},
		{
			"Rust spreads (Ito et al. 2011; see Fig. 2). It kills wheat.",
			"Rust spreads ( Ito et al. 2011 ; see Fig. 2 ) . | It kills wheat .",
		},
		{"Owls hunt at night.[1][2] Hawks do not.", "Owls hunt at night . [ 1 ] [ 2 ] | Hawks do not ."},
		{`She said "Stop." They stopped.`, `She said " Stop . " | They stopped .`},
		{"Both Salmonella spp. and Vibrio sp. grew.", "Both Salmonella spp. and Vibrio sp. grew ."},
		{"They keep goats, pigs, etc. The rest is bought.", "They keep goats , pigs , etc . | The rest is bought ."},
		{"Use ASP.NET Core, or the .NET runtime.", "Use ASP . NET Core , or the . NET runtime ."},
		{"It is made in Joplin, Mo. and sold here.", "It is made in Joplin , Mo . and sold here ."},
		{"We saw three lands: Chile, Peru and Bolivia.", "We saw three lands : Chile , Peru and Bolivia ."},
		{"Two kinds exist: The first is rare.", "Two kinds exist : The first is rare ."},
	})
}

func TestLayout(t *testing.T) {
	expect(t, [][2]string{
		{"Sea Birds\n\nGulls are birds.", "H: Sea Birds | Gulls are birds ."},
		{"2.1 Sea Birds\nGulls are birds.", "H: 2.1 Sea Birds | Gulls are birds ."},
		{
			"Signs and symptoms\nMost people who catch it have a fever for a week.",
			"H: Signs and symptoms | Most people who catch it have a fever for a week .",
		},
		{"## Why fly?\nbecause wings", "H: ## Why fly ? | because wings"},
		{"Birds\n=====\nGulls fly.", "H: Birds | H: ===== | Gulls fly ."},
		{"We sell:\n- figs\n- dried\n  plums\n• Dates", "We sell : | L: - figs | L: - dried plums | L: • Dates"},
		{"Steps:\n1. Wash it.\n2. Dry it. Eat it.", "Steps : | L: 1 . Wash it . | L: 2 . Dry it . | L: Eat it ."},
		{"We sell:\nfigs\nplums\n\nCome soon.", "We sell : | L: figs | L: plums | Come soon ."},
		{
			"The road runs through towns such as\nLeeds and the cathedral city called New\nSarum, and ends in\n1999. It is old.",
			"The road runs through towns such as Leeds and the cathedral city called New Sarum , and ends in 1999 . | It is old .",
		},
		{"An otter is a carni-\nvore with well-\nknown hab\u00adits.", "An otter is a carnivore with well - known habits ."},
		{"Give pre-\nand post-natal care on dem-\nand.", "Give pre - and post-natal care on demand ."},
		{"The zor-\n  velling is a sea-\nloving bird.", "The zorvelling is a sea - loving bird ."},
	})
}

func TestLinesAreSentences(t *testing.T) {
	got := show(newSplitter().SplitLines("Dr. Lee ran. He fell.\n\nno stop\r\n"))
	if want := "Dr. Lee ran . He fell . | no stop"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// checkLossless rebuilds a text from its tokens and the space between them.
func checkLossless(t interface{ Fatalf(string, ...any) }, doc *language.Doc) {
	solid := func(text string, also string) string {
		return strings.Map(func(r rune) rune {
			if token.IsSpace(r) || strings.ContainsRune(also, r) {
				return -1
			}
			return r
		}, text)
	}
	end := int32(0)
	for _, sentence := range doc.Sentences {
		if len(sentence.Tokens) == 0 {
			t.Fatalf("%q has an empty sentence", doc.Text)
		}
		for _, word := range sentence.Tokens {
			if word.Start < end || word.End <= word.Start || solid(doc.Text[end:word.Start], "") != "" {
				t.Fatalf("%q: %+v does not follow byte %d", doc.Text, word, end)
			}
			written := doc.Text[word.Start:word.End]
			if strings.ContainsFunc(word.Form, token.IsSpace) || word.Form != written && word.Form != solid(written, "-‐") {
				t.Fatalf("%q: the form %q is not %q", doc.Text, word.Form, written)
			}
			end = word.End
		}
	}
	if solid(doc.Text[end:], "") != "" {
		t.Fatalf("%q: the end is lost", doc.Text)
	}
}

var awkward = []string{
	"a", "The", "n", "t", "s", "Mr", "U", "1", "22", "kg", "non", "cannot", "www", "com", "http://", "β", "é", "港", "🐟", "\xff",
	" ", " ", "\n", "\n\n", "\r\n", "\t", "\u00ad", "\u00a0", "\ufeff",
	".", "...", ",", "-", "'", "’", `"`, "(", ")", "[", "]", ":", "@", "#", "/", "•", "=", ";", "&", "_", "\u200d",
}

func TestNothingIsLost(t *testing.T) {
	splitter := newSplitter()
	rapid.Check(t, func(t *rapid.T) {
		piece := rapid.OneOf(rapid.SampledFrom(awkward), rapid.SampledFrom(awkward), rapid.String())
		text := strings.Join(rapid.SliceOfN(piece, 50, 400).Draw(t, "pieces"), "")
		checkLossless(t, splitter.Split(text))
		checkLossless(t, splitter.SplitLines(text))
	})
}

func TestEveryShortTextIsKept(t *testing.T) {
	splitter := newSplitter()
	for _, first := range awkward {
		for _, second := range awkward {
			for _, third := range awkward {
				checkLossless(t, splitter.Split(first+second+third))
			}
		}
	}
}

func FuzzSplit(f *testing.F) {
	for seed := range slices.Chunk(awkward, 8) {
		f.Add(strings.Join(seed, ""))
	}
	splitter := newSplitter()
	f.Fuzz(func(t *testing.T, text string) { checkLossless(t, splitter.Split(text)) })
}

func TestNoSentenceEndsInsideAName(t *testing.T) {
	for text, want := range map[string]string{
		"Corvane Systems is a firm.":            "Corvane Systems is a firm .",
		"Call numpy.linalg first.":              "Call numpy . linalg first .",
		"It kills cells.12,13 Mice survive it.": "It kills cells . 12 , 13 | Mice survive it .",
	} {
		if got := show(newSplitter().Split(text)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
