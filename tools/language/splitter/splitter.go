// Package splitter trains the sentence splitter, by logistic regression.
package splitter

import (
	"math"
	"math/rand/v2"
	"strings"

	"espalier/internal/engine/logistic"
	"espalier/internal/language"
	"espalier/internal/language/block"
	"espalier/internal/language/split"
	"espalier/internal/language/token"
	"espalier/internal/language/vocab"
)

type example struct {
	features []uint32
	starts   bool
	weight   float64
}

type collector struct {
	words    *vocab.Vocabulary
	places   split.Describer
	random   *rand.Rand
	examples []example
}

// Train learns from the treebanks' sentences, and from what is certain about plain text without labels.
func Train(treebanks []*language.Doc, texts []string, words *vocab.Vocabulary) []int16 {
	c := collector{words: words, places: split.NewDescriber(words), random: rand.New(rand.NewPCG(3, 4))}
	for _, treebank := range treebanks {
		c.addTreebank(treebank)
	}
	for _, text := range texts {
		c.addPlain(text)
	}
	return c.fit()
}

func (c *collector) add(tokens []language.Token, at int, starts bool, weight float64) {
	c.examples = append(c.examples, example{c.places.AppendFeatures(nil, tokens, at), starts, weight})
}

func (c *collector) addTreebank(doc *language.Doc) {
	starts := map[int32]bool{}
	for _, sentence := range doc.Sentences {
		starts[sentence.Tokens[0].Start] = true
	}
	for _, span := range new(block.Finder).Find(doc.Text) {
		tokens := token.Append(nil, doc.Text, span.Start, span.End, c.words)
		start := 0
		for at := 1; at < len(tokens); at++ {
			if split.MayStart(tokens, at) {
				c.add(tokens[start:], at-start, starts[tokens[at].Start], 1)
			}
			if starts[tokens[at].Start] {
				start = at
			}
		}
	}
}

// addPlain joins each paragraph that ends in a stop to the next, which gives true ends even after abbreviations.
// Inside paragraphs it takes only the places that leave no doubt in edited prose.
func (c *collector) addPlain(text string) {
	var (
		tokens []language.Token
		shift  int32
	)
	start := 0
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		if len(paragraph) < 80 || !strings.HasSuffix(strings.TrimRight(paragraph, `")`), ".") || strings.Contains(paragraph, "\n") {
			continue
		}
		joint := len(tokens)
		tokens = token.Append(tokens, paragraph, 0, len(paragraph), c.words)
		for i := joint; i < len(tokens); i++ {
			tokens[i].Start += shift
			tokens[i].End += shift
		}
		shift += int32(len(paragraph) + 1)
		for at := max(joint, 1); at < len(tokens); at++ {
			if !split.MayStart(tokens, at) {
				continue
			}
			starts, share := c.judge(tokens, at)
			if at == joint && vocab.ShapeOf(tokens[at].Form) != vocab.Lower {
				starts, share = true, 0.1
				if at > 1 && token.IsAbbreviation(tokens[at-2].Form) {
					share = 1
				}
			}
			if c.random.Float64() < share {
				c.add(tokens[start:], at-start, starts, 0.1)
			}
			if starts {
				start = at
			}
		}
	}
}

// judge guesses whether a sentence starts inside a paragraph, and says what share of such places to learn from.
func (c *collector) judge(tokens []language.Token, at int) (starts bool, share float64) {
	shape := vocab.ShapeOf(tokens[at].Form)
	if at < 3 || tokens[at-1].End == tokens[at].Start {
		return false, 0
	}
	if tokens[at-1].Form != "." {
		for _, near := range tokens[at-3 : at] {
			if strings.ContainsAny(near.Form, ".!?") {
				return shape != vocab.Lower, 0
			}
		}
		return false, 0.04
	}
	word, usualCase := tokens[at-2].Form, c.words.Case(c.words.Rank(tokens[at].Form))
	switch {
	case !token.IsAbbreviation(word) && shape.IsCapitalised():
		return true, 0.02
	case !token.IsAbbreviation(word):
		return shape != vocab.Lower, 0
	case shape == vocab.Lower || shape == vocab.Digits:
		return false, 0.2
	case leadsOn(word):
		return false, 0.3
	case shape == vocab.Title && usualCase == 1:
		return true, 0.5
	case len(word) == 1 && vocab.ShapeOf(tokens[at-3].Form) == vocab.Title && !strings.ContainsAny(word, "IVX") && usualCase%7 == 0:
		return false, 0.1
	case len(word) == 1 && strings.EqualFold(tokens[at-3].Form, "vitamin"):
		return true, 1
	}
	return false, 0
}

// leadsOn is true of abbreviations that stand before what they belong to.
func leadsOn(word string) bool {
	switch word {
	case "e.g", "i.e", "cf", "vs", "v", "Mr", "Mrs", "Ms", "Dr", "Prof", "St", "Mt", "Lt", "Gen", "Rev", "Fig":
		return true
	}
	return false
}

// fit runs AdaGrad. The models in package logistic name their features, which is too slow for every word of a corpus.
func (c *collector) fit() []int16 {
	const epochs, rate, decay, unit = 16, 0.3, 1e-4, 1024
	weights, squares := make([]float64, split.WeightCount), make([]float64, split.WeightCount)
	for range epochs {
		for _, index := range c.random.Perm(len(c.examples)) {
			e := &c.examples[index]
			score := 0.0
			for _, feature := range e.features {
				score += weights[feature]
			}
			residual := logistic.Sigmoid(score)
			if e.starts {
				residual--
			}
			for _, feature := range e.features {
				gradient := e.weight*residual + decay*weights[feature]
				squares[feature] += gradient * gradient
				weights[feature] -= rate * gradient / math.Sqrt(squares[feature]+0.1)
			}
		}
	}
	rounded := make([]int16, len(weights))
	for i, weight := range weights {
		rounded[i] = int16(math.Round(weight * unit))
	}
	return rounded
}
