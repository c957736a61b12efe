package cnftest

import (
	"math"
	"math/rand/v2"

	"espalier/internal/engine/mln/cnf"
)

// Selection makes a network shaped like the joint selection of triples. The first variables are the facts, each with a
// log-odds. Half have a supporter. Two thirds are in a group of up to 5,000 siblings, any of which supports all. Some
// share a Horn clause, exclude each other, or were decided by a curator.
func Selection(facts int, seed uint64) *cnf.Problem {
	random := rand.New(rand.NewPCG(seed, 0))
	p := &cnf.Problem{}
	p.Grow(facts*32/10, facts*55/10)
	p.SetVariables(facts)
	// Most links join facts that stand near each other, as those on one subject do; the rest make one giant component.
	near := func(fact int32) int32 {
		if random.IntN(4) == 0 {
			return random.Int32N(int32(facts))
		}
		return (fact + 1 + random.Int32N(50)) % int32(facts)
	}
	for fact := range int32(facts) {
		p.Add(1.5*random.NormFloat64()-0.3, cnf.Pos(fact))
		if random.IntN(2) == 0 {
			p.Add(0.4+random.Float64(), cnf.Neg(near(fact)), cnf.Pos(fact))
		}
		switch draw := random.IntN(1000); {
		case draw < 20:
			p.Add(1.1, cnf.Neg(near(fact)), cnf.Neg(near(fact)), cnf.Pos(fact))
		case draw < 70:
			p.AddHard(cnf.Neg(fact), cnf.Neg((fact+1+random.Int32N(50))%int32(facts)))
		case draw == 70:
			p.AddHard(cnf.Is(fact, fact%64 == 0))
		}
	}
	for members := 0; members < facts*2/3; {
		size := min(int(2/math.Pow(1-random.Float64(), 0.8)), 5000, facts)
		group, fact := p.NewVariable(), random.Int32N(int32(facts))
		for range size {
			fact = near(fact)
			p.AddHard(cnf.Neg(fact), cnf.Pos(group))
			p.Add(0.6, cnf.Neg(group), cnf.Pos(fact))
		}
		members += size
	}
	return p
}
