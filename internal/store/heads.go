package store

import (
	"math"
	"strings"

	"espalier/internal/base/codec"
	"espalier/internal/base/intern"
	"espalier/internal/fact"
)

// Head is what it takes to filter and sort a fact. Whoever keeps one of its strings keeps thousands, unless they copy it.
type Head struct {
	ID                      string
	Kind                    fact.Kind
	Subject, Object         TermRef
	Predicate, PredicateIRI string
	Probability             float32
	Status                  fact.Status
	Mentions                int32
	// Rules holds its rules' ids, one a line.
	Rules string
	// Barred says that its reason names a constraint.
	Barred    bool
	Forced    bool
	Overruled *fact.Correction
}

// TermRef is the index of one of the result's terms, or else the IRI of a term that they lack.
type TermRef struct {
	Index int32
	IRI   string
}

// headsOver gives the function that makes the heads of facts over these terms. Threads may share it.
func headsOver(terms []fact.Term) func([]fact.Fact) []Head {
	var iris intern.Table
	var indexes intern.Map[int32]
	for i := range terms {
		indexes.Set(iris.Add(terms[i].IRI), int32(i))
	}
	refer := func(iri string) TermRef {
		id, found := iris.Find(iri)
		if !found {
			return TermRef{IRI: iri}
		}
		index, _ := indexes.Get(id)
		return TermRef{Index: index}
	}
	return func(facts []fact.Fact) []Head {
		heads := make([]Head, len(facts))
		for i := range facts {
			f := &facts[i]
			heads[i] = Head{
				f.ID, f.Kind, refer(f.SubjectIRI), refer(f.ObjectIRI), f.Predicate, f.PredicateIRI, float32(f.Probability), f.Status, int32(f.Mentions),
				strings.Join(f.Reason.Rules, "\n"), len(f.Reason.Constraints) > 0, f.Reason.Forced, f.Reason.Overruled,
			}
		}
		return heads
	}
}

// visitHead and visitTerm are the format of the table parts, so a change to them needs a new Version.
func visitHead(c *codec.Coder, h *Head) {
	c.Text(&h.ID, (*string)(&h.Kind), &h.Subject.IRI, &h.Object.IRI, &h.Predicate, &h.PredicateIRI, (*string)(&h.Status), &h.Rules)
	probability, overruled := math.Float32bits(h.Probability), h.Overruled != nil
	codec.Numbers(c, &probability)
	h.Probability = math.Float32frombits(probability)
	codec.Numbers(c, &h.Subject.Index, &h.Object.Index, &h.Mentions)
	c.Flags(&h.Barred, &h.Forced, &overruled)
	codec.Optional(c, &h.Overruled, overruled, func(c *codec.Coder, to *fact.Correction) {
		c.Text(&to.Label, &to.Parent, &to.MergeTo, (*string)(&to.Kind), &to.Property)
	})
}

func visitTerm(c *codec.Coder, t *fact.Term) {
	visitText := func(c *codec.Coder, text *string) { c.Text(text) }
	c.Text(&t.IRI, &t.Label, &t.Sense)
	c.Flags(&t.Individual, &t.Concept, &t.New)
	codec.List(c, &t.Synonyms, visitText)
	codec.List(c, &t.Parents, visitText)
}
