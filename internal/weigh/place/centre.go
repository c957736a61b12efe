package place

import (
	"slices"

	"espalier/internal/language/encoder"
	"espalier/internal/ontology"
)

// centre says where a class and its children lie in a space, and how far they spread.
type centre struct {
	class, children, both encoder.Vector
	// among is the children's mean cosine with each other. toClass is that with the class, and least the lowest of those.
	among, toClass, least float32
	// toParent is the class's cosine with its first parent.
	toParent float32
}

func (q *query) newCentre(class ontology.TermID, in space) *centre {
	children, parents := spread(q.childrenOf(class), mostChildren), q.parentsOf(class)
	vectors := q.vectorsIn(in, slices.Concat(children, []ontology.TermID{class}, parents[:min(1, len(parents))]))
	c := &centre{class: vectors[len(children)], least: truth(len(children) > 0)}
	if len(parents) > 0 {
		c.toParent = encoder.Dot(c.class, vectors[len(vectors)-1])
	}
	sum, count := make([]float32, len([spaces]encoder.Vector{q.vector, q.gist}[in].Levels)), float32(len(children))
	for _, vector := range vectors[:len(children)] {
		vector.AddTo(sum, 1)
		cosine := encoder.Dot(vector, c.class)
		c.toClass, c.least = c.toClass+cosine/count, min(c.least, cosine)
	}
	if count > 1 {
		c.among = (dot(sum, sum) - count) / (count * (count - 1))
	}
	c.children = encoder.NewVector(sum)
	c.class.AddTo(sum, 1)
	c.both = encoder.NewVector(sum)
	return c
}

// describeCentre asks whether the request is as near to a class, and to its children, as they are.
func (q *query) describeCentre(c *candidate, in space) {
	name := spaceNames[in]
	if q.labels.Len() == 0 {
		in = ofGists // The network would have to read every child.
	}
	var its *centre
	if slices.Contains(q.aboveHidden, c.term) || slices.ContainsFunc(q.terms[c.term].Parents, q.isHidden) {
		its = q.newCentre(c.term, in)
	} else {
		its = q.centres[in].of(c.term, func(class ontology.TermID) *centre { return q.newCentre(class, in) })
	}
	request := [spaces]encoder.Vector{q.meaning, q.gist}[in]
	toClass := encoder.Dot([spaces]encoder.Vector{q.vector, q.gist}[in], its.class) * truth(its.children.Scale != 0)
	c.add(encoder.Dot(request, its.both), name, "like the family")
	c.add(encoder.Dot(request, its.children), name, "like the children")
	c.add(its.among, name, "children alike")
	c.add(encoder.Dot(its.class, its.children), name, "children like the class")
	c.add(toClass-its.toClass, name, "nearer than its children")
	c.add(toClass-its.least, name, "nearer than its furthest child")
	c.add(its.toParent, name, "like its own parent")
}
