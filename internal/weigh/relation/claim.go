package relation

import (
	"fmt"
	"slices"

	"espalier/internal/fact"
	"espalier/internal/judge"
	"espalier/internal/judge/horn"
	"espalier/internal/logistic"
	"espalier/internal/ontology"
	"espalier/internal/property"
	"espalier/internal/taxonomy"
	"espalier/internal/weigh/claim"
)

const (
	// floor is the probability below which a relation is not worth a curator's glance.
	floor = 0.4
	// clearProbability is that of a relation which one clear sentence states in the words of a property.
	clearProbability = 0.9
	// hopeless is the probability below which even that is no help.
	hopeless = 0.08
	// doubtfulProbability is the most for a relation that is denied as often as it is stated, or whose term is in doubt.
	doubtfulProbability = 0.45
	noClaim             = -1
)

// claimer turns judged triples into claims. Triples that map to one property and the same terms make one claim.
type claimer struct {
	study         *Study
	model         logistic.Model
	probabilities []float64
	options       Options
	mapper        *mapper
	result        Result
	// claimOf holds each triple's claim, and sources each claim's triples, likeliest first.
	claimOf []int32
	sources [][]int32
	mapped  map[assertion]int32
	// decided holds the labels of the pairs of terms whose relations a curator has decided on.
	decided map[[2]string]bool
}

type assertion struct {
	subject, object taxonomy.Node
	property        ontology.PropertyID
}

func newClaimer(study *Study, model logistic.Model, probabilities []float64, options Options) *claimer {
	return &claimer{
		study: study, model: model, probabilities: probabilities, options: options, mapper: newMapper(study),
		claimOf: slices.Repeat([]int32{noClaim}, len(probabilities)), mapped: map[assertion]int32{}, decided: map[[2]string]bool{},
	}
}

func (c *claimer) claim(derivations []horn.Grounding) *Result {
	derived := map[int32]bool{}
	for _, g := range derivations {
		derived[g.Head] = true
	}
	for _, decision := range c.options.Decisions {
		if decision.Kind == fact.Relation {
			c.decided[[2]string{decision.Subject, decision.Object}] = true
		}
	}
	dropped := 0
	for i, inScope := range c.study.InScope() {
		place := int32(i)
		if !inScope && c.study.Graph.IsFocused() {
			continue
		}
		match, mapped := c.settle(place)
		if !inScope && (!mapped || !c.placesArguments(match.Property)) {
			continue
		}
		if c.probabilities[place] >= min(floor, c.options.Threshold) || derived[place] || c.isDecided(place) {
			c.add(place, match, mapped)
		} else {
			dropped++
		}
	}
	for i := range c.result.Claims {
		c.finish(int32(i))
	}
	c.ground()
	for _, g := range derivations {
		c.derive(g)
	}
	if dropped > 0 {
		c.result.Notes = append(c.result.Notes, fmt.Sprintf("Relations left out as vague or improbable: %d.", dropped))
	}
	return &c.result
}

func (c *claimer) isDecided(place int32) bool {
	if len(c.decided) == 0 {
		return false
	}
	subject, _, object := c.study.Words(place)
	return c.decided[[2]string{subject, object}] || c.decided[[2]string{object, subject}]
}

// placesArguments reports whether a property's domain or range would itself bring new names into the ontology.
func (c *claimer) placesArguments(id ontology.PropertyID) bool {
	stated := &c.study.Graph.Ontology().Properties[id]
	return len(stated.Domain) > 0 && len(stated.Range) > 0
}

// settle maps a triple to a property, and corrects its probability for what the regression does not see.
func (c *claimer) settle(place int32) (property.Match, bool) {
	s, probability := c.study, &c.probabilities[place]
	match, mapped := c.mapper.match(s.Triples.Triples[place])
	switch {
	case s.denials[place] >= s.Triples.Counts[place], s.isLooselyLinked(place):
		*probability = min(*probability, doubtfulProbability)
	case mapped && match.trusted && *probability >= hopeless && slices.ContainsFunc(s.mentions(place), (*mention).isClear) && s.isSpecific(place):
		*probability = max(*probability, clearProbability)
	}
	return match.Match, mapped
}

func (c *claimer) add(place int32, match property.Match, mapped bool) {
	triple := c.study.Triples.Triples[place]
	made := claim.Claim{
		Subject: taxonomy.Node(triple.Subject), Object: taxonomy.Node(triple.Object),
		Predicate: c.study.Triples.Relations[triple.Relation].Phrase, Property: claim.NoProperty,
	}
	index := int32(len(c.result.Claims))
	if mapped {
		if match.Turned {
			made.Subject, made.Object = made.Object, made.Subject
		}
		made.Property, made.Predicate = match.Property, c.study.Graph.Ontology().Properties[match.Property].Label
		index = c.equivalent(assertion{made.Subject, made.Object, made.Property}, index)
	}
	if int(index) == len(c.result.Claims) {
		c.result.Claims, c.sources = append(c.result.Claims, made), append(c.sources, nil)
	}
	c.claimOf[place], c.sources[index] = index, append(c.sources[index], place)
}

// equivalent gives the claim that says the same, perhaps by an inverse property, or else records the next.
func (c *claimer) equivalent(a assertion, next int32) int32 {
	if index, found := c.mapped[a]; found {
		return index
	}
	stated := &c.study.Graph.Ontology().Properties[a.property]
	inverses := stated.Inverses
	if stated.Symmetric {
		inverses = []ontology.PropertyID{a.property}
	}
	for _, inverse := range inverses {
		if index, found := c.mapped[assertion{a.object, a.subject, inverse}]; found {
			return index
		}
	}
	c.mapped[a] = next
	return next
}

func (c *claimer) finish(index int32) {
	made := &c.result.Claims[index]
	sources := judge.Likeliest(c.sources[index], c.probabilities, len(c.sources[index]))
	made.Probability = c.probabilities[sources[0]]
	made.Weight = logistic.Logit(made.Probability) - logistic.Logit(c.options.Threshold)
	for _, place := range sources {
		mentions := c.study.mentions(place)
		made.Mentions += len(mentions)
		for _, m := range mentions {
			witness := m.witness
			if len(made.Witnesses) == claim.MaxWitnesses {
				break
			}
			if taxonomy.Node(m.triple.Subject) != made.Subject {
				witness.Subject, witness.Object = witness.Object, witness.Subject
			}
			if !slices.ContainsFunc(made.Witnesses, func(other claim.Witness) bool { return other.Sentence.Wording == witness.Sentence.Wording }) {
				made.Witnesses = append(made.Witnesses, witness)
			}
		}
	}
	made.Reason = c.explain(made, index, sources[0])
}
