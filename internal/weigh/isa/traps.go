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
	v.FlagIf(w.dropsQualifier(pair), "sense/class's qualifier is dropped")
	isStatement := func(m *Mention) bool { return m.Accepted() && family(w.value(m, bg.Pattern)) == "statement" }
	if slices.ContainsFunc(pair.Mentions, isStatement) {
		return
	}
	v.Flag("said/only in lists")
	// An illness's Latin name has no capital inside a sentence.
	best, class := pair.Mentions[0], pair.best.classSense
	if w.value(best, bg.MemberOrthography) == "latin" && w.value(best, bg.PreviousPOS) != "none" && class != wordnet.NoSynset {
		v.FlagIf(!lexicon.IsLiving(class), "said/a species listed under what does not live")
	}
	if !w.wordNetHolds(pair) {
		v.Add(float64(w.Members(pair.Member))/float64(len(pair.Mentions)), "said/own members for each list")
	}
}

// dropsQualifier is true of "herbs such as basil" for the class "herb (ground)".
func (w *Weighing) dropsQualifier(pair *Pair) bool {
	before, _, isQualified := strings.Cut(w.graph.Label(pair.Class), " (")
	isNamedSo := isQualified && pair.route == named && w.graph.IsTerm(pair.Class) && pair.words <= wordCount(before)
	return isNamedSo && w.scope.Lexicon.IsShortened(ontology.TermID(pair.Class), lexicon.SingularKey(before))
}

func (w *Weighing) wordNetHolds(pair *Pair) bool {
	class, _ := w.graph.Sense(pair.Class)
	return class != wordnet.NoSynset && under(w.members[pair.best.member].senses, class) != wordnet.NoSynset
}
