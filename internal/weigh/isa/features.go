package isa

import (
	"math"
	"slices"
	"strconv"

	"espalier/internal/engine/logistic"
	"espalier/internal/language/wordnet"
	bg "espalier/internal/read/predicate"
	"espalier/internal/weigh/taxonomy"
)

// weighed lists the attributes of a pair's best mention that the model weighs, beside the rule that accepted it.
var weighed = [...]bg.Attribute{
	bg.MemberPOS, bg.MemberOrthography, bg.MemberEntity, bg.MemberDependency, bg.MemberDeterminer, bg.MemberComplement,
	bg.MemberWords, bg.MemberModifier, bg.MemberKnown, bg.MemberBreadth, bg.MemberReference, bg.NextPOS, bg.PreviousPOS,
	bg.ClassPOS, bg.ClassDeterminer, bg.ClassComplement, bg.ClassCarrier, bg.ClassModifier,
	bg.InWordNet, bg.Pattern, bg.Link, bg.Place, bg.Rival, bg.Siblings, bg.Tense, bg.Reach,
}

// way parts the features in two, since a name that only ends in its class is judged by other signs than a statement.
func (w *Weighing) way(pair *Pair) string {
	if w.OnlyEndsInClass(pair) {
		return "ends "
	}
	return "said "
}

// Describe gives the evidence for a pair as features. None names a class or a word, so their weights serve any ontology.
func (w *Weighing) Describe(pair *Pair, v *logistic.Vector) {
	w.describeAlone(pair, v)
	w.describeOthers(pair, w.way(pair), v)
}

// describeAlone gives the features that other pairs and the run's new edges do not change. They are scored only once.
func (w *Weighing) describeAlone(pair *Pair, v *logistic.Vector) {
	best, way := pair.Mentions[0], w.way(pair)
	v.Flag(way)
	for _, attribute := range weighed {
		v.Flag(way, attribute.Name(), "=", w.value(best, attribute))
	}
	pattern := family(w.value(best, bg.Pattern))
	v.Flag(way, "known+pattern=", w.value(best, bg.MemberKnown), "+", pattern)
	v.Flag(way, "determiners+pattern=", w.value(best, bg.MemberDeterminer), "+", w.value(best, bg.ClassDeterminer), "+", pattern)
	v.Flag(way, "class+pattern=", w.value(best, bg.ClassPOS), "+", pattern)
	v.Flag(way, "reach+pattern=", w.value(best, bg.Reach), "+", pattern)
	v.Flag(way, "complement+pattern=", w.value(best, bg.ClassComplement), "+", pattern)
	if usage := w.value(best, bg.UsageSimilarity); usage != "none" {
		v.Flag(way, "has usage")
		v.Add(float64(usage[1]-'0')/5-1, way, "usage")
	}
	if best.rule == refused {
		v.Flag(way, "refused")
	} else {
		v.Add(logistic.Logit(w.model.Rules[best.rule].Precision()), way, "rule")
	}
	w.describeMentions(pair, way, v)
	w.describeSenses(pair, way, v)
}

// family groups the patterns that go wrong in the same ways.
func family(name string) string {
	switch name {
	case bg.IsA, bg.ClassedAs, bg.Apposition:
		return "statement"
	case bg.SuchAs, bg.SuchCAs, bg.Including, bg.Especially, bg.Like, bg.ForExample, bg.AndOther, bg.Include:
		return "list"
	}
	return "loose"
}

// describeMentions counts independent evidence. A copied sentence counts once.
func (w *Weighing) describeMentions(pair *Pair, way string, v *logistic.Vector) {
	var said, used tally
	denials, company := 0, 0.0
	for _, m := range pair.Mentions {
		switch {
		case m.denied:
			denials++
		case w.isOwnHead(m):
			used.add(m)
			if w.value(m, bg.MemberReference) == "title" {
				used.note("title")
			}
			if w.value(m, bg.MemberDeterminer) == "the" && w.value(m, bg.MemberDependency) == "nsubj" {
				used.note("subject")
			}
			if w.value(m, bg.Siblings) == "members" {
				used.note("listed")
			}
		case m.rule != refused:
			said.add(m)
			company = max(company, float64(m.listKnown)/(float64(m.listSize)+1))
			said.note(w.value(m, bg.Pattern))
		}
	}
	v.Add(math.Log(max(1, float64(len(said.wordings)))), way, "sentences")
	v.Add(math.Log(max(1, float64(len(said.documents)))), way, "documents")
	v.Add(math.Log(max(1, float64(len(said.signs)))), way, "patterns")
	v.Add(math.Log1p(float64(len(used.wordings))), way, "uses")
	v.Add(math.Log1p(float64(len(used.documents))), way, "using documents")
	for _, sign := range used.signs {
		v.Flag(way, "used as ", sign)
	}
	v.Add(2*company, way, "share of its list that is known")
	v.FlagIf(company >= 0.5, way, "among known members")
	v.Add(float64(denials)/float64(len(pair.Mentions)), "denied")
}

// tally counts distinct sentences, documents and signs, up to a number past which more would say nothing.
type tally struct {
	wordings  []uint64
	documents []int32
	signs     []string
}

const mostTallied = 12

func (t *tally) add(m *Mention) {
	sentence := m.witness.Sentence
	if len(t.wordings) < mostTallied && !slices.Contains(t.wordings, sentence.Wording) {
		t.wordings = append(t.wordings, sentence.Wording)
		if !slices.Contains(t.documents, sentence.Source) {
			t.documents = append(t.documents, sentence.Source)
		}
	}
}

