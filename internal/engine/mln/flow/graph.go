// Package flow finds minimum cuts, by pushing and relabelling.
package flow

import (
	"iter"

	"espalier/internal/engine/mln/cnf"
)

// Graph is a flow network. The source and the sink are not nodes: they show as each node's supply.
type Graph struct {
	// Supply is positive where the source feeds a node and negative where the node drains to the sink.
	// After Solve it is what is left.
	Supply []float64

	// The arcs of node n are those from starts[n] to starts[n+1].
	starts []int32
	arcs   []arc

	heights []int32
	current []int32
	active  []int32
	spare   []int32
}

type arc struct {
	room     float64
	to, back int32
}

// Reset empties the graph, gives it nodes without supply, and keeps its memory.
func (g *Graph) Reset(nodes int) {
	g.Supply = cnf.Zeroed(g.Supply, nodes)
}

// Connect sets the edges. It calls each twice, and each must add the same edges both times. A capacity may be cnf.Hard.
func (g *Graph) Connect(each func(add func(from, to int32, capacity float64))) {
	nodes := len(g.Supply)
	g.starts = cnf.Zeroed(g.starts, nodes+1)
	each(func(from, to int32, _ float64) {
		g.starts[from+1]++
		g.starts[to+1]++
	})
	for node := range nodes {
		g.starts[node+1] += g.starts[node]
	}
	g.arcs = cnf.Zeroed(g.arcs, int(g.starts[nodes]))
	g.current = append(g.current[:0], g.starts[:nodes]...)
	each(func(from, to int32, capacity float64) {
		forward, backward := g.current[from], g.current[to]
		g.current[from]++
		g.current[to]++
		g.arcs[forward] = arc{capacity, to, backward}
		g.arcs[backward] = arc{0, from, forward}
	})
}

// Drains tells, after Solve, whether a node can still reach the sink. Those nodes are the smallest sink side of a minimum cut.
func (g *Graph) Drains(node int32) bool { return g.heights[node] != unreachable }

// Successors yields the nodes to which a node could send more flow.
func (g *Graph) Successors(node int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for _, a := range g.arcsOf(node) {
			if a.room > 0 && !yield(a.to) {
				return
			}
		}
	}
}

// Predecessors yields the nodes that could send more flow to a node.
func (g *Graph) Predecessors(node int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for _, a := range g.arcsOf(node) {
			if g.arcs[a.back].room > 0 && !yield(a.to) {
				return
			}
		}
	}
}

func (g *Graph) arcsOf(node int32) []arc { return g.arcs[g.starts[node]:g.starts[node+1]] }
