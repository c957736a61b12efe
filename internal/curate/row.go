package curate

import (
	"slices"
	"strings"

	"espalier/internal/base/group"
	"espalier/internal/base/intern"
	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/consistency"
	"espalier/internal/store"
)

// Row is a fact without its strings, so that a pass over a million takes milliseconds.
// A fact of the run has the row of its rank less one. After those come the facts that only decisions bring.
type Row struct {
	// Object is the subject again if the fact has a text.
	Subject, Object Node
	// Predicate indexes Predicates, and Rules indexes RuleSets.
	Predicate, Rules int32
	Probability      float32
	Mentions         int32
	Kind             Kind
	Status           Status
	Verdict          Verdict
	marks            marks
}

// Kind indexes fact.Kinds, Status fact.Statuses and Verdict Verdicts.
type (
	Kind    uint8
	Status  uint8
	Verdict uint8
	marks   uint8
)

// The kinds.
const (
	Instance Kind = iota
	Subclass
	Relation
	Synonym
	Definition
	Value
)

// The statuses. A row that is Gone is no fact now: the run lacks it, and no decision brings it.
const (
	Added Status = iota
	Known
	Candidate
	Rejected
	Gone
)

// The verdicts. A fact whose term was rejected has Reject.
const (
	Undecided Verdict = iota
	Accept
	Reject
)

// Verdicts holds the verdicts' words.
var Verdicts = [...]fact.Verdict{"", fact.Accept, fact.Reject}

const (
	// barred is store.Head's Barred. It and waits are the run's word in a proposal, and the decisions' in a settled row.
	barred marks = 1 << iota
	// waits marks a fact that is only kept out as a new term of it has no place.
	waits
	// changed marks another statement than the run weighed.
	changed
	// needed marks an undecided fact that only stays as an accepted one stands on it.
	needed
	// lifted marks an accepted fact whose class has no place, so that it stands under one further up.
	lifted
	// recalled marks a fact that an earlier run proposed, or a curator wrote.
	recalled
)

func (r *Row) is(mark marks) bool { return r.marks&mark != 0 }

// Barred reports whether a constraint keeps the fact out.
func (r *Row) Barred() bool { return r.is(barred) && r.Status == Candidate }

// Waits reports whether the fact would be added if its new terms had a place.
func (r *Row) Waits() bool { return r.is(waits) && r.Status == Candidate }

// Places reports whether the fact is an is-a.
func (r *Row) Places() bool { return r.Kind <= Subclass }

// HasText reports whether the fact's object is a text.
func (r *Row) HasText() bool { return r.Kind >= Synonym }

// Links reports whether the fact puts its subject under its object in the module.
func (r *Row) Links() bool { return r.Places() && r.Status == Added }

// Open reports whether the fact is still to be decided.
func (r *Row) Open() bool {
	return r.Verdict == Undecided && (r.Status == Added || r.Status == Candidate)
}

// NoRow stands where there is none.
const NoRow int32 = -1

// Predicate is what links a fact's subject to its object.
type Predicate struct {
	Label, IRI string
	property   ontology.PropertyID
}

// proposals holds the facts as they were proposed. Rows are only ever appended.
type proposals struct {
	proposed []Row
	// ranked counts the run's facts. absent holds each of the others whole.
	ranked int32
	absent map[int32]*fact.Fact
	texts  map[int32]string
	// hadMembers marks the classes that the run added something to.
	hadMembers map[Node]bool

	ids     []intern.ID
	idTable intern.Table
	// idRows also leads from an id that a fact had before its terms were given other labels.
	idRows intern.Map[int32]

	predicates       []Predicate
	predicateIndexes map[[2]string]int32
	ruleSets         [][]string
	ruleLists        intern.Table

	// bySubject lists the run's rows, once that is needed, and absentBySubject the others.
	bySubject       *group.Lists
	absentBySubject map[Node][]int32
}

// propose takes in the run's next fact.
func (g *Grown) propose(head *store.Head) {
	g.appendRow(head, g.nodeOfRef(head.Subject), g.nodeOfRef(head.Object))
}

func (g *Grown) appendRow(head *store.Head, subject, object Node) int32 {
	r := Row{
		Subject: subject, Object: object, Predicate: g.predicate(head.Predicate, head.PredicateIRI),
		Rules: int32(g.ruleLists.Add(head.Rules)), Probability: head.Probability, Mentions: head.Mentions,
		Kind: Kind(slices.Index(fact.Kinds[:], head.Kind)), Status: Status(slices.Index(fact.Statuses[:], head.Status)),
	}
	if int(r.Rules) == len(g.ruleSets) {
		g.ruleSets = append(g.ruleSets, strings.Fields(strings.Clone(head.Rules)))
	}
	if head.Barred {
		r.marks |= barred
	}
	if head.Waits {
		r.marks |= waits
	}
	i, id := int32(len(g.proposed)), g.idTable.Add(head.ID)
	if r.HasText() {
		g.texts[i] = strings.Clone(head.Text)
	}
	if r.Links() && i < g.ranked {
		g.hadMembers[object] = true
	}
	g.idRows.Set(id, i)
	g.proposed, g.ids = append(g.proposed, r), append(g.ids, id)
	return i
}

func (g *Grown) predicate(label, iri string) int32 {
	index, met := g.predicateIndexes[[2]string{label, iri}]
	if !met {
		p := Predicate{strings.Clone(label), strings.Clone(iri), consistency.NoProperty}
		if id, found := g.Ontology().PropertyByIRI(iri); label == fact.IsA {
			p.property = consistency.IsA
		} else if found && label != fact.HasSynonym && label != fact.HasDefinition {
			p.property = id
		}
		index = int32(len(g.predicates))
		g.predicates, g.predicateIndexes[[2]string{p.Label, p.IRI}] = append(g.predicates, p), index
	}
	return index
}

// Rows gives the facts as they stand, and Proposed as the run left them. Both are only to be read, and only until the next step.
func (g *Grown) Rows() []Row { return g.rows }

// Proposed is described with Rows.
func (g *Grown) Proposed() []Row { return g.proposed[:len(g.rows)] }

// Predicates lists the rows' predicates.
func (g *Grown) Predicates() []Predicate { return g.predicates }

// RuleSets lists the ids of the rules that accepted the rows' mentions.
func (g *Grown) RuleSets() [][]string { return g.ruleSets }

// ID gives the id of a row's fact.
func (g *Grown) ID(i int32) string { return g.idTable.Text(g.ids[i]) }

// RowOf finds the row of a fact's id. It may be Gone.
func (g *Grown) RowOf(id string) (int32, bool) {
	number, found := g.idTable.Find(id)
	if !found {
		return 0, false
	}
	return g.idRows.Get(number)
}

// ObjectText gives the label of a row's object, or its text.
func (g *Grown) ObjectText(i int32) string {
	if r := &g.rows[i]; !r.HasText() {
		return g.Label(r.Object)
	}
	if d := g.Decision(i); d.Verdict == fact.Accept && d.Correction.Text != "" {
		return d.Correction.Text
	}
	return g.texts[i]
}

// Quote gives a row's fact in quotes, for a message.
func (g *Grown) Quote(i int32) string {
	r := &g.rows[i]
	return "“" + fact.Statement(g.Label(r.Subject), g.predicates[r.Predicate].Label, g.ObjectText(i)) + "”"
}

func (g *Grown) statement(i int32) consistency.Statement {
	r := &g.rows[i]
	s := consistency.Statement{Subject: r.Subject, Property: g.predicates[r.Predicate].property, Object: r.Object}
	if r.Kind == Value {
		s.Value = g.ObjectText(i)
	}
	return s
}
