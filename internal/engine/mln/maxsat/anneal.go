package maxsat

import (
	"context"
	"math"
	"slices"

	"espalier/internal/engine/mln/hard"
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

// anneal cools the world from a temperature to a tenth of it within about budget work, and then goes downhill.
// Hard clauses may break on the way. Each pays a penalty that grows while it is broken and, by the share fading a
// sweep, shrinks while it is not, so that it is no higher a wall than it has to be.
func (s *state) anneal(ctx context.Context, hottest, fading float64, budget int) {
	const (
		cooling = 10
		// The temperature falls after each stride of variables, as a huge part has time for few sweeps.
		stride = 256
		// Fading slows, and ends at this share of the budget.
		fadingEnd = 0.8
	)
	for _, index := range s.hardClauses {
		s.reweigh(index, 1.5*hottest)
	}
	start, variables := s.work, int32(len(s.deltas))
	nextReview := s.work
	for first := int32(0); s.work < start+budget && ctx.Err() == nil; first += stride {
		progress := float64(s.work-start) / float64(budget)
		temperature := hottest * math.Pow(cooling, -progress)
		if first >= variables {
			first = 0
			if s.work >= nextReview {
				s.reviewPenalties(temperature/4, 1-fading*(1-progress/fadingEnd))
				nextReview = s.work + len(s.hardClauses)/2
			}
		}
		s.shake(first, min(first+stride, variables), temperature)
	}
	s.repair(ctx, hottest/4, budget)
	for _, index := range s.hardClauses {
		s.reweigh(index, 0)
	}
}

// repair goes downhill and raises penalties until no hard clause is broken. If that fails, a walk mends what it can.
func (s *state) repair(ctx context.Context, raise float64, budget int) {
	const tries = 30
	for range tries {
		if s.descend(); !s.reviewPenalties(raise, 1) || ctx.Err() != nil {
			return
		}
	}
	if mended := slices.Clone(s.world); hard.Walk(ctx, s.problem, mended, budget) {
		for variable, value := range mended {
			if value != s.world[variable] {
				s.flip(int32(variable))
			}
		}
	}
}

// shake offers a flip to each of a range of variables. Unlike Metropolis's rule, it does not flip every tie.
func (s *state) shake(from, to int32, temperature float64) {
	// A flip that costs more temperatures than this is too unlikely to draw a number for.
	const hopeless = 10
	s.work += int(to - from)
	for variable := from; variable < to; variable++ {
		if delta := s.deltas[variable]; delta < hopeless*temperature {
			// With probability exp(-|delta| / temperature) a coin decides, and else the sign does.
			wanted := delta < 0
			if math.Abs(delta) <= temperature*s.random.ExpFloat64() {
				wanted = s.random.Uint64()&1 == 0
			}
			if wanted {
				s.flip(variable)
			}
		}
	}
}

// reviewPenalties raises the penalties of broken hard clauses and scales the others, and tells whether any is broken.
func (s *state) reviewPenalties(raise, fade float64) (broken bool) {
	s.work += len(s.hardClauses) / 2
	for _, index := range s.hardClauses {
		if t := s.tallies[index]; t.holding == 0 {
			s.reweigh(index, min(t.weight*1.05+raise, 1e6*raise))
			broken = true
		} else if fade < 1 && t.weight > raise {
			s.reweigh(index, t.weight*fade)
		}
	}
	return broken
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
