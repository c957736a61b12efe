package deppath

import (
	"espalier/internal/engine/ilp"
	"espalier/internal/engine/prolog"
)

// ChainModes let a rule spell out a path. Such rules are precise enough to learn from pairs that are only known to hold.
const ChainModes = `
:- modeh(1, relation(#property, +word, +word)).
:- modeb(*, w_dep(-word, #label, +word)).
:- modeb(*, w_dep(+word, #label, -word)).
:- modeb(1, w_lemma(+word, #lemma)).
`

// ShapeModes add what holds of a path as a whole. They need pairs that are labelled in each sentence.
const ShapeModes = ChainModes + `
:- modeb(1, w_class(+word, #class)).
:- modeb(*, path_stem(+word, +word, #stem)).
:- modeb(*, path_label(+word, +word, #label)).
:- modeb(*, path_steps(+word, +word, #most)).
:- modeb(*, path_verbs(+word, +word, #most)).
:- modeb(*, path_gap(+word, +word, #most)).
:- modeb(*, path_has(+word, +word, #trait)).
:- modeb(*, path_lacks(+word, +word, #trait)).
`

// Example is a path that does or does not state a property. One with no steps stands for names that no path links.
type Example struct {
	Path
	Negative bool
	Weight   float64
	Fold     int
}

// NewTask sets the examples of one property before the ILP engine, which learns relation(Property, A, B).
func NewTask(modes, property string, examples []Example) (*ilp.Task, error) {
	task := ilp.NewTask(prolog.NewProgram())
	for n := range examples {
		each := &examples[n]
		from, to := Arguments(n, &each.Path)
		if len(each.Steps) == 0 {
			to = prolog.Int(from.Int() + 1)
		}
		atom := prolog.Compound("relation", prolog.Atom(property), from, to)
		task.Examples = append(task.Examples, ilp.Example{Atom: atom, Negative: each.Negative, Weight: each.Weight, Fold: each.Fold})
	}
	Define(task.Program, func(_ *prolog.Call, n int) *Path {
		if n >= len(examples) {
			return nil
		}
		return &examples[n].Path
	})
	return task, task.Program.Consult("modes", modes)
}
