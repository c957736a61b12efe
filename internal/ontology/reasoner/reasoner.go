package reasoner

import (
	"cmp"
	"slices"
)

// maxDepth is how deep nodes are solved inside one another. Deeper ones wait their turn.
const maxDepth = 50

// node is a thing that must fit a set of concepts. Nodes are shared by all the models that need one like it.
type node struct {
	id       int32
	concepts []concept
	model
	// root is the atom that must stay satisfiable, if this is its node.
	root concept
	// users holds the nodes whose models have needed this one.
	users           []*node
	reachedBy       []role
	queued, solving bool
}

// model is what is known of a node.
type model struct {
	state state
	// restrictions holds those that were true of it when it was solved.
	restrictions []concept
	// core holds those of its concepts that make it unsatisfiable.
	core []concept
}

type state uint8

const (
	unsolved state = iota
	// satisfiable is also assumed while a node is being solved, and its users are solved again if that proves wrong.
	satisfiable
	// unsatisfiable is proved, and never rests on an assumption.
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
	// journal holds the models that the rules on trial have changed, and demanded the demands that they have led to.
	journal  []change
	demanded map[need]bool
	broken   concept
}

type change struct {
	node  *node
	model model
}

func newReasoner(t *theory) *reasoner {
	return &reasoner{theory: t, nodes: map[string]*node{}, holders: map[concept][]*node{}, needs: map[need]bool{}, demanded: map[need]bool{}}
}

// watch keeps an atom satisfiable from now on, if it is.
func (r *reasoner) watch(c concept) {
	if n := r.settled(r.theory.whole(c)); n.state == satisfiable {
		n.root = c
	}
}

func (r *reasoner) isSatisfiable(concepts ...concept) bool {
	return r.settled(concepts...).state != unsatisfiable
}

// settled gives a node once nothing is in doubt. It is for when no rule is on trial, and so none is to blame.
func (r *reasoner) settled(concepts ...concept) *node {
	clear(r.demanded)
	n := r.node(concepts)
	for len(r.queue) > 0 || r.broken != top || n.state == unsolved {
		r.broken = top
		r.settle()
		r.node(concepts)
	}
	return n
}

// try adds rules, unless they break a watched atom, which it then gives.
func (r *reasoner) try(rules []rule) (broken concept, holds bool) {
	r.journal = r.journal[:0]
	clear(r.demanded)
	for _, added := range rules {
		if !slices.Contains(r.theory.implied(added.when), added.then) {
			for _, holder := range r.holders[added.when] {
				r.doubt(holder)
			}
		}
		r.theory.imply(added.when, added.then)
	}
	if r.settle(); r.broken == top {
		return top, true
	}
	for _, added := range rules {
		implied := &r.theory.concepts[added.when].implied
		*implied = (*implied)[:len(*implied)-1]
	}
	for _, earlier := range slices.Backward(r.journal) {
		earlier.node.model = earlier.model
	}
	for _, n := range r.queue {
		n.queued = false
	}
	broken, r.broken, r.queue = r.broken, top, nil
	return broken, false
}

// doubt has a node solved again: soon if anything rests on it, or else when it is next needed.
func (r *reasoner) doubt(n *node) {
	switch {
	case n.state != satisfiable || n.queued:
	case n.root == top && len(n.users) == 0 && !n.solving:
		n.state = unsolved
	default:
		r.enqueue(n)
	}
}

// settle solves the doubted nodes, until one that is watched breaks.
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
		n = &node{id: int32(len(r.nodes)), concepts: slices.Clone(concepts)}
		r.nodes[key] = n
	}
	switch {
	case n.state != unsolved:
	case r.depth < maxDepth:
		r.solve(n)
	default:
		r.assume(n)
		r.enqueue(n)
	}
	return n
}

func (r *reasoner) solve(n *node) {
	if r.depth == len(r.labels) {
		r.labels = append(r.labels, &label{reasoner: r, theory: r.theory})
	}
	l := r.labels[r.depth]
	r.assume(n)
	r.depth++
	n.solving = true
	n.core = l.refute(n.concepts)
	n.solving = false
	r.depth--
	if n.core != nil {
		n.state, r.broken = unsatisfiable, cmp.Or(r.broken, n.root)
		r.doubtUsers(n)
		return
	}
	earlier := n.restrictions
	n.restrictions = nil
	for _, c := range l.trail {
		if kind := r.theory.concepts[c].kind; kind == atLeast || kind == atMost {
			n.restrictions = append(n.restrictions, c)
		} else if kind == atom && r.isNew(need{n.id, int32(c)}) {
			r.holders[c] = append(r.holders[c], n)
		}
	}
	for _, neighbour := range l.neighbours {
		r.use(n, neighbour)
	}
	// Each new demand is passed on once in a trial, or two nodes might never settle.
	known := r.theory.demands(earlier, n.reachedBy)
	for _, d := range r.theory.demands(n.restrictions, n.reachedBy) {
		if key := (need{n.id, int32(d.wanted)}); !slices.Contains(known, d) && !r.demanded[key] {
			r.demanded[key] = true
			r.doubtUsers(n)
		}
	}
}

func (r *reasoner) assume(n *node) {
	r.journal = append(r.journal, change{n, n.model})
	n.state = satisfiable
}

func (r *reasoner) use(user *node, l link) {
	if r.isNew(need{user.id, ^l.node.id}) {
		l.node.users = append(l.node.users, user)
	}
	for _, role := range l.roles {
		if !slices.Contains(l.node.reachedBy, role) {
			l.node.reachedBy = append(l.node.reachedBy, role)
		}
	}
	// It may have fallen, or been set aside, since it was looked at.
	if l.node.state != satisfiable {
		r.enqueue(user)
	}
}

func (r *reasoner) doubtUsers(n *node) {
	for _, user := range n.users {
		r.doubt(user)
	}
}

func (r *reasoner) enqueue(n *node) {
	if !n.queued {
		n.queued, r.queue = true, append(r.queue, n)
	}
}

// need is a node's need of a concept or, if that is negative, of a neighbour. Keys this small are much faster.
type need struct{ node, of int32 }

func (r *reasoner) isNew(key need) bool {
	count := len(r.needs)
	r.needs[key] = true
	return len(r.needs) > count
}
