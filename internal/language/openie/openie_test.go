package openie_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"espalier/internal/language"
	"espalier/internal/language/openie"
	"espalier/internal/language/pipeline"
)

func parse(analyzer *pipeline.Analyzer, text string) *language.Tree {
	sentence := &analyzer.SplitLines(text).Sentences[0]
	analyzer.Annotate(sentence, openie.Layers)
	var tree language.Tree
	tree.Reset(sentence.Tokens)
	return &tree
}

// A marked triple ends in "!".
func TestTriples(t *testing.T) {
	analyzer, extractor := pipeline.New(), openie.New()
	for sentence, want := range map[string]string{
		"Lentils contain iron, folate and zinc.":                "Lentils|contain|iron; Lentils|contain|folate; Lentils|contain|zinc",
		"Spinach is rich in iron.":                              "Spinach|is rich in|iron",
		"Plants take up water.":                                 "Plants|take up|water",
		"Herrings are eaten by seals.":                          "Herrings|are eaten by|seals",
		"Otters eat fish and avoid eagles.":                     "Otters|eat|fish; Otters|avoid|eagles",
		"Quinine is used to treat malaria.":                     "Quinine|is used to treat|malaria",
		"Bees, which make honey, live in hives.":                "Bees|make|honey; Bees|live in|hives",
		"Cholera is a disease caused by bacteria.":              "Cholera|is|a disease; Cholera|is caused by|bacteria",
		"Paris, the capital of France, stands on the Seine.":    "Paris|stands on|the Seine; Paris|is the capital of|France",
		"Although moths have wings, they lack feathers.":        "moths|have|wings; moths|lack|feathers",
		"Hydrogen and oxygen combine in a flame.":               "Hydrogen and oxygen|combine in|a flame",
		"Lyon and Turin are in France and Italy, respectively.": "Lyon|are in|France; Turin|are in|Italy",
		"Penicillin does not treat influenza.":                  "Penicillin|does not treat|influenza!",
		"Spinach contains iron but no cholesterol.":             "Spinach|contains|iron; Spinach|contains|no cholesterol!",
		"Coffee may cause headaches.":                           "Coffee|may cause|headaches!",
		"Some people believe that garlic cures colds.":          "garlic|cures|colds!",
		"For example, owls eat mice.":                           "owls|eat|mice",
		"The river runs between France and Germany.":            "The river|runs between|France and Germany",
		"The long-tailed duck (a sea duck) feeds on small mussels.": "The long-tailed duck|feeds on|small mussels; " +
			"The long-tailed duck|is|a sea duck",
	} {
		tree := parse(analyzer, sentence)
		var got []string
		for _, triple := range extractor.Triples(tree) {
			text := fmt.Sprintf("%s|%s|%s", triple.Subject.Phrase.Text(tree), triple.Relation.Text(tree), triple.Object.Phrase.Text(tree))
			if triple.Marks != 0 {
				text += "!"
			}
			got = append(got, text)
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%s\n got: %s\nwant: %s", sentence, strings.Join(got, "; "), want)
		}
	}
}

func TestTupleKeepsTheWholeClause(t *testing.T) {
	tree := parse(pipeline.New(), "In 1987, the railway was sold to a bank and a farmer.")
	tuple := openie.New().Tuples(tree)[0]
	got := []string{tuple.Relation.Text(tree)}
	for _, argument := range tuple.Arguments {
		got = append(got, argument.Text(tree))
	}
	if want := []string{"was sold to", "the railway", "a bank and a farmer", "In 1987"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// A parser may put any label on any word, so every tree must give well-formed results.
func TestAnyTreeGivesPhrasesOfItsOwnWords(t *testing.T) {
	words := strings.Fields("of it they that which such as to not by and , ( ) kind bird where said respectively there")
	extractor := openie.New()
	extractor.MinConfidence = 0
	rapid.Check(t, func(t *rapid.T) {
		for range 30 {
			tree := randomTree(t, words)
			check := func(phrases ...openie.Phrase) {
				for _, phrase := range phrases {
					if phrase.Text(tree) == "" {
						t.Fatalf("an empty phrase in %v", tree.Tokens)
					}
				}
			}
			for _, tuple := range extractor.Tuples(tree) {
				check(tuple.Relation)
				check(tuple.Arguments...)
			}
			for _, triple := range extractor.Triples(tree) {
				check(triple.Subject.Phrase, triple.Relation, triple.Object.Phrase)
			}
			extractor.Statements(tree, func(lemma string) bool { return lemma == "kind" })
		}
	})
}

func randomTree(t *rapid.T, words []string) *language.Tree {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	tags := []language.Tag{
		language.NN, language.NNP, language.VBZ, language.VBN, language.VB, language.JJ, language.Comma, language.IN, language.RB,
	}
	tokens := make([]language.Token, 1+random.IntN(14))
	order := random.Perm(len(tokens))
	for n, i := range order {
		word := words[random.IntN(len(words))]
		tokens[i] = language.Token{
			Form: word, Lemma: word, Head: language.Root, Tag: tags[random.IntN(len(tags))], Dep: language.Dep(random.IntN(int(language.DepCount))),
		}
		if random.IntN(3) == 0 {
			tokens[i].Dep = []language.Dep{language.DepNsubj, language.DepObj, language.DepConj, language.DepNmod, language.DepCase}[random.IntN(5)]
		}
		if n > 0 {
			tokens[i].Head = int32(order[random.IntN(n)])
		} else {
			tokens[i].Dep = language.DepRoot
		}
	}
	var tree language.Tree
	tree.Reset(tokens)
	return &tree
}
