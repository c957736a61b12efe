package main

import (
	"math/rand/v2"
	"slices"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/language/wordnet"
	"espalier/internal/read/filling"
	"espalier/internal/read/meaning"
)

// gleaner makes examples of plain text, with no labels. A pair of mentions states the property that is named after the noun or verb
// between them, or after the object's class. So the reader meets thousands of properties, and not only the labelled few hundred.
type gleaner struct {
	random    *rand.Rand
	named     map[string]*relation
	counts    map[*relation]int
	relations []*relation
	examples  []example
}

func glean(p *parser) ([]*relation, []example) {
	const documents, longest = 4000, 45
	g := &gleaner{random: rand.New(rand.NewPCG(6, 6)), named: map[string]*relation{}, counts: map[*relation]int{}}
	for _, document := range rowsIn[struct{ Text string }]("corpus", "wikipedia-passages")[:documents] {
		p.finder.Reset()
		for _, parsed := range p.parse(document.Text, false) {
			if len(parsed.tree.Tokens) > longest {
				continue
			}
			for _, pair := range p.pairs(parsed) {
				g.addPair(parsed, pair, p.matcher.Phrase(pair.Link))
			}
		}
	}
	return g.relations, g.examples
}

func (g *gleaner) addPair(s *sentence, pair filling.Pair, phrase string) {
	tree := &s.tree
	for _, ends := range [...][2]int{{pair.A, pair.B}, {pair.B, pair.A}} {
		subject, object := &s.mentions[ends[0]], &s.mentions[ends[1]]
		above, role, otherRole := tree.Head(subject.Head), tree.Tokens[subject.Head].Dep, tree.Tokens[object.Head].Dep
		if subject.Entity == nil || object.Entity == nil || !subject.Entity.Proper || above == lang.None {
			continue
		}
		isBeside, isDoer := tree.Head(object.Head) == above, role == lang.DepNsubj || role == lang.DepNsubjPass
		isOwner := role == lang.DepNmodPoss || role == lang.DepNmod && tree.Word(tree.Child(subject.Head, lang.DepCase)) == "of"
		isCalled := isBeside && (otherRole == lang.DepAppos || otherRole == lang.DepNsubj) ||
			tree.Head(above) == object.Head && tree.Tokens[above].Dep == lang.DepAppos
		senses, classes := wordnet.Senses(tree.Tokens[above].Lemma), wordnet.Senses(strings.ToLower(object.Entity.Name))
		var r *relation
		switch {
		case isOwner && isCalled && len(senses) > 0:
			r = g.after(senses[0])
		case len(classes) > 0 && len(classes[0].Parents()) > 0 && g.random.IntN(2) == 0:
			class := classes[0].Parents()[0]
			if len(class.Parents()) > 0 && g.random.IntN(3) == 0 {
				class = class.Parents()[0]
			}
			r = g.after(class)
		case isBeside && tree.Tag(above).IsVerb() && isDoer && object.Entity.Proper && object.Head > above:
			r = g.relation([]string{phrase}, "")
		}
		const mostEach = 4
		if r != nil && g.counts[r] < mostEach {
			e := s.stating(ends[0], ends[1], truth{r, false})
			e.set = "gleaned"
			g.examples, g.counts[r] = append(g.examples, e), g.counts[r]+1
			return
		}
	}
}

func (g *gleaner) after(sense wordnet.Synset) *relation {
	if *unseen && sense.IsA(wordnet.Senses("relative")[0]) {
		return nil
	}
	definition, _, _ := strings.Cut(sense.Gloss(), ";")
	return g.relation(sense.Words(), definition)
}

func (g *gleaner) relation(names []string, definition string) *relation {
	if names[0] == "" || *unseen && slices.ContainsFunc(names, isNearUnseen) {
		return nil
	}
	key := names[0] + ": " + definition
	if g.named[key] == nil {
		g.named[key] = &relation{Relation: meaning.Relation{Names: names}, definition: definition}
		g.relations = append(g.relations, g.named[key])
	}
	return g.named[key]
}

// isNearUnseen is true of a name with a word that stands for one of the properties which are held out.
func isNearUnseen(name string) bool {
	return isUnseenName(name) || slices.ContainsFunc(meaning.Words(name), func(word string) bool {
		stems := strings.Fields("cross span constellation voice position water marri wed follow succe join play topic athletic")
		return slices.ContainsFunc(stems, func(stem string) bool { return strings.HasPrefix(word, stem) })
	})
}
