package ilp

import (
	"cmp"
	"errors"
	"slices"

	"espalier/internal/engine/prolog"
)

// Most recursive clauses that a search tries never end, so their proofs get tighter limits.
const (
	recursionDepth = 1000
	recursionSteps = 100_000
)

func (p *problem) mayRecurse() bool {
	return slices.ContainsFunc(p.body, func(m *background) bool { return m.recursive })
}

func clauseTerms(theory []*clause) []prolog.Term {
	terms := make([]prolog.Term, len(theory))
	for i, c := range theory {
		terms[i] = c.term()
	}
	return terms
}

func (e *evaluator) assume(clauses []prolog.Term) {
	e.err = cmp.Or(e.err, e.recursion.Assume(e.target, clauses))
}

// assumeExamples lets a bottom clause call on the theory so far and on the other positive examples.
func (e *evaluator) assumeExamples(theory []*clause, positives bitset, seed int) {
	clauses := clauseTerms(theory)
	for i := range positives.all() {
		if atoms := e.examples[positive].atoms; atoms[i] != atoms[seed] {
			clauses = append(clauses, atoms[i])
		}
	}
	e.assume(clauses)
}

// solveAll keeps in a set the examples that a clause proves, given the clauses that are assumed.
// If a proof does not end it reports that, and with giveUp stops there.
func (e *evaluator) solveAll(rule prolog.Term, s side, set bitset, giveUp bool) (ended bool) {
	compiled, err := e.program.PrepareClause(rule)
	e.err = cmp.Or(e.err, err)
	ended = true
	proved := make(bitset, len(set))
	for i := range set.all() {
		if e.stopped() || giveUp && !ended {
			break
		}
		accepted, err := e.recursion.Accepts(compiled, e.examples[s].atoms[i].Args()...)
		switch {
		case errors.Is(err, prolog.ErrLimit):
			ended = false
		case err != nil:
			e.err = err
		case accepted:
			proved.add(i)
		}
	}
	copy(set, proved)
	return ended
}

// solveTheory gives the examples among a set that the background knowledge and a theory prove together.
func (e *evaluator) solveTheory(theory []*clause, s side, among bitset) bitset {
	args := make([]prolog.Term, e.target.Arity())
	for i := range args {
		args[i] = prolog.Var(i)
	}
	goal := e.heads[0].template.With(args...)
	e.assume(clauseTerms(theory))
	proved := slices.Clone(among)
	e.solveAll(prolog.Compound(":-", goal, goal), s, proved, false)
	return proved
}
