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
	pinned                  // a curator has pinned it to the class
	viaWordNet              // WordNet has the phrase under the class: an owl is a bird
	viaMembers              // what the corpus calls so is mostly under the class: a disorder is a disease
	viaNewTerm              // the phrase is a term that this run adds
)

var routeNames = [...]string{named: "named", pinned: "named", viaWordNet: "wordnet", viaMembers: "members", viaNewTerm: "new_term"}

// placement is a class that a statement puts its member under.
type placement struct {
	class taxonomy.Node
	route route
	// words is how many of the phrase's words the class accounts for.
	words int
	// fit is how sure the route is, from 0 to 1.
	fit float64
	// classProbability is the chance that a kindred word's members are the class's, and 1 on other routes.
	classProbability float64
}

func wordCount(key string) int { return strings.Count(key, " ") + 1 }

// place finds the class that a statement's phrase names, in the ontology or through WordNet.
func (p *Candidates) place(s *statement) (placement, bool) {
	class := &p.classes[s.class]
	if len(p.Pinned) > 0 {
		for ending := range lexicon.HeadEndings(class.key) {
			if id, found := p.Pinned[ending]; found {
				return placement{taxonomy.Node(id), pinned, wordCount(ending), 1, 1}, true
			} else if _, isNamed := p.scope.Lexicon.Kind(ending); isNamed {
				break
			}
		}
	}
	if p.graph.LinksBySense() {
		sense := taxonomy.Node(ontology.TermOf(s.classSense))
		return placement{sense, named, wordCount(class.ending), s.sureness, 1}, s.classSense != wordnet.NoSynset
	}
	term, words, found := p.namedClass(class.key, p.members[s.member].node)
	// WordNet's longer name overrules the ontology's ending, as a guinea pig is no pig.
	if found && (words >= wordCount(class.ending) || s.classSense == wordnet.NoSynset) {
		return placement{term, named, words, p.senseFit(s, term), 1}, true
	}
	id, steps, found := p.scope.Lexicon.ClassAbove(s.classSense)
	// A fungal disease of the skin is a fungal disease, if the ontology has nothing nearer.
	if before := lexicon.BeforeLink(class.key); before != class.key {
		term, words, isNamed := p.namedClass(before, p.members[s.member].node)
		if isNamed && (!found || p.graph.Entails(term, taxonomy.Node(id))) {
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

// placeUnderNewTerm finds a new class that says more of a phrase than the ontology can.
func (p *Candidates) placeUnderNewTerm(s *statement, accounted int, added map[taxonomy.Node]bool) (placement, bool) {
	for ending := range lexicon.Endings(p.classes[s.class].key) {
		if wordCount(ending) < accounted {
			break
		}
		node, found := p.graph.Find(ending)
		if !found || !added[node] || node == p.members[s.member].node {
			continue
		}
		fit := 1.0
		if sense, whole := p.graph.Sense(node); whole && sense != s.classSense {
			fit -= s.sureness
		}
		return placement{node, viaNewTerm, wordCount(ending), fit, 1}, true
	}
	return placement{}, false
}
