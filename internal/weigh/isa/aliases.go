package isa

import (
	"maps"
	"slices"
	"strings"

	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/observation"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/taxonomy"
)

// Alias is another name that sentences give to something.
type Alias struct {
	// Name is the other name, and Of what it stands for. Weigh sets both, and leaves Name empty if it says nothing new.
	Name string
	Of   taxonomy.Node
	// Abbreviation says that the name's letters are taken from the longer one.
	Abbreviation bool
	// Meanings counts the things that the corpus gives the name for.
	Meanings int
	// Sources counts a long document's parts apart.
	Mentions, Documents, Sources int
	Witnesses                    []claim.Witness

	key                      string
	lastSource, lastDocument int32
}

// mostMeanings keeps the search for an abbreviation's meaning short.
const mostMeanings = 16

func (p *Candidates) addAlias(sentence claim.Sentence, document int32, text string, said observation.Alias) {
	key := lexicon.Key(said.Of)
	if key == lexicon.Key(said.Other) {
		return
	}
	meanings := p.aliases[said.Other]
	at := slices.IndexFunc(meanings, func(alias *Alias) bool { return alias.key == key })
	if at < 0 && len(meanings) == mostMeanings {
		return
	}
	if at < 0 {
		at, meanings = len(meanings), append(meanings, &Alias{key: strings.Clone(key), Abbreviation: said.Abbreviation, lastSource: -1})
		p.aliases[strings.Clone(said.Other)] = meanings
	}
	alias := meanings[at]
	if alias.Mentions++; alias.lastSource == sentence.Source {
		return
	}
	alias.Sources, alias.lastSource = alias.Sources+1, sentence.Source
	if alias.Documents == 0 || alias.lastDocument != document {
		alias.Documents, alias.lastDocument = alias.Documents+1, document
	}
	if len(alias.Witnesses) < claim.MaxWitnesses {
		witness := claim.Witness{Sentence: sentence, Subject: spanOf(text, said.Of), Object: spanOf(text, said.Other)}
		alias.Witnesses = append(alias.Witnesses, witness)
	}
}

// spanOf finds a name in its sentence, if it is spelled there as it is named.
func spanOf(text, name string) (span [2]int32) {
	if at := strings.Index(text, name); at >= 0 {
		return [2]int32{int32(at), int32(at + len(name))}
	}
	return span
}

// mergeAliases makes one term of two names. A name that is given for several things, or that is an everyday word, stays apart.
func (p *Candidates) mergeAliases() {
	g := p.graph
	for _, other := range slices.Sorted(maps.Keys(p.aliases)) {
		for _, alias := range p.aliases[other] {
			main, found := g.Find(alias.key)
			if !found || alias.Name != "" {
				continue
			}
			synonym, found := g.Find(lexicon.Key(other))
			if !found {
				synonym = g.Resolve(observation.Mention{Name: other})
			}
			// The ontology's name stands for both. Text may use its abbreviation for something else.
			name := other
			if g.IsName(main) && g.IsTerm(synonym) && !lexicon.IsAbbreviation(other) {
				main, synonym, name = synonym, main, g.Label(main)
			}
			if !g.IsName(synonym) || synonym == main || p.isPartOf(synonym, main) {
				continue
			}
			alias.Name, alias.Of, alias.Meanings = name, main, len(p.aliases[other])
			p.listed = append(p.listed, alias)
			if alias.Meanings == 1 && (name != other || len(lexicon.WordNetSenses(other)) == 0) {
				g.Merge(synonym, main)
			}
		}
	}
	for i := range p.members {
		p.members[i].node = g.Canonical(p.members[i].node)
	}
	for _, alias := range p.listed {
		alias.Of = g.Canonical(alias.Of)
	}
}

// Aliases gives the other names that the ontology lacks, once Weigh has found what they stand for.
func (p *Candidates) Aliases() []*Alias { return p.listed }

// isPartOf reports whether one name is the ending of the other, and so more likely its class than its synonym.
func (p *Candidates) isPartOf(a, b taxonomy.Node) bool {
	keyA, keyB := p.graph.Key(a), p.graph.Key(b)
	return strings.HasSuffix(keyA, " "+keyB) || strings.HasSuffix(keyB, " "+keyA)
}
