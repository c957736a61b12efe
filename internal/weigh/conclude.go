package weigh

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"strings"

	"espalier/internal/base/heap"
	"espalier/internal/base/parallel"
	"espalier/internal/engine/mln/cnf"
	"espalier/internal/fact"
	"espalier/internal/fact/mint"
	"espalier/internal/ontology"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/taxonomy"
)

// conclusion turns a solved selection into facts and terms.
type conclusion struct {
	*selection
	minter *mint.Minter
	// iris holds, by node, the IRI of each term of the result.
	iris []string
	// above holds each class's ancestors, which its members' facts share, and relations each phrase's IRI.
	above     map[taxonomy.Node][]string
	relations map[string]string
}

// listing is a claim that becomes a fact, with what facts are sorted by.
type listing struct {
	id              string
	probability     float64
	mentions, claim int32
}

func conclude(ctx context.Context, s *selection, minter *mint.Minter, quotes *claim.Quotes) (*fact.Result, error) {
	s.problem = cnf.Problem{}
	c := conclusion{s, minter, make([]string, s.graph.Len()), map[taxonomy.Node][]string{}, map[string]string{}}
	implied := c.dropImplied()
	c.discountUnplaced()
	listed := make([]listing, 0, len(s.claims)-len(implied))
	for n := range s.claims {
		if source := &s.claims[n]; !implied[n] {
			listed = append(listed, listing{probability: rounded(source.Probability), mentions: int32(source.Mentions), claim: int32(n)})
		}
	}
	result, named := &fact.Result{}, c.named(listed)
	parallel.Do(s.jobs, func() { c.mintIRIs(named) }, func() { c.rank(ctx, listed) })
	result.Terms = c.terms(ctx, named)
	heap.Settle()
	result.Facts, result.EvidenceSource = make([]fact.Fact, len(listed)), newEvidenceSource(quotes, listed, s.claims)
	if err := parallel.For(ctx, s.jobs, len(listed), func(i int) { result.Facts[i] = c.fact(listed[i], i) }); err != nil {
		return nil, err
	}
	if len(implied) > 0 {
		result.Notes = append(result.Notes, fmt.Sprintf("Is-a facts left out, as more specific ones imply them: %d.", len(implied)))
	}
	return result, nil
}

// rank sorts the listed claims best first, and prepares what their facts share.
func (c *conclusion) rank(ctx context.Context, listed []listing) {
	for i := 0; i < len(listed) && ctx.Err() == nil; i++ {
		source := &c.claims[listed[i].claim]
		if source.Text != "" {
			listed[i].id = fact.NewTextID(c.graph.Key(source.Subject), source.Predicate, source.Text)
			continue
		}
		listed[i].id = fact.NewID(c.graph.Key(source.Subject), source.Predicate, c.graph.Key(source.Object))
		if source.IsA() && c.above[source.Object] == nil {
			c.above[source.Object] = c.ancestors(source.Object)
		} else if !source.IsA() && c.relations[source.Predicate] == "" {
			c.relations[source.Predicate] = mint.Relation(source.Predicate)
		}
	}
	parallel.Sort(c.jobs, listed, func(a, b listing) int {
		switch {
		case a.probability != b.probability:
			return cmp.Compare(b.probability, a.probability)
		case a.mentions != b.mentions:
			return int(b.mentions - a.mentions)
		}
		return cmp.Or(strings.Compare(a.id, b.id), int(a.claim-b.claim))
	})
}

// discountUnplaced makes a candidate under a new class that was not added depend on that class being merged too.
// A term then leads with a parent that a curator can accept.
func (c *conclusion) discountUnplaced() {
	best := map[taxonomy.Node]float64{}
	for n := range c.claims {
		if claim := &c.claims[n]; claim.IsA() && c.graph.IsName(claim.Subject) {
			best[claim.Subject] = max(best[claim.Subject], claim.Probability)
		}
	}
	for n := range c.claims {
		claim := &c.claims[n]
		if claim.IsA() && c.statuses[n] == fact.Candidate && !c.graph.Climb(claim.Object, c.graph.IsTerm) {
			claim.Probability *= best[claim.Object]
		}
	}
}

