package guard

import "slices"

// edge asks for some neighbours that fit the same concepts.
type edge struct {
	roles    []role // with all that they imply
	count    int32
	concepts []concept
}

// findNeighbours finds a satisfiable node for each existential restriction, within the upper bounds.
func (l *label) findNeighbours() bool {
	var edges []edge
	var bounds []definition
	for _, c := range l.trail {
		switch d := l.concepts[c]; d.kind {
		case atLeast:
			edges = append(edges, edge{l.supers(d.role), d.number, append([]concept{d.filler}, l.domain(d.role.inverse())...)})
		case atMost:
			bounds = append(bounds, d)
		}
	}
	for _, bound := range bounds {
		for i := range edges {
			if bound.number == 0 && slices.Contains(edges[i].roles, bound.role) {
				edges[i].concepts = l.appendExclusion(edges[i].concepts, edges[i].roles, bound)
			}
		}
	}
	for _, bound := range bounds {
		if bound.number > 0 {
			var fits bool
			if edges, fits = l.limit(edges, bound); !fits {
				return false
			}
		}
	}
	l.neighbours = l.neighbours[:0]
	for _, e := range edges {
		neighbour := l.reasoner.node(e.concepts)
		if neighbour.state == unsatisfiable {
			return false
		}
		l.neighbours = append(l.neighbours, neighbour)
	}
	return true
}

// appendExclusion applies an "only" to a neighbour, which hands it on along a transitive role.
func (l *label) appendExclusion(concepts []concept, roles []role, bound definition) []concept {
	for _, r := range roles {
		if l.property(r).Transitive && l.implies(r, bound.role) {
			concepts = append(concepts, l.some(r, bound.filler).not())
		}
	}
	return append(concepts, bound.filler.not())
}

// limit brings edges within an upper bound: it keeps out of the bound's filler those that can be, and merges the others.
func (l *label) limit(edges []edge, bound definition) ([]edge, bool) {
	var total int64
	for _, e := range edges {
		if slices.Contains(e.roles, bound.role) {
			total += int64(e.count)
		}
	}
	if total <= int64(bound.number) {
		return edges, true
	}
	var others, counted []edge
	for _, e := range edges {
		outside := edge{e.roles, e.count, append(slices.Clip(e.concepts), bound.filler.not())}
		switch {
		case !slices.Contains(e.roles, bound.role):
			others = append(others, e)
		case bound.filler != top && l.fits(outside):
			others = append(others, outside)
		default:
			counted = l.merge(counted, e)
		}
	}
	total = 0
	for _, e := range counted {
		total += int64(e.count)
	}
	return append(others, counted...), total <= int64(bound.number)
}

// merge joins an edge to the first that it can share neighbours with.
func (l *label) merge(edges []edge, e edge) []edge {
	for i, other := range edges {
		joined := edge{slices.Concat(other.roles, e.roles), min(other.count, e.count), slices.Concat(other.concepts, e.concepts)}
		if !l.fits(joined) {
			continue
		}
		edges[i] = joined
		if other.count > e.count {
			e = other
		}
		if e.count -= joined.count; e.count == 0 {
			return edges
		}
		break
	}
	return append(edges, e)
}

func (l *label) fits(e edge) bool {
	return l.reasoner.node(slices.Clone(e.concepts)).state != unsatisfiable
}
