package interpret

import (
	"cmp"
	"slices"
	"strings"

	"espalier/internal/ontology"
	"espalier/internal/ontology/rdf"
)

// axiom puts what one triple says of terms into the model.
func (n *interpreter) axiom(t rdf.Triple) {
	subject, object := n.term(t.Subject), n.term(t.Object)
	switch t.Predicate {
	case rdf.Type:
		if subject != absent && n.model.Terms[subject].Individual && (object != absent || n.IsBlank(t.Object)) {
			n.subsume(ontology.Expression{Term: subject}, n.expression(t.Object))
		}
	case rdf.SubClassOf, rdf.EquivalentClass:
		if n.isClassExpression(t.Subject) && n.isClassExpression(t.Object) {
			sub, super := n.expression(t.Subject), n.expression(t.Object)
			if n.subsume(sub, super); t.Predicate == rdf.EquivalentClass {
				n.subsume(super, sub)
			}
		}
	case rdf.Broader, rdf.BroaderTransitive:
		n.addParent(subject, object)
	case rdf.SameAs:
		if subject != absent && object != absent && n.model.Terms[subject].Individual && n.model.Terms[object].Individual {
			n.subsume(ontology.Expression{Term: subject}, ontology.Expression{Term: object})
			n.subsume(ontology.Expression{Term: object}, ontology.Expression{Term: subject})
		}
	case rdf.Narrower, rdf.NarrowerTransitive:
		n.addParent(object, subject)
	case rdf.Related:
		if subject != absent && object != absent {
			n.model.Terms[subject].Related = append(n.model.Terms[subject].Related, object)
			n.model.Terms[object].Related = append(n.model.Terms[object].Related, subject)
		}
	case rdf.AlternativeID:
		n.model.MergedIDs = append(n.model.MergedIDs, strings.Clone(n.model.Expand(n.Text(t.Object))))
	case rdf.DisjointWith:
		n.separate(n.expression(t.Subject), n.expression(t.Object))
	case rdf.Members:
		n.separateMembers(t)
	case rdf.IntersectionOf, rdf.UnionOf, rdf.OneOf, rdf.ComplementOf, rdf.DisjointUnionOf:
		if subject != absent {
			n.define(subject, t)
		}
	case rdf.TermReplacedBy, rdf.IsReplacedBy, rdf.SupersededBy:
		n.replace(subject, t.Object)
	case rdf.SubPropertyOf, rdf.EquivalentProperty, rdf.InverseOf, rdf.SchemaInverseOf, rdf.PropertyDisjointWith:
		n.linkProperties(t.Subject, t.Predicate, t.Object)
	case rdf.AssertionProperty:
		n.deny(t)
	default:
		if p := n.property(t.Predicate); subject != absent && p != absent && object != absent {
			n.plain = append(n.plain, ontology.Assertion{Subject: subject, Property: p, Object: object})
		}
	}
}

func (n *interpreter) isClassExpression(node rdf.Node) bool {
	return n.term(node) != absent || n.IsBlank(node) || node == rdf.Thing || node == rdf.Nothing
}

// subsume files each part of a subclass axiom in the simplest place that can hold it.
func (n *interpreter) subsume(sub, super ontology.Expression) {
	n.spendPart()
	switch {
	case super.Operator == ontology.And:
		for _, part := range super.Operands {
			n.subsume(sub, part)
		}
		return
	case sub.Operator == ontology.Or:
		for _, part := range sub.Operands {
			n.subsume(part, super)
		}
		return
	case sub.Operator != ontology.Named:
	case super.Operator == ontology.Named && !n.model.Terms[super.Term].Individual:
		n.addParent(sub.Term, super.Term)
		return
	case super.Operator == ontology.Not && super.Operands[0].Operator == ontology.Named && !n.model.Terms[sub.Term].Individual:
		n.addDisjoint(sub.Term, super.Operands[0].Term)
		return
	case super.Operator == ontology.AtLeast && super.Number > 0 && !super.Inverse && super.Operands[0].Operator == ontology.Named:
		assertion := ontology.Assertion{Subject: sub.Term, Property: super.Property, Object: super.Operands[0].Term}
		n.model.Assertions = append(n.model.Assertions, assertion)
		if super.Number == 1 {
			return
		}
	}
	n.addAxiom(sub, super)
}

func (n *interpreter) addAxiom(sub, super ontology.Expression) {
	n.spendCopy(sub)
	n.spendCopy(super)
	n.model.Axioms = append(n.model.Axioms, ontology.Axiom{Sub: sub, Super: super})
}

