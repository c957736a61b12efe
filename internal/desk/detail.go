package desk

import (
	"espalier/internal/explain"
	"espalier/internal/fact"
)

// maxNeighbours is how many terms a picture shows on one side of a term.
const maxNeighbours = 4

// Detail is all that there is to say of a fact.
type Detail struct {
	explain.Explanation
	Subject Place `json:"subject"`
	Object  Place `json:"object"`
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
	r := d.rows[d.rowOf[id]]
	return Detail{Explanation: explanation, Subject: d.place(r.subject), Object: d.place(r.object)}, nil
}

// Explain loads a fact's evidence and reason.
func (d *Desk) Explain(id string) (explain.Explanation, error) {
	i, ok := d.rowOf[id]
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
