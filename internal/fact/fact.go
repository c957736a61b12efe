// Package fact holds what a run concludes, and what a curator decides about it.
package fact

import (
	"crypto/sha256"
	"encoding/base32"
	"iter"
	"strings"
)

// Kind says what sort of statement a fact is.
type Kind string

// The kinds of fact.
const (
	Instance Kind = "instance"
	Subclass Kind = "subclass"
	Relation Kind = "relation"

	Synonym    Kind = "synonym"
	Definition Kind = "definition"
	Value      Kind = "value"
)

// Kinds lists them all.
var Kinds = [...]Kind{Instance, Subclass, Relation, Synonym, Definition, Value}

// Places reports whether such a fact puts its subject under its object.
func (k Kind) Places() bool { return k == Instance || k == Subclass }

// HasText reports whether such a fact's object is a text, and no term.
func (k Kind) HasText() bool { return k == Synonym || k == Definition || k == Value }

// Status says what became of a fact.
type Status string

// The statuses.
const (
	Added     Status = "added"     // in the module
	Known     Status = "known"     // the ontology entails it
	Candidate Status = "candidate" // not sure enough, or barred by a constraint
	Rejected  Status = "rejected"  // by a curator
)

// Statuses lists them all.
var Statuses = [...]Status{Added, Known, Candidate, Rejected}

// The predicates of the kinds that have only one.
const (
	IsA           = "is a"
	HasSynonym    = "has synonym"
	HasDefinition = "has definition"
)

// The IRIs of IsA, outside a SKOS thesaurus.
const (
	InstanceIRI = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type"
	SubclassIRI = "http://www.w3.org/2000/01/rdf-schema#subClassOf"
)

// Fact is one line of facts.jsonl.
type Fact struct {
	ID           string `json:"id"`
	Kind         Kind   `json:"kind"`
	Subject      string `json:"subject"`
	Predicate    string `json:"predicate"`
	Object       string `json:"object"`
	SubjectIRI   string `json:"subject_iri"`
	PredicateIRI string `json:"predicate_iri"`
	// ObjectIRI is empty if the object is a text.
	ObjectIRI string `json:"object_iri,omitempty"`
	Details
	Ancestors   []string `json:"ancestors,omitempty"`
	Probability float64  `json:"probability"`
	Status      Status   `json:"status"`
	Mentions    int      `json:"mentions"`
	// Decision is Accept, Reject or empty. Weighing leaves it empty.
	Decision Verdict    `json:"decision"`
	Evidence []Evidence `json:"evidence"`
	Reason   Reason     `json:"reason"`
	// Annotation marks a relation that makes no logical claim, as the ontology has no property for it.
	Annotation bool `json:"annotation,omitempty"`
	// EvidenceKey says where the evidence is, if the fact's result has an EvidenceSource.
	EvidenceKey int32 `json:"-"`
}

// Details is what only some facts have.
type Details struct {
	// Scope is a synonym's.
	Scope Scope `json:"scope,omitempty"`
	// Datatype is the IRI of a value's type, such as XML Schema's date.
	Datatype string `json:"datatype,omitempty"`
	// Inferred says that the sentences only use the subject, and do not state the fact.
	Inferred bool `json:"inferred,omitempty"`
	// Documents counts the documents that the mentions are in, or is 0 if they were not counted.
	Documents int32 `json:"documents,omitempty"`
	// Placing belongs to the fact that gives a new term its parent.
	Placing *Placing `json:"placing,omitempty"`
}

// Placing is what else a curator needs to judge where a new term goes.
type Placing struct {
	// Parents are the next best, after the fact's object.
	Parents []Choice `json:"parents,omitempty"`
	// Similar are the ontology's terms that are most like the new one. Their probability is that of being the same.
	Similar []Choice `json:"similar,omitempty"`
	// RequestFor names the ontology that the parent is imported from, as "CHEBI". The term is a request to its
	// editors, so the fact stays a candidate.
	RequestFor string `json:"request_for,omitempty"`
}

// Choices yields the parents and the similar terms. The placing may be nil.
func (p *Placing) Choices() iter.Seq[*Choice] {
	return func(yield func(*Choice) bool) {
		if p == nil {
			return
		}
		for _, list := range [...][]Choice{p.Parents, p.Similar} {
			for i := range list {
				if !yield(&list[i]) {
					return
				}
			}
		}
	}
}

// Choice is a term that a curator may choose. Lists of them are best first.
type Choice struct {
	IRI         string  `json:"iri"`
	Label       string  `json:"label"`
	Probability float64 `json:"probability"`
}

// Evidence is a sentence that states a fact, or uses its subject.
type Evidence struct {
	Document string `json:"document"`
	// Start and End count code points in the document's text.
	Start    int    `json:"start"`
	End      int    `json:"end"`
	Sentence string `json:"sentence"`
	URL      string `json:"url,omitempty"`
	Page     int    `json:"page,omitempty"`
	// Subject and Object are where the two terms stand in Sentence, in code points.
	Subject [2]int32 `json:"subject_span"`
	Object  [2]int32 `json:"object_span"`
}

// Reason says why a fact has its status.
type Reason struct {
	// Summary is one or two plain sentences.
	Summary string `json:"summary"`
	// Rules holds the ids of the rules that accepted a mention.
	Rules   []string  `json:"rules,omitempty"`
	Support []Support `json:"support,omitempty"`
	// Constraints names, in plain words, each constraint that bars the fact.
	Constraints []string `json:"constraints,omitempty"`
	// Waits says that the fact is sure enough, and is only kept out as one of its new terms has no place in the ontology.
	Waits bool `json:"waits,omitempty"`
}

// Support is another statement that makes a relation more likely.
type Support struct {
	// Clause is the way in which it supports: entailment, inheritance, hyponymy, siblinghood and so on.
	Clause    string  `json:"clause"`
	Weight    float64 `json:"weight"`
	Subject   string  `json:"subject"`
	Predicate string  `json:"predicate"`
	Object    string  `json:"object"`
	// Path is the way through the taxonomy, in plain words.
	Path string `json:"path,omitempty"`
}

// NewID derives a fact's id from the keys of its three parts, so that it is the same in every run.
func NewID(subject, predicate, object string) string {
	sum := sha256.Sum256([]byte(subject + "\x00" + predicate + "\x00" + object))
	return "f" + strings.ToLower(base32.StdEncoding.EncodeToString(sum[:10])[:11])
}
