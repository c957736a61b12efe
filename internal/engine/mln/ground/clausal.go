package ground

import (
	"fmt"
	"slices"

	"espalier/internal/engine/mln/syntax"
)

// maxClauses is the most clauses that one formula may turn into.
const maxClauses = 4096

// A literal is an atom, or with no relation an equality, over slots.
type literal struct {
	relation *relation
	positive bool
	slots    []int
}

// A clause holds if a literal does, or if one of its exceptions fails for some values of that clause's own variables.
// That is how "EXIST y A(y) ^ B(y)" stays one clause: its exception is "!A(y) v !B(y)".
type clause struct {
	literals   []literal
	exceptions []clause
}

// A slot holds a variable's value or a constant while a formula is grounded.
type slot struct {
	domain *domain
	// depth counts the existential quantifiers around the variable. It is preset for a constant or a "+" variable.
	depth int
}

const preset = -1

// frame is a formula being grounded.
type frame struct {
	*grounder
	slots  []slot
	values []int32
	// slotOf gives the slot that a variable has at this point of the conversion.
	slotOf map[*syntax.Variable]int
}

func (f *frame) newSlot(d *domain, depth int, value int32) int {
	f.slots, f.values = append(f.slots, slot{d, depth}), append(f.values, value)
	return len(f.slots) - 1
}

// clausesOf gives the conjunctive normal form of a node, or of its negation.
func (f *frame) clausesOf(node *syntax.Node, positive bool, depth int) []clause {
	if f.err != nil {
		return nil
	}
	child := func(i int, positive bool) []clause { return f.clausesOf(node.Children[i], positive, depth) }
	switch node.Operator {
	case syntax.Atom, syntax.Equal:
		return []clause{{literals: []literal{f.literalOf(node, positive)}}}
	case syntax.Not:
		return child(0, !positive)
	case syntax.Implies:
		return f.combine(!positive, child(0, !positive), child(1, positive))
	case syntax.Equivalent:
		return f.combine(true,
			f.combine(false, child(0, false), child(1, positive)), f.combine(false, child(0, true), child(1, !positive)))
	case syntax.And, syntax.Or:
		clauses := child(0, positive)
		for i := 1; i < len(node.Children); i++ {
			clauses = f.combine((node.Operator == syntax.And) == positive, clauses, child(i, positive))
		}
		return clauses
	default:
		return f.quantified(node, positive, depth)
	}
}

func (f *frame) quantified(node *syntax.Node, positive bool, depth int) []clause {
	universal := (node.Operator == syntax.ForAll) == positive
	if !universal {
		depth++
	}
	for _, variable := range node.Bound {
		f.slotOf[variable] = f.newSlot(f.domains[variable.Type], depth, 0)
	}
	if universal {
		return f.clausesOf(node.Children[0], positive, depth)
	}
	var whole clause
	for _, exception := range f.clausesOf(node.Children[0], !positive, depth) {
		if len(exception.literals) == 1 && len(exception.exceptions) == 0 && len(f.slotsAt(exception, depth)) == 0 {
			// It does not depend on the quantifier, so the outer join can use it.
			outside := exception.literals[0]
			outside.positive = !outside.positive
			whole.literals = append(whole.literals, outside)
		} else {
			whole.exceptions = append(whole.exceptions, exception)
		}
	}
	return []clause{whole}
}

func (f *frame) literalOf(node *syntax.Node, positive bool) literal {
	l := literal{relation: f.relations[node.Predicate], positive: positive}
	for position, term := range node.Terms {
		d := f.domains[node.TypeAt(position)]
		if term.Variable == nil {
			l.slots = append(l.slots, f.newSlot(d, preset, d.numbers[term.Constant]))
			continue
		}
		if _, found := f.slotOf[term.Variable]; !found {
			f.slotOf[term.Variable] = f.newSlot(d, 0, 0)
		}
		l.slots = append(l.slots, f.slotOf[term.Variable])
	}
	return l
}

// combine gives the conjunction or else the disjunction of two normal forms.
func (f *frame) combine(conjunction bool, left, right []clause) (clauses []clause) {
	if conjunction && len(left)+len(right) > maxClauses || !conjunction && len(left)*len(right) > maxClauses {
		f.refuse(fmt.Sprintf("the formula turns into more than %d clauses", maxClauses), "split it, or name its parts with predicates")
		return nil
	}
	if conjunction {
		return append(left, right...)
	}
	for _, a := range left {
		for _, b := range right {
			clauses = append(clauses, clause{slices.Concat(a.literals, b.literals), slices.Concat(a.exceptions, b.exceptions)})
		}
	}
	return clauses
}

// slotsAt lists, in order, the variables of a depth that a clause uses.
func (f *frame) slotsAt(c clause, depth int) (slots []int) {
	for _, l := range c.literals {
		for _, s := range l.slots {
			if f.slots[s].depth == depth {
				slots = append(slots, s)
			}
		}
	}
	for _, exception := range c.exceptions {
		slots = append(slots, f.slotsAt(exception, depth)...)
	}
	slices.Sort(slots)
	return slices.Compact(slots)
}

// shareWeight gives each clause's share of a soft formula's weight, by Alchemy's rule: the shares are equal, but several
// unit clauses are one conjunction, which becomes its negation with a negative share.
func shareWeight(all []clause) (clauses []clause, shares []float64) {
	var negation clause
	for _, c := range all {
		if len(c.literals) == 1 && len(c.exceptions) == 0 {
			negation.literals = append(negation.literals, c.literals[0])
		} else {
			clauses = append(clauses, c)
		}
	}
	if len(negation.literals) < 2 {
		return all, slices.Repeat([]float64{1 / float64(len(all))}, len(all))
	}
	for i := range negation.literals {
		negation.literals[i].positive = !negation.literals[i].positive
	}
	share := 1 / float64(len(clauses)+1)
	return append(clauses, negation), append(slices.Repeat([]float64{share}, len(clauses)), -share)
}
