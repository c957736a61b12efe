package phrase

import (
	"slices"

	lang "espalier/internal/language"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
)

// recoverAbbreviations makes nouns of the ontology's abbreviations that spell common words: ALL, US, WHO.
func (s *Sentence) recoverAbbreviations() {
	for i := range s.Tokens {
		if token := &s.Tokens[i]; !s.shouts && !token.Tag.IsNoun() && len(token.Form) > 1 && isAllCapitals(token.Form) {
			if _, found := s.document.lexicon.Term(token.Form); found {
				token.Tag, token.Lemma = lang.NNP, token.Form
			}
		}
	}
}

// recoverNumber takes back the number of "55 Cancri", where it was tagged as that of an item in a list.
func (s *Sentence) recoverNumber() {
	if s.Tag(0) == lang.LS && lang.IsDigits(s.Word(0)) && s.Tag(1) == lang.NNP {
		s.Tokens[0].Tag = lang.CD
	}
}

// recoverClass takes back the "Fungi" of "Fungi such as", where its capital made it a proper name.
func (s *Sentence) recoverClass() {
	if s.Tag(0).IsProper() && s.Word(1) == "such" && !isSymbol(s.Tokens[0].Form) && lexicon.Singular(s.Word(0)) != s.Word(0) {
		s.Tokens[0].Tag, s.Tokens[0].Lemma = lang.NNS, lexicon.Singular(s.Word(0))
		s.Tokens[0].Form = s.Word(0)
	}
}

// recoverListed makes a noun of an unknown word that is listed with one and modifies none.
func (s *Sentence) recoverListed() {
	for i := range s.Tokens {
		token, next := &s.Tokens[i], s.Tag(i+1)
		isListed := token.Dep == lang.DepConj && s.Tag(s.Head(i)).IsNoun() && (token.Tag.IsAdverb() || token.Tag.IsAdjective())
		if isListed && !next.IsNoun() && !next.IsAdjective() && s.Word(i+1) != "-" && isWord(s.Word(i)) && !lexicon.IsEnglish(s.Word(i)) {
			token.Tag, token.Lemma = lang.NN, token.Form
		}
	}
}

// recoverVerb finds the verb of a sentence that seems to have none, where it was taken for the end of a compound:
// "Birds such as the petrel nest on cliffs."
func (s *Sentence) recoverVerb() {
	if s.Word(len(s.Tokens)-1) != "." || slices.ContainsFunc(s.Tokens, func(token lang.Token) bool {
		return token.Tag.IsFinite() || token.Tag == lang.VB
	}) {
		return
	}
	for i := 1; i < len(s.Tokens); i++ {
		token, next := &s.Tokens[i], s.Tag(i+1)
		isLink := next == lang.IN && s.Word(i+1) != "of"
		opensRest := next == lang.DT || isLink || next.IsAdverb() || next == lang.JJ && s.Word(i+1) != "such"
		followsUnknown := s.Tag(i-1) == lang.JJ && !lexicon.IsEnglish(s.Word(i-1))
		mayBeVerb := (token.Tag == lang.NN || token.Tag == lang.NNS) && wordnet.Has(token.Lemma, wordnet.Verb)
		if mayBeVerb && (s.Tag(i-1).IsNoun() || followsUnknown) && (opensRest || !wordnet.Has(token.Lemma, wordnet.Noun)) {
			if token.Tag = lang.VBP; followsUnknown {
				s.Tokens[i-1].Tag = lang.NN
			}
			return
		}
	}
}
