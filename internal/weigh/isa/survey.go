package isa

import (
	"slices"
	"strings"

	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
)

// corpus holds counts over all statements, which tell names from descriptions and kinds from roles.
type corpus struct {
	// asClass counts the members that a phrase is said to have. A name that has many is rather a class than a member.
	asClass map[string]int
	// heads counts the nouns that a modifier stands before. "Hungry" goes with any, "snowy" with few.
	heads map[string]int
	// known and held count the members that WordNet knows of each class sense, and those that it has under it.
	known, held map[wordnet.Synset]int
	statements  int
}

func (p *Candidates) survey(statements []statement) corpus {
	c := corpus{map[string]int{}, map[string]int{}, map[wordnet.Synset]int{}, map[wordnet.Synset]int{}, len(statements)}
	for i := range statements {
		s := &statements[i]
		member := &p.members[s.member].mention
		if slices.ContainsFunc(s.mentions, p.isOwnHead) {
			c.heads[firstWord(member.Name)]++
		}
		if p.onlyEnds(s) {
			continue
		}
		c.asClass[p.classes[s.class].key]++
		if member.Whole {
			c.known[s.classSense]++
			if s.memberSense.IsA(s.classSense) {
				c.held[s.classSense]++
			}
		}
	}
	return c
}

func firstWord(name string) string {
	first, _, _ := strings.Cut(name, " ")
	return lexicon.Key(first)
}
