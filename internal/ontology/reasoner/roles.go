package reasoner

import (
	"slices"

	"espalier/internal/ontology"
)

// role is a property or its inverse.
type role int32

func roleOf(property ontology.PropertyID, inverse bool) role {
	if inverse {
		return role(2*property + 1)
	}
	return role(2 * property)
}

func (r role) inverse() role   { return r ^ 1 }
func (r role) isInverse() bool { return r&1 == 1 }

type roleFacts struct {
	// absorbed holds the axioms that only matter to what has this role.
	absorbed []concept
	// The others are filled when first needed.
	supers []role
	domain []concept
}

func (t *theory) property(r role) *ontology.Property { return &t.ontology.Properties[r/2] }

// supers gives a role and all that it implies.
func (t *theory) supers(r role) []role {
	if t.roles[r].supers != nil {
		return t.roles[r].supers
	}
	supers := []role{r}
	add := func(super role) {
		if !slices.Contains(supers, super) {
			supers = append(supers, super)
		}
	}
	for i := 0; i < len(supers); i++ { //nolint:intrange // The list grows.
		next := supers[i]
		for _, parent := range t.property(next).Parents {
			add(roleOf(parent, next.isInverse()))
		}
		for _, inverse := range t.property(next).Inverses {
			add(roleOf(inverse, !next.isInverse()))
		}
		if t.property(next).Symmetric {
			add(next.inverse())
		}
	}
	t.roles[r].supers = supers
	return supers
}

func (t *theory) implies(sub, super role) bool { return slices.Contains(t.supers(sub), super) }

func (t *theory) isFunctional(r role) bool {
	return slices.ContainsFunc(t.supers(r), func(super role) bool {
		return super.isInverse() && t.property(super).InverseFunctional || !super.isInverse() && t.property(super).Functional
	})
}

// domain gives what holds of anything that has a role.
func (t *theory) domain(r role) []concept {
	if t.roles[r].domain != nil {
		return t.roles[r].domain
	}
	domain := []concept{}
	for _, super := range t.supers(r) {
		property := t.property(super)
		unions := property.Domain
		if super.isInverse() {
			unions = property.Range
		}
		for _, union := range unions {
			classes := make([]concept, len(union))
			for i, id := range union {
				classes[i] = t.named(id)
			}
			domain = append(domain, t.any(classes...))
		}
		if t.isFunctional(super) {
			domain = append(domain, t.atLeast(2, super, top).not())
		}
		domain = append(domain, t.roles[super].absorbed...)
	}
	t.roles[r].domain = domain
	return domain
}

// forbids says whether a link between two individuals breaks an irreflexive, asymmetric or disjoint property.
func (t *theory) forbids(subject concept, link role, object concept) bool {
	stated := func(wanted role) bool {
		return slices.ContainsFunc(slices.Concat(t.implied(subject), t.implied(t.whole(subject))), func(c concept) bool {
			d := t.concepts[c]
			return d.kind == atLeast && d.filler == object && t.implies(d.role, wanted)
		})
	}
	for _, super := range t.supers(link) {
		property := t.property(super)
		if subject == object && (property.Irreflexive || property.Asymmetric) || property.Asymmetric && stated(super.inverse()) {
			return true
		}
		for _, other := range property.Disjoint {
			if stated(roleOf(other, super.isInverse())) {
				return true
			}
		}
	}
	return false
}
