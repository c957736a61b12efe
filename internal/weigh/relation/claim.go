package relation

import (
	"context"
	"fmt"
	"slices"

	"espalier/internal/base/group"
	"espalier/internal/base/parallel"
	"espalier/internal/engine/logistic"
	"espalier/internal/ontology"
	"espalier/internal/read/habit"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/property"
	"espalier/internal/weigh/support"
	"espalier/internal/weigh/support/horn"
	"espalier/internal/weigh/taxonomy"
)

const (
	// floor is the probability below which a relation is not worth a curator's glance.
	floor = 0.4
	// hopeless is the probability below which even a clear sentence in the words of a property is no help.
	hopeless = 0.08
	// doubtfulProbability is the most for a relation that is denied as often as it is stated, or whose term is in doubt.
	doubtfulProbability = 0.45
	noClaim             = -1
)

// claimer turns judged triples into claims. Triples that map to one property and the same terms make one claim.
type claimer struct {
	merged        *Merged
	model         logistic.Model
	probabilities []float64
	inScope       []bool
	options       Options
	mapper        *mapper
	habits        *habit.Habits
	result        Result
	// claimOf holds each triple's claim, and sources each claim's triples.
	claimOf []int32
	sources group.Lists
	mapped  map[assertion]int32
}

type assertion struct {
	subject, object taxonomy.Node
	property        ontology.PropertyID
}

func newClaimer(merged *Merged, model logistic.Model, options Options) *claimer {
	probabilities := make([]float64, len(merged.Triples.Triples))
	return &claimer{
		merged: merged, model: model, probabilities: probabilities, inScope: merged.InScope(), options: options, mapper: newMapper(merged),
		claimOf: slices.Repeat([]int32{noClaim}, len(probabilities)), mapped: map[assertion]int32{}, habits: habit.Of(merged.Graph.Ontology()),
	}
}

// choose makes a claim of each triple that is worth a glance.
func (c *claimer) choose(derivations []horn.Grounding) {
	derived := map[int32]bool{}
	for _, g := range derivations {
		derived[g.Head] = true
	}
	dropped := 0
	for i, inScope := range c.inScope {
		place := int32(i)
		if !inScope && c.merged.Graph.IsFocused() {
			continue
		}
		match, mapped := c.settle(place)
		if !inScope && (!mapped || !c.placesArguments(match.Property)) {
			continue
		}
		if c.probabilities[place] >= min(floor, c.options.Threshold) || derived[place] {
			c.add(place, match, mapped)
		} else {
			dropped++
		}
	}
	c.sources = group.By(len(c.claimOf), len(c.result.Claims), func(place int) int32 { return c.claimOf[place] })
	if dropped > 0 {
		c.result.Notes = append(c.result.Notes, fmt.Sprintf("Relations left out as vague or unlikely: %d.", dropped))
	}
}

// placesArguments reports whether a property's domain or range would itself bring new names into the ontology.
func (c *claimer) placesArguments(id ontology.PropertyID) bool {
	stated := &c.merged.Graph.Ontology().Properties[id]
	return len(stated.Domain) > 0 && len(stated.Range) > 0
}

// settle maps a triple to a property, and corrects its probability for what the regression does not see.
func (c *claimer) settle(place int32) (property.Match, bool) {
	s, probability := c.merged, &c.probabilities[place]
	match, mapped := c.mapper.match(place)
	if match.read > 0 {
		*probability = min(*probability, match.read)
	}
	switch {
	case s.denials[place] >= s.Triples.Counts[place], s.isLooselyLinked(place):
		*probability = min(*probability, doubtfulProbability)
	case *probability >= hopeless && match.clearly > *probability && s.isSpecific(place):
		*probability = match.clearly
	}
	return match.Match, mapped
}

func (c *claimer) add(place int32, match property.Match, mapped bool) {
	triple := c.merged.Triples.Triples[place]
	made := claim.Claim{
		Subject: taxonomy.Node(triple.Subject), Object: taxonomy.Node(triple.Object),
		Predicate: c.merged.Triples.Relations[triple.Relation].Phrase, Property: claim.NoProperty,
	}
	index := int32(len(c.result.Claims))
	if mapped {
		if match.Turned {
			made.Subject, made.Object = made.Object, made.Subject
		}
		made.Property, made.Predicate = match.Property, c.merged.Graph.Ontology().Properties[match.Property].Label
		index = c.equivalent(assertion{made.Subject, made.Object, made.Property}, index)
	}
	if int(index) == len(c.result.Claims) {
		c.result.Claims = append(c.result.Claims, made)
	}
	c.claimOf[place] = index
}

// equivalent gives the claim that says the same, perhaps by an inverse property, or else records the next.
func (c *claimer) equivalent(a assertion, next int32) int32 {
	if index, found := c.mapped[a]; found {
		return index
	}
	stated := &c.merged.Graph.Ontology().Properties[a.property]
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

// finishAll gives the claims their probabilities, witnesses and reasons.
func (c *claimer) finishAll(ctx context.Context) error {
	const batch = 512
	return parallel.Each(ctx, c.options.Jobs, len(c.result.Claims), batch, func() func(int) {
		reasons := claim.Reasons{}
		return func(index int) { c.finish(int32(index), reasons) }
	})
}

func (c *claimer) finish(index int32, reasons claim.Reasons) {
	made := &c.result.Claims[index]
	sources := support.Likeliest(c.sources.Of(index), c.probabilities, len(c.sources.Of(index)))
	made.Probability = c.probabilities[sources[0]]
	made.Weight = logistic.Logit(made.Probability) - logistic.Logit(c.options.Threshold)
	for _, place := range sources {
		mentions := c.merged.mentions(place)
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
	made.Held = c.objection(made, sources)
	made.Reason = reasons.Of(c.summarise(made, sources[0]), nil)
	if supports := c.supports(index, sources[0]); len(supports) > 0 {
		made.OwnReason().Support = supports
	}
}

// objection gives what speaks against making an axiom of a relation between classes, or nothing.
func (c *claimer) objection(made *claim.Claim, sources []int32) string {
	isGeneral := func(place int32) bool { return c.merged.speaksOfAll(place, made.Subject) }
	byWords := c.mapper.matches[c.merged.Triples.Triples[sources[0]].Relation]
	isNamed := func(m property.Match) bool { return m.Property == made.Property }
	switch {
	case made.Property == claim.NoProperty || c.merged.Graph.Individual(made.Subject):
	case !slices.ContainsFunc(sources, isGeneral):
		return "no sentence says it of every " + c.merged.Graph.Label(made.Subject)
	// Such an ontology means its properties strictly: an artery that arises from the heart does not develop from it.
	case made.Mentions == 1 && c.habits.IsSettled() && !slices.ContainsFunc(byWords, isNamed):
		return fmt.Sprintf("one sentence says it, and not in the words of %q", made.Predicate)
	}
	return ""
}
