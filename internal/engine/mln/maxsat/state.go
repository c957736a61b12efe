package maxsat

import (
	"math/rand/v2"

	"espalier/internal/engine/mln/cnf"
)

// state is a world under local search, with what each flip would cost.
type state struct {
	problem     *cnf.Problem
	occurrences cnf.Occurrences
	world       []bool
	tallies     []tally
	// deltas holds what flipping each variable would add to the cost. Hard clauses count only while annealing, by their penalties.
	deltas      []float64
	hardClauses []int32
	random      *rand.Rand
	// work counts the clauses visited. It is the search's clock, so that results do not depend on the machine.
	work int
}

// literalsPerVisit is how many literals of a long clause take as long to read as another clause.
const literalsPerVisit = 8

// A tally is a clause in the current world.
type tally struct {
	weight float64
	// holding counts the true literals, and holders is the exclusive or of their variables.
	holding, holders int32
}

func newState(p *cnf.Problem, world []bool, seed uint64) *state {
	s := &state{
		problem: p, world: world, tallies: make([]tally, p.Clauses()), deltas: make([]float64, p.Variables()),
		random: rand.New(rand.NewPCG(seed, uint64(p.Size()))),
	}
	s.occurrences.Fill(p, p.Matters)
	for index := range s.tallies {
		t := &s.tallies[index]
		for _, literal := range p.Clause(index) {
			if literal.Holds(world) {
				t.holding++
				t.holders ^= literal.Variable()
			}
		}
		if p.IsHard(index) {
			s.hardClauses = append(s.hardClauses, int32(index))
		} else {
			s.reweigh(int32(index), p.Weight(index))
		}
	}
	return s
}

// reweigh changes the weight with which the search counts a clause.
func (s *state) reweigh(index int32, weight float64) {
	t := &s.tallies[index]
	change := weight - t.weight
	t.weight = weight
	switch t.holding {
	case 0:
		s.addToAll(index, -change)
	case 1:
		s.deltas[t.holders] += change
	}
}

func (s *state) addToAll(index int32, change float64) {
	clause := s.problem.Clause(int(index))
	s.work += len(clause) / literalsPerVisit
	for _, literal := range clause {
		s.deltas[literal.Variable()] += change
	}
}

func (s *state) flip(variable int32) {
	s.world[variable] = !s.world[variable]
	holds, delta := cnf.Is(variable, s.world[variable]), s.deltas[variable]
	gained, lost := s.occurrences.Of(holds), s.occurrences.Of(holds.Not())
	s.work += len(gained) + len(lost)
	for _, index := range gained {
		t := &s.tallies[index]
		switch t.holding {
		case 0:
			s.addToAll(index, t.weight)
		case 1:
			s.deltas[t.holders] -= t.weight
		}
		t.holding++
		t.holders ^= variable
	}
	for _, index := range lost {
		t := &s.tallies[index]
		t.holding--
		t.holders ^= variable
		switch t.holding {
		case 0:
			s.addToAll(index, -t.weight)
		case 1:
			s.deltas[t.holders] += t.weight
		}
	}
	s.deltas[variable] = -delta
}

// tolerance is the least gain that counts as one.
const tolerance = 1e-9

// flipAll flips some variables, and gives what that adds to the cost.
func (s *state) flipAll(variables []int32) (change float64) {
	for _, variable := range variables {
		change += s.deltas[variable]
		s.flip(variable)
	}
	return change
}

// keepsHard tells whether the hard clauses of some variables hold.
func (s *state) keepsHard(variables []int32) bool {
	if len(s.hardClauses) == 0 {
		return true
	}
	for _, variable := range variables {
		for _, index := range s.occurrences.Of(cnf.Is(variable, !s.world[variable])) {
			if s.tallies[index].holding == 0 && s.problem.IsHard(int(index)) {
				return false
			}
		}
	}
	return true
}

// tryFlips flips some variables if that breaks no hard clause and costs nothing, and gives the gain.
func (s *state) tryFlips(variables []int32) (gain float64) {
	if change := s.flipAll(variables); change <= 0 && s.keepsHard(variables) {
		return -change
	}
	s.flipAll(variables)
	return 0
}