func (t *tally) note(sign string) {
	if !slices.Contains(t.signs, sign) {
		t.signs = append(t.signs, sign)
	}
}

// describeSenses says how sure the way to the class is, and what WordNet makes of the two.
func (w *Weighing) describeSenses(pair *Pair, way string, v *logistic.Vector) {
	s := pair.best
	member := &w.members[s.member].mention
	// A kindred word is weighed as the class's own name, as the trust in it is a factor apart.
	route, senses := routeNames[pair.route], max(len(w.classes[s.class].senses), 1)
	if pair.route == viaMembers {
		route, senses = routeNames[named], 1
	}
	v.Flag(way, "route=", route)
	v.Add(1-pair.fit, way, "doubt in route")
	v.Add(1-pair.fit, way, "doubt in route=", route)
	v.FlagIf(w.graph.IsTerm(pair.Member) && !pair.Known, way, "new parent")
	v.FlagIf(pair.Known, "known")
	v.Add(math.Log1p(float64(w.corpus.asClass[w.graph.Key(pair.Member)])), way, "is a class")
	if way == "ends " {
		const fewStatements = 300
		otherHeads := float64(w.corpus.heads[firstWord(member.Name)] - 1)
		v.Add(math.Log1p(otherHeads*fewStatements*10/float64(w.corpus.statements+fewStatements)), way, "modifies many")
	}
	class := s.classSense
	if pair.route == viaMembers || class == wordnet.NoSynset {
		class, _ = w.graph.Sense(pair.Class)
	}
	if class == wordnet.NoSynset {
		return
	}
	v.Flag(way, "class is ", sort(class))
	v.Flag(way, "class is ", sort(class), " by ", family(w.value(pair.Mentions[0], bg.Pattern)))
	v.Flag(way, "class is ", sort(class), ", member is ", w.value(pair.Mentions[0], bg.MemberEntity))
	if way == "ends " {
		modifier := w.value(pair.Mentions[0], bg.MemberModifier)
		v.Flag(way, "class is ", sort(class), ", modifier=", modifier)
		v.Flag(way, "breadth+modifier=", w.value(pair.Mentions[0], bg.MemberBreadth), "+", modifier)
	}
	v.Flag(way, "class is ", sort(class), ", member proper=", strconv.FormatBool(member.Proper))
	const shallow = 4
	v.FlagIf(class.Depth() <= shallow, way, "class is shallow")
	v.Add(math.Log1p(float64(len(class.Children())))/3, way, "class has kinds")
	v.Add(math.Log(float64(senses))/2, way, "class has senses")
	if known := w.corpus.known[class]; known > 0 {
		const doubt = 4
		v.Add((float64(w.corpus.held[class])-float64(known)/3)/float64(known+doubt), way, "class is a kind")
	}
	if s.memberSense == wordnet.NoSynset || way == "ends " && !member.Whole {
		return
	}
	extent := "ending "
	if member.Whole {
		extent = "whole "
	}
	switch {
	case s.memberSense.IsA(class):
		v.Flag(way, extent, "under class")
	case class.IsA(s.memberSense):
		v.Flag(way, extent, "above class")
	default:
		v.Add(wordnet.WuPalmer(s.memberSense, class)*2-1, way, extent, "likeness")
		v.FlagIf(s.memberSense.Lexfile() == class.Lexfile(), way, extent, "same sort")
		v.FlagIf(len(class.Parents()) > 0 && s.memberSense.IsA(class.Parents()[0]), way, extent, "beside class")
		v.FlagIf(s.memberSense.IsInstance() && w.value(pair.Mentions[0], bg.Siblings) == "members", way, "instance among members")
		v.Flag(way, extent, "apart, member proper=", strconv.FormatBool(member.Proper))
	}
}

// sort groups WordNet's files of nouns, coarsely enough that each group has been seen in training.
func sort(sense wordnet.Synset) string {
	switch sense.Lexname() {
	case "noun.animal", "noun.plant":
		return "living"
	case "noun.food", "noun.substance", "noun.body":
		return "stuff"
	case "noun.location", "noun.object":
		return "place"
	case "noun.artifact", "noun.person", "noun.group", "noun.state", "noun.Tops":
		return sense.Lexname()[len("noun."):]
	}
	return "abstract"
}

// describeOthers says whether what else the member is said to be agrees with this pair.
func (w *Weighing) describeOthers(pair *Pair, way string, v *logistic.Vector) {
	const mostOthers = 24
	var above, below, apart float64
	for _, other := range pair.others[:min(len(pair.others), mostOthers)] {
		if other == pair || !other.Accepted() || other.Mentions[0] == pair.Mentions[0] {
			continue
		}
		precision := w.model.Rules[other.Mentions[0].rule].Precision()
		switch {
		case w.graph.IsA(pair.Class, other.Class):
			if !w.isOwnHead(other.Mentions[0]) {
				above = max(above, precision)
			}
		case w.graph.IsA(other.Class, pair.Class):
			below = max(below, precision)
		case other.Mentions[0].witness.Sentence == pair.Mentions[0].witness.Sentence && other.Mentions[0].rule < pair.Mentions[0].rule:
			v.Flag(way, "sentence has a better class")
		default:
			apart++
		}
	}
	v.Add(above, way, "said to be above")
	v.Add(below, way, "said to be below")
	v.Add(math.Log1p(apart), way, "said to be other things")
	v.FlagIf(w.byNodes[[2]taxonomy.Node{pair.Class, pair.Member}] != nil || w.graph.Entails(pair.Class, pair.Member), way, "also reversed")
}
