package reasoner

import (
	"slices"
	"sort"

	"espalier/internal/ontology"
)

// maxSufficientConditions is the most axioms with a compound left side that are used. Each is a choice at every
// node, so a larger ontology's definitions are read in one direction only.
const maxSufficientConditions = 500

// theory is the ontology as concepts, with each axiom hung on the atom or role that sets it off.
type theory struct {
	store
	ontology *ontology.Ontology
	terms    map[ontology.TermID]concept
	wholes   map[concept]concept
	opaque   map[[2]int32]concept
	roles    []roleFacts
	// universal holds of everything.
	universal []concept
	// stranger is an individual that nothing is known of.
	stranger concept
	// aliases leads from an individual to one that is stated to be the same.
	aliases map[concept]concept
}

func newTheory(ont *ontology.Ontology) *theory {
	t := &theory{
		store: newStore(), ontology: ont, terms: map[ontology.TermID]concept{}, opaque: map[[2]int32]concept{},
		roles: make([]roleFacts, 2*len(ont.Properties)), aliases: map[concept]concept{}, wholes: map[concept]concept{},
	}
	t.stranger = t.fresh(true)
	compound := 0
	for _, axiom := range ont.Axioms {
		if axiom.Sub.Operator != ontology.Named {
			compound++
		}
	}
	for _, axiom := range ont.Axioms {
		if axiom.Sub.Operator == ontology.Named || compound <= maxSufficientConditions {
			t.absorb(t.expression(axiom.Sub), t.expression(axiom.Super))
		}
	}
	for _, a := range ont.Assertions {
		if !ont.Terms[a.Object].Individual || !t.isLogical(a) {
			continue
		}
		// A class of the ontology's own may be meant to have one member, or none.
		if link := roleOf(a.Property, false); ont.Terms[a.Subject].Individual || !t.isFunctional(link.inverse()) {
			for _, r := range t.incoming(t.named(a.Subject), link, t.named(a.Object)) {
				t.imply(r.when, r.then)
			}
		}
	}
	return t
}

// incoming gives what a link to an individual says of it. A class that links to it is taken to have several members.
// That is no proof, so it holds only in the individual's own model, where it can make no other class look empty.
func (t *theory) incoming(subject concept, link role, object concept) []rule {
	if !t.isIndividual(subject) {
		return []rule{{t.whole(object), t.atLeast(2, link.inverse(), subject)}}
	}
	return []rule{{object, t.all(t.domain(link.inverse())...)}, {t.whole(object), t.some(link.inverse(), subject)}}
}

// whole gives the atom that brings the links to an individual too. Only its own model needs them, and they can be many.
func (t *theory) whole(c concept) concept {
	if !t.isIndividual(c) {
		return c
	}
	if _, known := t.wholes[c]; !known {
		t.wholes[c] = t.fresh(false)
		t.imply(t.wholes[c], c)
	}
	return t.wholes[c]
}

func (t *theory) isLogical(a ontology.Assertion) bool {
	return t.ontology.Properties[a.Property].Kind == ontology.ObjectProperty && !t.ontology.Puns[a]
}

func (t *theory) imply(when, then concept) {
	t.concepts[when].implied = append(t.concepts[when].implied, then)
}

// absorb hangs an axiom on one of the atoms or roles that its left side needs.
func (t *theory) absorb(sub, super concept) {
	if t.concepts[sub].kind == atom {
		if t.imply(sub, super); t.isIndividual(sub) && t.isIndividual(super) {
			if a, b := t.identity(sub), t.identity(super); a != b {
				t.aliases[a] = b
			}
		}
		return
	}
	axiom := t.any(sub.not(), super)
	needs := []concept{sub}
	if t.concepts[sub].kind == and {
		needs = t.concepts[sub].parts
	}
	if i := slices.IndexFunc(needs, func(c concept) bool { return t.concepts[c].kind == atom }); i >= 0 {
		t.imply(needs[i], axiom)
	} else if i := slices.IndexFunc(needs, func(c concept) bool { return t.concepts[c].kind == atLeast }); i >= 0 {
		facts := &t.roles[t.concepts[needs[i]].role]
		facts.absorbed = append(facts.absorbed, axiom)
	} else {
		t.universal = append(t.universal, axiom)
	}
}

func (t *theory) identity(individual concept) concept {
	for t.aliases[individual] != top {
		individual = t.aliases[individual]
	}
	return individual
}

func (t *theory) named(id ontology.TermID) concept {
	c, known := t.terms[id]
	if !known {
		c = t.add(definition{kind: atom, term: id, individual: t.ontology.Terms[id].Individual}, definition{kind: notAtom})
		t.terms[id] = c
	}
	return c
}

// implied gives what follows from an atom.
func (t *theory) implied(c concept) []concept {
	if !t.concepts[c].unfolded {
		t.concepts[c].unfolded = true
		id, assertions := t.concepts[c].term, t.ontology.Assertions
		for _, parent := range t.ontology.Terms[id].Parents {
			t.imply(c, t.named(parent))
		}
		for _, other := range t.ontology.Terms[id].Disjoint {
			t.imply(c, t.named(other).not())
		}
		first := sort.Search(len(assertions), func(i int) bool { return assertions[i].Subject >= id })
		for _, a := range assertions[first:] {
			if a.Subject != id {
				break
			}
			if t.isLogical(a) {
				t.imply(c, t.some(roleOf(a.Property, false), t.named(a.Object)))
			}
		}
	}
	return t.concepts[c].implied
}

func (t *theory) expression(e ontology.Expression) concept {
	operands := make([]concept, len(e.Operands))
	for i, operand := range e.Operands {
		operands[i] = t.expression(operand)
	}
	r := roleOf(e.Property, e.Inverse)
	switch e.Operator {
	case ontology.Named:
		return t.named(e.Term)
	case ontology.And:
		return t.all(operands...)
	case ontology.Or:
		return t.any(operands...)
	case ontology.Not:
		return operands[0].not()
	case ontology.AtLeast:
		return t.atLeast(e.Number, r, operands[0])
	case ontology.AtMost:
		return t.atLeast(e.Number+1, r, operands[0]).not()
	case ontology.Only:
		return t.some(r, operands[0].not()).not()
	}
	key := [2]int32{int32(e.Property), e.Number}
	if _, known := t.opaque[key]; !known {
		t.opaque[key] = t.fresh(false)
	}
	return t.opaque[key]
}
