package reasoner

import "slices"

// edge asks for some neighbours that fit the same concepts.
type edge struct {
	roles []role // with all that they imply
	count int32
	// causes holds the concepts of the label that entail such neighbours.
	causes []concept
	// sources gives, for each of concepts, what else of the label it takes to put that on them.
	concepts, sources []concept
}

func (e edge) with(c, source concept) edge {
	e.concepts, e.sources = append(slices.Clip(e.concepts), c), append(slices.Clip(e.sources), source)
	return e
}

// link leads to a neighbour.
type link struct {
	node  *node
	roles []role
}

// findNeighbours finds a satisfiable node for each existential restriction, within the upper bounds.
func (l *label) findNeighbours() bool {
	l.neighbours = l.neighbours[:0]
	var wishes, onlys, bounds []concept
	for _, c := range l.trail {
		switch d := &l.concepts[c]; {
		case d.kind == atLeast:
			wishes = append(wishes, c)
		case d.kind == atMost && d.number == 0:
			onlys = append(onlys, c)
		case d.kind == atMost:
			bounds = append(bounds, c)
		}
	}
	edges := make([]edge, len(wishes))
	for i := range wishes {
		edges[i] = l.edgeOf(wishes[i:i+1], onlys)
	}
	// A merged edge has more roles and concepts, so other bounds may then count it.
	for length := -1; length != len(edges); {
		length = len(edges)
		for _, bound := range bounds {
			var fits bool
			if edges, fits = l.limit(edges, bound); !fits {
				return false
			}
		}
	}
	return !slices.ContainsFunc(edges, func(e edge) bool { return !l.attach(e) })
}

// edgeOf gives the edge of the existential restriction that is its one cause.
func (t *theory) edgeOf(causes, onlys []concept) edge {
	wish := t.concepts[causes[0]]
	e := edge{roles: t.supers(wish.role), count: wish.number, causes: causes}
	e.concepts = append(append(make([]concept, 0, 16), wish.filler), t.domain(wish.role.inverse())...)
	e.sources = make([]concept, len(e.concepts), cap(e.concepts))
	for _, c := range onlys {
		for e.concepts = t.appendHandedOn(e.concepts, c, e.roles); len(e.sources) < len(e.concepts); {
			e.sources = append(e.sources, c)
		}
	}
	return e
}

// appendHandedOn appends what an "only" says of a neighbour by some roles. Along a transitive role, that includes itself.
func (t *theory) appendHandedOn(concepts []concept, c concept, roles []role) []concept {
	bound := &t.concepts[c]
	if !slices.Contains(roles, bound.role) {
		return concepts
	}
	for _, r := range roles {
		if t.property(r).Transitive && t.implies(r, bound.role) {
			concepts = append(concepts, t.some(r, bound.filler).not())
		}
	}
	return append(concepts, bound.filler.not())
}

// find gives an edge's node. If that is unsatisfiable, it gives the concepts of the label that make it so.
func (l *label) find(e edge) (n *node, conflict []concept) {
	if n = l.reasoner.node(slices.Clone(e.concepts)); n.state != unsatisfiable {
		return n, nil
	}
	conflict = slices.Clone(e.causes)
	for _, c := range n.core {
		if i := slices.Index(e.concepts, c); i >= 0 {
			conflict = append(conflict, e.sources[i])
		}
	}
	return nil, conflict
}

// attach finds an edge's node, and takes on what that demands. The node's model is only one of many, so this is a choice.
// Where the opposite of a demand holds, the neighbour is told so, and must do without.
func (l *label) attach(e edge) bool {
	neighbour, conflict := l.find(e)
	if neighbour == nil {
		return l.fail(conflict...)
	}
	for _, d := range l.demands(neighbour.restrictions, e.roles) {
		if !l.has(d.wanted) && !l.has(d.wanted.not()) && !l.choose(top, d.wanted, d.wanted.not()) {
			return false
		}
		if !l.has(d.wanted) && !slices.Contains(e.concepts, d.refusal) {
			return l.attach(e.with(d.refusal, d.wanted.not()))
		}
	}
	l.neighbours = append(l.neighbours, link{neighbour, e.roles})
	return true
}

// demand is what a node wants of one that links to it. The refusal is true of the first if the second is not as wanted.
type demand struct{ wanted, refusal concept }

// demands gives what a node's restrictions ask of a node that links to it by some roles.
func (t *theory) demands(restrictions []concept, roles []role) (demands []demand) {
	back := make([]role, 0, 32)
	for _, r := range roles {
		back = append(back, r.inverse())
	}
	for _, c := range restrictions {
		switch bound := &t.concepts[c]; {
		case bound.kind != atMost || !slices.Contains(back, bound.role):
		case bound.number == 0:
			for _, wanted := range t.appendHandedOn(nil, c, back) {
				demands = append(demands, demand{wanted, c.not()})
			}
		case bound.number == 1 && bound.filler == top:
			// It may have only one such neighbour, so the linking node must be the one that it asks for.
			for _, other := range restrictions {
				if wish := t.concepts[other]; wish.kind == atLeast && t.implies(wish.role, bound.role) {
					demands = append(demands, demand{wish.filler, t.some(bound.role, wish.filler.not())})
				}
			}
		}
	}
	return demands
}
