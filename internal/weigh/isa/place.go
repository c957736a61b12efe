package isa

import (
	"slices"
	"strings"

	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/weigh/taxonomy"
)

// route is the way from a class phrase to a class of the ontology.
type route uint8

const (
	named      route = iota // the phrase, or its ending, is the class's name
	viaWordNet              // WordNet has the phrase under the class: an owl is a bird
	viaMembers              // what the corpus calls so is mostly under the class: a disorder is a disease
	viaNewTerm              // the phrase is a term that this run adds
)

var routeNames = [...]string{named: "named", viaWordNet: "wordnet", viaNewTerm: "new_term"}

// placement is a class that a statement puts its member under.
type placement struct {
	class taxonomy.Node
	route route
	// words is how many of the phrase's words the class accounts for.
	words int
	// fit is how sure the route is, from 0 to 1.
	fit float64
	// classProbability is the chance that the phrase's members are the class's: a new term's own, or a kindred word's.
	classProbability float64
}

func wordCount(key string) int { return strings.Count(key, " ") + 1 }

// place finds the class that a statement's phrase names, in the ontology or through WordNet.
func (p *Candidates) place(s *statement) (placement, bool) {
	class := &p.classes[s.class]
	if p.graph.LinksBySense() {
		return placement{taxonomy.Node(ontology.TermOf(s.classSense)), named, wordCount(class.ending), s.sureness, 1}, s.classSense != wordnet.NoSynset
	}
	term, words, found := p.namedClass(class.key, p.members[s.member].node)
	// WordNet's longer name overrules the ontology's ending, as a guinea pig is no pig.
	if found && (words >= wordCount(class.ending) || s.classSense == wordnet.NoSynset) {
		return placement{term, named, words, p.senseFit(s, term), 1}, true
	}
	id, steps, found := p.scope.Lexicon.ClassAbove(s.classSense)
	// A fungal disease of the skin is a fungal disease, if the ontology has nothing nearer.
	if before := lexicon.BeforeLink(class.key); before != class.key {
		if term, words, isNamed := p.namedClass(before, p.members[s.member].node); isNamed && (!found || p.graph.Entails(term, taxonomy.Node(id))) {
			return placement{term, named, words, 1, 1}, true
		}
	}
	const doubtEachStep = 0.03
	return placement{taxonomy.Node(id), viaWordNet, wordCount(class.ending), s.sureness * (1 - doubtEachStep*float64(steps)), 1}, found
}

// namedClass finds the longest name of a class in a phrase: an ending, or one of its modifiers and an ending.
func (p *Candidates) namedClass(key string, member taxonomy.Node) (class taxonomy.Node, words int, found bool) {
	lookup := func(name string) bool {
		id, known := p.scope.Lexicon.Kind(name)
		if known && p.isClass(taxonomy.Node(id)) && taxonomy.Node(id) != member {
			class, words, found = taxonomy.Node(id), wordCount(name), true
		}
		return found
	}
	parts := strings.Split(key, " ")
	isTakenBack := func(i int) bool { return i > 0 && lexicon.IsPrivative(parts[i-1]) }
	for from := range parts {
		if isTakenBack(from) {
			continue
		}
		ending := strings.Join(parts[from:], " ")
		for modifier := from - 2; modifier >= 0; modifier-- {
			if !isTakenBack(modifier) && lookup(parts[modifier]+" "+ending) {
				return class, words, true
			}
		}
		if lookup(ending) {
			return class, words, true
		}
	}
	return class, words, false
}

func (p *Candidates) isClass(node taxonomy.Node) bool {
	return !p.graph.Individual(node) && (!p.graph.IsTerm(node) || p.scope.Lexicon.IsClass(ontology.TermID(node)))
}

// senseFit is high if the text means the class's word as the ontology does, and low for "star" in "film star".
func (p *Candidates) senseFit(s *statement, term taxonomy.Node) float64 {
	senses := p.scope.Lexicon.Senses(ontology.TermID(term))
	if !slices.ContainsFunc(p.classes[s.class].senses, func(sense wordnet.Synset) bool { return slices.Contains(senses, sense) }) {
		return 1
	}
	if slices.Contains(senses, s.classSense) {
		return (1 + s.sureness) / 2
	}
	const sameSort = 0.6
	if wordnet.WuPalmer(senses[0], s.classSense) >= sameSort || senses[0].Lexfile() == s.classSense.Lexfile() {
		return 1 - s.sureness/2
	}
	return 1 - s.sureness
}

// placeUnderNewTerm finds a term that the run adds, and that says more of a phrase than the ontology can.
// An everyday word counts only in the sense in which it was added, and only where WordNet bears that out.
func (p *Candidates) placeUnderNewTerm(s *statement, accounted int, added map[taxonomy.Node]*Pair) (placement, bool) {
	for ending := range lexicon.Endings(p.classes[s.class].key) {
		if wordCount(ending) < accounted {
			break
		}
		node, found := p.graph.Find(ending)
		if !found || added[node] == nil || node == p.members[s.member].node || !p.isClass(node) {
			continue
		}
		if by := added[node].best; len(p.members[by.member].senses) <= 1 || !p.members[by.member].mention.Whole {
			return placement{node, viaNewTerm, wordCount(ending), 1, p.sureness(added[node])}, true
		} else if by.memberSense == s.classSense && by.memberSense.IsA(by.classSense) {
			return placement{node, viaNewTerm, wordCount(ending), s.sureness, p.sureness(added[node])}, true
		}
	}
	return placement{}, false
}

// sureness is that of a new term as a class. That text gives it members halves the doubt.
func (p *Candidates) sureness(pair *Pair) float64 {
	return (1 + pair.Probability) / 2
}
