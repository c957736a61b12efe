package propose

import (
	"context"
	"slices"
	"strings"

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

// judgeSynonyms judges anew the synonyms that some terms may be, and any other that has no verdict yet.
func (p *Proposals) judgeSynonyms(ctx context.Context, terms []*Term) error {
	for _, term := range terms {
		term.twin, term.synonyms = 0, nil
	}
	p.Synonyms = p.findSynonyms()
	fresh := slices.DeleteFunc(slices.Clone(p.Synonyms), func(synonym *Synonym) bool { return synonym.Probability > 0 })
	err := p.scoreSynonyms(ctx, fresh)
	for _, synonym := range fresh {
		if synonym.Twin != nil && p.graph.IsTerm(synonym.Of) {
			synonym.Twin.twin = max(synonym.Twin.twin, synonym.Probability)
		}
	}
	return err
}

func (p *Proposals) scoreSynonyms(ctx context.Context, synonyms []*Synonym) error {
	return parallel.Each(ctx, p.Jobs, len(synonyms), batch, func() func(int) {
		var s scratch
		return func(i int) {
			p.describeSynonym(&s, synonyms[i])
			p.models.layOutClaim(&s)
			synonyms[i].judgement = p.judge(&s, p.models.synonym.Sum(s.row))
			p.explain(&s, s.row, &synonyms[i].judgement, p.models.synonym)
		}
	})
}

// findSynonyms gives the other names that sentences give, and the names that seem to mean one of the ontology's terms.
func (p *Proposals) findSynonyms() (all []*Synonym) {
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
			all, said[key] = append(all, synonym), synonym
		}
	}
	for _, term := range p.Terms {
		if term.synonyms == nil {
			term.synonyms = p.meanings(term)
		}
		for _, meant := range term.synonyms {
			if synonym := said[pair{meant.Of, p.graph.Key(term.Node)}]; synonym != nil {
				synonym.match = meant.match
			} else {
				all = append(all, meant)
			}
		}
	}
	return all
}

// meanings gives the terms of the ontology that a name seems to mean.
func (p *Proposals) meanings(term *Term) (synonyms []*Synonym) {
	const bestMatches = 2
	if term.Answer == nil || !p.graph.IsName(term.Node) || p.Names.Of(term.Node) == nil {
		return nil
	}
	for i := range term.Answer.SameAs[:min(len(term.Answer.SameAs), bestMatches)] {
		match, name := &term.Answer.SameAs[i], p.graph.Label(term.Node)
		if of := taxonomy.Node(match.Term); match.Probability >= place.LeastDescribed && !p.hasName(of, name) {
			synonyms = append(synonyms, &Synonym{Of: of, Name: name, Twin: term, match: match})
		}
	}
	return synonyms
}

// hasName reports whether a term has a name already, in any scope, case or number.
func (p *Proposals) hasName(node taxonomy.Node, name string) bool {
	if p.graph.IsSense(node) {
		sense, _ := p.graph.Sense(node)
		return slices.Contains(lexicon.WordNetSenses(name), sense)
	}
	plain := plainName(name)
	isIt := func(synonym ontology.Synonym) bool { return plainName(synonym.Text) == plain }
	return plainName(p.graph.Label(node)) == plain || p.graph.IsTerm(node) && slices.ContainsFunc(p.Scope.Ontology.Terms[node].Synonyms, isIt)
}

// plainName is the same for "service provider" and "Services_Providers".
func plainName(name string) string {
	key := lexicon.SingularKey(strings.ToLower(strings.ReplaceAll(name, "_", " ")))
	return strings.ReplaceAll(key+" ", "s ", " ")
}

func (p *Proposals) describeSynonym(s *scratch, synonym *Synonym) {
	v := &s.features
	if v.Reset(); synonym.Twin != nil {
		p.describeName(s, synonym.Twin.Node)
	} else {
		s.name.Reset()
		p.Habits.DescribeOntology(&s.name)
		p.models.layOutName(s)
	}
	if alias := synonym.Alias; alias != nil {
		v.FlagIf(alias.Abbreviation, "said/as an abbreviation")
		v.FlagIf(!alias.Abbreviation, "said/as another name")
		v.Add(float64(alias.Sources), "said/documents")
		v.Add(float64(alias.Meanings), "said/meanings")
	}
	if synonym.match != nil {
		p.describeMatch(synonym, v)
	} else if synonym.Alias == nil {
		p.describeVariant(synonym, v)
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
		v.Add(float64(used.Sources), "use/documents of the term")
	}
	compareNames(synonym.Name, names, v)
}

func (p *Proposals) describeMatch(synonym *Synonym, v *logistic.Vector) {
	answer := synonym.Twin.Answer
	v.Add(synonym.match.Probability, "twin/same as the term")
	v.Add(answer.Nearest, "twin/nearest by the network")
	v.Add(shareAbove(p.trial.sameness, synonym.match.Probability), "twin/own terms that seem more like another")
	v.Add(synonym.Twin.meansTerm, "name/means a term")
	for i, value := range synonym.match.Features {
		v.Add(float64(value), "twin/", place.MatchFeatureNames()[i])
	}
	p.describeLineage(synonym.Twin.Node, synonym.Of, v)
	if len(answer.Parents) > 0 {
		best := taxonomy.Node(answer.Parents[0].Class)
		v.FlagIf(p.graph.Entails(synonym.Of, best), "place/belongs where the term is")
	}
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