// dropImplied finds the is-a claims that a more specific added one makes redundant, and takes their edges out.
func (c *conclusion) dropImplied() map[int]bool {
	implied := map[int]bool{}
	for n := range c.claims {
		claim := &c.claims[n]
		if !claim.IsA() || c.statuses[n] == fact.Known {
			continue
		}
		c.graph.RemoveParent(claim.Subject, claim.Object)
		if c.graph.IsA(claim.Subject, claim.Object) {
			implied[n] = true
		} else if c.statuses[n] == fact.Added {
			c.graph.AddParent(claim.Subject, claim.Object)
		}
	}
	return implied
}

func (c *conclusion) fact(listed listing, rank int) fact.Fact {
	n := int(listed.claim)
	source := &c.claims[n]
	f := fact.Fact{
		ID: listed.id, Kind: fact.Relation, Status: c.statuses[n],
		Subject: c.graph.Label(source.Subject), Predicate: source.Predicate, Object: c.graph.Label(source.Object),
		SubjectIRI: c.iris[source.Subject], ObjectIRI: c.iris[source.Object],
		Probability: listed.probability, Mentions: source.Mentions, Reason: *source.Reason, EvidenceKey: int32(rank),
	}
	if unplaced, waits := c.waiting[n]; waits {
		f.Reason.Constraints, f.Reason.Waits = []string{fact.Unplaced(c.graph.Label(unplaced))}, true
	} else if reason, barred := c.barred[n]; barred && f.Status == fact.Candidate {
		f.Reason.Constraints = append(f.Reason.Constraints, reason)
	}
	if source.Details != nil {
		f.Details = c.details(source.Details)
	}
	if source.Text != "" {
		f.Object, f.ObjectIRI = source.Text, ""
	}
	switch {
	case source.Text != "" && source.Predicate == fact.HasSynonym:
		f.Kind, f.Scope, f.PredicateIRI = fact.Synonym, cmp.Or(f.Scope, fact.Exact), f.Scope.IRI()
	case source.Text != "" && source.Predicate == fact.HasDefinition:
		f.Kind, f.PredicateIRI = fact.Definition, fact.DefinitionIRI
	case source.Text != "":
		f.Kind, f.PredicateIRI = fact.Value, c.graph.Ontology().Properties[source.Property].IRI
	case source.IsA() && c.graph.Individual(source.Subject):
		f.Kind, f.PredicateIRI, f.Ancestors = fact.Instance, fact.InstanceIRI, c.above[source.Object]
	case source.IsA():
		f.Kind, f.PredicateIRI, f.Ancestors = fact.Subclass, fact.SubclassIRI, c.above[source.Object]
	case source.Property == claim.NoProperty:
		f.PredicateIRI, f.Annotation = c.relations[source.Predicate], true
	default:
		property := &c.graph.Ontology().Properties[source.Property]
		f.PredicateIRI, f.Annotation = property.IRI, property.Kind != ontology.ObjectProperty
	}
	return f
}

func (c *conclusion) details(source *claim.Details) fact.Details {
	details := source.Details
	if len(source.Parents)+len(source.Similar) > 0 {
		placing := *cmp.Or(details.Placing, &fact.Placing{})
		placing.Parents, placing.Similar, details.Placing = c.choices(source.Parents), c.choices(source.Similar), &placing
	}
	return details
}

func (c *conclusion) choices(nodes []claim.Choice) (choices []fact.Choice) {
	for _, choice := range nodes {
		choices = append(choices, fact.Choice{
			IRI: c.iris[choice.Node], Label: c.graph.Label(choice.Node), Probability: rounded(choice.Probability),
		})
	}
	return choices
}

func rounded(probability float64) float64 { return math.Round(probability*1000) / 1000 }

func (c *conclusion) ancestors(class taxonomy.Node) []string {
	nodes := c.graph.Ancestors(class)
	labels := make([]string, len(nodes))
	for i, node := range nodes {
		labels[i] = c.graph.Label(node)
	}
	return labels
}
