package definition_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"espalier/internal/document"
	"espalier/internal/ontology"
	"espalier/internal/ontology/load"
	"espalier/internal/ontology/scope"
	"espalier/internal/read"
)

func worker(t *testing.T, ont *ontology.Ontology) *read.Worker {
	t.Helper()
	s, err := scope.Resolve(ont, nil)
	if err != nil {
		t.Fatal(err)
	}
	return read.New(s).NewWorker()
}

func gardenWorker(t *testing.T) *read.Worker {
	t.Helper()
	ont, err := load.Files("../../../examples/garden/garden.ttl")
	if err != nil {
		t.Fatal(err)
	}
	return worker(t, ont)
}

// definitions gives each candidate as "term = text".
func definitions(w *read.Worker, source document.Document) string {
	var found []string
	for _, sentence := range w.Read(source).Sentences {
		for _, d := range sentence.Definitions {
			found = append(found, d.Term.Name+" = "+d.Text)
		}
	}
	return strings.Join(found, "; ")
}

func TestCandidates(t *testing.T) {
	w := gardenWorker(t)
	const cloche = "cloche = a cover that protects young plants"
	for _, c := range [][2]string{
		{"A cloche is a cover that protects young plants.", cloche},
		{"In gardening, a cloche is a cover that protects young plants.", cloche},
		{"A cloche, also called a bell jar, is a cover that protects young plants.", cloche},
		{"A cloche is defined as a cover that protects young plants.", cloche},
		{"We define a cloche as a cover that protects young plants.", cloche},
		{"The term cloche refers to a cover that protects young plants.", cloche},
		{"‘cloche’ means a cover that protects young plants;", cloche},
		{"cloche\n\nA cover that lets in the rain will not protect young plants.", ""},
		{"We bought a cloche, a cover that protects young plants, in March.", cloche},
		{"A cover that protects young plants is called a cloche.", cloche},
		{"We use a cover called a cloche that protects young plants.", cloche},
		{"cloche: A cover that protects young plants.", cloche},
		{"cloche\n\nA cover that protects young plants.", cloche},
		{"We bought a cloche, a cover that protects young plants.", cloche},
		{"At last we bought ourselves a cloche: a cover that protects young plants.", cloche},
		{"The cloche, invented in France, is a cover that protects young plants.", cloche},
		{"We use cloches (covers that protect young plants).", "cloche = covers that protect young plants"},
		{"Mulches are layers of straw spread on the soil.", "mulch = layers of straw spread on the soil"},
		{"The rate of germination is the share of seeds that sprout.", "rate of germination = the share of seeds that sprout"},

		// The definition ends with its clause, and has no asides.
		{"A cloche is a cover that protects young plants; we own six.", cloche},
		{"A cloche is a cover that protects young plants, and we own six.", cloche},
		{"A cloche is a cover that protects young plants, such as lettuces.", cloche},
		{"A cloche is a cover (Smith et al., 2019) that protects young plants [12].", cloche},
		{"A cloche is a cover that protects young plants, as shown in Figure 2.", cloche},
		{"A cloche is a cover—often of glass—that protects young plants.", cloche},
		{"A cloche is a cover that traps heat and protects plants.", "cloche = a cover that traps heat and protects plants"},

		{"A cloche is a cover that protects young plants: we own six.", cloche},
		{"- cloche: A cover that protects young plants\n- Buy six", cloche},

		// One that goes on in a list is not cut there.
		{"cloche means any of the following: a glass jar; a plastic tunnel.", ""},
		{"cloche means a glass cover that is bounded by: a rim; and a knob.", ""},
		{"cloche means a cover for young plants, such as lettuces, that meets these conditions:\n\n- it is clear;\n\n- it is light.", ""},
		{"“cloche” means a cover for young plants which is—\n\n(a) clear, and\n\n(b) light.", ""},
		{"cloche means a cover for young plants made of\n\n(a) glass; or\n\n(b) plastic.", ""},
		{"cloche means a cover that (a) protects young plants; and (b) lets in light.", ""},
		{"A cloche is a cover that has three parts:\n\n- a rim\n\n- a dome", ""},

		// What is said of some is no definition of all.
		{"A cheap cloche is a cover that lasts a year.", "cheap cloche = a cover that lasts a year"},
		{"This cloche is a cover that protects young plants.", ""},
		{"A cloche is a cover.", ""},
		{"cloche means, for young plants of any kind a glass cover", ""},
		{"A cloche is placed over young plants in spring.", ""},
		{"Is a cloche a cover that protects young plants?", ""},
		{"Bring a garden fork, a long steel spade, a wooden rake, and a hoe.", ""},
	} {
		if got := definitions(w, document.Document{Text: c[0]}); got != c[1] {
			t.Errorf("%q gives %q, want %q", c[0], got, c[1])
		}
	}
}

func TestMarkedHeadwordNeedsNoArticle(t *testing.T) {
	w, source := gardenWorker(t), document.Document{Text: "mulch\n\nLoose material spread on the soil."}
	if got := definitions(w, source); got != "" {
		t.Errorf("with no mark: %q", got)
	}
	source.Marks = []document.Mark{{End: len("mulch"), Kind: document.Term}}
	if got := definitions(w, source); got != "mulch = loose material spread on the soil" {
		t.Errorf("with a mark: %q", got)
	}
}

func TestWordNetNeedsOnlyNewNames(t *testing.T) {
	source := document.Document{Text: "A spade is a tool that cuts the soil. A broadfork is a tool that loosens the soil."}
	if got := definitions(worker(t, load.WordNet()), source); got != "broadfork = a tool that loosens the soil" {
		t.Errorf("got %q", got)
	}
}

func TestAnyWordsGiveOnlyTheirOwn(t *testing.T) {
	w := gardenWorker(t)
	words := append(strings.Fields(`a the cloche cover plants of that which protects is are means called known as defined term and or
		, , ; : . ( ) [ ] — " 12`), "\n\n")
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(words), 8, 60).Draw(t, "words"), " ")
		for _, sentence := range w.Read(document.Document{Text: text}).Sentences {
			for _, d := range sentence.Definitions {
				isInvented := func(word string) bool { return !slices.Contains(letterRuns(sentence.Text), word) }
				if !sentence.Valid(1<<20, 1<<20) || slices.ContainsFunc(letterRuns(d.Text), isInvented) {
					t.Fatalf("%q gives %+v", sentence.Text, d)
				}
			}
		}
	})
}

func letterRuns(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
}
