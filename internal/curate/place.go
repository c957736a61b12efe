package curate

import (
	"cmp"
	"slices"
)

// place keeps the new terms of accepted facts where they stood, and holds back the facts whose terms have none.
func (g *Grown) place() {
	wanted := len(g.involved)
	for _, i := range g.involved {
		if r := &g.rows[i]; r.Verdict == Accept && r.Status == Added && !g.standsFirm(r, g.IsPlaced) {
			g.secure(i, map[Node]bool{})
		}
	}
	if len(g.involved) > wanted {
		slices.Sort(g.involved)
		g.involved = slices.Compact(g.involved)
	}
	// One pass in the rows' order is much quicker than a look at each term's parents.
	hasWayUp := g.blankMarks()
	for _, i := range g.involved {
		if r := &g.rows[i]; r.Links() && (!g.isNew[r.Object] || g.IsPlaced(r.Object)) {
			hasWayUp[r.Subject] = true
		}
	}
	isPlaced := func(n Node) bool { return !g.isNew[n] || hasWayUp[n] }
	for _, i := range g.involved {
		if r := &g.rows[i]; r.Status == Added && !g.standsFirm(r, isPlaced) {
			if r.Status, r.marks = Candidate, r.marks|waits; r.Places() {
				g.RemoveParent(r.Subject, r.Object)
			}
		}
	}
}

// IsPlaced reports whether a term is the ontology's, or has a way up to one that is.
func (g *Grown) IsPlaced(n Node) bool {
	isOwn := func(n Node) bool { return !g.isNew[n] }
	// Most new terms have no parent, or one of the ontology's, and need no climb.
	parents := g.AddedParents(n)
	return isOwn(n) || len(parents) > 0 && (isOwn(parents[0]) || g.Climb(n, isOwn))
}

// standsFirm reports whether a fact's terms have their places. An is-a gives its subject one.
func (g *Grown) standsFirm(r *Row, isPlaced func(Node) bool) bool {
	return isPlaced(r.Object) && (r.Places() || isPlaced(r.Subject))
}

// secure finds places for the terms of an accepted fact. tried holds the terms for which none is to be sought again.
func (g *Grown) secure(i int32, tried map[Node]bool) bool {
	r := &g.rows[i]
	if r.Places() {
		tried[r.Subject] = true
		return g.anchor(r.Object, tried) || g.lift(i, tried)
	}
	return g.anchor(r.Object, tried) && g.anchor(r.Subject, tried)
}

// anchor adds the held facts that lead up from a term, if it has no other place.
func (g *Grown) anchor(n Node, tried map[Node]bool) bool {
	if g.IsPlaced(n) {
		return true
	}
	if tried[n] || g.IsRejected(n) {
		return false
	}
	tried[n] = true
	for _, i := range g.placesOf(n) {
		r := &g.rows[i]
		_, conflicts := g.conflicts[i]
		switch {
		case r.Status == Added && r.Verdict == Accept:
			if g.secure(i, tried) {
				return true
			}
		case r.Status == Added:
			if g.anchor(r.Object, tried) {
				return true
			}
		case g.held[i] && r.Verdict == Undecided && !conflicts && g.anchor(r.Object, tried):
			r.Status, r.marks = Added, r.marks&^(waits|barred)|needed
			g.AddParent(n, r.Object)
			g.involved = append(g.involved, i)
			return true
		}
	}
	return false
}

// placesOf lists the is-a rows of a term, whatever their status: the added ones first, and then the likeliest.
func (g *Grown) placesOf(n Node) []int32 {
	places := g.rowsAbout(n, func(r *Row) bool { return r.Places() && r.Object != n })
	slices.SortFunc(places, func(a, b int32) int {
		one, other := &g.rows[a], &g.rows[b]
		return cmp.Or(int(min(one.Status, Known))-int(min(other.Status, Known)),
			cmp.Compare(other.Probability, one.Probability), cmp.Compare(g.ID(a), g.ID(b)))
	})
	return places
}

// isFirm reports whether an is-a is in the module, or would be but for a decision against it.
func (g *Grown) isFirm(i int32) bool {
	return g.held[i] || g.rows[i].Status == Added || g.proposed[i].Status == Added && g.isSureEnough(&g.proposed[i])
}

// lift puts an accepted member of a class that has lost its place under the nearest class that stood above that one.
func (g *Grown) lift(i int32, tried map[Node]bool) bool {
	r := &g.rows[i]
	isRejected := func(class Node) bool {
		return slices.ContainsFunc(g.placesOf(r.Subject), func(other int32) bool {
			return g.rows[other].Verdict == Reject && g.IsA(class, g.rows[other].Object)
		})
	}
	above := []Node{r.Object}
	for at := 0; at < len(above); at++ { // The list grows meanwhile.
		class := above[at]
		if class != r.Subject && g.anchor(class, tried) && !isRejected(class) {
			g.RemoveParent(r.Subject, r.Object)
			g.AddParent(r.Subject, class)
			r.Object, r.marks = class, r.marks|lifted|changed
			return true
		}
		next := g.AppendParents(nil, class)
		for _, place := range g.placesOf(class) {
			if g.isFirm(place) {
				next = append(next, g.rows[place].Object)
			}
		}
		for _, n := range next {
			if !slices.Contains(above, n) {
				above = append(above, n)
			}
		}
	}
	return false
}
