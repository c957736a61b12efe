package isa

import (
	"slices"
	"strings"

	bg "espalier/internal/background"
	"espalier/internal/lexicon"
	"espalier/internal/taxonomy"
	"espalier/internal/wordnet"
)

// settleKinds makes classes of the capitalised names that are kinds all the same: Snowy Owl, Tyrannosaurus, AIDS.
func (w *Weighing) settleKinds() {
	best := map[taxonomy.Node]*Pair{}
	for _, pair := range w.Pairs {
		if other := best[pair.Member]; w.graph.IsName(pair.Member) && (other == nil || pair.Probability > other.Probability) {
			best[pair.Member] = pair
		}
	}
	for node, pair := range best {
		if label := w.graph.Label(node); label != strings.ToLower(label) && w.namesKind(pair) {
			w.graph.SetIndividual(node, false)
			w.graph.Relabel(node, w.kindLabel(pair, label))
		} else if namesPlace(label, pair.best.classSense) && w.value(pair.Mentions[0], bg.MemberPOS) != "nns" {
			w.graph.SetIndividual(node, true)
		}
	}
}

// namesKind reports whether the class is one whose named members are kinds. A pet's name is the exception.
func (w *Weighing) namesKind(pair *Pair) bool {
	class := pair.best.classSense
	if class == wordnet.NoSynset {
		class, _ = w.graph.Sense(pair.Class)
	}
	if class == wordnet.NoSynset {
		return w.value(pair.Mentions[0], bg.MemberEntity) == "none" || w.value(pair.Mentions[0], bg.MemberEntity) == "misc" && w.OnlyEndsInClass(pair)
	}
	if lexicon.IsLiving(class) || class.IsA(wordnet.ByName("organism.n.01")) && !class.IsA(wordnet.ByName("person.n.01")) {
		return slices.ContainsFunc(pair.Mentions, func(m *Mention) bool {
			return w.value(m, bg.MemberEntity) != "person" || w.value(m, bg.MemberDeterminer) != "none" || w.value(m, bg.ClassCarrier) != "none"
		}) || isLatin(w.graph.Label(pair.Member))
	}
	switch class.Lexname() {
	case "noun.substance", "noun.food", "noun.body":
		return true
	}
	return class.IsA(wordnet.ByName("physical_condition.n.01")) || class.IsA(wordnet.ByName("agent.n.03"))
}

// kindLabel drops the capitals of a title, and those that only opened a sentence.
func (w *Weighing) kindLabel(pair *Pair, label string) string {
	words := strings.Split(label, " ")
	if len(words) == 1 {
		onlyOpens := !slices.ContainsFunc(pair.Mentions, func(m *Mention) bool { return w.value(m, bg.MemberOrthography) == "upperInitial" })
		if onlyOpens && label[1:] == strings.ToLower(label[1:]) && !(lexicon.IsLiving(pair.best.classSense) && isLatin(label)) {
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

func isLatin(name string) bool {
	return slices.ContainsFunc([]string{"us", "um", "a", "ae", "is", "es", "on", "ops", "yx", "ex", "er", "as"}, func(ending string) bool {
		return strings.HasSuffix(name, ending)
	})
}

// namesPlace is true of "Aragón river", which is one thing though its noun has no capital.
func namesPlace(label string, class wordnet.Synset) bool {
	first, _, _ := strings.Cut(label, " ")
	return class != wordnet.NoSynset && sort(class) == "place" && slices.ContainsFunc(class.Children(), wordnet.Synset.IsInstance) &&
		first != strings.ToLower(first) && !wordnet.Has(strings.ToLower(first), wordnet.Adjective)
}
