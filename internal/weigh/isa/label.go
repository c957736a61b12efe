package isa

import (
	"slices"
	"strings"

	"espalier/internal/ontology/lexicon"
	bg "espalier/internal/read/predicate"
)

// ClassLabel drops from the name of a class the capitals of a title, and those that only opened a sentence.
func (w *Weighing) ClassLabel(pair *Pair) string {
	label := w.graph.Label(pair.Member)
	words := strings.Split(label, " ")
	if len(words) == 1 {
		onlyOpens := !slices.ContainsFunc(pair.Mentions, func(m *Mention) bool { return w.value(m, bg.MemberOrthography) == "upperInitial" })
		isGenus := lexicon.IsLiving(pair.best.classSense) && !lexicon.IsEnglish(strings.ToLower(label))
		// The capital of "X-chromosome" or "B12" is a symbol.
		isSymbol := strings.IndexAny(label, "-0123456789") == 1
		if onlyOpens && label[1:] == strings.ToLower(label[1:]) && !isGenus && !isSymbol {
			return strings.ToLower(label)
		}
		return label
	}
	if last := words[len(words)-1]; last == strings.ToLower(last) || !lexicon.IsCommonWord(strings.ToLower(last)) || len(last) <= len("II") {
		return label
	}
	for i, word := range words {
		lower := strings.ToLower(word)
		first, _, _ := strings.Cut(lower, "-")
		nextIsName := i+2 < len(words) && !lexicon.IsCommonWord(strings.ToLower(words[i+1]))
		if lexicon.IsCommonWord(first) && word != strings.ToUpper(word) && !nextIsName {
			words[i] = lower
		}
	}
	return strings.Join(words, " ")
}
