package lesson

import (
	"math/rand/v2"
	"slices"
	"strings"

	"espalier/internal/language"
	"espalier/internal/language/vocab"
)

// Varier rewrites annotated sentences into the kinds that encyclopedias are full of and treebanks are not:
// rare nouns, long lists, examples and appositions.
type Varier struct {
	*namer
	jargon
}

// NewVarier makes a varier, which takes its jargon from the technical texts.
func NewVarier(trees []Sentence, technical []string, words *vocab.Vocabulary, random *rand.Rand) Varier {
	return Varier{newNamer(trees, words, random), findJargon(technical)}
}

// Vary gives variants of about a share of the sentences, less those that offer no place for a change.
func (v Varier) Vary(sentences []Sentence, share float64) []Sentence {
	return v.vary(sentences, share, v.rename, v.rename, v.lengthen, v.exemplify, v.exemplify, v.andOther, v.appose, v.appose)
}

func (v Varier) vary(sentences []Sentence, share float64, changes ...func(phrase, int) phrase) (variants []Sentence) {
	for _, sentence := range Sample(sentences, share, v.random) {
		if len(sentence) > 28 || len(sentence) < 4 {
			continue
		}
		p, changed := sentence.phrase(), false
		for range 2 {
			change := pick(v.random, changes...)
			for _, at := range v.random.Perm(len(p)) {
				if isArgument(p[at]) {
					if variant := change(p, at); variant != nil {
						p, changed = variant, true
						break
					}
				}
			}
		}
		if changed {
			if vocab.ShapeOf(sentence[0].Form).IsCapitalised() && p[0].Form[0] < 0x80 {
				p[0].Form = strings.ToUpper(p[0].Form[:1]) + p[0].Form[1:]
			}
			variants = append(variants, p.sentence())
		}
	}
	return variants
}

func isArgument(n *node) bool {
	return n.Tag.IsNoun() && slices.Contains([]language.Dep{
		language.DepNsubj, language.DepNsubjPass, language.DepObj, language.DepObl, language.DepOblAgent, language.DepNmod,
	}, n.Dep)
}

// rename puts another name in a noun's place.
func (v Varier) rename(p phrase, at int) phrase {
	return replaceNoun(p, at, v.draw(pick(v.random, v.families...), p[at].Tag == language.NNS))
}

func replaceNoun(p phrase, at int, name phrase) phrase {
	noun, head := p[at], name.last()
	alike := head.Tag == noun.Tag && !head.Tag.IsProper()
	qualified := p.child(noun, language.DepCompound, language.DepAcl) != nil
	if !alike || qualified || noun.Entities&^outside != 0 && at > 0 {
		return nil
	}
	noun.Form, noun.Entities = head.Form, outside
	for _, n := range name {
		if n.head == head {
			n.head = noun
		}
	}
	return slices.Insert(p, at, name[:len(name)-1]...)
}

// lengthen adds items to a list.
func (v Varier) lengthen(p phrase, at int) phrase {
	second := p.child(p[at], language.DepConj)
	if second == nil || p[at].Tag.IsProper() || !second.Tag.IsNoun() || p.child(p[at], language.DepCcPreconj) != nil {
		return nil
	}
	items := v.items(1+v.listLength(), p[at].Tag == language.NNS)[1:]
	for _, item := range items {
		item.last().head = p[at]
	}
	place, _ := p.extent(second)
	return slices.Insert(p, place, slices.Concat(items...)...)
}

// end gives the place after a noun's phrase, or 0 if more cannot be hung there without doubt.
func (v Varier) end(p phrase, at int) int {
	_, last := p.extent(p[at])
	if p.child(p[at], language.DepConj, language.DepAppos, language.DepAcl, language.DepAclRelcl, language.DepPunct) != nil ||
		last > at+4 || last > at && (p[last].Tag == language.NNS || !p[last].Tag.IsNoun()) || last+1 == len(p) {
		return 0
	}
	return last + 1
}

