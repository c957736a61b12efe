package worklist

import (
	"cmp"
	"slices"

	"espalier/internal/fact"
	"espalier/internal/output/explain"
)

const (
	// maxNeighbours is how many terms a picture shows on one side of a term.
	maxNeighbours = 4
	maxOthers     = 6
)

// Detail is all that there is to say of a fact.
type Detail struct {
	explain.Explanation
	Subject Place `json:"subject"`
	Object  Place `json:"object"`
	// Others holds the best of the other facts about the subject.
	Others []Item `json:"others"`
}

// Place is a term with its neighbours.
type Place struct {
	Node
	Parents  []Node `json:"parents"`
	Children []Node `json:"children"`
	// ChildCount counts the children that are not listed too.
	ChildCount int `json:"childCount"`
}

// Detail loads a fact's evidence and reason, and finds its neighbours.
func (d *Desk) Detail(id string) (Detail, error) {
	explanation, err := d.Explain(id)
	if err != nil {
		return Detail{}, err
	}
	i, _ := d.rowOf(id)
	return Detail{Explanation: explanation, Subject: d.place(d.rows[i].subject), Object: d.place(d.rows[i].object), Others: d.others(i)}, nil
}

func (d *Desk) others(i int32) []Item {
	subject := d.rows[i].subject
	first := newBest(maxOthers, cmp.Compare[int32])
	for _, other := range d.rowsNaming(subject) {
		if other != i && d.rows[other].subject == subject {
			first.offer(other)
		}
	}
	items := []Item{}
	for _, other := range slices.Compact(first.items) {
		items = append(items, d.item(other))
	}
	return items
}

// Explain loads a fact's evidence and reason.
func (d *Desk) Explain(id string) (explain.Explanation, error) {
	i, ok := d.rowOf(id)
	if !ok {
		return explain.Explanation{}, refuse("the latest run has no fact %.40q", id)
	}
	f, err := d.store.FactAt(int(i) + 1)
	if err != nil {
		return explain.Explanation{}, err
	}
	if f.ID != id {
		return explain.Explanation{}, refuse("a run has just replaced the facts; try again")
	}
	proposed := f
	d.overlay.Apply(&f)
	if f.Kind != fact.Relation {
		f.Ancestors = nil
		for _, term := range d.ascend(d.rows[i].object).terms[1:] {
			f.Ancestors = append(f.Ancestors, d.label(term))
		}
	}
	return explain.New(f, proposed, d.overlay.Decision(id).Verdict, d.rules), nil
}

func (d *Desk) place(term int32) Place {
	children := d.childrenOf(term)
	place := Place{Node: d.node(term), Parents: d.parents(term), Children: []Node{}, ChildCount: len(children)}
	place.Parents = place.Parents[:min(len(place.Parents), maxNeighbours)]
	for _, child := range children[:min(len(children), maxNeighbours+1)] {
		place.Children = append(place.Children, d.node(child))
	}
	return place
}

func (d *Desk) parents(term int32) []Node {
	parents := []Node{}
	d.eachParent(term, func(parent, _ int32) { parents = append(parents, d.node(parent)) })
	return parents
}
