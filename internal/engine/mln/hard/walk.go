package hard

import (
	"context"
	"math/rand/v2"

	"espalier/internal/engine/mln/cnf"
)

// walkNoise is the share of steps that ignore what they break.
const walkNoise = 0.5

// Walk looks for a world that satisfies the hard clauses by WalkSAT, which is quick on loose constraints such as
// "exactly one" and on large random ones, where a complete solver is slow. The budget counts visits to clauses.
func Walk(ctx context.Context, p *cnf.Problem, world []bool, budget int) (found bool) {
	w := walker{world: world, holding: make([]int32, p.Clauses()), listed: make([]bool, p.Clauses())}
	w.occurrences.Fill(p, p.IsHard)
	for index := range p.Clauses() {
		for _, literal := range p.Clause(index) {
			if literal.Holds(world) {
				w.holding[index]++
			}
		}
		if p.IsHard(index) {
			w.listIfBroken(int32(index))
		}
	}
	random := rand.New(rand.NewPCG(1, 1))
	for len(w.broken) > 0 {
		if w.work > budget || ctx.Err() != nil {
			return false
		}
		place, last := random.IntN(len(w.broken)), len(w.broken)-1
		index := w.broken[place]
		w.broken[place], w.broken, w.listed[index] = w.broken[last], w.broken[:last], false
		if w.holding[index] == 0 {
			w.satisfy(w.choose(p.Clause(int(index)), random))
		}
	}
	return true
}

type walker struct {
	occurrences cnf.Occurrences
	world       []bool
	holding     []int32
	// broken lists the broken clauses, and some that have been mended since; listed marks them.
	broken []int32
	listed []bool
	work   int
}

func (w *walker) listIfBroken(index int32) {
	if w.holding[index] == 0 && !w.listed[index] {
		w.listed[index] = true
		w.broken = append(w.broken, index)
	}
}

// choose picks the literal of a broken clause that breaks the fewest others, or, if all break some, maybe any.
func (w *walker) choose(clause []cnf.Literal, random *rand.Rand) cnf.Literal {
	start := random.IntN(len(clause))
	best, fewest := clause[start], -1
	for i := 0; i < len(clause) && fewest != 0; i++ {
		literal, breaks := clause[(start+i)%len(clause)], 0
		w.work += 1 + len(w.occurrences.Of(literal.Not()))
		for _, index := range w.occurrences.Of(literal.Not()) {
			if w.holding[index] == 1 {
				breaks++
			}
		}
		if fewest < 0 || breaks < fewest {
			best, fewest = literal, breaks
		}
	}
	if fewest > 0 && random.Float64() < walkNoise {
		return clause[random.IntN(len(clause))]
	}
	return best
}

func (w *walker) satisfy(literal cnf.Literal) {
	w.world[literal.Variable()] = literal.Positive()
	w.work += len(w.occurrences.Of(literal))
	for _, index := range w.occurrences.Of(literal) {
		w.holding[index]++
	}
	for _, index := range w.occurrences.Of(literal.Not()) {
		w.holding[index]--
		w.listIfBroken(index)
	}
}
