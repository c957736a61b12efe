package maxsat

import (
	"context"
	"math"
	"slices"
)

// typicalWeight gives the median magnitude of the soft clauses, from a sample.
func (s *state) typicalWeight() float64 {
	sample := []float64{}
	for range min(255, 4*len(s.tallies)) {
		if index := s.random.IntN(len(s.tallies)); !s.problem.IsHard(index) {
			sample = append(sample, math.Abs(s.problem.Weight(index)))
		}
	}
	if len(sample) == 0 {
		return 1
	}
	slices.Sort(sample)
	return sample[len(sample)/2]
}

// anneal cools the world from a temperature to a twentieth of it within about budget work, and then goes downhill.
// Hard clauses may break on the way: each pays a penalty that grows while it is broken.
func (s *state) anneal(ctx context.Context, hottest float64, budget int) {
	const (
		cooling = 20
		// A flip that costs more temperatures than this is too unlikely to draw a number for.
		hopeless = 12
	)
	for _, index := range s.hardClauses {
		s.reweigh(index, 4*hottest)
	}
	for start := s.work; s.work < start+budget && ctx.Err() == nil; {
		s.work += len(s.deltas)/2 + 1
		const stride = 256
		for variable := int32(0); int(variable) < len(s.deltas); variable += stride {
			temperature := hottest * math.Pow(cooling, -float64(s.work-start)/float64(budget))
			for next := variable; next < min(variable+stride, int32(len(s.deltas))) && s.work < start+budget; next++ {
				// The heat bath, unlike Metropolis's rule, does not flip every tie in every sweep.
				if heat := s.deltas[next] / temperature; heat < hopeless && s.random.Float64()*(1+math.Exp(heat)) < 1 {
					s.flip(next)
				}
				s.work++
			}
		}
		s.punishBroken(hottest / 4)
	}
	for tries := 0; ctx.Err() == nil; tries++ {
		s.descend()
		if tries == 30 || !s.punishBroken(hottest) {
			break
		}
	}
}

// punishBroken raises the penalty of each broken hard clause, and tells whether there is one.
func (s *state) punishBroken(step float64) (found bool) {
	s.work += len(s.hardClauses) / 2
	for _, index := range s.hardClauses {
		if t := s.tallies[index]; t.holding == 0 {
			s.reweigh(index, min(t.weight*1.1+step, 1e4*step))
			found = true
		}
	}
	return found
}

// descend flips single variables until none gains.
func (s *state) descend() {
	// Huge weights leave dust above the tolerance, which could otherwise go round for ever.
	const maxSweeps = 100
	for sweep, gained := 0, true; gained && sweep < maxSweeps; sweep++ {
		gained = false
		s.work += len(s.deltas) / 2
		for variable := range s.deltas {
			if s.deltas[variable] < -tolerance {
				s.flip(int32(variable))
				gained = true
			}
		}
	}
}
