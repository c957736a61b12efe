package maxsat

import "espalier/internal/engine/mln/cnf"

// retreat mends the hard clauses that a world breaks, by flipping variables to their values in a world that breaks none.
func retreat(p *cnf.Problem, world, safe []bool, flip func(variable int32)) {
	var suspects []int32
	for index := range p.Clauses() {
		if p.IsHard(index) && !p.Satisfied(index, world) {
			suspects = append(suspects, int32(index))
		}
	}
	if len(suspects) == 0 {
		return
	}
	var occurrences cnf.Occurrences
	occurrences.Fill(p, p.IsHard)
	for next := 0; next < len(suspects); next++ {
		if p.Satisfied(int(suspects[next]), world) {
			continue
		}
		for _, literal := range p.Clause(int(suspects[next])) {
			if literal.Holds(safe) {
				flip(literal.Variable())
				suspects = append(suspects, occurrences.Of(literal.Not())...)
				break
			}
		}
	}
}

// fuse makes the world at least as good as best, which satisfies the hard clauses, and gives the gain. Where the two
// differ they fall into groups that share no clause, and each group takes the better of its two settings.
func (s *state) fuse(best []bool) (gain float64) {
	if len(s.hardClauses) > 0 {
		retreat(s.problem, s.world, best, s.flip)
	}
	pending, visited := make([]bool, len(best)), make([]bool, len(s.tallies))
	for variable := range best {
		pending[variable] = best[variable] != s.world[variable]
	}
	for seed := range pending {
		if pending[seed] {
			group := s.groupOf(int32(seed), pending, visited)
			if change := s.flipAll(group); change >= 0 {
				s.flipAll(group)
				gain += change
			}
		}
	}
	return gain
}

// groupOf takes from pending the variables that clauses connect to the seed, and marks those clauses as visited.
func (s *state) groupOf(seed int32, pending, visited []bool) []int32 {
	group := []int32{seed}
	pending[seed] = false
	for next := 0; next < len(group); next++ {
		for _, literal := range [2]cnf.Literal{cnf.Pos(group[next]), cnf.Neg(group[next])} {
			s.work += len(s.occurrences.Of(literal))
			for _, index := range s.occurrences.Of(literal) {
				if visited[index] {
					continue
				}
				visited[index] = true
				for _, other := range s.problem.Clause(int(index)) {
					if pending[other.Variable()] {
						pending[other.Variable()] = false
						group = append(group, other.Variable())
					}
				}
			}
		}
	}
	return group
}
