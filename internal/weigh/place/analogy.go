package place

import "slices"

// mean is a weighted one, which tends to 0 as the weights do.
type mean struct{ sum, weights float32 }

func (m *mean) add(value, weight float32) {
	m.sum, m.weights = m.sum+float32(value*weight), m.weights+weight
}

func (m mean) value() float32 { return m.sum / (m.weights + 0.01) }

// distance is that between two directions, and never quite 0.
func distance(cosine float32) float32 { return rootOf(2.05 - 2*cosine) }

// describeAnalogies asks whether the request is to the class as its neighbours are to their parents: "barn owl" is to "owl" as
// "barn swallow" is to "swallow". That speaks for a class none of whose children is like the request.
func (q *query) describeAnalogies(c *candidate, weights []float32, space string) {
	s := &q.around
	place := s.placeOf(c.term)
	toClass, length := s.cosines.Of(place), distance(s.toRequest[place])
	var all, strangers [2]struct{ analogy, likeNeighbours, likeParents mean }
	var usual, toParents mean
	var best cosines
	for i, n := range s.neighbours {
		if n.parent < 0 {
			continue
		}
		toItsParent := s.cosines.Of(i)[n.parent]
		analogy := (s.toRequest[i] - s.toRequest[n.parent] - toClass[i] + toClass[n.parent]) / (length * distance(toItsParent))
		isStranger := i != place && !slices.Contains(q.parentsOf(s.terms[i]), c.term)
		if isStranger {
			best.add(analogy)
		}
		for k, weight := range [...]float32{n.closeness, max(0, weights[i])} {
			all[k].analogy.add(analogy, weight)
			all[k].likeNeighbours.add(toClass[i], weight)
			all[k].likeParents.add(toClass[n.parent], weight)
			if isStranger {
				strangers[k].analogy.add(analogy, weight)
				strangers[k].likeNeighbours.add(toClass[i], weight)
				strangers[k].likeParents.add(toClass[n.parent], weight)
			}
		}
		usual.add(toItsParent, n.closeness)
		toParents.add(s.toRequest[n.parent], n.closeness)
	}
	for k, weighed := range [...]string{"close", "weighty"} {
		c.add(all[k].analogy.value(), space, "analogy with", weighed, "neighbours")
		c.add(all[k].likeNeighbours.value(), space, "like", weighed, "neighbours")
		c.add(all[k].likeParents.value(), space, "like the parents of", weighed, "neighbours")
		c.add(strangers[k].analogy.value(), space, "analogy with", weighed, "strangers")
		c.add(strangers[k].likeNeighbours.value(), space, "like", weighed, "strangers")
		c.add(strangers[k].likeParents.value(), space, "like the parents of", weighed, "strangers")
	}
	best.describe(&c.row, "analogy "+space)
	c.add(s.toRequest[place], space, "like the request")
	c.add(usual.value(), space, "neighbours like their parents")
	c.add(toParents.value(), space, "request like the neighbours' parents")
}
