package desk

import (
	"math"
	"slices"
)

// Order is an order of the queue. It follows the facts as proposed, so that deciding never shuffles the queue.
type Order string

// The orders.
const (
	Best     Order = "best"     // most probable first
	Teaching Order = "teaching" // those that would teach most first
	Mentions Order = "mentions" // most often stated first
	Grouped  Order = "grouped"  // by class or relation, so that like facts follow each other
)

// Prepare does now what otherwise waits for its first use: it loads the ontology, and indexes and sorts the facts.
func (d *Desk) Prepare() {
	d.ontologyNames()
	d.indexNames()
	for _, order := range []Order{Best, Teaching, Mentions, Grouped} {
		d.ordered(order)
	}
}

func (d *Desk) ordered(order Order) []int32 {
	var score func(i int) float32
	switch {
	case d.orders[order] != nil:
		return d.orders[order]
	case order == Teaching:
		score = d.lessons()
	case order == Mentions:
		score = func(i int) float32 { return float32(d.mentions[i]) }
	case order == Grouped:
		score = d.groups()
	case order == Best:
		score = func(int) float32 { return 0 }
	default:
		return d.ordered(Best)
	}
	// The bits of a float that is not negative sort as it does, and integers sort fastest.
	keys := make([]uint64, len(d.proposed))
	for i := range keys {
		keys[i] = uint64(^math.Float32bits(score(i)))<<32 | uint64(i)
	}
	slices.Sort(keys)
	rows := make([]int32, len(keys))
	for at, key := range keys {
		rows[at] = int32(key & math.MaxInt32)
	}
	d.orders[order] = rows
	return rows
}

// group is the class of an is-a fact, or the predicate of a relation.
func (r *row) group() int32 {
	if r.kind == relation {
		return -1 - r.predicate
	}
	return r.object
}

// groups scores a fact by how early the best fact of its group stands.
func (d *Desk) groups() func(i int) float32 {
	var groups numbering[int32]
	return func(i int) float32 { return float32(len(d.proposed) - int(groups.index(d.proposed[i].group()))) }
}

// lessons scores what a decision on a fact would teach. It teaches more the less sure the fact is, and the more
// facts are like it (in rules, group and band of probability); but less for each like fact that comes before it.
func (d *Desk) lessons() func(i int) float32 {
	type likeness struct{ rules, group, band int32 }
	var kinds numbering[likeness]
	kindOf := make([]int32, len(d.proposed))
	sizes, earlier := make([]int32, len(d.proposed)), make([]int32, len(d.proposed))
	for i := range d.proposed {
		r := &d.proposed[i]
		kindOf[i] = kinds.index(likeness{r.rules, r.group(), int32(r.band() / 20)})
		sizes[kindOf[i]]++
	}
	return func(i int) float32 {
		r := &d.proposed[i]
		if r.status == known || r.barred {
			return 0
		}
		earlier[kindOf[i]]++
		doubt := max(0, r.probability*(1-r.probability))
		if r.status == candidate {
			// A wrong fact in the module costs more than a right one outside it.
			doubt *= r.probability
		}
		return doubt * float32(math.Sqrt(float64(sizes[kindOf[i]])/float64(earlier[kindOf[i]])))
	}
}
