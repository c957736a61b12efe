package isa

import (
	"slices"
	"strings"

	"espalier/internal/engine/logistic"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	bg "espalier/internal/read/predicate"
)

// describeTraps gives the signs of a statement that is worded well and still misleads.
func (w *Weighing) describeTraps(pair *Pair, v *logistic.Vector) {
	best, member, class := pair.Mentions[0], pair.best.memberSense, pair.best.classSense
	isGroup := member != wordnet.NoSynset && member.Lexname() == "noun.group"
	v.FlagIf(isGroup && w.value(best, bg.ClassCarrier) == "group", "said/is a group of them")
	if !w.isOnlyListed(pair) {
		return
	}
	v.Flag("said/only in lists")
	// An illness's Latin name has no capital inside a sentence.
	if w.value(best, bg.MemberOrthography) == "latin" && w.value(best, bg.PreviousPOS) != "none" && class != wordnet.NoSynset {
		v.FlagIf(!lexicon.IsLiving(class), "said/a species listed under what does not live")
	}
	if !w.wordNetHolds(pair) {
		v.Add(float64(w.Members(pair.Member))/float64(len(pair.Mentions)), "said/own members for each list")
	}
}

// DoubtFeature starts the names of the features that DescribeDoubts gives. The rest of each is fit for a reason.
const DoubtFeature = "doubt/"

// DescribeDoubts gives the signs of a misleading statement that are too rare for a forest to learn.
func (w *Weighing) DescribeDoubts(pair *Pair, v *logistic.Vector) {
	if qualifier := w.droppedQualifier(pair); isDescribing(qualifier) {
		v.Flag(DoubtFeature, "the text names a broader class than the ontology's")
	} else if qualifier != "" {
		v.Flag(DoubtFeature, "the text leaves out a qualifier that picks the class's sense")
	}
	if !w.isSaid(pair) || len(pair.Mentions) > 1 || !w.isOnlyListed(pair) || w.wordNetHolds(pair) {
		return
	}
	isClass := w.graph.IsTerm(pair.Member) && !w.graph.Individual(pair.Member)
	v.FlagIf(isClass, DoubtFeature, "only one list gives this class of the ontology another parent")
	member, class := w.graph.Key(pair.Member), w.graph.Key(pair.Class)
	isWordedAlike := lexicon.LastWord(member) == lexicon.LastWord(class) && !strings.HasSuffix(member, " "+class)
	if isWordedAlike && w.Members(pair.Member) > 1 {
		v.Flag(DoubtFeature, "only one list has it there, and it reads like a class beside that one")
	}
}

func (w *Weighing) isOnlyListed(pair *Pair) bool {
	return !slices.ContainsFunc(pair.Mentions, func(m *Mention) bool { return m.Accepted() && family(w.value(m, bg.Pattern)) == "statement" })
}

// droppedQualifier gives "ground" for "herbs such as basil" and the class "herb (ground)".
func (w *Weighing) droppedQualifier(pair *Pair) string {
	before, qualifier, isQualified := strings.Cut(w.graph.Label(pair.Class), " (")
	isNamedSo := isQualified && pair.route == named && w.graph.IsTerm(pair.Class) && pair.words <= wordCount(before)
	if !isNamedSo || !w.scope.Lexicon.IsShortened(ontology.TermID(pair.Class), lexicon.SingularKey(before)) {
		return ""
	}
	return strings.ToLower(strings.TrimSuffix(qualifier, ")"))
}

// isDescribing is true of an adjective or a past participle. A noun in brackets mostly picks a sense, as in "fault (geology)".
func isDescribing(word string) bool {
	isParticiple := slices.ContainsFunc(wordnet.AppendBases(nil, word, wordnet.Verb), func(base wordnet.Entry) bool {
		return base.String() != word && !strings.HasSuffix(word, "ing") && !strings.HasSuffix(word, "s")
	})
	return isParticiple || wordnet.Has(word, wordnet.Adjective)
}

func (w *Weighing) wordNetHolds(pair *Pair) bool {
	class := w.ClassSense(pair)
	return class != wordnet.NoSynset && under(w.members[pair.best.member].senses, class) != wordnet.NoSynset
}
