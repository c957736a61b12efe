package lesson

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"espalier/internal/language"
	"espalier/internal/language/vocab"
	"espalier/internal/language/wordnet"
)

// jargon is wording of papers and manuals, from places in their text that leave no doubt about its tags.
type jargon struct {
	// verbs are transitive and could be plural nouns: "returns", "controls".
	verbs []string
	// compounds are two or three nouns: "query plan".
	compounds []string
	// symbols are names such as "pg_dump" and "IL6", and abbreviations are those given in brackets.
	symbols, abbreviations []string
}

var (
	sureVerb         = regexp.MustCompile(`\b(?:[Ii]t|which|This|also) ([a-z]{3,}s) (?:the|an?) `)
	sureCompound     = regexp.MustCompile(`\b(?:[Tt]he|[Aa]n?|[Ee]ach) ((?:[a-z]{3,} ){2,3})(?:is|was|has|of) `)
	sureSymbol       = regexp.MustCompile(` ([A-Za-z]+(?:_[a-z_]+|[0-9][0-9A-Za-z]*|[A-Z][a-z]+))[ ,]`)
	sureAbbreviation = regexp.MustCompile(`[a-z] \(([A-Z]{2,5})\)`)
)

func findJargon(texts []string) jargon {
	find := func(pattern *regexp.Regexp, keeps func(string) bool) []string {
		found := map[string]bool{}
		for _, text := range texts {
			for _, match := range pattern.FindAllStringSubmatch(text, -1) {
				found[strings.TrimSpace(match[1])] = true
			}
		}
		return slices.DeleteFunc(slices.Sorted(maps.Keys(found)), func(words string) bool { return !keeps(words) })
	}
	all := func(string) bool { return true }
	return jargon{
		verbs: find(sureVerb, func(word string) bool {
			return !strings.HasSuffix(word, "ss") && len(wordnet.Bases(word, wordnet.Verb)) > 0 && len(wordnet.Bases(word, wordnet.Noun)) > 0
		}),
		compounds: find(sureCompound, func(words string) bool {
			return !slices.ContainsFunc(strings.Fields(words), func(word string) bool {
				return language.IsFunctionWord(word) || strings.HasSuffix(word, "s") && !strings.HasSuffix(word, "ss") ||
					!wordnet.Has(word, wordnet.Noun) || wordnet.Has(word, wordnet.Adjective)
			})
		}),
		symbols: find(sureSymbol, all), abbreviations: find(sureAbbreviation, all),
	}
}

// Technical gives variants of about a share of the sentences in the wording of papers and manuals,
// where only its place tells a verb from the end of a long name.
func (v Varier) Technical(sentences []Sentence, share float64) []Sentence {
	return v.vary(sentences, share, v.compound, v.compound, v.symbolise, v.abbreviate, v.predicate, v.predicate, v.describe)
}

// compound puts a compound in a noun's place.
func (v Varier) compound(p phrase, at int) phrase {
	name := v.phrase(pick(v.random, v.compounds...), p[at].Tag == language.NNS)
	if name == nil {
		return nil
	}
	return replaceNoun(p, at, name)
}

func (v Varier) symbol(from []string, dep language.Dep, head *node) *node {
	form, tag := pick(v.random, from...), language.NN
	if vocab.ShapeOf(form).IsCapitalised() {
		tag = language.NNP
	}
	return newNode(form, tag, dep, head)
}

// symbolise puts a symbol before a common noun, or in the place of a proper one.
func (v Varier) symbolise(p phrase, at int) phrase {
	noun := p[at]
	switch {
	case p.child(noun, language.DepCompound, language.DepFlat, language.DepAppos) != nil:
		return nil
	case noun.Tag == language.NNP:
		noun.Word = v.symbol(v.symbols, noun.Dep, nil).Word
		return p
	case noun.Tag.IsProper() || at == 0:
		return nil
	}
	return slices.Insert(p, at, v.symbol(v.symbols, language.DepCompound, noun))
}

// abbreviate follows a compound with an abbreviation in brackets.
func (v Varier) abbreviate(p phrase, at int) phrase {
	if v.end(p, at) != at+1 || p.child(p[at], language.DepCompound, language.DepAmod) == nil {
		return nil
	}
	short := v.symbol(v.abbreviations, language.DepAppos, p[at])
	return v.setOff(p, at+1, phrase{short}, short, true)
}

// predicate gives a subject a verb that could be a noun.
func (v Varier) predicate(p phrase, at int) phrase {
	subject, verb := p[at], p[at].head
	if subject.Dep != language.DepNsubj || !isPlainlyTransitive(p, verb) || p.child(subject, language.DepConj) != nil {
		return nil
	}
	verb.Form, verb.Tag = pick(v.random, v.verbs...), language.VBZ
	if subject.Tag.IsPlural() {
		verb.Form, verb.Tag = wordnet.Bases(verb.Form, wordnet.Verb)[0], language.VBP
	}
	return p
}

func isPlainlyTransitive(p phrase, verb *node) bool {
	isFinite := verb != nil && (verb.Tag == language.VBZ || verb.Tag == language.VBP || verb.Tag == language.VBD)
	return isFinite && p.child(verb, language.DepObj) != nil &&
		p.child(verb, language.DepConj, language.DepXcomp, language.DepIobj, language.DepCompoundPrt) == nil
}

// describe leaves out the subject, as a reference manual does: "Returns the number of rows."
func (v Varier) describe(p phrase, at int) phrase {
	verb := p[at].head
	if p[at].Dep != language.DepObj || verb.head != nil || !isPlainlyTransitive(p, verb) {
		return nil
	}
	rest := p[slices.Index(p, verb):]
	if slices.ContainsFunc(rest[1:], func(n *node) bool { return !slices.Contains(rest, n.head) }) {
		return nil
	}
	verb.Form, verb.Tag = pick(v.random, v.verbs...), language.VBZ
	return rest
}
