package place

import (
	"regexp"
	"slices"
	"strings"

	"espalier/internal/language"
	"espalier/internal/language/wordnet"
)

// definition is a defining text, and its genus: "long bone" in "A kind of long bone that joins the hip".
type definition struct {
	phrase
	genus phrase
	// genusEnd is the number of words up to the last of the genus.
	genusEnd int
}

var (
	endsPhrase = language.WordSet(`that which when whom whereby wherein between among during after above below under over about against
		around along near without due such than including using whose able capable responsible common characteristic but if not`)
	// isEmptyHead is true of the nouns that pass on to what follows their "of".
	isEmptyHead = language.WordSet(`kind type sort form class subclass subtype category variety any one each member instance`)
	isOpener    = language.WordSet(`any some all every several various`)
	aside       = regexp.MustCompile(`\([^)]*\)|\[[^\]]*\]`)
)

func newDefinition(text string) definition {
	d := definition{phrase: newPhrase(text), genus: newPhrase(genusOf(text))}
	if count := len(d.genus.words); count > 0 {
		d.genus.head = count - 1
		d.genusEnd = slices.Index(d.words, d.genus.headWord()) + 1
	}
	return d
}

// genusOf gives the words of a definition's first noun phrase, up to its head.
func genusOf(text string) string {
	if strings.ContainsAny(text, "([") {
		text = aside.ReplaceAllString(text, "")
	}
	words := strings.Fields(strings.ToLower(text))
	start := 0
	for i, marked := range words {
		word := strings.Trim(marked, `.,;:"'`)
		isGrammar := language.IsFunctionWord(word) && word != "or" || endsPhrase(word)
		switch {
		case i == start && (isGrammar || isOpener(word)), word == "of" && isEmptyHead(words[max(0, i-1)]):
			start = i + 1
		case isGrammar, i > start && opensClause(words[i-1], word, words[min(i+1, len(words)-1)]):
			return strings.Join(words[start:i], " ")
		case strings.ContainsAny(marked[len(marked)-1:], ".;:"), strings.HasSuffix(marked, ",") && !wordnet.Has(word, wordnet.Adjective):
			return strings.Join(words[start:i+1], " ")
		}
	}
	return strings.Join(words[start:], " ")
}

// opensClause is true of "found" in "rock found in rivers", and not of "bearing" in "ore bearing rock".
func opensClause(before, word, after string) bool {
	if strings.HasSuffix(word, "ly") && !wordnet.Has(word, wordnet.Noun) && !wordnet.Has(word, wordnet.Adjective) {
		return !wordnet.Has(before, wordnet.Adjective)
	}
	var room [4]wordnet.Entry
	isInflected := func(base wordnet.Entry) bool { return base.String() != word }
	if strings.HasSuffix(word, "s") || !slices.ContainsFunc(wordnet.AppendBases(room[:0], word, wordnet.Verb), isInflected) {
		return false
	}
	if wordnet.Has(before, wordnet.Adjective) && !wordnet.Has(before, wordnet.Noun) || before == "and" || before == "or" {
		return false
	}
	isNoun := strings.HasSuffix(word, "ing") && wordnet.Has(word, wordnet.Noun)
	if isNoun {
		return slices.Contains([]string{"a", "an", "the", "from", "to", "in"}, after)
	}
	return strings.HasSuffix(word, "ing") || language.IsFunctionWord(after) || endsPhrase(after) || strings.HasSuffix(after, "ly")
}

// indexWording indexes each term by the words of its label and definition, and by the pairs of them that stand together.
func (c *catalogue) indexWording() {
	c.wordings = map[wording]int32{}
	sets := make([][]int32, len(c.live))
	for i, id := range c.live {
		sets[i] = tokensOf(&c.label(id).phrase, &c.entries[id].phrase, func(w wording) (int32, bool) {
			token, found := c.wordings[w]
			if !found {
				token = int32(len(c.wordings))
				c.wordings[w] = token
			}
			return token, true
		})
	}
	c.wording = newOverlapIndex(sets, len(c.wordings))
}

// A wording is a word, or two that stand together.
type wording string

func (c *catalogue) wordingOf(name, definition *phrase) []int32 {
	return tokensOf(name, definition, func(w wording) (int32, bool) {
		token, found := c.wordings[w]
		return token, found
	})
}

func tokensOf(name, definition *phrase, number func(wording) (int32, bool)) []int32 {
	tokens := make([]int32, 0, 2*(len(name.words)+len(definition.words)))
	add := func(text string) {
		if token, found := number(wording(text)); found {
			tokens = append(tokens, token)
		}
	}
	for _, p := range []*phrase{name, definition} {
		start, before := 0, -1
		for _, word := range p.words {
			if language.IsFunctionWord(word) {
				before = -1
			} else {
				if add(word); before >= 0 {
					add(p.key[before : start+len(word)])
				}
				before = start
			}
			start += len(word) + 1
		}
	}
	slices.Sort(tokens)
	return slices.Compact(tokens)
}
