package isa

import (
	"context"
	"math"
	"slices"

	"espalier/internal/base/parallel"
	"espalier/internal/engine/logistic"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	bg "espalier/internal/read/predicate"
	"espalier/internal/weigh/taxonomy"
)

// The errors that these guard against are too rare in a sample to learn, and too costly to let through:
// one wrong parent of a large class misplaces all that stands under it. They are log-odds.
const (
	// doubtEachDoubling is taken off a new parent for each doubling of the terms that it would move.
	doubtEachDoubling = 0.6
	// doubtOtherTaxon is taken off a pair that puts one sort of animal under another.
	doubtOtherTaxon = 4.0
	// doubtOtherEntity is taken off a listed name that is a person's or an organisation's, under a class of places.
	doubtOtherEntity = 2.5
	// doubtOtherSort is taken off a name that is another sort of thing by its noun, if only a loose pattern says otherwise.
	doubtOtherSort = 1.5
	// doubtPassingUse is taken off a phrase that one document uses and none explains. Only species are so named in passing.
	doubtPassingUse = 1.0
	// trustPlain is added to a sentence that does nothing but define a name.
	trustPlain = 0.8
)

// fewMembers is how many members a new class may have before its parent is doubted.
const fewMembers = 4

// doubt corrects each pair for what the weights cannot know.
func (w *Weighing) doubt(ctx context.Context) {
	doubts := make([]float64, len(w.Pairs))
	_ = parallel.For(ctx, w.jobs, len(w.Pairs), func(i int) { doubts[i] = w.doubtOf(w.Pairs[i]) })
	for i, pair := range w.Pairs {
		if doubts[i] != 0 {
			pair.Probability = logistic.Sigmoid(logistic.Logit(pair.Probability) - doubts[i])
		}
	}
}

func (w *Weighing) doubtOf(pair *Pair) (doubt float64) {
	if pair.Known || pair.Probability == 0 || pair.Accepted() && w.model.Rules[pair.Mentions[0].rule].Written {
		return 0
	}
	// A new class between a term and its own ancestor moves nothing out of place.
	if w.graph.IsTerm(pair.Member) && !w.graph.Entails(pair.Member, w.anchor(pair.Class)) {
		doubt = doubtEachDoubling * math.Log2(float64(w.sizeOf(pair.Member)))
	}
	// A new class takes its members along too, so one mention in a list is not enough for it.
	if members := w.corpus.asClass[w.graph.Key(pair.Member)]; w.graph.IsName(pair.Member) && members > fewMembers && w.isOnlyListed(pair) {
		doubt = doubtEachDoubling * math.Log2(float64(members)/fewMembers)
	}
	if pair.misfit = w.misfitOf(pair); pair.misfit != nil {
		doubt += pair.misfit.doubt
	}
	class := w.taxonSense(pair.Class)
	if w.isPlain(pair) {
		doubt -= trustPlain
	}
	if w.isOtherEntity(pair, class) {
		doubt += doubtOtherEntity
	}
	if w.isOtherSort(pair, class) {
		doubt += doubtOtherSort
	}
	if w.isPassingUse(pair) && !lexicon.IsLiving(class) {
		doubt += doubtPassingUse
	}
	if areOtherTaxa(pair.best.memberSense, class) && (w.members[pair.best.member].mention.Whole || !w.OnlyEndsInClass(pair)) ||
		hasTaxonApart(class, wordnet.NoSynset) && slices.ContainsFunc(pair.others, func(other *Pair) bool {
			if other.Probability <= pair.Probability || !areOtherTaxa(w.taxonSense(other.Class), class) {
				return false
			}
			_, _, declared := w.graph.Clash(other.Class, pair.Class)
			return !declared // then the selection bars one, and says why
		}) {
		doubt += doubtOtherTaxon
	}
	return doubt
}

// isOnlyListed reports whether a pair rests on one sentence, which neither WordNet nor the name bears out.
func (w *Weighing) isOnlyListed(pair *Pair) bool {
	return len(pair.Mentions) == 1 && !w.isStated(pair) && !w.OnlyEndsInClass(pair) &&
		under(w.members[pair.best.member].senses, w.taxonSense(pair.Class)) == wordnet.NoSynset
}

// anchor gives the nearest term of the ontology at or above a class.
func (w *Weighing) anchor(class taxonomy.Node) taxonomy.Node {
	if !w.graph.IsTerm(class) {
		ancestors := w.graph.Ancestors(class)
		if i := slices.IndexFunc(ancestors, w.graph.IsTerm); i >= 0 {
			return ancestors[i]
		}
	}
	return class
}

func (w *Weighing) taxonSense(class taxonomy.Node) wordnet.Synset {
	sense, _ := w.graph.Sense(w.anchor(class))
	return sense
}

