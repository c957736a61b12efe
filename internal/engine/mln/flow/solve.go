package flow

import (
	"context"
	"math"

	"espalier/internal/engine/mln/cnf"
)

const unreachable = math.MaxInt32

// Solve sends as much supply as it can to the nodes that drain. What cannot get there stays where it is stuck.
func (g *Graph) Solve(ctx context.Context) {
	g.heights = cnf.Zeroed(g.heights, len(g.Supply))
	for ctx.Err() == nil {
		// Heights are measured anew whenever pushing has cost about as much as measuring does.
		budget := g.measureHeights() + 16
		if len(g.active) == 0 {
			return
		}
		for budget > 0 && len(g.active) > 0 {
			wave := g.active
			g.active = g.spare[:0]
			for _, node := range wave {
				budget -= g.discharge(node)
			}
			g.spare = wave
		}
	}
}

// measureHeights sets each node's distance to the sink, lists the nodes with supply that can move, and gives its work.
func (g *Graph) measureHeights() (work int) {
	queue := g.spare[:0]
	g.active = g.active[:0]
	for node, supply := range g.Supply {
		g.heights[node] = unreachable
		if supply < 0 {
			g.heights[node] = 0
			queue = append(queue, int32(node))
		}
	}
	for next, levelEnd := 0, len(queue); next < len(queue); next++ {
		if next == levelEnd {
			levelEnd = len(queue)
			g.sortLevel(queue[next:])
		}
		node := queue[next]
		g.current[node] = g.starts[node]
		arcs := g.arcsOf(node)
		work += len(arcs)
		for _, a := range arcs {
			if g.heights[a.to] == unreachable && g.arcs[a.back].room > 0 {
				g.heights[a.to] = g.heights[node] + 1
				queue = append(queue, a.to)
			}
		}
	}
	// The farthest go first, so that supply gathers on its way.
	for next := len(queue) - 1; next >= 0; next-- {
		if g.Supply[queue[next]] > 0 {
			g.active = append(g.active, queue[next])
		}
	}
	g.spare = queue
	return work + len(g.Supply)/8
}

// sortLevel puts the nodes of one height in order if they are many, so that their arcs are read in the order of memory.
func (g *Graph) sortLevel(level []int32) {
	if len(g.heights) < 1<<16 || len(level) < len(g.heights)/64 {
		return
	}
	wanted := g.heights[level[0]]
	level = level[:0]
	for node, height := range g.heights {
		if height == wanted {
			level = append(level, int32(node))
		}
	}
}

// discharge pushes a node's supply downhill, and lifts the node if some is left. It gives its work.
func (g *Graph) discharge(node int32) (work int) {
	supply, height := g.Supply[node], g.heights[node]
	position, end := g.current[node], g.starts[node+1]
	for ; position < end; position++ {
		a := &g.arcs[position]
		if a.room <= 0 || g.heights[a.to] >= height {
			continue
		}
		amount := min(supply, a.room)
		a.room -= amount
		g.arcs[a.back].room += amount
		before := g.Supply[a.to]
		if g.Supply[a.to] += amount; before <= 0 && g.Supply[a.to] > 0 {
			g.active = append(g.active, a.to)
		}
		if supply -= amount; supply == 0 {
			break
		}
	}
	work = 1 + int(position-g.current[node])
	g.Supply[node], g.current[node] = supply, position
	if supply == 0 {
		return work
	}
	lowest := int32(unreachable)
	arcs := g.arcsOf(node)
	for _, a := range arcs {
		if a.room > 0 {
			lowest = min(lowest, g.heights[a.to])
		}
	}
	g.heights[node], g.current[node] = unreachable, g.starts[node]
	if lowest != unreachable {
		g.heights[node] = lowest + 1
		g.active = append(g.active, node)
	}
	return work + len(arcs)
}
