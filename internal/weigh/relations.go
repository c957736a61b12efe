package weigh

import (
	"context"
	"slices"

	"espalier/internal/base/heap"
	"espalier/internal/engine/logistic"
	"espalier/internal/engine/mln/cnf"
	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/filled"
	"espalier/internal/weigh/habit"
	"espalier/internal/weigh/pathrule"
	"espalier/internal/weigh/relation"
	"espalier/internal/weigh/taxonomy"
)

// sureRelation is the probability of being true at which a relation is added by default. Not all that are true get merged.
const sureRelation = 0.8

// addAllRelations adds the claims of relations and values, and the classes that they imply. It gives its notes on the run.
func (s *selection) addAllRelations(
	ctx context.Context, in *Input, triples *relation.Mentions, linked *pathrule.Matches, things *filled.Populator, habits *habit.Habits,
) ([]string, error) {
	shift := logistic.Logit(sureRelation) - logistic.Logit(DefaultThreshold)
	threshold := logistic.Sigmoid(logistic.Logit(in.Threshold) + shift)
	options := relation.Options{Jobs: in.Jobs, Threshold: threshold, RulesFile: in.RelationRulesFile, Inspect: in.InspectRelations}
	judged, err := triples.Judge(ctx, options)
	if err != nil {
		return nil, err
	}
	if judged.Claims, err = linked.Claim(judged.Claims, threshold); err != nil {
		return nil, err
	}
	byNames, err := things.ByNames(ctx, in.Scope, s.bestPlaces())
	if err != nil {
		return nil, err
	}
	for i := range byNames {
		byNames[i].Probability = logistic.Sigmoid(logistic.Logit(byNames[i].Probability) + shift)
	}
	judged.Claims = things.Claim(judged.Claims, byNames, threshold)
	for i := range judged.Claims {
		c := &judged.Claims[i]
		if c.Probability = logistic.Sigmoid(logistic.Logit(c.Probability) - shift); c.Held != "" {
			c.Probability *= fact.HeldShare
		}
	}
	s.addTypes(s.welcome(things.Types(judged.Claims), habits))
	heap.Settle()
	s.addRelations(judged)
	return slices.Concat(judged.Notes, things.Proposals(judged.Claims), things.IdleSplits()), nil
}

// welcome leaves out the is-a claims that the ontology does not take, and those about a name that was made a synonym.
func (s *selection) welcome(types []claim.Claim, habits *habit.Habits) []claim.Claim {
	isSynonym := map[string]bool{}
	for n := range s.claims {
		if c := &s.claims[n]; c.Predicate == fact.HasSynonym && s.statuses[n] == fact.Added {
			isSynonym[lexicon.Key(c.Text)] = true
		}
	}
	return slices.DeleteFunc(types, func(c claim.Claim) bool {
		class := ontology.TermID(c.Object)
		isRefused := s.graph.IsTerm(c.Object) && (habits.Owner(class) != "" || habits.Excludes(class))
		return isRefused || isSynonym[s.graph.Key(c.Subject)] || habits.RefusesNamed() && s.graph.Individual(c.Subject)
	})
}

// addTypes adds the is-a claims that relations imply. One that is listed already, and is less likely, gives way.
func (s *selection) addTypes(types []claim.Claim) {
	listed := map[[2]taxonomy.Node]int{}
	for n := 0; n < len(s.claims) && len(types) > 0; n++ {
		if c := &s.claims[n]; c.IsA() && s.statuses[n] != fact.Added {
			listed[[2]taxonomy.Node{c.Subject, c.Object}] = n
		}
	}
	for _, made := range types {
		if n, found := listed[[2]taxonomy.Node{made.Subject, made.Object}]; !found {
			s.add(made)
		} else if c := &s.claims[n]; made.Weight > c.Weight {
			s.problem.Add(made.Weight-c.Weight, cnf.Pos(int32(n)))
			c.Probability, c.Weight = made.Probability, made.Weight
			c.OwnReason().Summary += " A property's domain or range says so too."
		}
	}
}

// bestPlaces gives each term's added is-a claim, or else its likeliest.
func (s *selection) bestPlaces() (places []*claim.Claim) {
	numbers := map[taxonomy.Node]int{}
	for _, status := range [...]fact.Status{fact.Added, fact.Candidate} {
		added := len(places)
		for n := range s.claims {
			c := &s.claims[n]
			if !c.IsA() || s.statuses[n] != status {
				continue
			}
			if at, found := numbers[c.Subject]; !found {
				numbers[c.Subject], places = len(places), append(places, c)
			} else if at >= added && c.Probability > places[at].Probability {
				places[at] = c
			}
		}
	}
	return places
}