// areOtherTaxa reports whether each of two animals belongs to a taxon that the other does not.
func areOtherTaxa(a, b wordnet.Synset) bool { return hasTaxonApart(a, b) && hasTaxonApart(b, a) }

func hasTaxonApart(sense, other wordnet.Synset) bool {
	for ; sense != wordnet.NoSynset && sense.Lexname() == "noun.animal" && !other.IsA(sense); sense = sense.Parents()[0] {
		if len(sense.Linked(wordnet.MemberOf)) > 0 {
			return true
		}
	}
	return false
}

// sizeOf counts a term and those below it, up to a number past which more would change nothing.
func (w *Weighing) sizeOf(term taxonomy.Node) int {
	const enough = 512
	children := w.scope.Children()
	queue := []ontology.TermID{ontology.TermID(term)}
	for i := 0; i < len(queue) && len(queue) < enough; i++ {
		queue = append(queue, children[queue[i]]...)
	}
	return min(len(queue), enough)
}

// isOtherEntity trusts the type of a name only where it has the shape for it, as one unknown word can be anything.
func (w *Weighing) isOtherEntity(pair *Pair, class wordnet.Synset) bool {
	return class != wordnet.NoSynset && sort(class) == "place" && !slices.ContainsFunc(pair.Mentions, func(m *Mention) bool {
		entity := w.value(m, bg.MemberEntity)
		shaped := w.value(m, bg.MemberWords) != "1" || w.value(m, bg.MemberOrthography) == "allCaps"
		return entity != "person" && entity != "organization" || !shaped || family(w.value(m, bg.Pattern)) == "statement"
	})
}

func (w *Weighing) isPassingUse(pair *Pair) bool {
	first := pair.Mentions[0].witness.Sentence.Source
	return !w.members[pair.best.member].mention.Whole && len(pair.others) == 1 && !slices.ContainsFunc(pair.Mentions, func(m *Mention) bool {
		return !w.isOwnHead(m) || m.witness.Sentence.Source != first || w.value(m, bg.MemberReference) == "title" || w.value(m, bg.MemberPOS) == "nnp"
	})
}

func (w *Weighing) isOtherSort(pair *Pair, class wordnet.Synset) bool {
	senses := w.members[pair.best.member].senses
	if len(senses) == 0 || class == wordnet.NoSynset || slices.ContainsFunc(senses, func(sense wordnet.Synset) bool { return sort(sense) == sort(class) }) {
		return false
	}
	// Text calls a germ a disease, and no ontology does.
	if sort(class) == "state" && lexicon.IsLiving(senses[0]) {
		return true
	}
	return !slices.ContainsFunc(pair.Mentions, func(m *Mention) bool {
		name := w.value(m, bg.Pattern)
		return name == bg.IsA || name == bg.Bullets || family(name) == "list" && w.value(m, bg.Rival) == "none" || w.isOwnHead(m)
	})
}

// isPlain is true of "The Keller comet is a periodic comet", and of "the astronomer Ada Vance". The weights hold
// a word's many senses against it, but here the name leaves little room for another.
func (w *Weighing) isPlain(pair *Pair) bool {
	const likelySense = 0.6
	member := &w.members[pair.best.member].mention
	if pair.route != named && pair.route != viaNewTerm || pair.fit < likelySense || w.graph.IsTerm(pair.Member) {
		return false
	}
	m := pair.Mentions[0]
	is := func(attribute bg.Attribute, values ...string) bool {
		return slices.Contains(values, w.value(m, attribute))
	}
	if !m.Accepted() || !is(bg.MemberComplement, "none", "clause") || !is(bg.Link, "direct") {
		return false
	}
	if is(bg.Pattern, bg.Introduced) {
		return is(bg.MemberEntity, "person") && !is(bg.MemberWords, "1") && pair.best.classSense != wordnet.NoSynset && sort(pair.best.classSense) == "person"
	}
	// "Spunky is a wallaby" may as well speak of a character in a story.
	if member.Proper && is(bg.MemberDeterminer, "none") && lexicon.IsLiving(pair.best.classSense) {
		return false
	}
	isName := is(bg.MemberReference, "title") || !member.Whole && (is(bg.MemberDeterminer, "none") || !is(bg.MemberOrthography, "lowercase"))
	return isName && is(bg.Pattern, bg.IsA) && is(bg.Tense, "present") && is(bg.PreviousPOS, "none") && is(bg.Reach, "nothing", "aside") &&
		is(bg.ClassDeterminer, "a") && is(bg.MemberDeterminer, "none", "the") && is(bg.MemberReference, "title", "spelled") &&
		!is(bg.MemberModifier, "owner", "trimmed", "describing", "participle")
}
