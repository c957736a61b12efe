package horn

import (
	"slices"

	"espalier/internal/weigh/property"
	"espalier/internal/weigh/support"
)

// maxSteps bounds the search for one triple's proof, so that a term with very many relations costs no more.
const maxSteps = 20000

const unbound = -1

// Grounding is a rule whose head and body are all triples of the pool, given by their places.
type Grounding struct {
	Rule *Rule
	Head int32
	Body []int32
}

// Ground gives, for each rule and each triple that fits its head, the likeliest body that the pool has.
func Ground(rules []Rule, evidence *support.Evidence, probabilities []float64) []Grounding {
	if len(rules) == 0 {
		return nil
	}
	p := prover{evidence: evidence, triples: evidence.Pool().Triples, keys: foldRelations(evidence.Pool()), probabilities: probabilities}
	var groundings []Grounding
	for i := range rules {
		p.rule = &rules[i]
		head := p.rule.head
		variables := max(head.subject, head.object)
		for _, a := range p.rule.body {
			variables = max(variables, a.subject, a.object)
		}
		p.values = slices.Repeat([]int32{unbound}, variables+1)
		for relation, key := range p.keys {
			if key.Text != head.key {
				continue
			}
			for _, place := range evidence.WithRelation(int32(relation)) {
				p.values[head.subject], p.values[head.object] = p.arguments(place)
				p.head, p.steps, p.best, p.bestChance = place, 0, nil, 0
				if p.prove(1); p.best != nil {
					groundings = append(groundings, Grounding{p.rule, place, p.best})
				}
			}
		}
	}
	return groundings
}

// foldRelations gives each relation's key. A negated one gets none.
func foldRelations(pool *support.Pool) []property.Key {
	keys := make([]property.Key, len(pool.Relations))
	for i, relation := range pool.Relations {
		if key, negated := property.Fold(relation.Phrase); !negated {
			keys[i] = key
		}
	}
	return keys
}

type prover struct {
	evidence      *support.Evidence
	triples       []support.Triple
	keys          []property.Key
	probabilities []float64

	rule       *Rule
	head       int32
	values     []int32
	body, best []int32
	bestChance float64
	steps      int
}

// arguments gives a triple's arguments in the order of its relation's key.
func (p *prover) arguments(place int32) (subject, object int32) {
	t := p.triples[place]
	if p.keys[t.Relation].Turned {
		return t.Object, t.Subject
	}
	return t.Subject, t.Object
}

func (p *prover) prove(chance float64) {
	if chance <= p.bestChance {
		return
	}
	if len(p.body) == len(p.rule.body) {
		p.best, p.bestChance = slices.Clone(p.body), chance
		return
	}
	a := p.rule.body[len(p.body)]
	oldSubject, oldObject := p.values[a.subject], p.values[a.object]
	known := max(oldSubject, oldObject)
	for _, candidates := range [...][]int32{p.evidence.WithSubject(known), p.evidence.WithObject(known)} {
		for _, place := range candidates {
			if p.steps++; p.steps > maxSteps {
				break
			}
			subject, object := p.arguments(place)
			if p.keys[p.triples[place].Relation].Text != a.key || place == p.head ||
				oldSubject != unbound && subject != oldSubject || oldObject != unbound && object != oldObject {
				continue
			}
			p.values[a.subject], p.values[a.object], p.body = subject, object, append(p.body, place)
			p.prove(chance * p.probabilities[place])
			p.body = p.body[:len(p.body)-1]
		}
	}
	p.values[a.subject], p.values[a.object] = oldSubject, oldObject
}
