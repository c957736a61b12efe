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
	Correction                 Correction
	// Author is who decided, and Date when, in RFC 3339 and UTC. Either may be empty.
	Author, Date string
}

// Correction changes an accepted fact. Empty fields change nothing.
type Correction struct {
	Label    string // renames the subject
	Parent   string // moves the subject under the term of this IRI
	MergeTo  string // the subject is the term of this IRI
	Kind     Kind   // switches between instance and subclass
	Property string // maps the relation to the property of this IRI
}
