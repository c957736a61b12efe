package isa

import (
	"slices"
	"strings"

	"espalier/internal/engine/logistic"
	"espalier/internal/language/encoder"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	bg "espalier/internal/read/predicate"
	"espalier/internal/weigh/taxonomy"
)

// shown lists the attributes of a pair's best mention that the scorer sees for itself.
var shown = [...]bg.Attribute{
	bg.Pattern, bg.Link, bg.Rival, bg.Siblings, bg.Tense, bg.Reach, bg.InWordNet, bg.MemberEntity, bg.MemberDeterminer, bg.MemberPOS,
	bg.MemberOrthography, bg.MemberComplement, bg.MemberModifier, bg.MemberReference, bg.ClassCarrier, bg.ClassComplement, bg.ClassDeterminer,
	bg.ClassDependency, bg.ClassPOS, bg.Outdone,
}

// Summarise gives the scorer, as features, what the sentences say of a pair and how surely they mean its class.
func (w *Weighing) Summarise(pair *Pair, v *logistic.Vector) {
	best := pair.Mentions[0]
	v.Add(pair.Stated, "said/probability")
	if w.isOwnHead(best) {
		v.Add(pair.Stated, "said/probability by ending")
	} else {
		v.Add(pair.Stated, "said/probability by statement")
		v.Flag("said/family=", family(w.value(best, bg.Pattern)))
	}
	for _, attribute := range shown {
		v.Flag("said/", attribute.Name(), "=", w.value(best, attribute))
	}
	var said tally
	denials := 0
	for _, m := range pair.Mentions {
		if m.denied {
			denials++
		} else if m.rule != refused && !w.isOwnHead(m) {
			said.add(m)
		}
	}
	v.Add(float64(len(said.wordings)), "said/sentences")
	v.Add(float64(len(said.documents)), "said/documents")
	v.Add(float64(denials), "said/denials")
	if best.rule != refused {
		v.Add(w.model.Rules[best.rule].Precision(), "rule/built in")
	}
	if own := w.own.ruleOf(pair); own != nil {
		v.Add(own.Precision(), "rule/learned here")
	} else if w.own.model != nil && w.isSaid(pair) {
		v.Add(-1, "rule/learned here")
	}
	w.summariseRoute(pair, v)
	if w.isSaid(pair) {
		w.describeTraps(pair, v)
	}
}

func (w *Weighing) summariseRoute(pair *Pair, v *logistic.Vector) {
	phrase, member := &w.classes[pair.best.class], &w.members[pair.best.member]
	v.Flag("sense/route=", routeNames[pair.route])
	v.Add(pair.fit*pair.classProbability, "sense/fit")
	v.Add(float64(pair.words), "sense/words placed")
	v.Add(float64(wordCount(phrase.key)-pair.words), "sense/words left")
	v.Add(float64(len(phrase.senses)), "sense/senses of the class word")
	v.Add(w.own.byClass[pair.Class].lean(), "sense/known members hold")
	v.FlagIf(w.graph.MeansOther(pair.Member, member.mention.Name), "sense/member means other")
	if name := w.graph.Label(pair.Member); w.isSaid(pair) {
		model := encoder.Default()
		v.Add(float64(encoder.Dot(model.Quick(name), model.Quick(phrase.key))), "said/likeness to the class's word")
	}
	if meant := w.ClassSense(pair); meant != wordnet.NoSynset && pair.best.classSense != wordnet.NoSynset {
		v.Add(1-wordnet.WuPalmer(meant, pair.best.classSense), "sense/distance from the class")
	}
	if !w.graph.LinksBySense() && w.graph.IsTerm(pair.Class) {
		said := phrase.ending
		if words := strings.Fields(phrase.key); pair.route == named {
			said = strings.Join(words[len(words)-min(pair.words, len(words)):], " ")
		}
		v.FlagIf(pair.route == named && said != lexicon.SingularKey(w.graph.Label(pair.Class)), "sense/class named by a synonym")
		v.FlagIf(w.scope.Lexicon.IsShortened(ontology.TermID(pair.Class), said), "sense/class named in part")
	}
}

// Senses gives the WordNet senses in which a pair's best sentence seems to use its two names.
func (pair *Pair) Senses() (member, class wordnet.Synset) {
	return pair.best.memberSense, pair.best.classSense
}

// ClassSense gives the sense of a pair's class. If the ontology may mean it in several, the sentence chooses.
func (w *Weighing) ClassSense(pair *Pair) wordnet.Synset {
	if w.graph.IsTerm(pair.Class) && slices.Contains(w.scope.Lexicon.Senses(ontology.TermID(pair.Class)), pair.best.classSense) {
		return pair.best.classSense
	}
	sense, _ := w.graph.Sense(pair.Class)
	return sense
}

// Vouched gives the precision of the rule that accepts a pair, if a person wrote that rule.
// If a person pinned the class's word, it gives how surely the sentences state the pair. Else it gives 0.
func (w *Weighing) Vouched(pair *Pair) float64 {
	if best := pair.Mentions[0]; best.Accepted() && w.model.Rules[best.rule].Written {
		return w.model.Rules[best.rule].Precision()
	}
	if pair.route == pinned && w.isSaid(pair) {
		return pair.Stated
	}
	return 0
}

// Phrase gives the key of the words by which a pair's best sentence names the class.
func (w *Weighing) Phrase(pair *Pair) string { return w.classes[pair.best.class].key }

// Members counts the names that sentences put under a name.
func (w *Weighing) Members(node taxonomy.Node) int { return w.corpus.asClass[w.graph.Key(node)] }

// Manner gives the pattern of a pair's best sentence, and the id of the rule that accepts it, or nothing.
func (w *Weighing) Manner(pair *Pair) (pattern, rule string) {
	best := pair.Mentions[0]
	if best.rule != refused {
		rule = w.model.Rules[best.rule].ID
	}
	return w.value(best, bg.Pattern), rule
}
