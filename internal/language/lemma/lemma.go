// Package lemma gives a word's dictionary form from its spelling and tag. It tries the lemmas that the treebanks give,
// then WordNet's base forms, then the edit that words with the same ending most often take.
package lemma

import (
	"strings"
	"unicode/utf8"

	"espalier/internal/base/packed"
	"espalier/internal/language"
	"espalier/internal/language/vocab"
	"espalier/internal/language/wordnet"
)

// Model is the learned tables. Goroutines may share it.
type Model struct {
	keys   packed.Words
	values packed.Lists[byte]
	words  *vocab.Vocabulary
}

// Open reads what Pack wrote.
func Open(data string, words *vocab.Vocabulary) *Model {
	file := packed.Open(data)
	return &Model{packed.OpenWords(file, "keys"), packed.OpenLists[byte](file, "values"), words}
}

func (m *Model) find(key string) (value string, found bool) {
	number := m.keys.Find(key)
	return string(m.values.At(int(number))), number > 0
}

// Of gives a lemma.
func (m *Model) Of(form string, tag language.Tag) string {
	form = strings.ReplaceAll(form, "’", "'")
	if lemma, found := m.find(WordKey(form, tag)); found {
		return lemma
	}
	if tag == language.CD && len(form) > 4 && vocab.ShapeOf(form) == vocab.Digits {
		return strings.ReplaceAll(form, ",", "")
	}
	lemma := strings.ToLower(form)
	if pos, inflected := Inflection(tag); inflected {
		lemma = m.base(lemma, tag, pos)
	}
	casing, _ := m.find(CaseKey(form, tag, m.words))
	return Recase(lemma, form, casing)
}

// Inflection says whether a tag is of an inflected form, and of what.
func Inflection(tag language.Tag) (pos wordnet.POS, inflected bool) {
	switch {
	case tag.IsPlural():
		return wordnet.Noun, true
	case tag.IsVerb():
		return wordnet.Verb, tag != language.VB && tag != language.VBP
	case tag == language.JJR || tag == language.JJS || tag == language.RBR || tag == language.RBS:
		return wordnet.Adjective, true
	}
	return 0, false
}

// The ways to capitalise a lemma. The empty string leaves it in lower case.
const (
	AsWritten   = "="
	Capitalised = "T"
)

// Recase capitalises a lemma that is in lower case.
func Recase(lemma, form, casing string) string {
	switch casing {
	case Capitalised:
		_, size := utf8.DecodeRuneInString(lemma)
		return strings.ToUpper(lemma[:size]) + lemma[size:]
	case AsWritten:
		for at, r := range form {
			rest, same := strings.CutPrefix(lemma, strings.ToLower(string(r)))
			if !same {
				return form[:at] + lemma
			}
			lemma = rest
		}
		return form + lemma
	}
	return lemma
}
