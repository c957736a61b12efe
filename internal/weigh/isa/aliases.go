package isa

import (
	"maps"
	"slices"
	"strings"

	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/observation"
	"espalier/internal/weigh/taxonomy"
)

// aliases holds, for each other name, what it was given for.
type aliases map[string]aliased

// aliased is the key of a name, unless there were several.
type aliased struct {
	key     string
	several bool
}

func (a aliases) add(alias observation.Alias) {
	of := lexicon.Key(alias.Of)
	if of == lexicon.Key(alias.Other) {
		return
	}
	if earlier, found := a[alias.Other]; !found || !earlier.several && earlier.key != of {
		a[strings.Clone(alias.Other)] = aliased{strings.Clone(of), found}
	}
}

// mergeAliases makes one term of two names. A name that is given for several things, or that is an everyday word, stays apart.
func (p *Candidates) mergeAliases() {
	g := p.graph
	for _, other := range slices.Sorted(maps.Keys(p.aliases)) {
		main, found := g.Find(p.aliases[other].key)
		if !found || p.aliases[other].several || len(lexicon.WordNetSenses(other)) > 0 && (g.LinksBySense() || !p.isTerm(other)) {
			continue
		}
		synonym, found := g.Find(lexicon.Key(other))
		if !found {
			synonym = g.Resolve(observation.Mention{Name: other})
		}
		switch {
		case g.IsName(synonym) && !p.isPartOf(synonym, main):
			g.Merge(synonym, main)
		case g.IsName(main) && g.IsTerm(synonym) && !lexicon.IsAbbreviation(other) && !p.isPartOf(synonym, main):
			g.Merge(main, synonym)
		}
	}
	for i := range p.members {
		p.members[i].node = g.Canonical(p.members[i].node)
	}
}

func (p *Candidates) isTerm(name string) bool {
	_, found := p.scope.Lexicon.Term(lexicon.Key(name))
	return found
}

// isPartOf reports whether one name is the ending of the other, and so more likely its class than its synonym.
func (p *Candidates) isPartOf(a, b taxonomy.Node) bool {
	keyA, keyB := p.graph.Key(a), p.graph.Key(b)
	return strings.HasSuffix(keyA, " "+keyB) || strings.HasSuffix(keyB, " "+keyA)
}
