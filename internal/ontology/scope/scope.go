// Package scope turns the names given with --class into the part of the ontology that a run grows.
package scope

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"sync"

	"espalier/internal/base/fault"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
)

// Scope is an ontology, its names, and the classes that the run is narrowed to.
type Scope struct {
	Ontology *ontology.Ontology
	Lexicon  *lexicon.Lexicon
	// Classes is empty when the whole ontology grows.
	Classes []Class

	children func() [][]ontology.TermID
}

// Class is one --class.
type Class struct {
	// Terms holds the class, or the senses that Noun may have.
	Terms []ontology.TermID
	// Noun is set when the class is a WordNet noun, whose senses are to be chosen from the text.
	Noun string
}

// Resolve finds each class by its label, CURIE or IRI, and in WordNet by its sense or noun.
func Resolve(ont *ontology.Ontology, names []string) (*Scope, error) {
	s := &Scope{Ontology: ont, Lexicon: lexicon.New(ont)}
	s.children = sync.OnceValue(func() [][]ontology.TermID { return childrenOf(ont.Terms) })
	for _, name := range names {
		class, err := s.Find(name)
		if err != nil {
			return nil, err
		}
		s.Classes = append(s.Classes, class)
	}
	slices.SortFunc(s.Classes, func(a, b Class) int {
		if order := slices.Compare(a.Terms, b.Terms); order != 0 {
			return order
		}
		return strings.Compare(a.Noun, b.Noun)
	})
	s.Classes = slices.CompactFunc(s.Classes, func(a, b Class) bool { return slices.Equal(a.Terms, b.Terms) })
	return s, nil
}

// IsEverything reports whether all of WordNet grows, so that no noun is out of scope.
func (s *Scope) IsEverything() bool { return s.Lexicon.LinksBySense() && !s.Narrowed() }

// Find finds one class by a name that a user typed.
func (s *Scope) Find(name string) (Class, error) {
	name = strings.TrimSpace(name)
	key, singular := lexicon.Key(name), lexicon.SingularKey(name)
	if s.Lexicon.LinksBySense() {
		if sense := wordnet.ByName(name); sense != wordnet.NoSynset {
			return s.usable(name, ontology.TermOf(sense))
		}
		for _, noun := range []string{strings.ToLower(name), key, singular} {
			if class := nounClass(noun); len(class.Terms) > 0 {
				return class, nil
			}
		}
	}
	if id, found := s.Ontology.ByIRI(name); found {
		return s.usable(name, id)
	}
	for _, key := range []string{key, strings.ToLower(key), singular} {
		if id, found := s.Lexicon.Term(key); found {
			return s.usable(name, id)
		}
	}
	remedy := fault.DidYouMean(name, s.classNames())
	if remedy == "" {
		remedy = "give a label, CURIE or IRI of the ontology"
		if s.Lexicon.LinksBySense() {
			remedy = "give a WordNet noun or sense (bass.n.07), or your own --ontology"
		}
	}
	return Class{}, &fault.Error{Message: fmt.Sprintf("unknown class %q", name), Remedy: remedy}
}

// nounClass leaves out a well-attested noun's rare senses, such as "country" for any area. Those can be given by name.
func nounClass(noun string) Class {
	const wellAttested, rare = 20, 5
	class := Class{Noun: noun}
	senses := wordnet.Senses(noun)
	for _, sense := range senses {
		commonest := wordnet.TagCount(noun, senses[0])
		if !sense.IsInstance() && (commonest < wellAttested || rare*wordnet.TagCount(noun, sense) >= commonest) {
			class.Terms = append(class.Terms, ontology.TermOf(sense))
		}
	}
	return class
}

func (s *Scope) usable(name string, id ontology.TermID) (Class, error) {
	switch term := &s.Ontology.Terms[id]; {
	case term.Obsolete:
		return Class{}, &fault.Error{Message: fmt.Sprintf("the class %q is obsolete", name), Remedy: "give a class that is in use"}
	case term.Individual:
		return Class{}, &fault.Error{Message: fmt.Sprintf("%q is an individual", name), Remedy: "give its class"}
	}
	return Class{Terms: []ontology.TermID{id}}, nil
}

func (s *Scope) classNames() iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := range s.Ontology.Terms {
			term := &s.Ontology.Terms[i]
			if term.Obsolete || term.Individual {
				continue
			}
			if !yield(term.Label) {
				return
			}
			for _, synonym := range term.Synonyms {
				if !yield(synonym.Text) {
					return
				}
			}
		}
	}
}

// Narrowed reports whether only some classes grow.
func (s *Scope) Narrowed() bool { return len(s.Classes) > 0 }

// Children gives the terms directly below each term.
func (s *Scope) Children() [][]ontology.TermID { return s.children() }

func childrenOf(terms []ontology.Term) [][]ontology.TermID {
	children := make([][]ontology.TermID, len(terms))
	for i := range terms {
		for _, parent := range terms[i].Parents {
			children[parent] = append(children[parent], ontology.TermID(i))
		}
	}
	return children
}

// Below marks the given classes and every term under them.
func (s *Scope) Below(classes []ontology.TermID) []bool {
	children := s.Children()
	below := make([]bool, len(children))
	for queue := slices.Clone(classes); len(queue) > 0; queue = queue[1:] {
		if id := queue[0]; !below[id] {
			below[id] = true
			queue = append(queue, children[id]...)
		}
	}
	return below
}
