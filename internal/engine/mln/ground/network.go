package ground

import (
	"fmt"
	"slices"
	"strings"

	"espalier/internal/engine/mln/cnf"
	"espalier/internal/engine/mln/syntax"
)

// Network is a grounded model. Equal clauses are merged, and those that the evidence decides are absent.
type Network struct {
	Problem cnf.Problem
	// Templates holds each clause's, as weights.Task wants them.
	Templates []int32
	Labels    []cnf.Literal

	file      string
	relations map[*syntax.Predicate]*relation
	origins   []origin
}

// An origin is a formula's line, and the first clause that it made.
type origin struct{ clause, line int }

// Atom is an atom that the evidence leaves unknown.
type Atom struct {
	Name     string
	Variable int32
}

// Atoms lists, by name, the unknown atoms that match the query and whose variable keep accepts.
func (n *Network) Atoms(query []*syntax.Node, keep func(variable int32) bool) (atoms []Atom) {
	for _, pattern := range query {
		r := n.relations[pattern.Predicate]
		add := func(number int32) {
			if state := r.states[number]; state >= 0 && keep(state) && r.matches(pattern, r.atoms.at(number)) {
				atoms = append(atoms, Atom{r.format(r.atoms.at(number)), state})
			}
		}
		if tuple, isGround := r.tupleOf(pattern); !isGround {
			for number := range r.atoms.count {
				add(number)
			}
		} else if number := r.atoms.find(tuple, false); number >= 0 {
			add(number)
		}
	}
	slices.SortFunc(atoms, func(a, b Atom) int { return strings.Compare(a.Name, b.Name) })
	return slices.Compact(atoms)
}

func (r *relation) tupleOf(pattern *syntax.Node) (tuple []int32, isGround bool) {
	for position, term := range pattern.Terms {
		if term.Variable != nil {
			return nil, false
		}
		tuple = append(tuple, r.domains[position].numbers[term.Constant])
	}
	return tuple, true
}

func (r *relation) matches(pattern *syntax.Node, tuple []int32) bool {
	for position, term := range pattern.Terms {
		if term.Variable == nil && r.domains[position].names[tuple[position]] != term.Constant ||
			tuple[position] != tuple[slices.Index(pattern.Terms, term)] && term.Variable != nil {
			return false
		}
	}
	return true
}

// addQueryAtoms grounds each atom of the query as if it were a unit clause, and keeps only the variables.
func (g *grounder) addQueryAtoms() {
	for _, pattern := range g.Query {
		g.line = pattern.Predicate.Line
		f := &frame{grounder: g, slotOf: map[*syntax.Variable]int{}}
		p := f.planOf(clause{literals: []literal{f.literalOf(pattern, true)}}, 0)
		if p.groundings*bytesPerVariable > float64(g.MaxMemory) {
			g.refuse(fmt.Sprintf("%s has about %.0e unknown atoms, too many to list", pattern.Predicate.Name, p.groundings),
				"name constants in the query, or raise --max-memory")
		}
		f.run(p, func([]cnf.Literal) bool { return true })
	}
}
