package openie

import (
	"slices"

	lang "espalier/internal/language"
)

// Phrase is a list of tokens, by their index in the sentence. A negative one is a word that the sentence implies.
type Phrase []int

// The implied words.
const (
	ImpliedIs = -2 - iota
	ImpliedAre
	ImpliedWas
	ImpliedHas
	ImpliedIn
)

// ImpliedWord spells an implied word.
func ImpliedWord(word int) string {
	return [...]string{"is", "are", "was", "has", "in"}[ImpliedIs-word]
}

// AppendText spells the phrase as the text does: words that touch there touch here.
func (p Phrase) AppendText(text []byte, tree *lang.Tree) []byte {
	for i, token := range p {
		if i > 0 && (token != p[i-1]+1 || !tree.Touches(p[i-1])) {
			text = append(text, ' ')
		}
		if token < 0 {
			text = append(text, ImpliedWord(token)...)
		} else {
			text = append(text, tree.Tokens[token].Form...)
		}
	}
	return text
}

// Text is AppendText as a string.
func (p Phrase) Text(tree *lang.Tree) string { return string(p.AppendText(nil, tree)) }

// since gives the words added from a mark on, capped so that appending to them copies.
func (x *Extractor) since(mark int) Phrase { return slices.Clip(x.words[mark:]) }

func (x *Extractor) phrase(tokens ...int) Phrase { return x.join(tokens) }

func (x *Extractor) join(parts ...Phrase) Phrase {
	mark := len(x.words)
	for _, part := range parts {
		x.words = append(x.words, part...)
	}
	return x.since(mark)
}

// gather gives a head with the dependents that keep accepts, at every depth, in the sentence's order.
func (x *Extractor) gather(head int, keep func(parent, child int) bool) Phrase {
	mark := len(x.words)
	x.words = append(x.words, head)
	for i := mark; i < len(x.words); i++ {
		parent := x.words[i]
		for _, child := range x.tree.Children(parent) {
			if keep(parent, child) {
				x.words = append(x.words, child)
			}
		}
	}
	slices.Sort(x.words[mark:])
	return x.tidy(x.since(mark))
}

// tidy drops punctuation at the edges and beside gaps, unless it closes what the phrase opens.
func (x *Extractor) tidy(p Phrase) Phrase {
	kept := p[:0]
	for i, token := range p {
		loose := len(kept) == 0 || i == len(p)-1 || p[i+1] != token+1 || kept[len(kept)-1] != token-1
		if !loose || !x.isSeparator(token) || len(p) == 1 {
			kept = append(kept, token)
		}
	}
	for len(kept) > 1 && (x.isSeparator(kept[len(kept)-1]) || x.isUnpaired(kept, kept[len(kept)-1])) {
		kept = kept[:len(kept)-1]
	}
	for len(kept) > 1 && (x.isSeparator(kept[0]) || x.dep(kept[0]) == lang.DepCc || x.isUnpaired(kept, kept[0])) {
		kept = kept[1:]
	}
	if len(kept) == 0 {
		return p[:1]
	}
	if last := len(kept) - 1; last > 1 && x.tree.Tag(kept[0]) == lang.OpenBracket && x.tree.Tag(kept[last]) == lang.CloseBracket {
		return kept[1:last]
	}
	return kept
}

func (x *Extractor) isSeparator(token int) bool {
	switch x.tree.Tag(token) {
	case lang.Comma, lang.Period, lang.Colon, lang.HYPH, lang.NFP:
		return x.dep(token) == lang.DepPunct
	default:
		return false
	}
}

func (x *Extractor) isUnpaired(p Phrase, token int) bool {
	var partner lang.Tag
	switch x.tree.Tag(token) {
	case lang.OpenBracket:
		partner = lang.CloseBracket
	case lang.CloseBracket:
		partner = lang.OpenBracket
	case lang.OpenQuote:
		partner = lang.CloseQuote
	case lang.CloseQuote:
		partner = lang.OpenQuote
	default:
		return false
	}
	opens := partner == lang.CloseBracket || partner == lang.CloseQuote
	return !slices.ContainsFunc(p, func(other int) bool { return x.tree.Tag(other) == partner && opens == (other > token) })
}

// IsSetOff reports whether a comma, a dash or a bracket parts a dependent from the head on its left.
func IsSetOff(tree *lang.Tree, dependent int) bool {
	first, _ := tree.Span(dependent)
	opens := func(token int) bool {
		tag := tree.Tag(token)
		return tag == lang.Comma || tag == lang.Colon || tag == lang.OpenBracket
	}
	return dependent > tree.Head(dependent) && (opens(first) || opens(first-1))
}

func (x *Extractor) isBracketed(dependent int) bool {
	first, last := x.tree.Span(dependent)
	return x.tree.Tag(first) == lang.OpenBracket && x.tree.Tag(last) == lang.CloseBracket
}

