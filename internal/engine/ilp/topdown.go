package ilp

import (
	"container/heap"
	"slices"
	"sort"
)

// maxVariants is how many places in the bottom clause are kept for one clause. Each has other refinements.
const maxVariants = 4

// node is a clause that waits to be refined.
type node struct {
	merit
	variants [][]part
	promise  float64
	number   int
}

// queue is a heap with the most promising node first.
type queue []*node

func (q queue) Len() int      { return len(q) }
func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q queue) Less(i, j int) bool {
	return q[i].promise > q[j].promise || q[i].promise == q[j].promise && q[i].number < q[j].number
}
func (q *queue) Push(n any) { *q = append(*q, n.(*node)) }
func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

// topDown grows clauses from the head of one bottom clause. It refines the most promising clause of each length
// in turn, so it reaches long clauses early and yet, given enough nodes, tries them all.
type topDown struct {
	*search
	refiner *refiner
	queues  []queue
	// seen maps the clauses that were scored to their nodes, or to nil if they wait no more.
	seen map[uint64]*node
	// parent holds the examples of the clause that is being refined, and child those of a refinement.
	parent, child [2]bitset
	// needed is the number of positives without which a refinement cannot be the best.
	needed int
}

func (s *search) topDown() {
	t := topDown{search: s, refiner: newRefiner(s.bottom), queues: make([]queue, s.ClauseLength), seen: s.scored}
	clear(t.seen)
	t.refiner.fit = t.fitConstants
	root := &clause{bottom: s.bottom}
	t.parent, _ = s.measure(root)
	t.child = [2]bitset{slices.Clone(t.parent[0]), slices.Clone(t.parent[1])}
	s.offer(root)
	t.enqueue(root)
	for progress := true; progress; {
		progress = false
		for length := range t.queues {
			if len(t.seen) >= s.Nodes || s.stopped() {
				return
			}
			if next := t.dequeue(length); next != nil {
				t.refine(next)
				progress = true
			}
		}
	}
}

// worthRefining reports whether a refinement could beat the best clause by losing only negatives.
func (t *topDown) worthRefining(m merit) bool {
	return m.length+1 < t.ClauseLength && t.improves(merit{positives: m.positives, length: m.length + 1})
}

func (t *topDown) enqueue(c *clause) *node {
	if !t.worthRefining(c.merit) {
		return nil
	}
	n := &node{c.merit, [][]part{keep(c.parts)}, t.judge.promise(c.merit), len(t.seen)}
	heap.Push(&t.queues[c.length], n)
	return n
}

func (t *topDown) dequeue(length int) *node {
	for len(t.queues[length]) > 0 {
		if n := heap.Pop(&t.queues[length]).(*node); t.worthRefining(n.merit) {
			return n
		}
	}
	return nil
}

func (t *topDown) refine(n *node) {
	t.parent, _ = t.measure(&clause{bottom: t.bottom, parts: n.variants[0]})
	// Refinements of several literals are many, and must leave nodes for the clauses below.
	limit := min(t.Nodes, len(t.seen)+t.Nodes/4)
	for size := 1; n.length+size < t.ClauseLength && t.improves(merit{positives: n.positives, length: n.length + size}); size++ {
		t.needed = t.leastPositives(n.length + size)
		for _, variant := range n.variants {
			t.refiner.each(variant, size, func(parts []part) bool {
				t.try(n, parts, n.length+size)
				return len(t.seen) < t.Nodes && (size == 1 || len(t.seen) < limit) && t.err == nil
			})
			if len(t.seen) >= t.Nodes || len(t.seen) >= limit && size > 1 {
				return
			}
		}
	}
}

func (t *topDown) leastPositives(length int) int {
	examples := &t.examples[positive]
	return sort.Search(len(examples.atoms), func(count int) bool {
		return t.improves(merit{positives: float64(count) * examples.heaviest, length: length})
	})
}

// tolerated gives the number of negatives at which a clause is of no more use, or 0 if it may be refined.
func (t *topDown) tolerated(m merit) int {
	if t.worthRefining(m) {
		return 0
	}
	examples := &t.examples[t.opposed()]
	return sort.Search(len(examples.atoms), func(count int) bool {
		m.noise = float64(count) * examples.lightest
		m.negatives = max(0, m.noise-(t.judge.all.noise-t.judge.all.negatives))
		return !t.improves(m)
	})
}

// try scores a refinement, whose last part is the new one.
func (t *topDown) try(parent *node, parts []part, length int) {
	var key uint64
	for _, each := range parts {
		key += each.key
	}
	if twin, seen := t.seen[key]; seen {
		if twin == nil || len(twin.variants) == maxVariants {
			t.refiner.settle()
		} else if !slices.ContainsFunc(twin.variants, sameLiterals(parts)) {
			twin.variants = append(twin.variants, keep(parts))
		}
		return
	}
	t.seen[key] = nil
	c := clause{t.bottom, parts, merit{length: length}}
	if c.isRecursive() {
		if _, ended := t.measure(&c); !ended {
			return
		}
	} else {
		added := t.coverageOf(t.bottom, parts[len(parts)-1])
		t.narrow(t.child[0], added, question{side: positive, among: t.parent[0], effort: searchEffort, needed: t.needed})
		if c.positives = t.examples[positive].weigh(t.child[0]); !t.improves(c.merit) {
			return
		}
		t.narrow(t.child[1], added, question{side: t.opposed(), among: t.parent[1], effort: searchEffort, tolerated: t.tolerated(c.merit)})
		c.negatives, c.noise = t.weighNegatives(t.child[1])
	}
	t.offer(&c)
	// A test that excludes no negative can only make its refinements worse.
	if c.noise < parent.noise || t.refiner.addedVariables() {
		t.seen[key] = t.enqueue(&c)
	}
}

// keep copies parts out of the refiner's scratch space, which holds only the last.
func keep(parts []part) []part {
	parts = slices.Clone(parts)
	if len(parts) > 0 {
		last := &parts[len(parts)-1]
		last.literals = slices.Clone(last.literals)
	}
	return parts
}

func sameLiterals(a []part) func([]part) bool {
	return func(b []part) bool {
		return !slices.ContainsFunc(a, func(p part) bool {
			return !slices.ContainsFunc(b, func(q part) bool { return slices.Equal(p.literals, q.literals) })
		})
	}
}
