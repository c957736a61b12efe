package isa

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"espalier/internal/base/parallel"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
	bg "espalier/internal/read/predicate"
	"espalier/internal/weigh/taxonomy"
)

// settleKinds makes classes of the capitalised names that are kinds all the same: Snowy Owl, Tyrannosaurus, AIDS.
func (w *Weighing) settleKinds(ctx context.Context) {
	// The first pair of each name stands for it.
	kindLabels, individual := make([]string, len(w.Pairs)), make([]bool, len(w.Pairs))
	_ = parallel.For(ctx, w.jobs, len(w.Pairs), func(i int) {
		pair := w.Pairs[i]
		if pair != pair.others[0] || !w.graph.IsName(pair.Member) {
			return
		}
		pair = slices.MaxFunc(pair.others, func(a, b *Pair) int { return cmp.Compare(a.Probability, b.Probability) })
		if label := w.graph.Label(pair.Member); label != strings.ToLower(label) && w.namesKind(pair) {
			kindLabels[i] = w.kindLabel(pair, label)
		} else {
			individual[i] = w.namesOneThing(pair, label)
		}
	})
	for i, pair := range w.Pairs {
		if kindLabels[i] != "" {
			w.graph.Relabel(pair.Member, kindLabels[i])
		}
		if kindLabels[i] != "" || individual[i] {
			w.graph.SetIndividual(pair.Member, individual[i])
		}
	}
}

// senseOfClass gives the sense of the sentence's class word or, if that is unknown or only akin to the class, the class's.
func (w *Weighing) senseOfClass(pair *Pair) wordnet.Synset {
	if pair.best.classSense != wordnet.NoSynset && pair.route != viaMembers {
		return pair.best.classSense
	}
	for _, class := range append([]taxonomy.Node{pair.Class}, w.graph.Ancestors(pair.Class)...) {
		if sense, _ := w.graph.Sense(class); sense != wordnet.NoSynset {
			return sense
		}
		// What stands above a concept need not be its kind.
		if w.graph.IsTerm(class) && w.scope.Ontology.Terms[class].Concept {
			break
		}
	}
	return pair.best.classSense
}

// namesKind reports whether the class is one whose named members are kinds. A pet's name is the exception.
func (w *Weighing) namesKind(pair *Pair) bool {
	class := w.senseOfClass(pair)
	if class == wordnet.NoSynset {
		return w.value(pair.Mentions[0], bg.MemberEntity) == "none" || w.value(pair.Mentions[0], bg.MemberEntity) == "misc" && w.OnlyEndsInClass(pair)
	}
	if lexicon.IsLiving(class) || class.IsA(wordnet.ByName("organism.n.01")) && !class.IsA(wordnet.ByName("person.n.01")) {
		return slices.ContainsFunc(pair.Mentions, func(m *Mention) bool {
			return w.value(m, bg.MemberEntity) != "person" || w.value(m, bg.MemberDeterminer) != "none" || w.value(m, bg.ClassCarrier) != "none"
		}) || isLatin(w.graph.Label(pair.Member))
	}
	switch class.Lexname() {
	case "noun.substance", "noun.food", "noun.body", "noun.state":
		return true
	}
	return class.IsA(wordnet.ByName("matter.n.03")) || class.IsA(wordnet.ByName("agent.n.03"))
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

// namesOneThing is true of "Aragón river" and "Upsilon Andromedae b", which are one thing though they end in lower case.
func (w *Weighing) namesOneThing(pair *Pair, label string) bool {
	class := w.senseOfClass(pair)
	if senses := lexicon.WordNetSenses(label); len(senses) == 1 && senses[0].IsInstance() {
		return true
	}
	if class == wordnet.NoSynset || sort(class) != "place" && sort(class) != "group" && sort(class) != "person" || !hasInstances(class) {
		return false
	}
	if slices.ContainsFunc(pair.Mentions, func(m *Mention) bool {
		return w.value(m, bg.MemberPOS) == "nns" || w.value(m, bg.MemberDeterminer) == "a"
	}) {
		return false
	}
	first, _, _ := strings.Cut(label, " ")
	if sort(class) == "person" {
		return lexicon.LastWord(label) != strings.ToLower(lexicon.LastWord(label))
	}
	return first != strings.ToLower(first) && !wordnet.Has(strings.ToLower(first), wordnet.Adjective) || strings.ContainsAny(label, "0123456789")
}

// hasInstances reports whether WordNet names any one thing of a class, or of the class above it.
func hasInstances(class wordnet.Synset) bool {
	return slices.ContainsFunc(append([]wordnet.Synset{class}, class.Parents()...), func(sense wordnet.Synset) bool {
		return slices.ContainsFunc(sense.Children(), wordnet.Synset.IsInstance)
	})
}
