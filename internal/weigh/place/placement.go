package place

import (
	"context"
	"math"

	"espalier/internal/ontology"
)

// Placement is an answer as a user sees it.
type Placement struct {
	Term    string   `json:"term"`
	SameAs  *Choice  `json:"same_as"`
	Parents []Choice `json:"parents"`
	Similar []Choice `json:"similar"`
}

// Choice is a term of the ontology that an answer names.
type Choice struct {
	IRI         string  `json:"iri"`
	Label       string  `json:"label"`
	Probability float64 `json:"probability"`
	Reason      string  `json:"reason"`
}

func newPlacement(ont *ontology.Ontology, name string, answer Answer) Placement {
	describe := func(id ontology.TermID, probability float64, reason string) Choice {
		return Choice{ont.Terms[id].IRI, ont.Terms[id].Label, math.Round(probability*1e4) / 1e4, reason}
	}
	p := Placement{Term: name, Parents: []Choice{}, Similar: []Choice{}}
	for _, match := range answer.SameAs {
		p.Similar = append(p.Similar, describe(match.Term, match.Probability, "like its name "+match.Name))
	}
	if answer.IsKnown() {
		p.SameAs = &p.Similar[0]
	}
	for _, parent := range answer.Parents {
		p.Parents = append(p.Parents, describe(parent.Class, parent.Probability, parent.Reason))
	}
	return p
}

// Placements is Place with the terms named.
func (p *Placer) Placements(ctx context.Context, requests []Request) ([]Placement, error) {
	answers, err := p.Place(ctx, requests)
	if err != nil {
		return nil, err
	}
	placements := make([]Placement, len(answers))
	for i, answer := range answers {
		placements[i] = newPlacement(p.ontology, requests[i].Name, answer)
	}
	return placements, nil
}
