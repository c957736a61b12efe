package propose

import (
	"context"
	"slices"

	"espalier/internal/base/parallel"
	"espalier/internal/engine/logistic"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/weigh/isa"
	"espalier/internal/weigh/place"
	"espalier/internal/weigh/taxonomy"
)

// Synonym is another name for a term, which is the ontology's or a new one.
type Synonym struct {
	Of   taxonomy.Node
	Name string
	// Alias is the sentences that say so, or nil. Twin is the term that the name would otherwise be, or nil.
	Alias *isa.Alias
	Twin  *Term
	judgement
	match *place.Match
}

// findSynonyms judges the other names that sentences give, and the names that seem to mean one of the ontology's terms.
func (p *Proposals) findSynonyms(ctx context.Context) error {
	const leastSame, bestMatches = 0.05, 2
	type pair struct {
		of   taxonomy.Node
		name string
	}
	said := map[pair]*Synonym{}
	for _, alias := range p.Stated.Aliases() {
		synonym := &Synonym{Of: alias.Of, Name: alias.Name, Alias: alias}
		key := pair{alias.Of, lexicon.Key(alias.Name)}
		if node, found := p.graph.Find(key.name); found && node != alias.Of {
			synonym.Twin = p.byNode[node]
		}
		if (p.graph.IsTerm(alias.Of) || p.byNode[alias.Of] != nil) && said[key] == nil && !p.hasName(alias.Of, alias.Name) {
			p.Synonyms, said[key] = append(p.Synonyms, synonym), synonym
		}
	}
	for _, term := range p.Terms {
		if term.Answer == nil || !p.graph.IsName(term.Node) || p.Names.Of(term.Node) == nil {
			continue
		}
		for i := range term.Answer.SameAs[:min(len(term.Answer.SameAs), bestMatches)] {
			match := &term.Answer.SameAs[i]
			if synonym := said[pair{taxonomy.Node(match.Term), p.graph.Key(term.Node)}]; synonym != nil {
				synonym.match = match
			} else if match.Probability >= leastSame && !p.hasName(taxonomy.Node(match.Term), p.graph.Label(term.Node)) {
				p.Synonyms = append(p.Synonyms, &Synonym{Of: taxonomy.Node(match.Term), Name: p.graph.Label(term.Node), Twin: term, match: match})
			}
		}
	}
	err := parallel.Each(ctx, p.Jobs, len(p.Synonyms), batch, func() func(int) {
		var s scratch
		return func(i int) {
			p.describeSynonym(&s, p.Synonyms[i])
			p.Synonyms[i].judgement = p.judge(&s, s.sum(p.models.synonym), p.models.synonym)
		}
	})
	for _, synonym := range p.Synonyms {
		if synonym.Twin != nil && p.graph.IsTerm(synonym.Of) {
			synonym.Twin.twin = max(synonym.Twin.twin, synonym.Probability)
		}
	}
	return err
}

// hasName reports whether the ontology gives a term a name already, in any scope.
func (p *Proposals) hasName(node taxonomy.Node, name string) bool {
	if p.graph.IsSense(node) {
		sense, _ := p.graph.Sense(node)
		return slices.Contains(lexicon.WordNetSenses(name), sense)
	}
	isIt := func(synonym ontology.Synonym) bool { return lexicon.SingularKey(synonym.Text) == lexicon.Key(name) }
	return p.graph.IsTerm(node) && slices.ContainsFunc(p.Scope.Ontology.Terms[node].Synonyms, isIt)
}

func (p *Proposals) describeSynonym(s *scratch, synonym *Synonym) {
	v := &s.features
	if synonym.Twin != nil {
		p.describeName(s, synonym.Twin.Node)
	} else {
		v.Reset()
		p.Habits.DescribeOntology(v)
	}
	if alias := synonym.Alias; alias != nil {
		v.FlagIf(alias.Abbreviation, "said/as an abbreviation")
		v.FlagIf(!alias.Abbreviation, "said/as another name")
		v.Add(float64(alias.Documents), "said/documents")
		v.Add(float64(alias.Meanings), "said/meanings")
	}
	if synonym.match != nil {
		p.describeMatch(synonym, v)
	}
	names := []string{p.graph.Label(synonym.Of)}
	if p.graph.IsTerm(synonym.Of) {
		term := &p.Scope.Ontology.Terms[synonym.Of]
		for _, other := range term.Synonyms {
			if other.Scope == ontology.Exact {
				names = append(names, other.Text)
			}
		}
		v.Add(float64(len(names)), "habit/names of the term")
		v.Add(float64(len(p.Scope.Children()[synonym.Of])), "habit/children of the term")
	}
	if used := p.Names.Of(synonym.Of); used != nil {
		v.Add(float64(used.Documents), "use/documents of the term")
	}
	compareNames(synonym.Name, names, v)
}

func (p *Proposals) describeMatch(synonym *Synonym, v *logistic.Vector) {
	answer := synonym.Twin.Answer
	v.Add(synonym.match.Probability, "twin/same as the term")
	v.Add(answer.Nearest, "twin/nearest by the network")
	if at := slices.IndexFunc(answer.SameAs, func(m place.Match) bool { return m.Term != synonym.match.Term }); at >= 0 {
		v.Add(synonym.match.Probability-answer.SameAs[at].Probability, "twin/lead over another term")
	}
	if at := slices.IndexFunc(answer.Parents, func(parent place.Parent) bool { return parent.Class == synonym.match.Term }); at >= 0 {
		v.Add(answer.Parents[at].Probability, "place/is rather its child")
	}
	if used := p.Names.Of(synonym.Twin.Node); used != nil {
		v.FlagIf(slices.Contains(used.Beside, synonym.Of), "use/listed with the term")
	}
	for _, pair := range synonym.Twin.pairs {
		if pair.Class == synonym.Of {
			v.Add(pair.Stated, "said/under the term")
		}
	}
}
