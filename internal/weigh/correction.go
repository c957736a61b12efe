package weigh

import (
	"espalier/internal/fact"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/taxonomy"
)

// corrections lets the selection weigh claims as a curator corrected them. The result still lists each as it was
// proposed, and curate.Apply corrects it again, so that a correction can be undone without a run.
type corrections struct {
	decisions []fact.Decision
	byID      map[string]fact.Correction
	// keys holds the key of each new term that has been in a module, by its IRI.
	keys map[string]string
	// merged and individuals hold what was decided of new terms.
	merged      map[taxonomy.Node]taxonomy.Node
	individuals map[taxonomy.Node]bool
	// proposed holds, by its number, each claim that was replaced.
	proposed map[int]claim.Claim
	// formerIDs holds the id under which a fact was decided, by the id that it would have now.
	formerIDs map[string]string
}

// ruledOut is the weight of a claim that must not be chosen.
const ruledOut = -1000

// takeCorrections comes before the first claim. given maps new terms' keys to their IRIs.
func (s *selection) takeCorrections(decisions []fact.Decision, given map[string]string) {
	c := &s.corrections
	c.decisions, c.formerIDs = decisions, map[string]string{}
	for _, decision := range decisions {
		s.followNames(decision)
		if decision.Verdict != fact.Accept || decision.Correction == (fact.Correction{}) {
			continue
		}
		if c.byID == nil {
			c.byID, c.keys, c.proposed = map[string]fact.Correction{}, map[string]string{}, map[int]claim.Claim{}
			c.merged, c.individuals = map[taxonomy.Node]taxonomy.Node{}, map[taxonomy.Node]bool{}
			for key, iri := range given {
				c.keys[iri] = key
			}
		}
		c.byID[decision.ID] = decision.Correction
		subject, found := s.graph.Find(lexicon.Key(decision.Subject))
		if !found || !s.graph.IsName(subject) {
			continue
		}
		if target, found := s.nodeOf(decision.Correction.MergeTo); found {
			c.merged[subject] = target
		} else if decision.Correction.Kind == fact.Instance {
			c.individuals[subject] = true
		}
	}
}

// followNames keeps a decision in force when one of its names has since become a synonym, as in a newer ontology.
func (s *selection) followNames(decision fact.Decision) {
	keys := [...]string{lexicon.Key(decision.Subject), lexicon.Key(decision.Object)}
	if fact.NewID(keys[0], decision.Predicate, keys[1]) != decision.ID {
		return // It names a sense of WordNet, which never changes.
	}
	for i, key := range keys {
		if node, found := s.graph.Find(key); found {
			keys[i] = s.graph.Key(node)
		}
	}
	if id := fact.NewID(keys[0], decision.Predicate, keys[1]); s.verdicts[id] == "" && s.corrections.formerIDs[id] == "" {
		s.corrections.formerIDs[id] = decision.ID
	}
}

func (s *selection) nodeOf(iri string) (taxonomy.Node, bool) {
	if id, found := s.graph.Ontology().ByIRI(iri); found {
		return taxonomy.Node(id), true
	}
	if key, found := s.corrections.keys[iri]; found {
		return s.graph.Find(key)
	}
	return 0, false
}

// correct gives the claim to weigh in place of the next one.
func (s *selection) correct(proposed claim.Claim) claim.Claim {
	if s.corrections.byID == nil {
		return proposed
	}
	id := s.id(proposed.Subject, proposed.Predicate, proposed.Object)
	c, correction := proposed, s.corrections.byID[id]
	if target, found := s.nodeOf(correction.MergeTo); found {
		c.Subject = target
	}
	if parent, found := s.nodeOf(correction.Parent); found {
		c.Object = parent
	}
	if property, found := s.graph.Ontology().PropertyByIRI(correction.Property); found {
		c.Property, c.Predicate = property, s.graph.Ontology().Properties[property].Label
	}
	c.Subject, c.Object = s.corrections.follow(c.Subject), s.corrections.follow(c.Object)
	if c.IsA() && s.corrections.individuals[c.Object] {
		c.Weight = ruledOut
	}
	if corrected := s.id(c.Subject, c.Predicate, c.Object); corrected != id || c.Property != proposed.Property {
		s.corrections.proposed[len(s.claims)] = proposed
		if verdict := s.verdicts[id]; verdict != "" && s.verdicts[corrected] == "" {
			s.verdicts[corrected] = verdict
		}
	}
	return c
}

// follow gives the term that a node was merged with in the end. Counting the steps ends a ring of merges.
func (c *corrections) follow(node taxonomy.Node) taxonomy.Node {
	for range len(c.merged) {
		target, found := c.merged[node]
		if !found {
			break
		}
		node = target
	}
	return node
}

// restoreProposed puts the claims back as the documents made them, and marks those that only a decision added
// and those that it could not add.
func (s *selection) restoreProposed(implied map[int]bool) {
	for n := range s.claims {
		proposed, corrected := s.corrections.proposed[n]
		accepted := s.verdict(&s.claims[n]) == fact.Accept
		forced, overruled := accepted && (corrected || s.claims[n].Weight < 0), accepted && s.statuses[n] == fact.Candidate
		switch {
		case corrected && s.stated.Entails(proposed.Statement(), proposed.Predicate):
			s.statuses[n] = fact.Known
		case corrected && s.statuses[n] == fact.Known:
			s.statuses[n] = fact.Candidate
		}
		if corrected {
			s.claims[n] = proposed
		}
		c := &s.claims[n]
		if forced && s.statuses[n] == fact.Added {
			c.OwnReason().Forced = true
		}
		if overruled {
			// A correction that names a term which the run lacks was not weighed, so it was not overruled.
			if correction := s.corrections.byID[s.id(c.Subject, c.Predicate, c.Object)]; corrected || correction.Parent+correction.MergeTo == "" {
				c.OwnReason().Overruled = &correction
			}
		}
	}
	if len(s.corrections.proposed) == 0 {
		return
	}
	s.graph.Prune()
	for n := range s.claims {
		if c := &s.claims[n]; c.IsA() && s.statuses[n] == fact.Added && !implied[n] {
			s.graph.AddParent(c.Subject, c.Object)
		}
	}
}
