package phrase

import (
	"slices"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/phrase/choice"
)

// singular gives a noun in natural case, and in the singular if it is a plural.
func (s *Sentence) singular(i int) string {
	word := s.cased(i)
	base := s.baseForm(i)
	if base == s.Word(i) || !s.isPlural(i, base) {
		return word
	}
	return lang.InCaseOf(word, base)
}

// baseForm gives, in lower case, the singular that a word has if it is a plural.
func (s *Sentence) baseForm(i int) string {
	token, lower := &s.Tokens[i], s.Word(i)
	lemma := strings.ToLower(token.Lemma)
	if !strings.HasSuffix(token.Form, "s") && !s.shouts {
		return s.irregularBase(i)
	}
	if short := strings.TrimSuffix(token.Form, "s"); len(short) > 1 && isAllCapitals(short) && short != token.Form {
		return strings.TrimSuffix(lower, "s")
	}
	// A path such as "spec.containers" is spelled as the code has it.
	if lexicon.HasOneForm(lower) || strings.Contains(lower, ".") && !strings.HasSuffix(lower, ".s") {
		return lower
	}
	if prefix := strings.LastIndexByte(lower, '-') + 1; prefix > 0 {
		return lower[:prefix] + lexicon.Singular(lower[prefix:])
	}
	switch {
	case lemma == lower || (strings.HasSuffix(lower, "ves") || strings.HasSuffix(lower, "pses")) && lexicon.IsEnglish(lower):
		return lexicon.Singular(lower)
	case wordnet.Has(lemma, wordnet.Noun), !lexicon.IsEnglish(lower) && strings.HasSuffix(lower, "es") && !strings.HasSuffix(lower, "ses"):
		return lemma
	}
	return lexicon.Singular(lower)
}

// irregularBase knows only WordNet's words: "tucuxi" is no plural of "tucuxus", nor "otitis media" of anything.
func (s *Sentence) irregularBase(i int) string {
	token, lower := &s.Tokens[i], s.Word(i)
	base := lexicon.Singular(lower)
	if base == lower || lower == "data" || strings.HasSuffix(s.Word(i-1), "is") && s.Tag(i-1).IsNoun() {
		return lower
	}
	if token.Tag.IsPlural() || isPluralVerb(s.Word(i+1)) && s.opensSentence(i) || !token.Tag.IsNoun() {
		return base
	}
	// Plurals such as "bacteria" are often tagged as singulars.
	mayBeOwnName := token.Tag.IsProper() && lang.IsCapitalised(s.cased(i))
	if !mayBeOwnName && (!wordnet.Has(lower, wordnet.Noun) || slices.ContainsFunc(wordnet.Senses(base), lexicon.IsLiving)) {
		return base
	}
	return lower
}

var isPluralVerb = lang.WordSet(`are were have`)

// isPlural leaves to the model every word in -s that the dictionary does not settle: "kOps", "GadgetSets", "measles", "Alps".
func (s *Sentence) isPlural(i int, base string) bool {
	lower := s.Word(i)
	isOwnEntry, hasBase := wordnet.Has(lower, wordnet.Noun), wordnet.Has(base, wordnet.Noun)
	if !strings.HasSuffix(lower, "s") || hasBase && !isOwnEntry && s.cased(i) == lower {
		return true
	}
	word, single := s.traits(i), s.document.traits.Of(base)
	known, casing := flags(isOwnEntry, hasBase), s.casing(i)
	c := &s.asked
	c.Reset()
	c.Ranks = [...]int32{word.rank, single.rank, 0}
	c.AddWording(known, 0)
	c.AddWording(word.key, 0)
	c.AddWording(word.endings[0], 0)
	c.AddWording(word.endings[1], 0)
	c.AddWording(word.endings[2], 0)
	c.AddWording(word.topic, known)
	c.AddWording(single.topic, casing&^1)
	c.AddWording(casing, known)
	c.AddWording(min(word.rarity, 1)<<1|min(single.rarity, 1), known)
	c.AddWording(uint32(min(max(int(word.rarity)-int(single.rarity), -3), 3)), min(word.rarity, single.rarity, 1))
	c.AddWording(word.usualCase, casing&^1)
	c.AddWording(s.casing(i-1), casing)

	singulars, plurals := s.document.count(folded(base)), s.document.count(folded(lower))
	article := s.Child(i, lang.DepDet, lang.DepNummod)
	c.AddContext(0, 0)
	c.AddContext(uint32(s.Tag(i)), 0)
	c.AddContext(uint32(s.Tag(i)), casing)
	c.AddContext(uint32(s.Tokens[i].Entity), 0)
	c.AddContext(min(singulars, 2), known)
	c.AddContext(min(singulars, 1), casing&^1)
	c.AddContext(min(singulars, 1), size(plurals))
	c.AddContext(s.traits(article).key, 0)
	c.AddContext(s.agreement(i), 0)
	c.AddContext(flags(singulars > 0, article != lang.None, single.rank > 0), casing&^1)
	c.AddContext(s.conjunctNumber(i), known)
	c.AddContext(s.document.verbsAfter(lower), 0)
	c.AddContext(uint32(s.Tag(i-1)), casing)
	c.AddContext(flags(slices.ContainsFunc(wordnet.Senses(base), lexicon.IsLiving), s.isEpithet(i)), casing&^1)
	return s.ask(choice.Plural, i, i, i) > 0
}

// conjunctNumber is 1 for a noun that is listed with a singular, 2 with a plural, and else 0.
func (s *Sentence) conjunctNumber(i int) uint32 {
	other := s.Child(i, lang.DepConj)
	if s.Tokens[i].Dep == lang.DepConj {
		other = s.Head(i)
	}
	if !s.Tag(other).IsNoun() {
		return 0
	}
	return 1 + flags(strings.HasSuffix(s.Word(other), "s"))
}

// agreement is 1 for a subject whose verb is singular, 2 if that is plural, and else 0.
func (s *Sentence) agreement(i int) uint32 {
	verb := s.SkipBrackets(i + 1)
	if dep := s.Tokens[i].Dep; dep != lang.DepNsubj && dep != lang.DepNsubjPass || s.Child(i, lang.DepConj) != lang.None {
		return 0
	}
	switch {
	case s.Tag(verb) == lang.VBZ || s.Word(verb) == "was":
		return 1
	case s.Tag(verb) == lang.VBP || s.Word(verb) == "were":
		return 2
	}
	return 0
}

// verbsAfter says whether a document follows a word with a singular verb, and whether with a plural one.
func (d *Document) verbsAfter(word string) uint32 {
	return flags(d.countPair(word, "is")+d.countPair(word, "was") > 0, d.countPair(word, "are")+d.countPair(word, "were") > 0)
}

// keepsPlural is true of a name that is known only as it is written: "the United States", "degrees of freedom".
func (s *Sentence) keepsPlural(written, singular string) bool {
	if _, found := s.document.lexicon.Term(lexicon.Key(singular)); found {
		return false
	}
	if _, found := s.document.lexicon.Term(lexicon.Key(written)); found {
		return true
	}
	if !strings.Contains(written, " ") {
		return false
	}
	senses := lexicon.WordNetSenses(written)
	return len(senses) > 0 && (senses[0].IsInstance() || len(lexicon.WordNetSenses(singular)) == 0)
}
