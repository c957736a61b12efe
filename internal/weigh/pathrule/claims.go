package pathrule

import (
	"fmt"
	"slices"

	"espalier/internal/engine/logistic"
	"espalier/internal/fact"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/observation"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/property"
	"espalier/internal/weigh/taxonomy"
)

// unplacedProbability is the most for a claim on a name that may be of the wrong kind.
const unplacedProbability = 0.6

type assertion struct {
	subject, object taxonomy.Node
	property        ontology.PropertyID
}

// Claim adds what the rules accept to the claims that open triples gave, which keep their places.
// The graph must hold the run's is-a edges by now.
func (p *Matches) Claim(claims []claim.Claim, threshold float64) ([]claim.Claim, error) {
	if len(p.mentions) == 0 {
		return claims, p.err
	}
	byPair := map[[2]taxonomy.Node][]int{}
	for i := range claims {
		pair := unordered(claims[i].Subject, claims[i].Object)
		byPair[pair] = append(byPair[pair], i)
	}
	groups, order := p.group()
	for _, a := range order {
		made, usable := p.newClaim(a, groups[a], threshold)
		if !usable {
			continue
		}
		pair := unordered(a.subject, a.object)
		if twin := slices.IndexFunc(byPair[pair], func(i int) bool { return p.saysTheSame(&claims[i], &made) }); twin >= 0 {
			merge(&claims[byPair[pair][twin]], &made)
		} else {
			byPair[pair], claims = append(byPair[pair], len(claims)), append(claims, made)
		}
	}
	return claims, p.err
}

func unordered(a, b taxonomy.Node) [2]taxonomy.Node { return [2]taxonomy.Node{min(a, b), max(a, b)} }

// group sorts the mentions by what they assert, those of the best rule first.
func (p *Matches) group() (groups map[assertion][]mention, order []assertion) {
	slices.SortStableFunc(p.mentions, func(a, b mention) int { return a.rule - b.rule })
	groups = map[assertion][]mention{}
	for _, m := range p.mentions {
		a := assertion{p.node(m.subject), p.node(m.object), p.rules[m.rule].property}
		if groups[a] == nil {
			order = append(order, a)
		}
		groups[a] = append(groups[a], m)
	}
	return groups, order
}

// node leaves a name that is known as it is, for its label was settled before.
func (p *Matches) node(name observation.Mention) taxonomy.Node {
	if node, found := p.graph.Find(lexicon.Key(name.Name)); found && name.Term == 0 {
		return node
	}
	return p.graph.Resolve(name)
}

func (p *Matches) newClaim(a assertion, mentions []mention, threshold float64) (claim.Claim, bool) {
	_, fit := property.Choose(p.graph, []property.Match{{Property: a.property}}, a.subject, a.object)
	if a.subject == a.object || fit == property.Misfit || !p.graph.InScope(a.subject) && !p.graph.InScope(a.object) {
		return claim.Claim{}, false
	}
	best, stated := p.rules[mentions[0].rule], &p.graph.Ontology().Properties[a.property]
	made := claim.Claim{
		Subject: a.subject, Object: a.object, Predicate: stated.Label, Property: a.property,
		Probability: best.Precision(), Mentions: len(mentions), Reason: &fact.Reason{},
	}
	made.Reason.Summary = fmt.Sprintf("A rule for %q accepts the way that the sentence links the two names.", stated.Label)
	if fit != property.Fits && (!p.isSure(a.subject, stated.Domain) || !p.isSure(a.object, stated.Range)) {
		made.Probability = min(made.Probability, unplacedProbability)
		made.Reason.Summary += " But one of them is not known to be of the right kind."
	}
	// A rule whose precision just reaches the threshold is followed.
	const tieBreak = 0.01
	made.Weight = logistic.Logit(made.Probability) - logistic.Logit(threshold) + tieBreak
	for _, m := range mentions {
		p.coverage[m.rule]++
		if id := p.rules[m.rule].ID; !slices.Contains(made.Reason.Rules, id) {
			made.Reason.Rules = append(made.Reason.Rules, id)
		}
		if len(made.Witnesses) < claim.MaxWitnesses && !hasWitness(&made, m.sentence) {
			made.Witnesses = append(made.Witnesses, claim.NewWitness(m.sentence, &m.subject, &m.object))
		}
	}
	return made, true
}

// isSure reports whether a name is safe at one end of a property: it is of the classes that the end asks for,
// or so new that nothing can speak against it.
func (p *Matches) isSure(node taxonomy.Node, unions [][]ontology.TermID) bool {
	if !p.graph.IsTerm(node) && !p.graph.InScope(node) {
		sense, _ := p.graph.Sense(node)
		return len(unions) > 0 && sense == wordnet.NoSynset
	}
	return !slices.ContainsFunc(unions, func(union []ontology.TermID) bool {
		return !slices.ContainsFunc(union, func(class ontology.TermID) bool { return p.graph.IsA(node, taxonomy.Node(class)) })
	})
}

func hasWitness(c *claim.Claim, sentence claim.Sentence) bool {
	return slices.ContainsFunc(c.Witnesses, func(w claim.Witness) bool { return w.Sentence.Wording == sentence.Wording })
}

// saysTheSame reports whether a claim on the same two names has the rule's property or its inverse,
// or is the same sentence's phrase that no property was found for.
func (p *Matches) saysTheSame(other, made *claim.Claim) bool {
	stated := &p.graph.Ontology().Properties[made.Property]
	switch {
	case other.Property == claim.NoProperty:
		return slices.ContainsFunc(made.Witnesses, func(w claim.Witness) bool { return hasWitness(other, w.Sentence) })
	case other.Property == made.Property:
		return other.Subject == made.Subject || stated.Symmetric
	}
	return other.Subject == made.Object && slices.Contains(stated.Inverses, other.Property)
}

// merge keeps the likelier of two claims that say the same. One with a property replaces one without.
func merge(into, made *claim.Claim) {
	if into.Property != claim.NoProperty && into.Probability >= made.Probability {
		rules := slices.Concat(into.Reason.Rules, made.Reason.Rules)
		into.OwnReason().Rules, into.Held = rules, ""
		return
	}
	if into.Property != claim.NoProperty {
		made.Mentions, made.Reason.Support = max(made.Mentions, into.Mentions), into.Reason.Support
	}
	*into = *made
}
