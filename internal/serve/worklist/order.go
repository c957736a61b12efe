package worklist

import (
	"math"
	"slices"

	"espalier/internal/curate"
)

// Order is an order of the queue. It follows the facts as proposed, so that deciding never shuffles the queue.
type Order string

// The orders.
const (
	Best     Order = "best"     // most probable first
	Teaching Order = "teaching" // any start of it is a fair sample to learn from
	Mentions Order = "mentions" // most often stated first
	Grouped  Order = "grouped"  // by class or relation, so that like facts follow each other
)

func (d *Desk) ordered(order Order) []int32 {
	var score func(i int) float32
	switch {
	case d.orders[order] != nil && len(d.orders[order]) == d.Size():
		return d.orders[order]
	case order == Teaching:
		score = d.lessons()
	case order == Mentions:
		score = func(i int) float32 { return float32(d.Proposed()[i].Mentions) }
	case order == Grouped:
		score = d.groups()
	case order == Best:
		score = func(i int) float32 { return d.Proposed()[i].Probability }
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
	if d.orders == nil {
		d.orders = map[Order][]int32{}
	}
	d.orders[order] = rows
	return rows
}

// groups scores a fact by how early the best fact of its class, or of its predicate, stands.
func (d *Desk) groups() func(i int) float32 {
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

// lessons scores facts so that any start of the queue is a sample of all, weighted by doubt and spread evenly over the
// probabilities. Learning from the most doubtful facts alone sets the weights wrong for the others.
func (d *Desk) lessons() func(i int) float32 {
	earlier := make([]int32, d.Nodes())
	return func(i int) float32 {
		r := &d.Proposed()[i]
		if r.Status == curate.Known {
			return 0
		}
		// A second fact about a term teaches less than the first, and the model is not what keeps a barred fact out.
		earlier[r.Subject]++
		weight := float64(max(0, r.Probability*(1-r.Probability))) / float64(earlier[r.Subject]) / float64(earlier[r.Subject])
		if r.Barred() {
			weight /= 20
		}
		// Multiples of the golden ratio fill the unit interval more evenly than random numbers do.
		_, draw := math.Modf(float64(i+1) * math.Phi)
		return float32(weight / -math.Log(draw))
	}
}