// setOff puts commas or brackets around an aside.
func (v Varier) setOff(p phrase, place int, aside phrase, head *node, brackets bool) phrase {
	mark := func(form string, tag language.Tag) phrase { return phrase{newNode(form, tag, language.DepPunct, head)} }
	switch {
	case brackets:
		aside = slices.Concat(mark("(", language.OpenBracket), aside, mark(")", language.CloseBracket))
	case p[place].Dep == language.DepPunct:
		aside = slices.Concat(mark(",", language.Comma), aside)
	default:
		aside = slices.Concat(mark(",", language.Comma), aside, mark(",", language.Comma))
	}
	return slices.Insert(p, place, aside...)
}

// exemplify follows a plural with "such as" and a list, or the like.
func (v Varier) exemplify(p phrase, at int) phrase {
	place := v.end(p, at)
	if p[at].Tag != language.NNS || place == 0 {
		return nil
	}
	list, head := v.list(v.chance(0.45))
	head.Dep, head.head = language.DepNmod, p[at]
	var opening phrase
	tight := 0.0
	switch v.random.IntN(8) {
	case 0, 1:
		opening, tight = phrase{newNode("including", language.VBG, language.DepCase, head)}, 0.25
	case 2:
		opening, tight = phrase{newNode("like", language.IN, language.DepCase, head)}, 0.7
	case 3:
		head.Dep = language.DepAppos
		adverb := pick(v.random, "especially", "particularly", "notably", "namely", "mainly")
		opening = phrase{newNode(adverb, language.RB, language.DepAdvmod, head)}
	default:
		such := newNode("such", language.JJ, language.DepCase, head)
		opening, tight = phrase{such, newNode("as", language.IN, language.DepFixed, such)}, 0.65
	}
	if v.chance(tight) {
		return slices.Insert(p, place, slices.Concat(opening, list)...)
	}
	return v.setOff(p, place, slices.Concat(opening, list), head, v.chance(0.15))
}

// andOther turns a bare plural into "herons, storks and other birds".
func (v Varier) andOther(p phrase, at int) phrase {
	class, place := p[at], at
	if class.Tag != language.NNS || v.end(p, at) != at+1 {
		return nil
	}
	first, _ := p.extent(class)
	for place > first && (p[place-1].Dep == language.DepAmod || p[place-1].Dep == language.DepCompound) {
		place--
	}
	if place > first+1 || place > first && p[first].Dep != language.DepCase || strings.EqualFold(p[place].Form, "other") {
		return nil
	}
	items := v.items(v.listLength(), v.chance(0.6))
	head := items[0].last()
	head.Dep, head.head, class.Dep, class.head = class.Dep, class.head, language.DepConj, head
	if place > first {
		p[first].head = head
	}
	if place == 0 && !p[0].Tag.IsProper() {
		p[0].Form = strings.ToLower(p[0].Form)
	}
	other := phrase{newNode(",", language.Comma, language.DepPunct, class), newNode("other", language.JJ, language.DepAmod, class)}
	items = append(items, v.conjoin(other, class, len(items) > 1 && v.chance(0.5)))
	return slices.Insert(p, place, slices.Concat(items...)...)
}

// appose follows a singular with another name for it.
func (v Varier) appose(p phrase, at int) phrase {
	place := v.end(p, at)
	name := v.draw(pick(v.random, v.families...), false)
	head := name.last()
	if p[at].Tag.IsPlural() || place != at+1 || head.Tag != language.NN {
		return nil
	}
	head.Dep, head.head = language.DepAppos, p[at]
	if v.chance(0.3) {
		return v.setOff(p, place, name, head, true)
	}
	article := "a"
	if strings.ContainsAny(name[0].Form[:1], "aeiouAEIOU") {
		article = "an"
	}
	return v.setOff(p, place, slices.Insert(name, 0, newNode(article, language.DT, language.DepDet, head)), head, false)
}

// InLowerCase gives copies of sentences as a hasty writer would type them.
func InLowerCase(sentences []Sentence) (copies []Sentence) {
	for _, sentence := range sentences {
		sentence = slices.Clone(sentence)
		for i := range sentence {
			sentence[i].Form = strings.ToLower(sentence[i].Form)
		}
		copies = append(copies, sentence)
	}
	return copies
}
