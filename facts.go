package espalier

import (
	"cmp"
	"context"
	"errors"
	"iter"

	"espalier/internal/curate"
	"espalier/internal/fact"
	"espalier/internal/output/export"
	"espalier/internal/store"
)

// Kind says what sort of statement a fact is.
type Kind string

// The kinds. The object of the last three is a text, and has no IRI.
const (
	Instance   = Kind(fact.Instance)
	Subclass   = Kind(fact.Subclass)
	Relation   = Kind(fact.Relation)
	Synonym    = Kind(fact.Synonym)
	Definition = Kind(fact.Definition)
	Value      = Kind(fact.Value)
)

// Status says what became of a fact.
type Status string

// The statuses.
const (
	Added     = Status(fact.Added)     // in the module
	Known     = Status(fact.Known)     // the ontology entails it
	Candidate = Status(fact.Candidate) // not sure enough, or barred by a constraint
	Rejected  = Status(fact.Rejected)  // by a curator
)

// Fact is a statement that a run found, with the decisions applied.
type Fact struct {
	// ID depends only on the fact, so it is the same in every run.
	ID                                  string
	Kind                                Kind
	Subject, Predicate, Object          string
	SubjectIRI, PredicateIRI, ObjectIRI string
	// Scope is a synonym's: "exact", "abbreviation" or "related". Datatype is the IRI of a value's type.
	Scope, Datatype string
	// Ancestors holds the labels of the classes above the object of an instance or subclass, nearest first.
	Ancestors   []string
	Probability float64
	Status      Status
	// Decision is Accept, Reject or empty.
	Decision Verdict
	// Reason says in a sentence or two why the fact has its status.
	Reason string
	// Evidence holds the best few of the Mentions.
	Mentions int
	Evidence []Evidence
}

// Evidence is a sentence that states a fact, or uses its subject.
type Evidence struct {
	// Document is the document's id, or else its path.
	Document, URL string
	// Start and End count code points in the document's text. Page is 0 where there are none.
	Start, End, Page int
	Sentence         string
}

// Filter chooses facts. Its zero value chooses all.
type Filter struct {
	Statuses []Status
	// Classes keeps the facts that put a term under one of them, and the relations of such terms.
	// Each is a label, a CURIE or an IRI.
	Classes        []string
	MinProbability float64
	// Accepted keeps the facts that a curator accepted, and those that give their new terms a parent.
	Accepted bool
}

// Facts yields the facts of the last run, best first. An error ends them.
func (f *Folder) Facts(ctx context.Context, filter Filter) iter.Seq2[Fact, error] {
	return func(yield func(Fact, error) bool) {
		result, _, chosen, err := f.load(ctx, filter)
		if err != nil {
			yield(Fact{}, err)
			return
		}
		for _, found := range chosen.Apply(result) {
			whole := result.Whole(found)
			if err := cmp.Or(ctx.Err(), result.Err()); err != nil {
				yield(Fact{}, err)
				return
			}
			if !yield(factOf(whole), nil) {
				return
			}
		}
	}
}

// load gives the last run's result with the decisions applied, and the filter in its terms.
func (f *Folder) load(ctx context.Context, filter Filter) (result *fact.Result, run store.Run, chosen export.Filter, err error) {
	if chosen.MinProbability = filter.MinProbability; !(0 <= chosen.MinProbability && chosen.MinProbability <= 1) {
		return nil, run, chosen, errors.New("the least probability must be from 0 to 1")
	}
	var statuses []string
	for _, status := range filter.Statuses {
		statuses = append(statuses, string(status))
	}
	if chosen.Statuses, err = export.ParseStatuses(statuses); err != nil {
		return nil, run, chosen, err
	}
	if result, run, err = curate.Load(ctx, f.store); err != nil {
		return nil, run, chosen, err
	}
	if filter.Accepted {
		result = result.Accepted()
	}
	chosen.Classes, err = export.FindClasses(result, run.Header, filter.Classes)
	return result, run, chosen, err
}

func factOf(f fact.Fact) Fact {
	public := Fact{
		ID: f.ID, Kind: Kind(f.Kind), Subject: f.Subject, Predicate: f.Predicate, Object: f.Object,
		SubjectIRI: f.SubjectIRI, PredicateIRI: f.PredicateIRI, ObjectIRI: f.ObjectIRI, Scope: string(f.Scope), Datatype: f.Datatype,
		Ancestors: append([]string(nil), f.Ancestors...), Probability: f.Probability, Status: Status(f.Status),
		Decision: Verdict(f.Decision), Reason: f.Reason.Summary, Mentions: f.Mentions,
	}
	for _, e := range f.Evidence {
		public.Evidence = append(public.Evidence, Evidence{e.Document, e.URL, e.Start, e.End, e.Page, e.Sentence})
	}
	return public
}
