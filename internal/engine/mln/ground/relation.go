package ground

import (
	"fmt"
	"slices"

	"espalier/internal/base/fault"
	"espalier/internal/engine/mln/cnf"
	"espalier/internal/engine/mln/syntax"
)

// An atom's state is its variable in the network, or one of these.
const (
	knownFalse = -1
	knownTrue  = -2
)

// A relation holds the atoms of one predicate that the evidence lists or the network uses.
type relation struct {
	predicate *syntax.Predicate
	role      Role
	domains   []*domain
	atoms     *tupleSet
	states    []int32
	// listed counts the evidence's atoms by truth. They come first in atoms.
	listed  [3]int
	indexes map[string]*index
}

// An index finds, by some of their constants, the atoms of a closed relation that may be true.
type index struct {
	keys  *tupleSet
	atoms cnf.Index
}

// An entry is a fact with its constants numbered.
type entry struct {
	tuple []int32
	fact  *syntax.Fact
	file  int
}

func (g *grounder) loadEvidence() error {
	entries := map[*syntax.Predicate][]entry{}
	for _, predicate := range g.Model.Predicates {
		r := &relation{predicate: predicate, role: g.Roles[predicate], indexes: map[string]*index{}}
		var sizes []int32
		for _, name := range predicate.Types {
			r.domains, sizes = append(r.domains, g.domains[name]), append(sizes, g.domains[name].size())
		}
		r.atoms = newTupleSet(sizes)
		g.relations[predicate] = r
	}
	for file, evidence := range g.Evidence {
		for i := range evidence.Facts {
			fact := &evidence.Facts[i]
			tuple := make([]int32, len(fact.Constants))
			for position, d := range g.relations[fact.Predicate].domains {
				tuple[position] = d.numbers[fact.Constants[position]]
			}
			entries[fact.Predicate] = append(entries[fact.Predicate], entry{tuple, fact, file})
		}
	}
	for _, predicate := range g.Model.Predicates {
		if err := g.loadRelation(g.relations[predicate], entries[predicate]); err != nil {
			return err
		}
	}
	return nil
}

func (g *grounder) loadRelation(r *relation, entries []entry) error {
	slices.SortFunc(entries, func(a, b entry) int {
		if order := slices.Compare(a.tuple, b.tuple); order != 0 {
			return order
		}
		return slices.Compare([]int{a.file, int(a.fact.Line)}, []int{b.file, int(b.fact.Line)})
	})
	for i, e := range entries {
		if int(r.atoms.find(e.tuple, true)) < len(r.states) {
			if before := entries[i-1]; before.fact.Truth != e.fact.Truth {
				return &fault.Error{
					File: g.Evidence[e.file].File, Line: int(e.fact.Line), Remedy: "remove one of the two",
					Message: fmt.Sprintf("%s has another value at %s:%d",
						syntax.FormatAtom(r.predicate, e.fact.Constants), g.Evidence[before.file].File, before.fact.Line),
				}
			}
			continue
		}
		truth := e.fact.Truth
		if r.role.Labels {
			truth = syntax.Unknown
		}
		r.listed[truth]++
		switch truth {
		case syntax.True:
			r.states = append(r.states, knownTrue)
		case syntax.False:
			r.states = append(r.states, knownFalse)
		default:
			g.addVariable(r, e.fact.Truth)
		}
	}
	return nil
}

// addVariable makes the relation's newest atom a variable of the network.
func (g *grounder) addVariable(r *relation, label syntax.Truth) {
	variable := g.network.Problem.NewVariable()
	r.states = append(r.states, variable)
	g.charge(bytesPerVariable)
	if label != syntax.Unknown {
		g.network.Labels = append(g.network.Labels, cnf.Is(variable, label == syntax.True))
	}
}

// closed tells whether the atoms that are not listed stay out of the network, as false.
func (r *relation) closed() bool { return !r.role.Open && !r.role.Labels }

// state gives an atom's state, and makes it a variable if it is unknown and new.
func (g *grounder) state(r *relation, tuple []int32) int32 {
	number := r.atoms.find(tuple, !r.closed())
	if number < 0 {
		return knownFalse
	}
	if int(number) == len(r.states) {
		label := syntax.False
		if r.role.Open {
			label = syntax.Unknown
		}
		g.addVariable(r, label)
	}
	return r.states[number]
}

// indexOn gives the index whose key is the constants at some positions.
func (r *relation) indexOn(positions []int) *index {
	name := fmt.Sprint(positions)
	if x := r.indexes[name]; x != nil {
		return x
	}
	x := &index{keys: newTupleSet(pick(nil, r.atoms.sizes, positions))}
	var key []int32
	each := func(add func(key, atom int32)) {
		for atom, state := range r.states {
			if state != knownFalse {
				key = pick(key, r.atoms.at(int32(atom)), positions)
				add(x.keys.find(key, true), int32(atom))
			}
		}
	}
	each(func(_, _ int32) {})
	x.atoms.Fill(int(x.keys.count), each)
	r.indexes[name] = x
	return x
}

// pick gathers the values at some positions, and writes over into.
func pick(into, values []int32, positions []int) []int32 {
	into = into[:0]
	for _, position := range positions {
		into = append(into, values[position])
	}
	return into
}

func (r *relation) format(tuple []int32) string {
	constants := make([]string, len(tuple))
	for position, value := range tuple {
		constants[position] = r.domains[position].names[value]
	}
	return syntax.FormatAtom(r.predicate, constants)
}
