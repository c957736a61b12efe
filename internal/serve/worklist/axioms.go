package worklist

import (
	"fmt"
	"slices"
	"strconv"

	"espalier/internal/fact"
	"espalier/internal/ontology/reasoner"
)

// guardAxioms checks changed rows against the axioms that conflictOf does not know: definitions, closures, cardinalities.
// It gives the objection to a row that cannot give way.
//
// The guard only ever takes facts in, so it may still hold some that have since been rejected.
// That makes its consent safe, and only an objection needs a new guard.
func (b *batch) guardAxioms(changed []int32) (objection string) {
	changed = slices.DeleteFunc(slices.Clone(changed), func(i int32) bool { return b.rows[i].status != added })
	if len(changed) == 0 || b.ontology() == nil || b.admitAll(changed) {
		return ""
	}
	if b.guard = reasoner.New(b.ontology()); !b.guard.CanObject() {
		return ""
	}

	// Earlier decisions come first, then these, then the undecided facts, best first.
	var undecidedRows []int32
	for i := range int32(len(b.rows)) {
		if r := b.rows[i]; r.status == added && r.verdict == undecided {
			undecidedRows = append(undecidedRows, i)
		} else if r.status == added && !slices.Contains(changed, i) {
			b.admit(b.guard, i)
		}
	}
	decidedRows := slices.DeleteFunc(changed, func(i int32) bool { return b.rows[i].verdict == undecided })
	for _, i := range slices.Concat(decidedRows, undecidedRows) {
		switch objection := b.admit(b.guard, i); {
		case objection == "":
		case b.yield || b.rows[i].verdict != undecided:
			b.guard = nil
			return objection
		default:
			b.note(fmt.Sprintf("Rejected %s as well: %s.", b.statement(i), objection))
			b.set(b.decision(i, fact.Reject, fact.Correction{}))
		}
	}
	return ""
}

// admitAll says whether there is a guard, and it consents to all these rows.
func (d *Desk) admitAll(rows []int32) bool {
	return d.guard != nil && !slices.ContainsFunc(rows, func(i int32) bool { return d.admit(d.guard, i) != "" })
}

func (d *Desk) admit(g *reasoner.Guard, i int32) (objection string) {
	r := d.rows[i]
	if r.status != added || !g.CanObject() {
		return ""
	}
	term := func(term int32) reasoner.Term {
		node := d.node(term)
		if node.New {
			// To the guard a term keeps its kind, so one that is switched must be another.
			node.IRI += " " + strconv.FormatBool(node.Individual)
		}
		return reasoner.Term{IRI: node.IRI, Label: node.Label, Individual: node.Individual}
	}
	statement := reasoner.Statement{Subject: term(r.subject), Object: term(r.object)}
	if r.kind == relation {
		statement.Property = d.predicates.list[r.predicate].iri
		if _, found := d.ontology().PropertyByIRI(statement.Property); !found {
			return ""
		}
	}
	return g.Admit(statement)
}