// ofClause reports whether a dependent of a noun or adjective belongs to the clause that it heads, not to its phrase.
func (x *Extractor) ofClause(head, child int) bool {
	switch x.dep(child) {
	case lang.DepNsubj, lang.DepNsubjPass, lang.DepNsubjOuter, lang.DepCsubj, lang.DepCsubjPass, lang.DepCsubjOuter,
		lang.DepCop, lang.DepAux, lang.DepAuxPass, lang.DepMark, lang.DepExpl, lang.DepParataxis, lang.DepDiscourse, lang.DepVocative:
		return true
	case lang.DepConj:
		return x.isPredicate(child)
	case lang.DepAdvcl, lang.DepObl, lang.DepOblUnmarked, lang.DepCcomp, lang.DepXcomp:
		return x.isPredicate(head)
	case lang.DepAdvmod, lang.DepPunct:
		copula := x.tree.Child(head, lang.DepCop)
		return copula != lang.None && (child < copula || x.inVerbGroup(child)) || x.isPredicate(head) && x.inVerbGroup(child)
	default:
		return false
	}
}

// opensPhrase reports whether a dependent only ties its head to the rest of the sentence.
func (x *Extractor) opensPhrase(head, child int) bool {
	dep := x.dep(child)
	return dep == lang.DepCc || dep == lang.DepCase && (child < head || x.dep(head) == lang.DepNmodPoss)
}

// wholeNoun gives a noun phrase with all that restricts it, but for the clause at except.
func (x *Extractor) wholeNoun(head, except int) Phrase {
	return x.gather(head, func(parent, child int) bool {
		if child == except || parent == head && (x.opensPhrase(head, child) || x.ofClause(head, child)) {
			return false
		}
		switch x.dep(child) {
		case lang.DepAppos:
			return !IsSetOff(x.tree, child)
		case lang.DepAcl, lang.DepAclRelcl, lang.DepAdvclRelcl:
			return !IsSetOff(x.tree, child) && (parent != head || except == lang.None || child < except)
		case lang.DepParataxis:
			return false
		default:
			return !x.isBracketed(child)
		}
	})
}

// shortNoun gives the least of a noun phrase that still names the thing. Unless collective, it leaves out the rest of a list.
func (x *Extractor) shortNoun(head, except int, collective bool) Phrase {
	return x.gather(head, func(parent, child int) bool {
		if child == except || x.ofClause(parent, child) && parent == head || parent == head && x.opensPhrase(head, child) {
			return false
		}
		switch x.dep(child) {
		case lang.DepConj, lang.DepCcPreconj:
			return parent != head || collective
		case lang.DepAppos:
			return !IsSetOff(x.tree, child)
		case lang.DepAcl, lang.DepAclRelcl, lang.DepAdvclRelcl, lang.DepAdvcl, lang.DepParataxis, lang.DepList, lang.DepDep:
			return false
		case lang.DepAdvmod:
			return parent != head || !x.tree.Tag(head).IsNoun() || isNegation(x.tree.Word(child))
		case lang.DepNmodDesc:
			return parent != head || !x.isTitle(child)
		case lang.DepNmod:
			if IsSetOff(x.tree, child) || IsExample(x.tree, child) || except != lang.None && parent == head && child > except {
				return false
			}
			return parent == head || x.preposition(child) == "of"
		default:
			return !x.isBracketed(child)
		}
	})
}

// wholeClause gives a clause without the word that ties it to the clause above, if that is "that".
func (x *Extractor) wholeClause(head, except int) Phrase {
	return x.gather(head, func(parent, child int) bool {
		switch {
		case child == except:
			return false
		case parent == head && (x.dep(child) == lang.DepCc || x.dep(child) == lang.DepMark && x.tree.Word(child) == "that"):
			return false
		case x.dep(child) == lang.DepAclRelcl, x.dep(child) == lang.DepAppos:
			return !IsSetOff(x.tree, child)
		default:
			return true
		}
	})
}

// preposition gives the first word of the preposition that governs a noun, or "".
func (x *Extractor) preposition(noun int) string {
	return x.tree.Word(x.tree.Child(noun, lang.DepCase))
}

// prepositions gives all the words that govern a noun: "because of", "out of".
func (x *Extractor) prepositions(noun int) Phrase {
	mark := len(x.words)
	for _, child := range x.tree.Children(noun) {
		if x.dep(child) == lang.DepCase && child < noun {
			x.words = append(x.words, child)
			for _, part := range x.tree.Children(child) {
				if x.dep(part) == lang.DepFixed {
					x.words = append(x.words, part)
				}
			}
		}
	}
	return x.since(mark)
}

// IsExample reports whether a noun is an example of its head: "such as X", "including X".
func IsExample(tree *lang.Tree, noun int) bool {
	if dep := tree.Tokens[noun].Dep; dep != lang.DepNmod && dep != lang.DepAppos {
		return false
	}
	marker := tree.Child(noun, lang.DepCase, lang.DepAdvmod)
	return isExampleMarker(tree.Word(marker)) || tree.Word(marker) == "as" && tree.Word(marker-1) == "such"
}

// isTitle is true of "physicist" in "the physicist Marie Curie", and false of "Mr." and "Inc.".
func (x *Extractor) isTitle(noun int) bool {
	word := x.tree.Word(noun)
	return noun < x.tree.Head(noun) && len(word) > 3 && word[len(word)-1] != '.'
}
