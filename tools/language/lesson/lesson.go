// Package lesson makes the sentences that the network learns from.
package lesson

import (
	"math/rand/v2"
	"slices"
	"strings"

	"espalier/internal/language"
	"espalier/internal/language/network"
	"espalier/internal/language/vocab"
	"espalier/tools/language/data"
)

// Word is a word and what is known of it.
type Word struct {
	Form string
	// Entities has a bit for each label of package spans that may be right. With none, nothing is learned.
	Entities uint32
	Head     int16
	Tag      language.Tag
	Dep      language.Dep
}

// Sentence is one example. Either all its words have tags and heads, or none.
type Sentence []Word

// HasTree is true of a sentence with tags and heads.
func (s Sentence) HasTree() bool { return s[0].Dep != language.NoDep }

func fromTokens(tokens []language.Token) Sentence {
	sentence := make(Sentence, len(tokens))
	for i, token := range tokens {
		sentence[i] = Word{Form: token.Form, Head: int16(token.Head), Tag: token.Tag, Dep: token.Dep}
	}
	return sentence
}

func text(tokens []language.Token) string {
	forms := make([]string, len(tokens))
	for i := range tokens {
		forms[i] = tokens[i].Form
	}
	return strings.Join(forms, " ")
}

// Chained gives a copy in which each later item of a list hangs on the item before it.
func (s Sentence) Chained() Sentence {
	chained := slices.Clone(s)
	lastChild := make([]int, len(s))
	for i, word := range s {
		if head := int(word.Head); head >= 0 && head < i {
			if previous := lastChild[head]; word.Dep == language.DepConj && previous > 0 && s[previous].Dep == language.DepConj {
				chained[i].Head, chained[i].Dep = int16(previous), network.NextConjunct
			}
			lastChild[head] = i
		}
	}
	return chained
}

// Labelled is the data that people annotated.
type Labelled struct {
	// Trees have entities too where Universal NER covers them.
	Trees []Sentence
	// Entities are labelled for several types; Partial only for some of their names.
	Entities, Partial []Sentence
}

// Load reads the training sets.
func Load(folder data.Folder, words *vocab.Vocabulary) (*Labelled, error) {
	sets := map[string][]language.Sentence{}
	for _, name := range []string{"uner-ewt-train", "docred-a", "crossner-train", "fewnerd-partial-36types", "fewnerd-partial-17types"} {
		sentences, err := folder.Entities(name)
		if err != nil {
			return nil, err
		}
		sets[name] = sentences
	}
	h := hints{numericWords(sets["docred-a"]), words}
	convert := func(name string, g guideline) (sentences []Sentence) {
		for _, given := range sets[name] {
			sentences = append(sentences, g.label(given.Tokens, h))
		}
		return sentences
	}
	labelled := &Labelled{
		Entities: slices.Concat(convert("docred-a", complete), convert("crossner-train", namesOnly)),
		Partial:  slices.Concat(convert("fewnerd-partial-36types", someNames), convert("fewnerd-partial-17types", someNames)),
	}
	universal := map[string][]language.Token{}
	for _, sentence := range sets["uner-ewt-train"] {
		universal[text(sentence.Tokens)] = sentence.Tokens
	}
	for _, name := range []string{"ewt-train", "gum-open-train"} {
		treebank, err := folder.Treebank(name)
		if err != nil {
			return nil, err
		}
		for _, given := range treebank.Sentences {
			g := someNames
			for i, token := range universal[text(given.Tokens)] {
				g, given.Tokens[i].Entity, given.Tokens[i].BeginsEntity = threeTypes, token.Entity, token.BeginsEntity
			}
			labelled.Trees = append(labelled.Trees, g.label(given.Tokens, h))
		}
	}
	return labelled, nil
}

// Sample draws a share of the sentences.
func Sample(sentences []Sentence, share float64, random *rand.Rand) (drawn []Sentence) {
	for _, sentence := range sentences {
		if random.Float64() < share {
			drawn = append(drawn, sentence)
		}
	}
	return drawn
}
