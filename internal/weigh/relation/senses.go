package relation

import (
	"cmp"
	"slices"

	"espalier/internal/judge"
	"espalier/internal/taxonomy"
)

// settleSenses makes the mentions that use the same words one triple, and shows each WordNet sense under the word
// that the documents use for it: "human", not "homo". Another ontology has one term for a name, and its own labels.
func (p *Pool) settleSenses() {
	if !p.graph.Ontology().IsWordNet {
		return
	}
	type wording struct{ subject, relation, object int32 }
	type vote struct {
		triple judge.Triple
		lead   int32
	}
	votes := make(map[wording]vote, len(p.mentions))
	for i := range p.mentions {
		m := &p.mentions[i]
		key := wording{m.subjectName, m.triple.Relation, m.objectName}
		switch v := votes[key]; {
		case v.lead == 0 || v.triple == m.triple:
			votes[key] = vote{m.triple, v.lead + 1}
		default:
			votes[key] = vote{v.triple, v.lead - 1}
		}
	}
	uses := map[naming]int32{}
	for i := range p.mentions {
		m := &p.mentions[i]
		m.triple = votes[wording{m.subjectName, m.triple.Relation, m.objectName}].triple
		uses[naming{m.triple.Subject, m.subjectName}]++
		uses[naming{m.triple.Object, m.objectName}]++
	}
	p.suggestLabels(uses)
}

// naming is the use of a name for a node.
type naming struct{ node, name int32 }

func (p *Pool) suggestLabels(uses map[naming]int32) {
	var namings []naming
	for n := range uses {
		if node := taxonomy.Node(n.node); p.graph.IsTerm(node) {
			if sense, _ := p.graph.Sense(node); slices.Contains(sense.Words(), p.names[n.name]) {
				namings = append(namings, n)
			}
		}
	}
	// The first suggestion for a node stands.
	slices.SortFunc(namings, func(a, b naming) int { return int(cmp.Or(a.node-b.node, uses[b]-uses[a], a.name-b.name)) })
	for _, n := range namings {
		p.graph.Suggest(taxonomy.Node(n.node), p.names[n.name])
	}
}
