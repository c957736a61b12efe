// Package fact holds what a run concludes, and what a curator decides about it.
package fact

import (
	"crypto/sha256"
	"encoding/base32"
	"strings"
)

// Kind says what sort of statement a fact is.
type Kind string

// The kinds of fact.
const (
	Instance Kind = "instance"
	Subclass Kind = "subclass"
	Relation Kind = "relation"
)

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

// IsA is the predicate of instance and subclass facts.
const IsA = "is a"

// The IRIs of IsA, outside a SKOS thesaurus.
const (
	InstanceIRI = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type"
	SubclassIRI = "http://www.w3.org/2000/01/rdf-schema#subClassOf"
)

// Fact is one line of facts.jsonl.
type Fact struct {
	ID           string     `json:"id"`
	Kind         Kind       `json:"kind"`
	Subject      string     `json:"subject"`
	Predicate    string     `json:"predicate"`
	Object       string     `json:"object"`
	SubjectIRI   string     `json:"subject_iri"`
	PredicateIRI string     `json:"predicate_iri"`
	ObjectIRI    string     `json:"object_iri"`
	Ancestors    []string   `json:"ancestors,omitempty"`
	Probability  float64    `json:"probability"`
	Status       Status     `json:"status"`
	Mentions     int        `json:"mentions"`
	Evidence     []Evidence `json:"evidence"`
	Reason       Reason     `json:"reason"`
	// Annotation marks a relation that makes no logical claim, as the ontology has no property for it.
	Annotation bool `json:"annotation,omitempty"`
	// EvidenceKey says where the evidence is, if the fact's result has a evidenceSource.
	EvidenceKey int32 `json:"-"`
}

// Evidence is a sentence that states a fact.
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
	// Forced says that the run added the fact only because a curator had accepted it.
	Forced bool `json:"forced,omitempty"`
	// Overruled is set if a constraint kept out a fact that a curator had accepted. It holds the correction that the fact had.
	Overruled *Correction `json:"overruled,omitempty"`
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
