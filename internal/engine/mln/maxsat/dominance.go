package maxsat

import (
	"math"

	"espalier/internal/engine/mln/cnf"
)

// dominance finds literals that gain at least as much from unit clauses as they could lose in all others.
type dominance struct {
	problem     *cnf.Problem
	known       cnf.Assignment
	occurrences cnf.Occurrences
	// open counts each clause's literals without a value. It is 0 once the clause is decided or folded into margins.
	open    []int32
	margins []margin
	queue   []cnf.Literal
}

// A margin says how safe it is to make a literal true.
type margin struct {
	// gain is what is gained at worst.
	gain float64
	// hardRisks counts the hard clauses that could break.
	hardRisks int32
}

// fixDominant extends an assignment, which must leave no hard clause with a single open literal. In a tie it says false.
func fixDominant(p *cnf.Problem, known cnf.Assignment) {
	d := dominance{problem: p, known: known, open: make([]int32, p.Clauses()), margins: make([]margin, len(known))}
	for index := range p.Clauses() {
		clause := p.Clause(index)
		if !p.Matters(index) || known.Satisfies(clause) {
			continue
		}
		for _, literal := range clause {
			if !known[literal.Not()] {
				d.open[index]++
			}
		}
		if d.open[index] > 1 {
			d.risk(index, 1)
		} else {
			d.fold(index)
		}
	}
	d.occurrences.Fill(p, func(index int) bool { return d.open[index] > 0 })
	for variable := range int32(p.Variables()) {
		d.try(variable)
		for len(d.queue) > 0 {
			literal := d.queue[len(d.queue)-1]
			d.queue = d.queue[:len(d.queue)-1]
			d.try(literal.Variable())
		}
	}
}

// risk charges a clause to the literals that it could make regret, or with sign -1 takes the charge back.
func (d *dominance) risk(index int, sign int32) {
	weight := d.problem.Weight(index)
	for _, literal := range d.problem.Clause(index) {
		if weight > 0 {
			literal = literal.Not()
		}
		if weight == cnf.Hard {
			d.margins[literal].hardRisks += sign
		} else {
			d.margins[literal].gain -= float64(sign) * math.Abs(weight)
		}
	}
}

// fold counts a clause with one open literal as a unit clause.
func (d *dominance) fold(index int) {
	d.open[index] = 0
	for _, literal := range d.problem.Clause(index) {
		if !d.known[literal.Not()] {
			d.margins[literal].gain += d.problem.Weight(index)
			d.margins[literal.Not()].gain -= d.problem.Weight(index)
		}
	}
}

func (d *dominance) try(variable int32) {
	// Sums that should be zero may be off by this much.
	const dust = 1e-12
	if !d.known.Open(variable) {
		return
	}
	for _, literal := range [2]cnf.Literal{cnf.Neg(variable), cnf.Pos(variable)} {
		if m := d.margins[literal]; m.hardRisks == 0 && m.gain >= -dust {
			d.fix(literal)
			return
		}
	}
}

func (d *dominance) fix(literal cnf.Literal) {
	d.known[literal] = true
	for _, index := range d.occurrences.Of(literal) {
		if d.open[index] > 0 {
			d.open[index] = 0
			d.release(int(index))
		}
	}
	for _, index := range d.occurrences.Of(literal.Not()) {
		if d.open[index] == 2 {
			d.release(int(index))
			d.fold(int(index))
		} else if d.open[index] > 2 {
			d.open[index]--
		}
	}
}

// release takes back a clause's risk, and looks again at its variables.
func (d *dominance) release(index int) {
	d.risk(index, -1)
	for _, literal := range d.problem.Clause(index) {
		if d.known.Open(literal.Variable()) {
			d.queue = append(d.queue, literal)
		}
	}
}
