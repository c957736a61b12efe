package fact

// Verdict is a curator's word on a fact.
type Verdict string

// The verdicts.
const (
	Accept Verdict = "accept"
	Reject Verdict = "reject"
	// RejectTerm rejects the fact's subject, and with it every fact that names it.
	RejectTerm Verdict = "reject term"
)

// Decision is a verdict, with any corrections. It repeats the fact, so that it outlives the run that proposed it.
type Decision struct {
	ID      string
	Verdict Verdict
	// The fact as it was proposed.
	Kind                       Kind
	Subject, Predicate, Object string
	// The IRIs let the decision follow terms that are given other labels. A new term has one only in an accepted fact.
	SubjectIRI, PredicateIRI, ObjectIRI string
	Correction                          Correction
	// Author is who decided, and Date when, in RFC 3339 and UTC. Either may be empty.
	Author, Date string
}

// Correction changes an accepted fact. Empty fields change nothing.
// It names a term of the ontology by its IRI, and a new term by the label that it was proposed with.
type Correction struct {
	Label    string // renames the subject
	Parent   string // moves the subject under this term
	MergeTo  string // the subject is this term
	Kind     Kind   // switches between instance and subclass
	Property string // maps the relation to the property of this IRI
	Text     string // rewords a synonym, a definition or a value
}

// OfTerm gives the part that is about the subject in every fact, and so holds whatever the verdict on this one.
func (c Correction) OfTerm() Correction {
	return Correction{Label: c.Label, MergeTo: c.MergeTo, Kind: c.Kind}
}

// Kept is a fact as it was proposed, with its terms. It stands in where a later run lacks a fact that a decision needs.
type Kept struct {
	Fact            Fact
	Subject, Object Term
}
