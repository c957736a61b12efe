package exact

import (
	"math"

	"espalier/internal/engine/mln/cnf"
)

// Best writes a world of least cost, after a Plan that succeeded. In a tie a variable is false.
func (e *Eliminator) Best(world []bool) {
	e.collect(func(a, b float64) float64 { return min(a, b) })
	for place := len(e.buckets) - 1; place >= 0; place-- {
		b := &e.buckets[place]
		entry := 0
		for bit, other := range b.scope {
			if world[e.buckets[other].variable] {
				entry |= 2 << bit
			}
		}
		table, _ := e.tablesOf(b)
		world[b.variable] = table[entry+1] < table[entry]
	}
}

// Sum fills in the probability that each variable is true and, unless falsity is nil, that each clause is false.
// It gives the logarithm of the sum, over worlds, of exp(-weight of the false clauses).
func (e *Eliminator) Sum(marginals, falsity []float64) (logSum float64) {
	e.collect(softMin)
	// From the roots down, each table and message turns from costs into probabilities.
	for place := int32(len(e.buckets) - 1); place >= 0; place-- {
		b := &e.buckets[place]
		table, message := e.tablesOf(b)
		if len(b.scope) == 0 {
			logSum -= message[0]
			message[0] = 1
		}
		marginals[b.variable] = 0
		for entry, probability := range message {
			share := 0.0
			if probability > 0 {
				share = probability / (1 + math.Exp(table[2*entry+1]-table[2*entry]))
			}
			table[2*entry], table[2*entry+1] = probability-share, share
			marginals[b.variable] += share
		}
		for _, child := range e.children.Of(place) {
			_, inbox := e.tablesOf(&e.buckets[child])
			at := spot{mask: e.buckets[child].inParent}
			for entry := range inbox {
				inbox[entry] = at.sum(table)
				at.advance()
			}
		}
		if falsity != nil {
			for _, index := range e.clauses.Of(place) {
				falsity[index] = e.spots[index].sum(table)
			}
		}
	}
	return logSum
}

// collect fills the tables with costs, and merges the two values of each variable into a message.
func (e *Eliminator) collect(merge func(a, b float64) float64) {
	for place := range int32(len(e.buckets)) {
		table, message := e.tablesOf(&e.buckets[place])
		clear(table)
		for _, index := range e.clauses.Of(place) {
			e.spots[index].add(table, costOf(e.problem.Weight(int(index))))
		}
		for _, child := range e.children.Of(place) {
			_, inbox := e.tablesOf(&e.buckets[child])
			at := spot{mask: e.buckets[child].inParent}
			for _, cost := range inbox {
				at.add(table, cost)
				at.advance()
			}
		}
		for entry := range message {
			message[entry] = merge(table[2*entry], table[2*entry+1])
		}
	}
}

func (e *Eliminator) tablesOf(b *bucket) (table, message []float64) {
	half := 1 << len(b.scope)
	return e.tables[b.offset : b.offset+2*half], e.tables[b.offset+2*half : b.offset+3*half]
}

// costOf gives what a false clause costs more than a true one.
func costOf(weight float64) float64 {
	if weight == cnf.Hard {
		return math.Inf(1)
	}
	return weight
}

// softMin is -log(exp(-a) + exp(-b)).
func softMin(a, b float64) float64 {
	if math.IsInf(max(a, b), 1) {
		return min(a, b)
	}
	return min(a, b) - math.Log1p(math.Exp(-math.Abs(a-b)))
}

// advance moves to the next larger pattern under the mask.
func (s *spot) advance() { s.pattern = (s.pattern - s.mask) & s.mask }

func (s spot) add(table []float64, cost float64) {
	free := uint32(len(table)-1) &^ s.mask
	table[s.pattern] += cost
	for rest := free; rest != 0; rest = (rest - 1) & free {
		table[s.pattern|rest] += cost
	}
}

func (s spot) sum(table []float64) float64 {
	free := uint32(len(table)-1) &^ s.mask
	total := table[s.pattern]
	for rest := free; rest != 0; rest = (rest - 1) & free {
		total += table[s.pattern|rest]
	}
	return total
}
