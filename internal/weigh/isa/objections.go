package isa

import (
	"slices"
	"strings"

	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	bg "espalier/internal/read/predicate"
)

// Objection says why a statement is to wait for a curator however likely it seems, or nothing.
// These mistakes are costly, and too rare among the labels for the scorer to have learned them.
func (w *Weighing) Objection(pair *Pair) string {
	switch {
	case !w.isSaid(pair) || w.Vouched(pair) > 0:
		return ""
	case w.dropsQualifier(pair):
		return "the text names a broader class than the ontology's"
	case w.isOnlyListed(pair) && w.isSpeciesAmongConditions(pair):
		return "it is named like a species, and the class is a condition"
	case w.isOnlyListed(pair) && w.Members(pair.Member) > manyMembers && len(pair.Mentions) == 1 && !w.wordNetHolds(pair):
		return "one list is too little to place a class with so many members"
	}
	return ""
}

const manyMembers = 15

// dropsQualifier is true of "herbs such as basil" for the class "herb (ground)".
func (w *Weighing) dropsQualifier(pair *Pair) bool {
	before, _, isQualified := strings.Cut(w.graph.Label(pair.Class), " (")
	isNamedSo := isQualified && pair.route == named && w.graph.IsTerm(pair.Class) && pair.words <= wordCount(before)
	return isNamedSo && w.scope.Lexicon.IsShortened(ontology.TermID(pair.Class), lexicon.SingularKey(before))
}

func (w *Weighing) isOnlyListed(pair *Pair) bool {
	return !slices.ContainsFunc(pair.Mentions, func(m *Mention) bool { return m.Accepted() && family(w.value(m, bg.Pattern)) == "statement" })
}

// isSpeciesAmongConditions is true of a germ in a list of illnesses. An illness's Latin name has no capital inside a sentence.
func (w *Weighing) isSpeciesAmongConditions(pair *Pair) bool {
	best, class := pair.Mentions[0], pair.best.classSense
	isSpecies := w.value(best, bg.MemberOrthography) == "latin" && w.value(best, bg.PreviousPOS) != "none"
	return isSpecies && class != wordnet.NoSynset && class.Lexname() == "noun.state"
}

func (w *Weighing) wordNetHolds(pair *Pair) bool {
	class, _ := w.graph.Sense(pair.Class)
	return class != wordnet.NoSynset && under(w.members[pair.best.member].senses, class) != wordnet.NoSynset
}
