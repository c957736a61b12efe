// Package meaning says which of an ontology's properties a sentence states of two things, and in which direction.
// It reads a property's names, definition, domain and range, and needs no example of it.
package meaning

import (
	"cmp"
	"slices"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/language/encoder"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/entity"
	"espalier/internal/read/value"
)

// Schema is some of an ontology's properties, ready to be matched. Threads may share it.
type Schema struct {
	model   *Model
	scope   *scope.Scope
	entries []entry
	// words indexes the distinct words of the entries' names, and byWord gives the entries that have each.
	words  encoder.Index
	byWord [][]int32
	// byRelation gives the entries that are most like each known relation.
	byRelation [][]int32
	classes    map[ontology.TermID]*class
	// isDescribed says that nearly all of its properties have a definition, a domain or a range.
	isDescribed bool
}

// entry is a property under one of its names.
type entry struct {
	name
	*property
	label string
	// kin holds the known relations whose names are most like this one, best first.
	kin []kinship
	// named is the sort of thing that the name itself stands for, as "mother" does for a person.
	named class
}

type property struct {
	id         ontology.PropertyID
	symmetric  bool
	gloss      string
	definition encoder.Vector
	domain     []*class
	ranges     []*class
	// slot is nil for an object property.
	slot      *value.Slot
	takesText bool
	// takes is as for a Relation.
	takes string
}

func (p *property) isBare() bool {
	return p.gloss == "" && len(p.domain)+len(p.ranges) == 0 && p.slot == nil
}

type kinship struct {
	relation int32
	opposite bool
	likeness float32
}

// class is a domain or a range.
type class struct {
	id     ontology.TermID
	vector encoder.Vector
	senses []wordnet.Synset
	// own is the type of entity that its members have, and below marks the types of its subclasses' members.
	own   lang.Entity
	below [lang.EntityCount]bool
	// lineage holds it and all above it.
	lineage []ontology.TermID
}

// NewSchema prepares the given properties.
func NewSchema(model *Model, s *scope.Scope, properties []ontology.PropertyID) *Schema {
	schema := &Schema{model: model, scope: s, classes: map[ontology.TermID]*class{}, byRelation: make([][]int32, len(model.relations))}
	children, uses := s.Children(), usesOf(s.Ontology)
	var bare int
	for _, id := range properties {
		stated := &s.Ontology.Properties[id]
		p := &property{id: id, symmetric: stated.Symmetric}
		p.domain, p.ranges = schema.classesOf(stated.Domain, uses[id][0], children), schema.classesOf(stated.Range, uses[id][1], children)
		if p.gloss = firstSentence(stated.Definition); p.gloss != "" {
			p.definition = encoder.Default().Quick(p.gloss)
		}
		for _, label := range append([]string{stated.Label}, stated.Synonyms...) {
			if n := newName(label); len(n.words) > 0 {
				if stated.Kind == ontology.DataProperty && p.slot == nil {
					p.slot = new(value.NewSlot(stated.Datatypes, n.unit))
					p.takes, p.takesText = takenBy(p.slot), p.slot.TakesText()
				}
				schema.entries = append(schema.entries, entry{name: n, property: p, label: label, named: classOfNoun(n.words[n.head].text)})
			}
		}
		if p.isBare() {
			bare++
		}
	}
	schema.isDescribed = 10*bare < len(properties)
	schema.indexWords()
	schema.findKin()
	return schema
}

// Empty reports whether there is no property to match.
func (s *Schema) Empty() bool { return len(s.entries) == 0 }

func classOfNoun(noun string) class {
	const commonSenses = 3
	noun = lexicon.Singular(noun)
	senses := wordnet.Senses(noun)
	return class{senses: senses[:min(len(senses), commonSenses)], own: entity.TypeOfNoun(noun)}
}

func headNoun(label string) string {
	return lexicon.LastWord(lexicon.BeforeLink(strings.Join(Words(label), " ")))
}

