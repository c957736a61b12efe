package relation

import (
	"cmp"
	"context"
	"slices"

	"espalier/internal/base/group"
	"espalier/internal/base/parallel"
	"espalier/internal/base/vote"
	"espalier/internal/weigh/support"
	"espalier/internal/weigh/taxonomy"
)

// settleSenses makes the mentions that use the same words one triple, and shows each WordNet sense under the word
// that the documents use for it: "human", not "homo". Another ontology has one term for a name, and its own labels.
func (p *Mentions) settleSenses(ctx context.Context, jobs int) {
	if !p.graph.LinksBySense() {
		return
	}
	bySubject := group.By(p.mentions.Len(), len(p.names), func(i int) int32 { return p.mentions.At(i).subjectName })
	const batch = 256
	_ = parallel.Each(ctx, jobs, len(p.names), batch, func() func(int) {
		var worded []wording
		return func(name int) {
			worded = worded[:0]
			for _, i := range bySubject.Of(int32(name)) {
				m := p.mentions.At(int(i))
				worded = append(worded, wording{m.triple.Relation, m.objectName, i})
			}
			p.voteOnSenses(worded)
		}
	})
	uses := map[naming]int32{}
	for _, m := range p.mentions.All() {
		for _, n := range [...]naming{{m.triple.Subject, m.subjectName}, {m.triple.Object, m.objectName}} {
			if p.graph.IsTerm(taxonomy.Node(n.node)) {
				uses[n]++
			}
		}
	}
	p.suggestLabels(uses)
}

// wording is how a mention goes on after its subject.
type wording struct{ relation, object, mention int32 }

// voteOnSenses takes the mentions of one subject. Those that go on alike get the triple that most of them have.
func (p *Mentions) voteOnSenses(worded []wording) {
	slices.SortFunc(worded, func(a, b wording) int {
		return int(cmp.Or(a.relation-b.relation, a.object-b.object, a.mention-b.mention))
	})
	for len(worded) > 0 {
		var triple vote.Majority[support.Triple]
		n := 0
		for ; n < len(worded) && worded[n].relation == worded[0].relation && worded[n].object == worded[0].object; n++ {
			triple.Add(p.mentions.At(int(worded[n].mention)).triple)
		}
		for _, w := range worded[:n] {
			p.mentions.At(int(w.mention)).triple = triple.Leader
		}
		worded = worded[n:]
	}
}

// naming is the use of a name for a term.
type naming struct{ node, name int32 }

func (p *Mentions) suggestLabels(uses map[naming]int32) {
	var namings []naming
	for n := range uses {
		if sense, _ := p.graph.Sense(taxonomy.Node(n.node)); slices.Contains(sense.Words(), p.name(n.name)) {
			namings = append(namings, n)
		}
	}
	// The first suggestion for a node stands.
	slices.SortFunc(namings, func(a, b naming) int { return int(cmp.Or(a.node-b.node, uses[b]-uses[a], a.name-b.name)) })
	for _, n := range namings {
		p.graph.Suggest(taxonomy.Node(n.node), p.name(n.name))
	}
}
