package main

import (
	"math/rand/v2"
	"slices"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/language/wordnet"
	"espalier/internal/read/entity"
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
	document  int
}

func glean(p *parser) ([]*relation, []example) {
	const documents, opening, longest = 24000, 900, 45
	g := &gleaner{random: rand.New(rand.NewPCG(6, 6)), named: map[string]*relation{}, counts: map[*relation]int{}}
	type document struct{ Text string }
	texts := slices.Concat(rowsIn[document]("corpus", "wikipedia-passages"), rowsIn[document]("corpus", "simple-wikipedia"))
	for g.document = range documents {
		text := texts[g.document].Text
		p.finder.Reset()
		for _, parsed := range p.parse(text[:strings.LastIndex(text[:min(len(text), opening)], ".")+1], false) {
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
	const nearSteps = 3
	for _, ends := range [...][2]int{{pair.A, pair.B}, {pair.B, pair.A}} {
		subject, object := &s.mentions[ends[0]], &s.mentions[ends[1]]
		if subject.Entity == nil || object.Entity == nil || !subject.Entity.Proper || s.tree.Head(subject.Head) == lang.None {
			continue
		}
		set, mostEach, r := "roles", 8, g.byRole(&s.tree, subject, object)
		if r == nil {
			set, mostEach, r = "verbs", 3, g.byVerb(&s.tree, subject, object, phrase)
		}
		if r == nil && pair.Link.Steps() <= nearSteps {
			set, mostEach, r = "classes", 6, g.byClass(object)
		}
		if r != nil && g.counts[r] < mostEach {
			e := s.stating(ends[0], ends[1], truth{r, false})
			e.set, e.topic = set, g.document
			g.examples, g.counts[r] = append(g.examples, e), g.counts[r]+1
			return
		}
	}
}

// byRole reads "O is a suburb of S" and "S's coach, O".
func (g *gleaner) byRole(tree *lang.Tree, subject, object *entity.Mention) *relation {
	above, role, otherRole := tree.Head(subject.Head), tree.Tokens[subject.Head].Dep, tree.Tokens[object.Head].Dep
	isOwner := role == lang.DepNmodPoss || role == lang.DepNmod && tree.Word(tree.Child(subject.Head, lang.DepCase)) == "of"
	isCalled := tree.Head(object.Head) == above && (otherRole == lang.DepAppos || otherRole == lang.DepNsubj) ||
		tree.Head(above) == object.Head && tree.Tokens[above].Dep == lang.DepAppos
	noun := strings.ToLower(tree.Tokens[above].Lemma)
	senses := wordnet.Senses(noun)
	if !isOwner || !isCalled || !tree.Tag(above).IsNoun() || len(senses) == 0 || slices.ContainsFunc(senses, isUnseenSense) {
		return nil
	}
	names := []string{noun, "has " + noun, "~" + noun + " of"}
	if len(senses) > 2 {
		return g.relation(names, "")
	}
	return g.relation(append(names, senses[0].Words()...), definitionOf(senses[0]))
}

// byVerb reads "S moved to O", and "S was built by O", which also gives a builder.
func (g *gleaner) byVerb(tree *lang.Tree, subject, object *entity.Mention, phrase string) *relation {
	verb, role := tree.Head(subject.Head), tree.Tokens[subject.Head].Dep
	if tree.Head(object.Head) != verb || !tree.Tag(verb).IsVerb() || role != lang.DepNsubj && role != lang.DepNsubjPass ||
		!object.Entity.Proper || object.Head < verb || tree.Tokens[verb].Lemma == "have" {
		return nil
	}
	names, base := []string{phrase}, tree.Tokens[verb].Lemma
	for _, doer := range [...]string{strings.TrimSuffix(base, "e") + "er", strings.TrimSuffix(base, "e") + "or"} {
		switch {
		case !wordnet.Has(doer, wordnet.Noun):
		case role == lang.DepNsubjPass && strings.HasSuffix(phrase, " by"):
			names = append(names, doer, "~"+doer+" of")
		case role == lang.DepNsubj && tree.Tokens[object.Head].Dep == lang.DepObj:
			names = append(names, "~"+doer, doer+" of")
		}
	}
	return g.relation(names, "")
}

// byClass takes only an object whose sense is hardly in doubt.
func (g *gleaner) byClass(object *entity.Mention) *relation {
	name := strings.ToLower(object.Entity.Name)
	senses := wordnet.Senses(name)
	if len(senses) == 0 || len(senses) > 2 || len(senses[0].Parents()) == 0 || object.Form == entity.Pronoun ||
		object.Form == entity.Described || senses[0].Capitalises(wordnet.Lookup(name)) != object.Entity.Proper {
		return nil
	}
	class := senses[0].Parents()[0]
	if len(class.Parents()) > 0 && g.random.IntN(3) == 0 {
		class = class.Parents()[0]
	}
	if isUnseenSense(class) {
		return nil
	}
	definition := definitionOf(class)
	if kinds := class.Children(); len(kinds) > 2 && class%3 == 0 {
		definition += ", e.g. " + kinds[0].Word()
	}
	return g.relation(class.Words(), definition)
}

func definitionOf(sense wordnet.Synset) string {
	definition, _, _ := strings.Cut(sense.Gloss(), ";")
	return definition
}

func (g *gleaner) relation(names []string, definition string) *relation {
	if names[0] == "" || *unseen && slices.ContainsFunc(names, isNearUnseen) {
		return nil
	}
	key := strings.Join(names, ", ") + ": " + definition
	if g.named[key] == nil {
		g.named[key] = &relation{Relation: meaning.Relation{Names: names}, definition: definition}
		g.relations = append(g.relations, g.named[key])
	}
	return g.named[key]
}

// isUnseenSense is true of a class that one of the properties which are held out could be named after.
func isUnseenSense(sense wordnet.Synset) bool {
	return *unseen && slices.ContainsFunc([]string{"relative", "sport", "athletic game"}, func(noun string) bool {
		return sense.IsA(wordnet.Senses(noun)[0])
	})
}

// isNearUnseen is true of a name with a word that stands for one of the properties which are held out.
func isNearUnseen(name string) bool {
	name = strings.TrimPrefix(name, "~")
	return isUnseenName(name) || slices.ContainsFunc(meaning.Words(name), func(word string) bool {
		stems := strings.Fields("cross span constellation voice position water marri wed follow succe join play topic athletic")
		return slices.ContainsFunc(stems, func(stem string) bool { return strings.HasPrefix(word, stem) })
	})
}
