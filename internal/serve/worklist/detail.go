package worklist

import (
	"fmt"

	"espalier/internal/curate"
	"espalier/internal/ontology"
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
	// Held is what the ontology says of the subject, or nil if that is new.
	Held *Held `json:"held"`
	// Card is nil unless the fact gives a new term its parent.
	Card *Card `json:"card"`
}

// Held is a term's definition and synonyms, by which a curator judges new ones.
type Held struct {
	Definition string   `json:"definition"`
	Synonyms   []string `json:"synonyms"`
}

// Place is a term with its neighbours.
type Place struct {
	Node
	Parents  []Node `json:"parents"`
	Children []Node `json:"children"`
	// ChildCount counts the children that are not listed too.
	ChildCount int `json:"childCount"`
	// Placed is false of a new term that has no way up to the ontology.
	Placed bool `json:"placed"`
}

// Detail loads a fact's evidence and reason, and finds its neighbours.
func (d *Display) Detail(id string) (Detail, error) {
	explanation, err := d.Explain(id)
	if err != nil {
		return Detail{}, err
	}
	i, _ := d.RowOf(id)
	r := d.Rows()[i]
	detail := Detail{Explanation: explanation, Subject: d.place(r.Subject), Object: d.place(r.Object), Others: d.others(i)}
	if d.IsTerm(r.Subject) {
		detail.Held = &Held{Definition: d.Ontology().Definition(ontology.TermID(r.Subject))}
		for _, synonym := range d.Ontology().Terms[r.Subject].Synonyms {
			detail.Held.Synonyms = append(detail.Held.Synonyms, synonym.Text)
		}
	}
	if r.Places() && d.IsNew(r.Subject) {
		detail.Card = d.card(i, explanation.Fact.Placing)
		detail.Card.Forms, err = d.forms(d.Proposed()[i].Subject)
	}
	return detail, err
}

func (d *Display) others(i int32) []Item {
	items := []Item{}
	for _, other := range d.About(d.Rows()[i].Subject) {
		if other != i && d.Rows()[other].Status != curate.Gone && len(items) < maxOthers {
			items = append(items, d.item(other))
		}
	}
	return items
}

// Explain loads a fact's evidence and reason.
func (d *Display) Explain(id string) (explain.Explanation, error) {
	i, ok := d.shownRow(id)
	if !ok {
		return explain.Explanation{}, curate.Refusal(fmt.Sprintf("the latest run has no fact %.40q", id))
	}
	decided, proposed, err := d.Facts(i)
	if err != nil {
		return explain.Explanation{}, err
	}
	return explain.New(decided[0], proposed[0], d.Decision(i), d.Grown.Rules()).Against(d.Threshold()), nil
}

func (d *Display) place(term curate.Node) Place {
	children := d.children(term, false)
	place := Place{Node: d.node(term), Parents: []Node{}, Children: []Node{}, ChildCount: len(children), Placed: d.IsPlaced(term)}
	parents := d.AppendParents(nil, term)
	for _, parent := range parents[:min(len(parents), maxNeighbours)] {
		place.Parents = append(place.Parents, d.node(parent))
	}
	for _, child := range children[:min(len(children), maxNeighbours+1)] {
		place.Children = append(place.Children, d.node(child))
	}
	return place
}