// classesOf gives a domain or range as it is stated, or else as the property's uses show it.
func (s *Schema) classesOf(unions [][]ontology.TermID, used []ontology.TermID, children [][]ontology.TermID) []*class {
	ids := slices.Concat(unions...)
	if len(ids) == 0 {
		ids = s.commonClass(used)
	}
	var classes []*class
	for _, id := range ids {
		if s.classes[id] == nil {
			s.classes[id] = s.newClass(id, children)
		}
		classes = append(classes, s.classes[id])
	}
	return classes
}

func (s *Schema) newClass(id ontology.TermID, children [][]ontology.TermID) *class {
	terms := s.scope.Ontology.Terms
	c := new(classOfNoun(headNoun(terms[id].Label)))
	c.id, c.vector = id, encoder.Default().Quick(strings.Join(Words(terms[id].Label), " "))
	c.lineage = s.lineage(id)
	for _, ancestor := range c.lineage {
		if kind := entity.TypeOfNoun(headNoun(terms[ancestor].Label)); kind != lang.NoEntity && kind != lang.Miscellaneous {
			c.own = kind
		}
	}
	const nearest = 64
	below := []ontology.TermID{id}
	for i := 0; i < len(below) && i < nearest; i++ {
		c.below[entity.TypeOfNoun(headNoun(terms[below[i]].Label))] = true
		below = append(below, children[below[i]][:min(len(children[below[i]]), nearest)]...)
	}
	return c
}

// lineage gives a term and all above it, nearest first.
func (s *Schema) lineage(id ontology.TermID) []ontology.TermID {
	found := []ontology.TermID{id}
	for i := 0; i < len(found); i++ {
		for _, parent := range s.scope.Ontology.Terms[found[i]].Parents {
			if !slices.Contains(found, parent) {
				found = append(found, parent)
			}
		}
	}
	return found
}

func (s *Schema) indexWords() {
	numbers := map[string]int{}
	for i := range s.entries {
		for _, w := range s.entries[i].words {
			number, found := numbers[w.text]
			if !found {
				number, numbers[w.text], s.byWord = len(s.byWord), len(s.byWord), append(s.byWord, nil)
				s.words.Add(w.vector)
			}
			s.byWord[number] = append(s.byWord[number], int32(i))
		}
	}
}

func takenBy(slot *value.Slot) string {
	switch {
	case slot.TakesDate():
		return "date"
	case slot.TakesNumber():
		return "number"
	}
	return "text"
}

func (s *Schema) findKin() {
	const searched, kept, akin, mostEntries, otherValue = 24, 6, 0.55, 12, 0.25
	vectors := make([]encoder.Vector, len(s.entries))
	for i := range s.entries {
		vectors[i] = s.entries[i].vector
	}
	likenesses := map[[2]int32]float32{}
	for i, matches := range s.model.index.Search(vectors, searched) {
		e := &s.entries[i]
		var all []kinship
		for _, match := range matches {
			known := &s.model.names[match.Index]
			loss, opposite := e.against(&known.name)
			if takes := s.model.relations[known.relation].Takes; takes != e.takes && (e.takes != "text" || len(e.slot.Datatypes) > 0) {
				loss += otherValue
			}
			all = append(all, kinship{known.relation, opposite != known.inverse, match.Score - loss})
		}
		slices.SortStableFunc(all, func(a, b kinship) int { return cmp.Compare(b.likeness, a.likeness) })
		for _, k := range all {
			if len(e.kin) == kept || slices.ContainsFunc(e.kin, func(other kinship) bool { return other.relation == k.relation }) {
				continue
			}
			if e.kin = append(e.kin, k); k.likeness >= akin {
				s.byRelation[k.relation] = append(s.byRelation[k.relation], int32(i))
				likenesses[[2]int32{k.relation, int32(i)}] = k.likeness
			}
		}
	}
	for id, entries := range s.byRelation {
		of := func(entry int32) float32 { return likenesses[[2]int32{int32(id), entry}] }
		slices.SortStableFunc(entries, func(a, b int32) int { return cmp.Compare(of(b), of(a)) })
		s.byRelation[id] = entries[:min(len(entries), mostEntries)]
	}
}
