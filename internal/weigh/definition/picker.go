// Package definition pools the candidate definitions of a corpus, and claims the best for each term that lacks one.
package definition

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"espalier/internal/engine/logistic"
	"espalier/internal/fact"
	"espalier/internal/read/observation"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/taxonomy"
)

const (
	// floor is the probability below which a definition is not listed.
	floor = 0.2
	// kept bounds a name's candidates. More than one are kept, as the best may be of another sense.
	kept = 4
)

type candidate struct {
	name, text, genus, form string
	probability             float64
	witness                 claim.Witness
}

// Picker holds the best few candidates of each name.
type Picker struct {
	graph    *taxonomy.Graph
	byNode   map[taxonomy.Node][]candidate
	features logistic.Vector
}

// NewPicker makes an empty one.
func NewPicker(graph *taxonomy.Graph) *Picker {
	return &Picker{graph: graph, byNode: map[taxonomy.Node][]candidate{}}
}

// Add judges a sentence's candidates.
func (p *Picker) Add(sentence claim.Sentence, found []observation.Definition) {
	for i := range found {
		d := &found[i]
		if d.Term.Term != 0 && !p.lacksDefinition(taxonomy.Node(d.Term.Term-1)) {
			continue
		}
		DescribeWording(&p.features, d)
		probability := wordingModel().Probability(&p.features)
		if probability < floor {
			continue
		}
		node := p.graph.Resolve(d.Term)
		form, _, _ := strings.Cut(d.Cues, " ")
		rivals := append(slices.Clip(p.byNode[node]), candidate{
			strings.Clone(d.Term.Name), strings.Clone(d.Text), strings.Clone(d.Genus), strings.Clone(form), probability,
			claim.NewWitness(sentence, &d.Term, &observation.Mention{Start: d.Start, End: d.End}),
		})
		slices.SortStableFunc(rivals, bestFirst)
		p.byNode[node] = rivals[:min(len(rivals), kept)]
	}
}

func bestFirst(a, b candidate) int {
	return cmp.Or(cmp.Compare(b.probability, a.probability), strings.Compare(a.text, b.text))
}

// lacksDefinition is true of a term that has none, and is the ontology's own to define.
func (p *Picker) lacksDefinition(node taxonomy.Node) bool {
	if !p.graph.IsTerm(node) || p.graph.Ontology().IsGeneral {
		return false
	}
	term := &p.graph.Ontology().Terms[node]
	return term.Definition == "" && term.Source == "" && !term.Obsolete && !term.Foreign
}

// Claims gives at most one definition for each own term in scope, and for each new term that one of the listed claims places.
func (p *Picker) Claims(listed []claim.Claim, threshold float64) []claim.Claim {
	byTerm := p.byTerm(listed)
	if len(byTerm) == 0 {
		return nil
	}
	manner, senses := styleOf(p.graph.Ontology()), NewSenses(p.graph)
	var claims []claim.Claim
	for _, term := range slices.Sorted(maps.Keys(byTerm)) {
		rivals := byTerm[term]
		if p.graph.IsTerm(term) {
			for i := range rivals {
				senses.Describe(&p.features, term, rivals[i].name, rivals[i].genus, rivals[i].text)
				rivals[i].probability *= senseModel().Probability(&p.features)
			}
		}
		if best := slices.MinFunc(rivals, bestFirst); best.probability >= floor {
			claims = append(claims, claim.Claim{
				Subject: term, Predicate: fact.HasDefinition, Property: claim.NoProperty, Text: manner.apply(best.text, best.genus),
				Probability: best.probability, Weight: logistic.Logit(best.probability) - logistic.Logit(threshold),
				Mentions: 1, Witnesses: []claim.Witness{best.witness}, Reason: reason(best.form, len(rivals), p.graph.IsTerm(term)),
			})
		}
	}
	return claims
}

// byTerm joins the candidates of names that were merged, and leaves out those of terms that may get no definition.
func (p *Picker) byTerm(listed []claim.Claim) map[taxonomy.Node][]candidate {
	placed := make([]bool, p.graph.Len())
	for i := range listed {
		if listed[i].IsA() {
			placed[listed[i].Subject] = true
		}
	}
	byTerm := map[taxonomy.Node][]candidate{}
	for _, node := range slices.Sorted(maps.Keys(p.byNode)) {
		term := p.graph.Canonical(node)
		if isNew := !p.graph.IsTerm(term) && placed[term]; !isNew && (!p.lacksDefinition(term) || !p.graph.InScope(term)) {
			continue
		}
		for _, c := range p.byNode[node] {
			if !p.graph.MeansOther(term, c.name) {
				byTerm[term] = append(byTerm[term], c)
			}
		}
	}
	return byTerm
}
