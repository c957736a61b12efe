package read

import (
	"slices"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/pattern"
	"espalier/internal/read/phrase"
)

// modifierKinds runs from the words that most surely make a name to those that least do.
var modifierKinds = [...]string{
	"eponym", "naming", "hyphenated", "rare", "proper", "relational", "classifying", "noun", "participle", "describing",
}

// modifier says what kind of word is least like part of a name, among those that WordNet does not have with the rest.
func modifier(s *phrase.Sentence, member pattern.Member, name *phrase.Name) string {
	switch {
	case name.Possessed:
		return "owner"
	case name.Whole || !strings.Contains(name.Name, " ") || name.Reference != phrase.Spelled || name.From >= member.Head || name.Latin:
		if name.Trimmed {
			return "trimmed"
		}
		return none
	}
	worst, token := 0, name.From
	for word := range strings.FieldsSeq(strings.TrimSuffix(name.Name, name.Ending)) {
		if token >= member.Head {
			break
		}
		first := token
		for s.Touches(token) && token < member.Head {
			token++
		}
		worst = max(worst, slices.Index(modifierKinds[:], modifierKind(s, first, token, word, name)))
		token++
	}
	return modifierKinds[worst]
}

// modifierKind sorts the word that spans the tokens from first to last.
func modifierKind(s *phrase.Sentence, first, last int, word string, name *phrase.Name) string {
	const several = 3
	lower, tag := strings.ToLower(word), s.Tag(last)
	all, alike := phrase.NamesFormed(lower, name.Sense)
	switch {
	case strings.HasSuffix(word, "'s"):
		return "eponym"
	case tag.IsAdverb() || tag == lang.CD:
		return "describing"
	case alike >= several:
		return "naming"
	case last > first:
		return "hyphenated"
	case word != lower:
		return "proper"
	case !lexicon.IsCommonWord(lower):
		return "rare"
	case tag.IsNoun():
		return "noun"
	case tag.IsVerb() || strings.HasSuffix(lower, "ed") || strings.HasSuffix(lower, "ing"):
		return "participle"
	case slices.ContainsFunc([]string{"al", "ic", "ar", "ary", "oid", "ine", "ian", "ory"},
		func(suffix string) bool { return strings.HasSuffix(lower, suffix) }):
		return "relational"
	case alike > 0 || all >= several:
		return "classifying"
	}
	return "describing"
}
