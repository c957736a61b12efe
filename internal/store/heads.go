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
	// Text is the object, if that is no term. Object is then the subject again.
	Text string
	// Barred says that something other than its probability or its terms' places keeps it out. Waits is the reason's.
	Barred, Waits bool
}

// TermRef is the index of one of the result's terms, or else the IRI of a term that they lack.
type TermRef struct {
	Index int32
	IRI   string
}

// HeadsOver gives the function that makes the heads of facts over these terms. Threads may share it.
func HeadsOver(terms []fact.Term) func([]fact.Fact) []Head {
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
			head := Head{
				ID: f.ID, Kind: f.Kind, Subject: refer(f.SubjectIRI), Predicate: f.Predicate, PredicateIRI: f.PredicateIRI,
				Probability: float32(f.Probability), Status: f.Status, Mentions: int32(f.Mentions), Rules: strings.Join(f.Reason.Rules, "\n"),
				Barred: len(f.Reason.Constraints) > 0 && !f.Reason.Waits || f.Placing != nil && f.Placing.RequestFor != "", Waits: f.Reason.Waits,
			}
			if f.Kind.HasText() {
				head.Object, head.Text = head.Subject, f.Object
			} else {
				head.Object = refer(f.ObjectIRI)
			}
			heads[i] = head
		}
		return heads
	}
}

// visitHead and visitTerm are the format of the table parts, so a change to them needs a new Version.
func visitHead(c *codec.Coder, h *Head) {
	c.Text(&h.ID, (*string)(&h.Kind), &h.Subject.IRI, &h.Object.IRI, &h.Predicate, &h.PredicateIRI, (*string)(&h.Status), &h.Rules, &h.Text)
	probability := math.Float32bits(h.Probability)
	codec.Numbers(c, &probability)
	h.Probability = math.Float32frombits(probability)
	codec.Numbers(c, &h.Subject.Index, &h.Object.Index, &h.Mentions)
	c.Flags(&h.Barred, &h.Waits)
}

func visitTerm(c *codec.Coder, t *fact.Term) {
	visitText := func(c *codec.Coder, text *string) { c.Text(text) }
	c.Text(&t.IRI, &t.Label, &t.Sense, &t.Definition)
	c.Flags(&t.Individual, &t.Concept, &t.New)
	codec.List(c, &t.Synonyms, visitText)
	codec.List(c, &t.Parents, visitText)
}
