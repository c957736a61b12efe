package phrase

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	lang "espalier/internal/language"
	"espalier/internal/language/vocab"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
)

// shouts reports whether a sentence's capitals are a matter of style.
func shouts(sentence *lang.Sentence) bool {
	return sentence.Block == lang.Heading || len(sentence.Tokens) > 2 &&
		!slices.ContainsFunc(sentence.Tokens, func(token lang.Token) bool { return strings.ContainsFunc(token.Form, unicode.IsLower) })
}

// opensSentence reports whether only marks stand before a token.
func (s *Sentence) opensSentence(i int) bool {
	const mostMarks = 3
	return i >= 0 && i <= mostMarks && !slices.ContainsFunc(s.Words[:i], hasLetter)
}

// followsLabel is true of the first word after "Objective:" or "Main results:".
func (s *Sentence) followsLabel(i int) bool {
	const longestLabel = 4
	return i > 1 && i <= longestLabel+1 && s.Word(i-1) == ":"
}

// cased gives a token in the case that it would have in the middle of a plain sentence.
func (s *Sentence) cased(i int) string {
	form, lower := s.Tokens[i].Form, s.Word(i)
	if form == lower {
		return form
	}
	if isAllCapitals(form) && utf8.RuneCountInString(form) > 1 {
		if !s.isShouted(i) {
			return form
		}
		form = capitalise(lower)
	} else if !s.shouts && !s.opensSentence(i) && !s.followsLabel(i) || form != capitalise(lower) || len(form) == 1 && s.Tag(i) != lang.DT {
		return form
	} else if strings.ContainsAny(form, "0123456789_") {
		return form
	}
	if s.keepsCapital(i) {
		return form
	}
	return lower
}

// isShouted tells a word in capitals from an abbreviation.
func (s *Sentence) isShouted(i int) bool {
	form := s.Tokens[i].Form
	if strings.ContainsFunc(form, unicode.IsDigit) {
		return false
	}
	if _, found := s.document.lexicon.Term(form); found {
		return false
	}
	if s.shouts && lexicon.IsEnglish(s.Word(i)) {
		senses := wordnet.Senses(s.Word(i))
		return len(senses) == 0 || lexicon.IsCommonWord(s.Word(i)) || !slices.Contains(senses[0].Words(), form)
	}
	// In "LEOPARD syndrome" the capitals are the name's.
	if !s.shouts && s.Tag(i+1) == lang.NN && s.Tokens[i+1].Form == s.Word(i+1) {
		return false
	}
	if lexicon.IsAbbreviation(form) || s.shouts {
		return !lexicon.IsAbbreviation(form)
	}
	// A keyword such as ON CONFLICT has its like beside it.
	isShort := func(j int) bool {
		return j >= 0 && j < len(s.Tokens) && len(s.Word(j)) > 1 && lexicon.IsAbbreviation(s.Tokens[j].Form)
	}
	return !isShort(i-1) && !isShort(i+1) && (lexicon.IsCommonWord(s.Word(i)) || lexicon.IsEnglish(s.Word(i)) && len(form) > len("UNESCO"))
}

// keepsCapital decides for a word whose capital says nothing, from the rest of the document, WordNet and its tag.
func (s *Sentence) keepsCapital(i int) bool {
	word, tag := s.Word(i), s.Tag(i)
	beforeProper := s.Tag(i+1).IsProper() && lang.IsCapitalised(s.Tokens[i+1].Form)
	joinsProper := !s.shouts && (beforeProper || s.Tag(i+1) == lang.POS && tag.IsProper())
	switch {
	case s.isEpithet(i + 1), tag == lang.NNP && lang.IsDigits(s.Word(i+1)) && s.document.capitalises(word):
		return true
	case s.Tag(i+1).IsNoun() && s.isIndex(i+1) && namesMaterial(word) && lexicon.IsCommonWord(word):
		return false
	case !s.shouts && s.isInTitleCase(i+1) && (tag.IsNoun() || tag.IsAdjective() || tag == lang.VBN):
		return true
	case joinsProper && (tag.IsProper() || !lexicon.IsCommonWord(word)):
		return true
	case opensCommonName(word, s.Word(i+1)):
		return false
	case s.document.lowers(word, s.Tokens[i].Start):
		return tag.IsProper() && s.document.capitalises(word) && (!lexicon.IsCommonWord(word) || isNamedThing(word))
	case s.document.capitalises(word) && (tag.IsProper() || !lexicon.IsCommonWord(word)):
		return true
	case lexicon.IsEnglish(word):
		return !lexicon.IsCommonWord(word) || tag.IsProper() && isNamedThing(word) && !s.shouts
	case isPluralVerb(s.Word(i+1)) || tag.IsPlural():
		return false
	case s.Tag(i+1) == lang.NN && (strings.HasSuffix(word, "al") || strings.HasSuffix(word, "ic")):
		return false
	}
	return tag.IsProper() || s.shouts && tag.IsNoun() || s.Tag(i+1).IsNoun() && strings.HasSuffix(word, "an")
}

// isInTitleCase is true of a common word with a capital, such as the last two of "Generalized Linear Models".
func (s *Sentence) isInTitleCase(i int) bool {
	return i < len(s.Tokens) && len(s.Word(i)) > len("In") && vocab.ShapeOf(s.Tokens[i].Form) == vocab.Title && lexicon.IsCommonWord(s.Word(i))
}

// opensCommonName reports whether WordNet writes two words as one name in lower case: "white wine".
func opensCommonName(word, next string) bool {
	name := word + " " + next
	senses := wordnet.Senses(name)
	return len(senses) > 0 && slices.Contains(senses[0].Words(), name)
}

// isNamedThing is true of a word that is also one thing's name, as "turkey" and "china" are.
func isNamedThing(word string) bool {
	return slices.ContainsFunc(wordnet.Senses(word), wordnet.Synset.IsInstance)
}

func capitalise(word string) string {
	first, size := utf8.DecodeRuneInString(word)
	return string(unicode.ToUpper(first)) + word[size:]
}
