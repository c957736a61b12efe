package isa

import (
	"slices"
	"strings"

	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/weigh/taxonomy"
)

// misfit is a way in which a sentence can be read rightly and still not speak of the ontology's terms.
// Such errors depend on the ontology, so the weights, which must serve any, cannot learn them.
type misfit struct {
	holds func(*Weighing, *Pair) bool
	// doubt is taken off the pair's log-odds, and reason tells the curator why.
	doubt  float64
	reason string
}

var misfits = [...]misfit{
	{(*Weighing).meansOtherTerm, 4, "The text seems to use the word for something other than the ontology's term."},
	{(*Weighing).meansOtherSense, 2.5, "The text seems to use the class's word in another sense than the ontology."},
	{(*Weighing).namesClassInPart, 3, "The text names a broader class than the ontology's."},
	{(*Weighing).isSameThing, 3, "It seems to be another word for a term that the ontology has."},
	{(*Weighing).isIdiom, 2.5, "WordNet has the name as something else."},
	{(*Weighing).isOtherNature, 3, "It seems to be another sort of thing than the class's members."},
	{(*Weighing).isOtherPlace, 3, "WordNet has it as another kind of place."},
	{(*Weighing).isCollection, 2.5, "It seems to be a group of them, and not one."},
}

// misfitOf gives the first misfit that holds of a pair, or nil.
func (w *Weighing) misfitOf(pair *Pair) *misfit {
	for i := range misfits {
		if misfits[i].holds(w, pair) {
			return &misfits[i]
		}
	}
	return nil
}

func (w *Weighing) meansOtherTerm(pair *Pair) bool {
	return w.graph.MeansOther(pair.Member, w.members[pair.best.member].mention.Name)
}

// meansOtherSense is true of "a state of rest" where the ontology's states are provinces.
func (w *Weighing) meansOtherSense(pair *Pair) bool {
	const unlikely, likely = 0.35, 0.5
	said := pair.best.classSense
	if w.scope.Ontology.IsWordNet || said == wordnet.NoSynset {
		return false
	}
	if pair.route == named {
		return pair.fit < unlikely && areUnlike(said, w.taxonSense(pair.Class))
	}
	// What is said to be a moon is a satellite in that sense, and no artificial one.
	return pair.route == viaWordNet && slices.ContainsFunc(pair.others, func(other *Pair) bool {
		meant := other.best.classSense
		return other.route == named && other.Probability >= likely && areUnlike(said, meant) &&
			slices.ContainsFunc(w.classes[pair.best.class].senses, meant.IsA)
	})
}

// areUnlike reports whether two senses are different sorts of thing.
// Text does not keep a plant apart from its fruit, nor a country's land from its people.
func areUnlike(a, b wordnet.Synset) bool {
	if a == wordnet.NoSynset || b == wordnet.NoSynset {
		return false
	}
	switch first, second := min(sort(a), sort(b)), max(sort(a), sort(b)); first + " " + second {
	case "living stuff", "group place", "artifact group":
		return false
	default:
		physical := wordnet.ByName("physical_entity.n.01")
		return first != second && (first != "Tops" || a.IsA(physical) != b.IsA(physical))
	}
}

// namesClassInPart is true of "dust is debris" for "Space debris", unless the word is so narrow that it can mean little else.
func (w *Weighing) namesClassInPart(pair *Pair) bool {
	if w.scope.Ontology.IsWordNet || pair.route != named && pair.route != viaWordNet {
		return false
	}
	said := w.classes[pair.best.class].ending
	if pair.route == named {
		words := strings.Fields(w.classes[pair.best.class].key)
		said = strings.Join(words[len(words)-min(pair.words, len(words)):], " ")
	}
	if !w.scope.Lexicon.IsShortened(ontology.TermID(pair.Class), said) {
		return false
	}
	member := &w.members[pair.best.member].mention
	return w.OnlyEndsInClass(pair) && pair.route == viaWordNet || member.Whole && !member.Proper && isEveryday(member.Name) || isBroad(pair.best.classSense)
}

// isEveryday reports whether WordNet's small tagged corpus has a noun several times.
func isEveryday(noun string) bool {
	const several = 3
	senses := wordnet.Senses(noun)
	return len(senses) > 0 && wordnet.TagCount(noun, senses[0]) >= several
}

// isBroad reports whether WordNet has very many kinds under a sense.
func isBroad(sense wordnet.Synset) bool {
	const many = 200
	return sense != wordnet.NoSynset && countBelow(sense, many) == many
}

// countBelow counts a sense and those below it, up to a limit.
func countBelow(sense wordnet.Synset, limit int) int {
	queue := []wordnet.Synset{sense}
	for i := 0; i < len(queue) && len(queue) < limit; i++ {
		queue = append(queue, queue[i].Children()...)
	}
	return min(len(queue), limit)
}

// isSameThing is true of "spacecraft" under "Space vehicles", and of "disorder" under "disease".
func (w *Weighing) isSameThing(pair *Pair) bool {
	const manyMembers = 25
	member := &w.members[pair.best.member]
	if !w.graph.IsName(pair.Member) || !member.mention.Whole || w.scope.Ontology.IsWordNet {
		return false
	}
	key := w.graph.Key(pair.Member)
	if len(member.senses) == 1 {
		// WordNet also lumps a thing with its commonest form, so it takes a second sign.
		if id, found := w.scope.Lexicon.TermOfSense(member.senses[0]); found && w.scope.Lexicon.IsClass(id) {
			words := strings.Fields(w.graph.Key(taxonomy.Node(id)))
			return w.corpus.asClass[key] > 0 || w.graph.Entails(taxonomy.Node(id), pair.Class) && len(w.scope.Children()[id]) > 0 ||
				slices.ContainsFunc(words, func(word string) bool { return strings.Contains(key, word) })
		}
	}
	class, _ := w.graph.Sense(pair.Class)
	isAbove := func(sense wordnet.Synset) bool { return under(member.senses, sense) != wordnet.NoSynset }
	return w.graph.IsTerm(pair.Class) && class != wordnet.NoSynset && w.corpus.asClass[key] >= manyMembers && wordCount(key) == 1 &&
		!isAbove(class) && !slices.ContainsFunc(lexicon.HeadSenses(w.graph.Label(pair.Class)), isAbove)
}

// isIdiom is true of a prickly pear, which only its name makes a pear.
func (w *Weighing) isIdiom(pair *Pair) bool {
	member, class := &w.members[pair.best.member], &w.classes[pair.best.class]
	if !w.OnlyEndsInClass(pair) || !member.mention.Whole || len(class.senses) == 0 || len(member.senses) == 0 {
		return false
	}
	anchor := w.taxonSense(pair.Class)
	if pair.route == viaWordNet && under(member.senses, anchor) != wordnet.NoSynset {
		return false
	}
	return !slices.ContainsFunc(class.senses, func(sense wordnet.Synset) bool { return under(member.senses, sense) != wordnet.NoSynset })
}
