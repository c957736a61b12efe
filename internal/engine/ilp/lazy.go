package ilp

import (
	"slices"

	"espalier/internal/engine/prolog"
)

// maxLazyValues limits the values of one side that a lazy predicate is given.
const maxLazyValues = 2000

// fitConstants is Aleph's lazy evaluation. The predicate is called with [Positives, Negatives] at each input:
// the values that the input takes, after the given literals, in the examples of each side. It answers with the constants.
// If it does not, the literal keeps those of the bottom clause.
func (t *topDown) fitConstants(before []*literal, l *literal) *literal {
	positives, negatives := t.inputValues(before, l, positive, t.parent[0]), make([][]prolog.Term, len(l.args))
	if !l.positivesOnly {
		negatives = t.inputValues(before, l, t.opposed(), t.parent[1])
	}
	bound := make([]prolog.Term, len(l.args))
	for place := range bound {
		if l.inputs.has(place) {
			bound[place] = prolog.List(prolog.List(positives[place]...), prolog.List(negatives[place]...))
		}
	}
	machine, fitted := t.provers[0].machine, *l
	// Too few values often make such a predicate divide by zero, which only means that it has no answer.
	_ = machine.Solve(l.query, bound, func() bool {
		fitted.args = slices.Clone(l.args)
		for place := range l.args {
			if value := machine.Value(prolog.Var(place)); l.constants.has(place) && value.IsGround() {
				fitted.args[place] = value
			}
		}
		fitted.shape = t.shapeOf(&fitted)
		return false
	})
	return &fitted
}

// inputValues gives, for each input place of a literal, its value in each proof of the literals before it.
func (t *topDown) inputValues(before []*literal, l *literal, s side, examples bitset) [][]prolog.Term {
	var goals []prolog.Term
	for _, each := range before {
		goals = append(goals, each.fill(each.args))
	}
	// The unification gives every variable of the head a cell.
	lastPlace := prolog.Var(max(len(t.bottom.headArgs)-1, 0))
	query, err := t.program.Prepare(conjunction(append(goals, prolog.Compound("=", lastPlace, lastPlace))))
	values, count, machine := make([][]prolog.Term, len(l.args)), 0, t.provers[0].machine
	for i := range examples.all() {
		if err != nil || count >= maxLazyValues {
			break
		}
		err = machine.Solve(query, t.bottom.head.valuesOf(s, i), func() bool {
			for place, arg := range l.args {
				if l.inputs.has(place) && machine.Value(arg).IsGround() {
					values[place] = append(values[place], machine.Value(arg))
				}
			}
			count++
			return count < maxLazyValues
		})
	}
	t.noteError(l.background, err)
	return values
}
