package reasoner

import "slices"

// edge asks for some neighbours that fit the same concepts.
type edge struct {
	roles    []role // with all that they imply
	count    int32
	concepts []concept
}

// link leads to a neighbour.
type link struct {
	node  *node
	roles []role
}

// anyRole stands for all roles.
const anyRole role = -1

// neighboursFit is findNeighbours after a choice, which most often adds no restriction, or limits one role.
func (l *label) neighboursFit(chosen []concept) bool {
	focus := anyRole
	for _, c := range chosen {
		switch {
		case !l.isRestriction(c):
		case l.concepts[c].kind == atLeast || focus != anyRole:
			return l.findNeighbours(anyRole)
		default:
			focus = l.concepts[c].role
		}
	}
	return focus == anyRole || l.findNeighbours(focus)
}

// findNeighbours finds a satisfiable node for each existential restriction on a role, within the upper bounds.
func (l *label) findNeighbours(focus role) bool {
	var edges []edge
	for _, c := range l.trail {
		if d := &l.concepts[c]; d.kind == atLeast && (focus == anyRole || l.implies(d.role, focus)) {
			r, count, concepts := d.role, d.number, append(make([]concept, 0, 16), d.filler)
			edges = append(edges, edge{l.supers(r), count, append(concepts, l.domain(r.inverse())...)})
		}
	}
	var bounds []concept
	for _, c := range l.trail {
		for i := 0; l.concepts[c].kind == atMost && i < len(edges); i++ {
			if !slices.Contains(edges[i].roles, l.concepts[c].role) {
				continue
			}
			if l.concepts[c].number > 0 {
				bounds = append(bounds, c)
				break
			}
			edges[i].concepts = l.appendExclusion(edges[i].concepts, edges[i].roles, l.concepts[c])
		}
	}
	// Bounds on all neighbours come first, as merging for them serves the others too.
	slices.SortStableFunc(bounds, func(a, b concept) int { return int(l.concepts[a].filler - l.concepts[b].filler) })
	for _, bound := range bounds {
		var fits bool
		if edges, fits = l.limit(edges, l.concepts[bound]); !fits {
			return false
		}
	}
	l.neighbours = l.neighbours[:0]
	start := len(l.trail)
	for _, e := range edges {
		if !l.attach(e) {
			return false
		}
	}
	return !slices.ContainsFunc(l.trail[start:], l.isRestriction) || l.findNeighbours(anyRole)
}

// attach finds an edge's node, and takes on what that demands of whatever links to it.
// A demand that cannot be met is told to the neighbour, which may then choose otherwise.
func (l *label) attach(e edge) bool {
	neighbour := l.reasoner.node(slices.Clone(e.concepts))
	if neighbour.state == unsatisfiable {
		return false
	}
	for _, demand := range l.demands(neighbour.restrictions, e.roles) {
		start := len(l.trail)
		if l.add(demand) {
			continue
		}
		l.undo(start)
		refusal := l.some(e.roles[0].inverse(), demand.not())
		if slices.Contains(e.concepts, refusal) {
			return false
		}
		e.concepts = append(slices.Clip(e.concepts), refusal)
		return l.attach(e)
	}
	l.neighbours = append(l.neighbours, link{neighbour, e.roles})
	return true
}

// demands gives what a node's restrictions ask of a node that links to it by some roles.
func (t *theory) demands(restrictions []concept, roles []role) []concept {
	var demands []concept
	for _, c := range restrictions {
		bound := t.concepts[c]
		if bound.kind != atMost || !slices.Contains(roles, bound.role.inverse()) {
			continue
		}
		if bound.number == 0 {
			demands = append(demands, bound.filler.not())
			if t.property(bound.role).Transitive {
				demands = append(demands, c)
			}
		}
		// If it may have only one such neighbour, the linking node must be the one that it asks for.
		for _, other := range restrictions {
			if wish := t.concepts[other]; bound.number == 1 && bound.filler == top && wish.kind == atLeast && t.implies(wish.role, bound.role) {
				demands = append(demands, wish.filler)
			}
		}
	}
	return demands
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

// merge joins an edge to those that it can share neighbours with.
func (l *label) merge(edges []edge, e edge) []edge {
	for i, other := range edges {
		joined := edge{slices.Concat(other.roles, e.roles), min(other.count, e.count), slices.Concat(other.concepts, e.concepts)}
		if !l.fits(joined) {
			continue
		}
		edges[i] = joined
		if other.count > e.count {
			other.count -= e.count
			return append(edges, other)
		}
		if e.count -= joined.count; e.count == 0 {
			return edges
		}
	}
	return append(edges, e)
}

func (l *label) fits(e edge) bool {
	return l.reasoner.node(slices.Clone(e.concepts)).state != unsatisfiable
}
