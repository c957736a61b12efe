package guard

import (
	"cmp"
	"slices"
)

// maxDepth is how deep nodes are solved inside one another. Deeper ones wait their turn.
const maxDepth = 50

// node is a thing that must fit a set of concepts. Nodes are shared by all the models that need one like it.
type node struct {
	concepts []concept
	state    state
	// root is the atom that must stay satisfiable, if this is its node.
	root concept
	// users holds the nodes whose models have needed this one.
	users  []*node
	queued bool
}

type state uint8

const (
	unsolved state = iota
	// satisfiable is also assumed while a node is being solved, and its users are solved again if that proves wrong.
	satisfiable
	unsatisfiable
)

// rule is an added axiom: what follows from an atom.
type rule struct{ when, then concept }

type reasoner struct {
	theory *theory
	nodes  map[string]*node
	// holders gives, for each atom, the nodes whose models have held it.
	holders map[concept][]*node
	needs   map[need]bool
	queue   []*node
	// labels has a scratch label for each depth.
	labels []*label
	depth  int
	// fallen holds the nodes that the rules on trial have made unsatisfiable.
	fallen []fall
	broken concept
}

type fall struct {
	node *node
	from state
}

func newReasoner(t *theory) *reasoner {
	return &reasoner{theory: t, nodes: map[string]*node{}, holders: map[concept][]*node{}, needs: map[need]bool{}}
}

// watch keeps an atom satisfiable from now on, if it is.
func (r *reasoner) watch(c concept) {
	n := r.node([]concept{c})
	if r.settle(); n.state == satisfiable {
		n.root = c
	}
}

func (r *reasoner) isSatisfiable(concepts ...concept) bool {
	n := r.node(concepts)
	r.settle()
	return n.state == satisfiable
}

// try adds rules, unless they break a watched atom, which it then gives, or make a probe unsatisfiable.
func (r *reasoner) try(rules []rule, probes [][]concept) (broken concept, holds bool) {
	r.fallen = r.fallen[:0]
	for _, added := range rules {
		r.theory.implied(added.when)
		r.theory.imply(added.when, added.then)
	}
	for _, added := range rules {
		for _, holder := range r.holders[added.when] {
			r.doubt(holder)
		}
	}
	r.settle()
	holds = r.broken == top
	for _, probe := range probes {
		holds = holds && r.isSatisfiable(probe...) && r.broken == top
	}
	if holds {
		return top, true
	}
	for _, added := range rules {
		implied := &r.theory.concepts[added.when].implied
		*implied = (*implied)[:len(*implied)-1]
	}
	// What was satisfiable before the rules, or with them, is so without them.
	for _, f := range slices.Backward(r.fallen) {
		f.node.state = f.from
	}
	broken, r.broken = r.broken, top
	for _, n := range r.queue {
		n.queued = false
	}
	r.queue = r.queue[:0]
	return broken, false
}

// doubt has a node solved again: soon if anything rests on it, or else when it is next needed.
func (r *reasoner) doubt(n *node) {
	switch {
	case n.state != satisfiable || n.queued:
	case n.root == top && len(n.users) == 0:
		n.state = unsolved
	default:
		n.queued, r.queue = true, append(r.queue, n)
	}
}

func (r *reasoner) settle() {
	for len(r.queue) > 0 && r.broken == top {
		n := r.queue[0]
		n.queued, r.queue = false, r.queue[1:]
		if n.state == satisfiable {
			r.solve(n)
		}
	}
}

// node gives the solved node of a set of concepts, which it sorts.
func (r *reasoner) node(concepts []concept) *node {
	concepts, key := normalised(concepts)
	n := r.nodes[key]
	if n == nil {
		n = &node{concepts: slices.Clone(concepts)}
		r.nodes[key] = n
	}
	switch {
	case n.state != unsolved:
	case r.depth < maxDepth:
		r.solve(n)
	default:
		n.state, n.queued, r.queue = satisfiable, true, append(r.queue, n)
	}
	return n
}

func (r *reasoner) solve(n *node) {
	if r.depth == len(r.labels) {
		r.labels = append(r.labels, &label{reasoner: r, theory: r.theory})
	}
	l, before := r.labels[r.depth], n.state
	n.state = satisfiable
	r.depth++
	found := l.model(n.concepts)
	r.depth--
	if !found {
		n.state, r.fallen = unsatisfiable, append(r.fallen, fall{n, before})
		r.broken = cmp.Or(r.broken, n.root)
		for _, user := range n.users {
			r.doubt(user)
		}
		return
	}
	for _, c := range l.trail {
		if r.theory.concepts[c].kind == atom && r.link(n, nil, c) {
			r.holders[c] = append(r.holders[c], n)
		}
	}
	for _, neighbour := range l.neighbours {
		if r.link(n, neighbour, top) {
			neighbour.users = append(neighbour.users, n)
		}
		// It may have fallen, or been set aside, since it was looked at.
		if neighbour.state != satisfiable && !n.queued {
			n.queued, r.queue = true, append(r.queue, n)
		}
	}
}

// link says whether a node needs a neighbour or an atom for the first time.
func (r *reasoner) link(n, neighbour *node, c concept) bool {
	key := need{n, neighbour, c}
	known := r.needs[key]
	r.needs[key] = true
	return !known
}

type need struct {
	node, neighbour *node
	atom            concept
}
