package ilp

import (
	"cmp"
	"slices"

	"espalier/internal/engine/prolog"
)

// maxBindings limits the ways in which one part is known to hold of an example. Past it a literal may be
// dropped that some other way would have kept, which makes the clause more general than it has to be.
const maxBindings = 64

// bindings is some ways in which connected literals hold. Each row has a value for each of the variables.
type bindings struct {
	variables []prolog.Term
	rows      [][]prolog.Term
}

// generaliser fits a clause to one example.
type generaliser struct {
	prover *prover
	// parts gives each variable's bindings, or nil if no literal that was kept has it.
	parts []*bindings
}

// generalise gives the literals of a clause that remain when each that blocks an example is dropped in turn:
// the asymmetric relative minimal generalisation.
func (s *search) generalise(c *clause, example int) []*literal {
	g := generaliser{s.provers[s.owner(example)], make([]*bindings, s.bottom.variables)}
	for place, value := range s.bottom.head.valuesOf(positive, example) {
		g.parts[place] = &bindings{[]prolog.Term{prolog.Var(place)}, [][]prolog.Term{{value}}}
	}
	var kept []*literal
	for _, l := range s.inBottomOrder(c) {
		if !l.ready(func(variable int) bool { return g.parts[variable] != nil }) || s.stopped() {
			continue
		}
		if l.recursive && s.provesRecursively(append(kept, l), example) || !l.recursive && g.join(l, s.bottom) {
			kept = append(kept, l)
		}
	}
	s.err = cmp.Or(s.err, g.prover.err)
	return kept
}

// join extends the bindings by a literal, unless it holds in none of them.
func (g *generaliser) join(l *literal, b *bottom) bool {
	joined := &bindings{rows: [][]prolog.Term{nil}}
	call := lookup{background: l.background}
	var outputs []prolog.Term
	for place, arg := range l.args {
		if arg.IsVar() && g.parts[arg.Int()] == nil {
			outputs, call.columns = append(outputs, arg), append(call.columns, column{})
			continue
		}
		call.bound, call.key = call.bound|1<<place, append(call.key, place)
		if b.isLocal(arg) && !slices.Contains(joined.variables, arg) {
			joined = joined.times(g.parts[arg.Int()])
		}
	}
	var answers [][][]prolog.Term
	for _, row := range joined.rows {
		g.prover.registers = append(g.prover.registers[:0], l.args...)
		for _, place := range call.key {
			if arg := l.args[place]; b.isLocal(arg) {
				g.prover.registers[place] = row[slices.Index(joined.variables, arg)]
			} else if arg.IsVar() {
				g.prover.registers[place] = g.parts[arg.Int()].rows[0][0]
			}
		}
		answers = append(answers, g.answers(&call, outputs))
	}
	extended := &bindings{variables: slices.Concat(joined.variables, outputs), rows: interleave(joined.rows, answers)}
	if len(extended.rows) == 0 {
		return false
	}
	for _, variable := range extended.variables {
		g.parts[variable.Int()] = extended
	}
	return true
}

// answers gives those of a call that agree wherever an output is repeated.
func (g *generaliser) answers(call *lookup, outputs []prolog.Term) [][]prolog.Term {
	at := g.prover.find(call)
	var found [][]prolog.Term
	for i := 0; i < int(g.prover.records[at]) && len(found) < maxBindings; i++ {
		answer := g.prover.records[at+1+i*len(outputs):][:len(outputs)]
		if slices.EqualFunc(answer, outputs, func(value, output prolog.Term) bool { return value == answer[slices.Index(outputs, output)] }) {
			found = append(found, answer)
		}
	}
	return found
}

// interleave extends each row by its first answer, then each by its second, so that no row crowds out the others.
func interleave(rows [][]prolog.Term, answers [][][]prolog.Term) [][]prolog.Term {
	var extended [][]prolog.Term
	for turn, more := 0, true; more; turn++ {
		more = false
		for i, row := range rows {
			if turn < len(answers[i]) && len(extended) < maxBindings {
				if more = true; len(answers[i][turn]) > 0 {
					row = slices.Concat(row, answers[i][turn])
				}
				extended = append(extended, row)
			}
		}
	}
	return extended
}

func (b *bindings) times(other *bindings) *bindings {
	if len(b.variables) == 0 {
		return other
	}
	product := &bindings{variables: slices.Concat(b.variables, other.variables)}
	for _, left := range b.rows {
		for _, right := range other.rows {
			if len(product.rows) < maxBindings*maxBindings {
				product.rows = append(product.rows, slices.Concat(left, right))
			}
		}
	}
	return product
}

func (s *search) provesRecursively(literals []*literal, example int) bool {
	rule := (&clause{bottom: s.bottom, parts: []part{{literals: literals}}}).term()
	s.assume(append(clauseTerms(s.theory), rule))
	set := newBitset(len(s.examples[positive].atoms))
	set.add(example)
	return s.solveAll(rule, positive, set, true) && set.has(example)
}
