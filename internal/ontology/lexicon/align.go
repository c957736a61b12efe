package lexicon

import (
	"math"
	"slices"

	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
)

const (
	// maxRelatives bounds how many neighbours in each direction vote on a term's sense.
	maxRelatives = 24
	// closeSiblings is the Wu-Palmer similarity at which two senses count as of one kind.
	closeSiblings = 0.75
	siblingVote   = 0.3
	// usualness is the power of a sense's frequency by which its votes are multiplied.
	usualness = 0.25
	// keptShare of the best sense's votes is enough for another sense to count too, as "country" has two.
	keptShare = 0.4
)

// aligner chooses the senses of a term's names under which its neighbours in the ontology also stand in WordNet.
type aligner struct {
	terms   []ontology.Term
	options [][]wordnet.Synset
	// words holds the name whose senses a term's options are.
	words    []string
	children [][]ontology.TermID
}

func (l *Lexicon) alignSenses() {
	terms := l.ontology.Terms
	a := aligner{terms, make([][]wordnet.Synset, len(terms)), make([]string, len(terms)), make([][]ontology.TermID, len(terms))}
	for i := range terms {
		if terms[i].Obsolete || terms[i].Foreign {
			continue
		}
		a.options[i], a.words[i] = possibleSenses(&terms[i])
		for _, parent := range terms[i].Parents {
			a.children[parent] = append(a.children[parent], ontology.TermID(i))
		}
	}
	l.senses = map[ontology.TermID][]wordnet.Synset{}
	l.bySense = map[wordnet.Synset]ontology.TermID{}
	l.namesakes = map[ontology.TermID]bool{}
	for i := range terms {
		if a.borrowsNames(ontology.TermID(i)) {
			for _, kind := range a.children[i] {
				l.namesakes[kind] = len(a.options[kind]) > 0 && len(a.children[kind]) == 0 && !terms[kind].Individual
			}
		}
	}
	for i := range terms {
		if id := ontology.TermID(i); len(a.options[i]) > 0 && !l.namesakes[id] {
			l.senses[id] = a.choose(id)
			// What WordNet has under "instrumentation" is not all under "Astronomical instrumentation".
			if !isShortened(terms[i].Label, a.words[i]) && l.ownTwin(id) == id {
				l.claimSenses(id, a.words)
			}
		}
	}
}

// claimSenses gives each sense to the term that has its foremost word: WordNet has "food" and "nutrient" as one.
func (l *Lexicon) claimSenses(id ontology.TermID, words []string) {
	for _, sense := range l.senses[id] {
		rank := func(id ontology.TermID) int {
			return slices.IndexFunc(sense.Words(), func(word string) bool { return Key(word) == words[id] })
		}
		other, taken := l.bySense[sense]
		if owner, found := l.terms[Key(sense.Word())]; found && owner == id || !found && (!taken || rank(id) < rank(other)) {
			l.bySense[sense] = id
		}
	}
}

// possibleSenses gives the senses of a term's first name that WordNet has, and that name's key.
func possibleSenses(term *ontology.Term) ([]wordnet.Synset, string) {
	for _, name := range append([]string{term.Label}, synonyms(term, ontology.Exact)...) {
		if name != term.Label && (IsAbbreviation(name) || namesCause(term.Label, name)) {
			continue
		}
		for _, spelling := range []string{name, SingularKey(name)} {
			if senses := WordNetSenses(spelling); len(senses) > 0 {
				return senses, Key(spelling)
			}
		}
	}
	return nil, ""
}

// borrowsNames is true of a class whose kinds are called after other things, as pizzas and roses are:
// WordNet has several of their names, as different sorts of thing, and none near the class.
func (a *aligner) borrowsNames(class ontology.TermID) bool {
	const several, scattered, fewSenses, specific, near = 4, 3, 2, 6, 0.6
	if a.terms[class].Concept || len(a.children[class]) < several {
		return false
	}
	heads := HeadSenses(a.terms[class].Label)
	if len(heads) == 0 || len(heads) > fewSenses || heads[0].Depth() < specific || !heads[0].IsA(wordnet.ByName("physical_entity.n.01")) {
		return false
	}
	isNear := func(sense wordnet.Synset) bool {
		return slices.ContainsFunc(heads, func(head wordnet.Synset) bool { return wordnet.WuPalmer(sense, head) >= near })
	}
	known, sorts := 0, map[int]bool{}
	for _, kind := range a.children[class] {
		if len(a.options[kind]) > 0 && len(a.children[kind]) == 0 && !a.terms[kind].Individual {
			known, sorts[a.options[kind][0].Lexfile()] = known+1, true
		}
	}
	return known >= several && len(sorts) >= scattered && a.count(a.children[class], isNear) == 0
}

func (a *aligner) choose(id ontology.TermID) []wordnet.Synset {
	options := a.options[id]
	if len(options) == 1 {
		return options
	}
	above := a.reach(id, func(id ontology.TermID) []ontology.TermID { return a.terms[id].Parents })
	below := a.reach(id, func(id ontology.TermID) []ontology.TermID { return a.children[id] })
	var beside []ontology.TermID
	for _, parent := range a.terms[id].Parents {
		beside = append(beside, a.children[parent][:min(len(a.children[parent]), maxRelatives)]...)
	}
	// A term of the same name, as an equivalent class often is, would vote for every sense.
	isTwin := func(other ontology.TermID) bool { return a.words[other] == a.words[id] }
	above, below, beside = slices.DeleteFunc(above, isTwin), slices.DeleteFunc(below, isTwin), slices.DeleteFunc(beside, isTwin)

	votes := make([]float64, len(options))
	for i, sense := range options {
		votes[i] = a.count(above, sense.IsA) +
			a.count(below, func(other wordnet.Synset) bool { return other.IsA(sense) }) +
			siblingVote*a.count(beside, func(other wordnet.Synset) bool { return wordnet.WuPalmer(sense, other) >= closeSiblings })
		votes[i] *= math.Pow(float64(wordnet.TagCount(a.words[id], sense)+1), usualness)
	}
	// Where the neighbours say nothing, as in a flat table, each usual sense may be meant.
	isOpen := slices.Max(votes) == 0 && len(below) == 0
	for i := 0; isOpen && i < len(options); i++ {
		votes[i] = float64(wordnet.TagCount(a.words[id], options[i]))
	}
	most := slices.Max(votes)
	best := slices.Index(votes, most)
	chosen := []wordnet.Synset{options[best]}
	for i, sense := range options {
		if i != best && most > 0 && votes[i] >= keptShare*most && (isOpen || len(below) > 0) && len(sense.Children()) > 0 {
			chosen = append(chosen, sense)
		}
	}
	return chosen
}

// reach gives the nearest terms in one direction.
func (a *aligner) reach(id ontology.TermID, next func(ontology.TermID) []ontology.TermID) []ontology.TermID {
	reached := []ontology.TermID{id}
	for i := 0; i < len(reached) && len(reached) <= maxRelatives; i++ {
		for _, other := range next(reached[i]) {
			if len(reached) <= maxRelatives && !slices.Contains(reached, other) {
				reached = append(reached, other)
			}
		}
	}
	return reached[1:]
}

// count gives how many of the terms have a sense that fits.
func (a *aligner) count(terms []ontology.TermID, fits func(wordnet.Synset) bool) float64 {
	count := 0.0
	for _, id := range terms {
		if slices.ContainsFunc(a.options[id], fits) {
			count++
		}
	}
	return count
}
