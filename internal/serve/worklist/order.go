package worklist

import (
	"math"
	"slices"

	"espalier/internal/curate"
	"espalier/internal/run/learn"
)

// Order is an order of the queue. It follows the facts as proposed, so that deciding never shuffles the queue.
type Order string

// The orders.
const (
	Teaching Order = "teaching" // as Best, but the whole queue of terms starts with a lesson for learning
	Best     Order = "best"     // most probable first, and last what touches nothing in the module
	Mentions Order = "mentions" // most often stated first
	Grouped  Order = "grouped"  // by class or relation, so that like facts follow each other
)

func (d *Display) ordered(order Order) []int32 {
	var score func(i int) float32
	switch {
	case d.orders[order] != nil:
		// The rows that decisions have brought since come last.
		for i := len(d.orders[order]); i < d.Size(); i++ {
			d.orders[order] = append(d.orders[order], int32(i))
		}
		return d.orders[order]
	case order == Teaching:
		return d.keepOrder(order, d.lessonFirst(d.ordered(Best)))
	case order == Mentions:
		score = func(i int) float32 { return float32(d.Proposed()[i].Mentions) }
	case order == Grouped:
		score = d.groups()
	case order == Best:
		score = d.merits()
	default:
		return d.ordered(Best)
	}
	// The bits of a float that is not negative sort as it does, and integers sort fastest.
	keys := make([]uint64, len(d.Proposed()))
	for i := range keys {
		keys[i] = uint64(^math.Float32bits(score(i)))<<32 | uint64(i)
	}
	slices.Sort(keys)
	rows := make([]int32, len(keys))
	for at, key := range keys {
		rows[at] = int32(key & math.MaxInt32)
	}
	return d.keepOrder(order, rows)
}

func (d *Display) keepOrder(order Order, rows []int32) []int32 {
	if d.orders == nil {
		d.orders = map[Order][]int32{}
	}
	d.orders[order] = rows
	return rows
}

// lessonFirst moves a lesson of undecided cards to the front, unless they are so few that she will decide them all.
func (d *Display) lessonFirst(best []int32) []int32 {
	var lesson []int32
	var pool []int32
	var cards []learn.Card
	for leads, at := d.leads(), 0; at < len(best) && len(pool) < learn.LessonPool; at++ {
		if r := &d.Rows()[best[at]]; leads[best[at]] && r.Open() && !r.Barred() {
			pool = append(pool, best[at])
			cards = append(cards, learn.Card{Term: d.Label(r.Subject), Parent: d.IRI(r.Object), Probability: float64(r.Probability)})
		}
	}
	if len(pool) == learn.LessonPool {
		for _, at := range learn.Lesson(cards) {
			lesson = append(lesson, pool[at])
		}
	}
	isLesson := make([]bool, len(best))
	for _, i := range lesson {
		isLesson[i] = true
	}
	rows := append(make([]int32, 0, len(best)), lesson...)
	for _, i := range best {
		if !isLesson[i] {
			rows = append(rows, i)
		}
	}
	return rows
}

// merits puts last the facts none of whose terms the run has placed. A text may be sure of hundreds that are not the ontology's concern.
func (d *Display) merits() func(i int) float32 {
	isPlaced := make([]bool, d.Nodes())
	for _, r := range d.Proposed() {
		if r.Places() && r.Status == curate.Added {
			isPlaced[r.Subject] = true
		}
	}
	return func(i int) float32 {
		r := &d.Proposed()[i]
		if r.Places() || isPlaced[r.Subject] || isPlaced[r.Object] || !d.IsNew(r.Subject) || !d.IsNew(r.Object) {
			return 1 + r.Probability
		}
		return r.Probability
	}
}

// groups scores a fact by how early the best fact of its class, or of its predicate, stands.
func (d *Display) groups() func(i int) float32 {
	groups := map[int32]int{}
	return func(i int) float32 {
		r := &d.Proposed()[i]
		group := -1 - r.Predicate
		if r.Places() {
			group = int32(r.Object)
		}
		if groups[group] == 0 {
			groups[group] = d.Size() - len(groups)
		}
		return float32(groups[group])
	}
}
