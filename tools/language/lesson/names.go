package lesson

import (
	"math/rand/v2"
	"slices"
	"strings"

	"espalier/internal/language"
	"espalier/internal/language/vocab"
	"espalier/internal/language/wordnet"
)

// namer makes noun phrases from WordNet's names of things, which the treebanks seldom mention.
type namer struct {
	random     *rand.Rand
	words      *vocab.Vocabulary
	families   [][]string     // the names of like things
	adjectival map[string]int // how much more often the treebanks tag a word as an adjective than as a noun
}

func newNamer(trees []Sentence, words *vocab.Vocabulary, random *rand.Rand) *namer {
	n := &namer{random: random, words: words, adjectival: map[string]int{}}
	for _, sentence := range trees {
		for _, word := range sentence {
			if word.Tag == language.JJ {
				n.adjectival[word.Form]++
			} else if word.Tag == language.NN {
				n.adjectival[word.Form]--
			}
		}
	}
	topics := []string{
		"noun.animal", "noun.plant", "noun.food", "noun.substance", "noun.state", "noun.body", "noun.artifact", "noun.location", "noun.object",
	}
	for class := wordnet.Synset(1); int(class) <= wordnet.Count(); class++ {
		if !slices.Contains(topics, class.Lexname()) {
			continue
		}
		var family []string
		for _, child := range class.Children() {
			for _, member := range append([]wordnet.Synset{child}, child.Children()...) {
				if name := member.Word(); n.phrase(name, false) != nil {
					family = append(family, name)
				}
			}
		}
		if len(family) >= 8 {
			n.families = append(n.families, family)
		}
	}
	return n
}

func (n *namer) chance(p float64) bool { return n.random.Float64() < p }

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// draw gives a phrase of a family, now and then with a further noun before it.
func (n *namer) draw(family []string, plural bool) phrase {
	name := pick(n.random, family...)
	if extra := pick(n.random, pick(n.random, n.families...)...); n.chance(0.12) && name == strings.ToLower(name) {
		if longer := n.phrase(strings.Fields(extra)[0]+" "+name, plural); longer != nil {
			return longer
		}
	}
	return n.phrase(name, plural)
}

// phrase parses a name made of adjectives, possessives and nouns, or gives nil. Its head is its last word.
func (n *namer) phrase(name string, plural bool) phrase {
	forms := strings.Fields(name)
	last := forms[len(forms)-1]
	isProper := vocab.ShapeOf(last).IsCapitalised()
	if strings.ContainsAny(name, "-./0123456789") || strings.Contains(last, "'") || len(last) < 3 ||
		!isProper && (!wordnet.Has(last, wordnet.Noun) && n.words.Rank(last) > 0 || len(wordnet.Bases(last, wordnet.Noun)) > 1) {
		return nil
	}
	head := newNode(last, language.NN, language.NoDep, nil)
	if isProper {
		head.Tag = language.NNP
	} else if form := pluralOf(last); plural && form != "" {
		head.Form, head.Tag = form, language.NNS
	}
	var p phrase
	for _, form := range forms[:len(forms)-1] {
		key := strings.ToLower(form)
		owner, possessive := strings.CutSuffix(form, "'s")
		noun := newNode(owner, language.NN, language.DepCompound, head)
		if key != form {
			noun.Tag = language.NNP
		}
		switch isNoun := wordnet.Has(key, wordnet.Noun); {
		case possessive:
			noun.Dep = language.DepNmodPoss
			p = append(p, noun, newNode("'s", language.POS, language.DepCase, noun))
		case wordnet.Has(key, wordnet.Adjective) && (!isNoun || n.adjectival[form] > 0) && !strings.HasSuffix(key, "ing"):
			p = append(p, newNode(form, language.JJ, language.DepAmod, head))
		case key != form && isProper || isNoun && len(key) > 2 && !strings.HasSuffix(key, "ing"):
			if len(p) > 0 && p[len(p)-1].Dep == language.DepCompound {
				p[len(p)-1].head = noun
			}
			p = append(p, noun)
		default:
			return nil
		}
	}
	return append(p, head)
}

// pluralOf gives a regular plural, or nothing for a noun that may have another.
func pluralOf(noun string) string {
	ends := func(endings ...string) bool {
		return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(noun, ending) })
	}
	switch {
	case ends("s", "um", "fish", "man", "f", "ouse", "oose", "ia", "ex", "ix"):
		return ""
	case ends("x", "ch", "sh", "z"):
		return noun + "es"
	case ends("y") && !ends("ay", "ey", "oy", "uy"):
		return noun[:len(noun)-1] + "ies"
	}
	return noun + "s"
}

// items draws the items of a list. They hang on the first, and each but the first begins with a comma.
func (n *namer) items(count int, plural bool) (items []phrase) {
	family, articles := pick(n.random, n.families...), !plural && n.chance(0.3)
	for i := range count {
		item := n.draw(family, plural != n.chance(0.12))
		head := item.last()
		if articles && head.Tag == language.NN {
			item = slices.Insert(item, 0, newNode("the", language.DT, language.DepDet, head))
		}
		if i > 0 {
			head.Dep, head.head = language.DepConj, items[0].last()
			item = slices.Insert(item, 0, newNode(",", language.Comma, language.DepPunct, head))
		}
		items = append(items, item)
	}
	return items
}

// conjoin puts "and" or "or" in the place of an item's comma, or after it.
func (n *namer) conjoin(item phrase, head *node, keepComma bool) phrase {
	item = slices.Insert(item, 1, newNode(pick(n.random, "and", "and", "and", "or"), language.CC, language.DepCc, head))
	if keepComma {
		return item
	}
	return item[1:]
}

func (n *namer) listLength() int { return pick(n.random, 1, 2, 2, 2, 3, 3, 3, 4, 5, 6, 8, 12) }

// list gives a whole list and its head.
func (n *namer) list(plural bool) (phrase, *node) {
	items := n.items(n.listLength(), plural)
	if last := len(items) - 1; last > 0 {
		items[last] = n.conjoin(items[last], items[last].last(), last > 1 && n.chance(0.5))
	}
	return slices.Concat(items...), items[0].last()
}
