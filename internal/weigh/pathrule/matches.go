// Package pathrule makes claims for the ontology's properties by the rules over dependency paths in a rules file.
package pathrule

import (
	"cmp"
	"slices"
	"strings"

	"espalier/internal/ontology"
	"espalier/internal/read/deppath"
	"espalier/internal/read/observation"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/property"
	"espalier/internal/weigh/rules"
	"espalier/internal/weigh/taxonomy"
)

// Matches keeps the pairs of names that some rule accepts.
type Matches struct {
	graph    *taxonomy.Graph
	judge    rules.PathJudge
	rules    []rule
	mentions []mention
	// coverage counts the mentions that each rule has made a claim of.
	coverage []int
	err      error
}

type rule struct {
	*rules.Rule
	property ontology.PropertyID
	// lemmas must all be in a sentence for the rule to hold. Checking them first passes over most sentences.
	lemmas []string
}

type mention struct {
	rule            int
	subject, object observation.Mention
	sentence        claim.Sentence
}

// NewMatches prepares a model's rules. Each must name a property of the ontology.
func NewMatches(graph *taxonomy.Graph, model *rules.Model) (*Matches, error) {
	p := &Matches{graph: graph, judge: model.NewPathJudge(), coverage: make([]int, len(model.Relations))}
	for i := range model.Relations {
		clause := model.Relations[i].Clause
		name := clause.Head.Args()[0]
		id, found := property.Named(graph.Ontology(), name.Name())
		if !found {
			return nil, clause.Fault(property.Suggest(graph.Ontology(), name.Name()), "the ontology has no object property %v", name)
		}
		next := rule{Rule: &model.Relations[i], property: id}
		for _, literal := range deppath.Literals(clause.Body) {
			if literal.Is("w_lemma", 2) && literal.Args()[1].IsAtom() {
				next.lemmas = append(next.lemmas, literal.Args()[1].Name())
			}
		}
		p.rules = append(p.rules, next)
	}
	return p, nil
}

// Add tries the rules on a sentence, whose paths may be nil. For each property, the best rule takes a pair.
func (p *Matches) Add(sentence claim.Sentence, paths *observation.Paths) {
	if paths == nil || p.err != nil {
		return
	}
	var live []int
	for i := range p.rules {
		if p.rules[i].mayHold(paths) {
			live = append(live, i)
		}
	}
	if len(live) == 0 {
		return
	}
	for pair := range deppath.Statements(paths, func(int, int) bool { return true }) {
		var taken []ontology.PropertyID
		for _, i := range live {
			if slices.Contains(taken, p.rules[i].property) {
				continue
			}
			accepted, err := p.judge.Accepts(p.rules[i].Rule, &pair.Path)
			if p.err = cmp.Or(p.err, err); p.err != nil {
				return
			}
			if accepted {
				taken = append(taken, p.rules[i].property)
				p.mentions = append(p.mentions, mention{i, detach(paths.Names[pair.From].Mention), detach(paths.Names[pair.To].Mention), sentence})
			}
		}
	}
}

func (r *rule) mayHold(paths *observation.Paths) bool {
	for _, lemma := range r.lemmas {
		if !slices.ContainsFunc(paths.Words, func(word observation.PathWord) bool { return word.Lemma == lemma }) {
			return false
		}
	}
	return true
}

// detach lets go of the buffer that the strings of a stored document share.
func detach(name observation.Mention) observation.Mention {
	name.Name = strings.Clone(name.Name)
	return name
}

// Coverage counts, for each rule, the mentions behind the claims.
func (p *Matches) Coverage() []int { return p.coverage }
