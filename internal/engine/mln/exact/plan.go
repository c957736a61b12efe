// Package exact solves networks that are small or nearly trees: the best world, marginals and the partition function.
package exact

import (
	"slices"

	"espalier/internal/engine/mln/cnf"
)

// maxWidth is the most neighbours that a variable may have when it is eliminated.
const maxWidth = 22

// Eliminator works by variable elimination. The zero value is ready, and keeps its memory from one problem to the next.
type Eliminator struct {
	problem *cnf.Problem
	// buckets are in order of elimination; position gives each variable's.
	buckets  []bucket
	position []int32
	scopes   []int32
	clauses  cnf.Index
	children cnf.Index
	// spots says where, in its bucket's table, each clause is false.
	spots []spot

	graph  graph
	tables []float64
}

// A bucket is a table over a variable (bit 0) and its scope, the neighbours that are eliminated later (the higher bits).
type bucket struct {
	variable int32
	scope    []int32
	// inParent marks the scope's bits in the table of scope[0], to which this bucket sends its message.
	inParent uint32
	// offset is where the table starts. The message, half as long, follows it.
	offset int
}

// A spot is the entries of a table whose index has the given pattern under the mask.
type spot struct{ mask, pattern uint32 }

// Plan orders the variables, and tells whether the tables take at most budget entries. Weights may change afterwards.
func (e *Eliminator) Plan(p *cnf.Problem, budget int) bool {
	e.problem = p
	if !e.graph.load(p, budget) {
		return false
	}
	e.buckets, e.scopes = e.buckets[:0], e.scopes[:0]
	e.position = cnf.Zeroed(e.position, p.Variables())
	entries := 0
	for place := range int32(p.Variables()) {
		variable, found := e.graph.leastConnected()
		if !found {
			return false
		}
		start := len(e.scopes)
		e.scopes = e.graph.remove(variable, e.scopes)
		e.position[variable] = place
		e.buckets = append(e.buckets, bucket{variable: variable, scope: e.scopes[start:], offset: entries})
		if entries += 3 << (len(e.scopes) - start); entries > budget {
			return false
		}
	}
	e.linkBuckets()
	e.placeClauses()
	e.tables = slices.Grow(e.tables[:0], entries)[:entries]
	return true
}

// linkBuckets rewrites scopes as positions in order, and joins each bucket to its parent.
func (e *Eliminator) linkBuckets() {
	for place := len(e.buckets) - 1; place >= 0; place-- {
		b := &e.buckets[place]
		for i, variable := range b.scope {
			b.scope[i] = e.position[variable]
		}
		slices.Sort(b.scope)
		for _, other := range b.scope {
			b.inParent |= e.bit(b.scope[0], other)
		}
	}
	e.children.Fill(len(e.buckets), func(add func(key, item int32)) {
		for place, b := range e.buckets {
			if len(b.scope) > 0 {
				add(b.scope[0], int32(place))
			}
		}
	})
}

// bit gives the bit that the variable at position other has in a bucket's table.
func (e *Eliminator) bit(place, other int32) uint32 {
	return 1 << (slices.Index(e.buckets[place].scope, other) + 1)
}

// placeClauses puts each clause in the bucket of its first variable to go.
func (e *Eliminator) placeClauses() {
	p := e.problem
	e.spots = cnf.Zeroed(e.spots, p.Clauses())
	e.clauses.Fill(len(e.buckets), func(add func(key, item int32)) {
		for index := range p.Clauses() {
			home := int32(len(e.buckets) - 1)
			for _, literal := range p.Clause(index) {
				home = min(home, e.position[literal.Variable()])
			}
			add(home, int32(index))
		}
	})
	for home := range int32(len(e.buckets)) {
		for _, index := range e.clauses.Of(home) {
			for _, literal := range p.Clause(int(index)) {
				bit := e.bit(home, e.position[literal.Variable()])
				e.spots[index].mask |= bit
				if !literal.Positive() {
					e.spots[index].pattern |= bit
				}
			}
		}
	}
}
