package exact

import "espalier/internal/engine/mln/cnf"

// graph joins the variables that share a clause, and hands them out by least degree.
type graph struct {
	// Lists of neighbours and queues keep stale entries, so that removing a hub's neighbour takes constant time.
	neighbours [][]int32
	byDegree   [maxWidth + 1][]int32
	degrees    []int32
	// Few variables keep their edges in rows of bits, many in a map.
	rows  []uint64
	edges map[[2]int32]struct{}
}

const removed = -1

// load tells whether elimination has any hope.
func (g *graph) load(p *cnf.Problem, budget int) bool {
	count := p.Variables()
	// Building the graph of a large dense network takes long, only to fail.
	if 3*count > budget || p.Size() > 1<<18 && p.Size() > 16*count {
		return false
	}
	g.degrees = cnf.Zeroed(g.degrees, count)
	for len(g.neighbours) < count {
		g.neighbours = append(g.neighbours, nil)
	}
	for variable := range count {
		g.neighbours[variable] = g.neighbours[variable][:0]
	}
	for degree := range g.byDegree {
		g.byDegree[degree] = g.byDegree[degree][:0]
	}
	g.rows, g.edges = cnf.Zeroed(g.rows, count), nil
	if count > 64 {
		g.edges = make(map[[2]int32]struct{}, 2*count)
	}
	for index := range p.Clauses() {
		clause := p.Clause(index)
		// With e edges a variable on average, the tables have at least 2^e entries a variable.
		if len(clause) > maxWidth+1 || 3*count<<(len(g.edges)/count) > budget {
			return false
		}
		for i, a := range clause {
			for _, b := range clause[:i] {
				g.connect(a.Variable(), b.Variable())
			}
		}
	}
	for variable := range int32(count) {
		g.enqueue(variable)
	}
	return true
}

func (g *graph) connect(a, b int32) {
	a, b = min(a, b), max(a, b)
	if g.edges == nil {
		if g.rows[a]>>b&1 == 1 {
			return
		}
		g.rows[a] |= 1 << b
	} else {
		before := len(g.edges)
		if g.edges[[2]int32{a, b}] = struct{}{}; len(g.edges) == before {
			return
		}
	}
	g.neighbours[a], g.neighbours[b] = append(g.neighbours[a], b), append(g.neighbours[b], a)
	g.degrees[a]++
	g.degrees[b]++
}

func (g *graph) enqueue(variable int32) {
	if degree := g.degrees[variable]; degree <= maxWidth {
		g.byDegree[degree] = append(g.byDegree[degree], variable)
	}
}

func (g *graph) leastConnected() (variable int32, found bool) {
	for degree := range g.byDegree {
		for queue := g.byDegree[degree]; len(queue) > 0; {
			variable, queue = queue[len(queue)-1], queue[:len(queue)-1]
			g.byDegree[degree] = queue
			if int(g.degrees[variable]) == degree {
				return variable, true
			}
		}
	}
	return 0, false
}

// remove takes a variable out, joins its neighbours to each other, and appends them to list.
func (g *graph) remove(variable int32, list []int32) []int32 {
	g.degrees[variable] = removed
	start := len(list)
	for _, neighbour := range g.neighbours[variable] {
		if g.degrees[neighbour] == removed {
			continue
		}
		g.degrees[neighbour]--
		for _, other := range list[start:] {
			g.connect(neighbour, other)
		}
		list = append(list, neighbour)
	}
	for _, neighbour := range list[start:] {
		g.enqueue(neighbour)
	}
	return list
}