// define takes a named class that is itself an intersection, union, enumeration or complement.
func (n *interpreter) define(id ontology.TermID, t rdf.Triple) {
	definition, _ := n.construct(t.Subject, rdf.Pair{Predicate: t.Predicate, Object: t.Object})
	n.subsume(ontology.Expression{Term: id}, definition)
	n.subsume(definition, ontology.Expression{Term: id})
	if t.Predicate == rdf.DisjointUnionOf {
		n.separate(definition.Operands...)
	}
}

func (n *interpreter) addParent(child, parent ontology.TermID) {
	if child != absent && parent != absent && child != parent && !n.model.Terms[parent].Individual {
		n.model.Terms[child].Parents = append(n.model.Terms[child].Parents, parent)
	}
}

func (n *interpreter) addDisjoint(a, b ontology.TermID) {
	n.model.Terms[a].Disjoint = append(n.model.Terms[a].Disjoint, b)
	n.model.Terms[b].Disjoint = append(n.model.Terms[b].Disjoint, a)
}

func (n *interpreter) separate(classes ...ontology.Expression) {
	n.spendPairs(len(classes))
	for i, a := range classes {
		for _, b := range classes[:i] {
			if a.Operator == ontology.Named && b.Operator == ontology.Named {
				n.addDisjoint(a.Term, b.Term)
			} else {
				n.addAxiom(junction(ontology.And, a, b), junction(ontology.Or))
			}
		}
	}
}

func (n *interpreter) separateMembers(t rdf.Triple) {
	switch n.Value(t.Subject, rdf.Type) {
	case rdf.AllDisjointClasses:
		n.separate(n.operands(t.Object)...)
	case rdf.AllDisjointProperties:
		members := slices.Collect(n.Items(t.Object))
		n.spendPairs(len(members))
		for i, member := range members {
			for _, other := range members[:i] {
				n.linkProperties(member, rdf.PropertyDisjointWith, other)
			}
		}
	}
}

// deny takes a negative property assertion.
func (n *interpreter) deny(t rdf.Triple) {
	source, target := n.term(n.Value(t.Subject, rdf.SourceIndividual)), n.term(n.Value(t.Subject, rdf.TargetIndividual))
	if p := n.property(t.Object); source != absent && p != absent && target != absent {
		n.subsume(ontology.Expression{Term: source}, restriction(ontology.Only, p, false, 0, not(ontology.Expression{Term: target})))
	}
}

// replace takes a successor, which OBO files converted to OWL often give as the text of its id.
func (n *interpreter) replace(id ontology.TermID, successor rdf.Node) {
	next, found := n.term(successor), true
	if successor.IsLiteral() {
		next, found = n.model.ByIRI(n.Text(successor))
	}
	if id != absent && found && next != absent && next != id {
		n.model.Terms[id].ReplacedBy = append(n.model.Terms[id].ReplacedBy, next)
	}
}

// tidy sorts every list and drops repeats, so that the order of the triples leaves no trace.
func (n *interpreter) tidy() {
	model := n.model
	for i := range model.Terms {
		term := &model.Terms[i]
		term.Parents, term.Disjoint, term.ReplacedBy = sortedSet(term.Parents), sortedSet(term.Disjoint), sortedSet(term.ReplacedBy)
		term.Related = sortedSet(term.Related)
	}
	for i := range model.Properties {
		p := &model.Properties[i]
		p.Parents, p.Inverses, p.Disjoint = sortedSet(p.Parents), sortedSet(p.Inverses), sortedSet(p.Disjoint)
		p.Domain, p.Range, p.Chains = sortedBy(p.Domain, slices.Compare), sortedBy(p.Range, slices.Compare), sortedBy(p.Chains, slices.Compare)
	}
	model.MergedIDs = sortedSet(model.MergedIDs)
	model.Puns = map[ontology.Assertion]bool{}
	for _, a := range n.plain {
		namesClass := !model.Terms[a.Subject].Individual || !model.Terms[a.Object].Individual
		if namesClass && model.Properties[a.Property].Kind == ontology.ObjectProperty {
			model.Puns[a] = true
		}
	}
	for _, restriction := range model.Assertions {
		delete(model.Puns, restriction)
	}
	model.Assertions = sortedBy(append(model.Assertions, n.plain...), func(a, b ontology.Assertion) int {
		return cmp.Or(cmp.Compare(a.Subject, b.Subject), cmp.Compare(a.Property, b.Property), cmp.Compare(a.Object, b.Object))
	})
	model.Axioms = sortedBy(model.Axioms, func(a, b ontology.Axiom) int { return cmp.Or(a.Sub.Compare(b.Sub), a.Super.Compare(b.Super)) })
}

func sortedSet[T cmp.Ordered](items []T) []T {
	slices.Sort(items)
	return slices.Clip(slices.Compact(items))
}

func sortedBy[T any](items []T, compare func(a, b T) int) []T {
	slices.SortFunc(items, compare)
	return slices.CompactFunc(items, func(a, b T) bool { return compare(a, b) == 0 })
}
