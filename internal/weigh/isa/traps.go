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

// Objection says why a statement is to wait for a curator however likely it seems, or nothing.
// These mistakes move many terms at once, and the scorer does not lower them far enough.
func (w *Weighing) Objection(pair *Pair) string {
	const manyMembers = 15
	if !w.isSaid(pair) || w.Vouched(pair) > 0 {
		return ""
	}
	restsOnOneList := len(pair.Mentions) == 1 && w.isOnlyListed(pair) && !w.wordNetHolds(pair)
	switch {
	case w.dropsQualifier(pair):
		return "the text names a broader class than the ontology's"
	case restsOnOneList && w.graph.IsTerm(pair.Member) && !w.graph.Individual(pair.Member):
		return "one list is too little to give one of the ontology's classes another parent"
	case restsOnOneList && w.Members(pair.Member) > manyMembers:
		return "one list is too little to place a class with so many members"
	}
	return ""
}

func (w *Weighing) isOnlyListed(pair *Pair) bool {
	return !slices.ContainsFunc(pair.Mentions, func(m *Mention) bool { return m.Accepted() && family(w.value(m, bg.Pattern)) == "statement" })
}

// dropsQualifier is true of "herbs such as basil" for the class "herb (ground)".
func (w *Weighing) dropsQualifier(pair *Pair) bool {
	before, _, isQualified := strings.Cut(w.graph.Label(pair.Class), " (")
	isNamedSo := isQualified && pair.route == named && w.graph.IsTerm(pair.Class) && pair.words <= wordCount(before)
	return isNamedSo && w.scope.Lexicon.IsShortened(ontology.TermID(pair.Class), lexicon.SingularKey(before))
}

func (w *Weighing) wordNetHolds(pair *Pair) bool {
	class := w.ClassSense(pair)
	return class != wordnet.NoSynset && under(w.members[pair.best.member].senses, class) != wordnet.NoSynset
}
