package lexicon

import (
	"slices"

	"espalier/internal/ontology"
	"espalier/internal/wordnet"
)

const (
	// maxRelatives bounds how many neighbours in each direction vote on a term's sense.
	maxRelatives = 24
	// closeSiblings is the Wu-Palmer similarity at which two senses count as of one kind.
	closeSiblings = 0.75
	siblingVote   = 0.3
	// keptShare of the best sense's votes is enough for another sense to count too, as "country" has two.
	keptShare = 0.4
)

// aligner chooses the senses of a term's names under which its neighbours in the ontology also stand in WordNet.
type aligner struct {
	terms    []ontology.Term
	options  [][]wordnet.Synset
	children [][]ontology.TermID
}

func (l *Lexicon) alignSenses() {
	terms := l.ontology.Terms
	a := aligner{terms, make([][]wordnet.Synset, len(terms)), make([][]ontology.TermID, len(terms))}
	for i := range terms {
		if terms[i].Obsolete {
			continue
		}
		a.options[i] = possibleSenses(&terms[i])
		for _, parent := range terms[i].Parents {
			a.children[parent] = append(a.children[parent], ontology.TermID(i))
		}
	}
	l.senses = map[ontology.TermID][]wordnet.Synset{}
	l.bySense = map[wordnet.Synset]ontology.TermID{}
	for i := range terms {
		if id := ontology.TermID(i); len(a.options[i]) > 0 {
			l.senses[id] = a.choose(id)
			for _, sense := range l.senses[id] {
				// WordNet has "food" and "nutrient" as one sense. An ontology with both means it by the first.
				_, taken := l.bySense[sense]
				if owner, found := l.terms[Key(sense.Word())]; found && owner == id || !found && !taken {
					l.bySense[sense] = id
				}
			}
		}
	}
}

func possibleSenses(term *ontology.Term) []wordnet.Synset {
	for _, name := range append([]string{term.Label}, synonyms(term, ontology.Exact)...) {
		if IsAbbreviation(name) && name != term.Label {
			continue
		}
		for _, spelling := range []string{name, SingularKey(name)} {
			if senses := WordNetSenses(spelling); len(senses) > 0 {
				return senses
			}
		}
	}
	return nil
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
	beside = slices.DeleteFunc(beside, func(other ontology.TermID) bool { return other == id })

	votes := make([]float64, len(options))
	for i, sense := range options {
		votes[i] = a.count(above, sense.IsA) +
			a.count(below, func(other wordnet.Synset) bool { return other.IsA(sense) }) +
			siblingVote*a.count(beside, func(other wordnet.Synset) bool { return wordnet.WuPalmer(sense, other) >= closeSiblings })
	}
	most := slices.Max(votes)
	best := slices.Index(votes, most)
	chosen := []wordnet.Synset{options[best]}
	for i, sense := range options {
		if i != best && most > 0 && votes[i] >= keptShare*most && len(below) > 0 && len(sense.Children()) > 0 {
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
