package curate

import (
	"slices"
	"strings"

	"espalier/internal/base/group"
	"espalier/internal/fact"
	"espalier/internal/store"
)

// decision is a fact.Decision with the nodes that it names, or noNode.
type decision struct {
	fact.Decision
	parent, mergeTo Node
}

func earlierFirst(a, b *decision) int {
	if a.Date != b.Date {
		return strings.Compare(a.Date, b.Date)
	}
	return strings.Compare(a.ID, b.ID)
}

// Decision gives the decision on a row. It has no verdict if there is none.
func (g *Grown) Decision(i int32) fact.Decision {
	if len(g.decided[i]) == 0 {
		return fact.Decision{}
	}
	return g.last(i).Decision
}

// last gives the decision that counts, of a row that has any.
func (g *Grown) last(i int32) *decision { return &g.decided[i][len(g.decided[i])-1] }

// inForce yields each decided row with the decision that counts, in no order.
func (g *Grown) inForce(yield func(int32, *decision) bool) {
	for i, list := range g.decided {
		if !yield(i, &list[len(list)-1]) {
			return
		}
	}
}

// set replaces the decision of an id. One with no verdict withdraws it. The rows show it once they are settled.
func (g *Grown) set(d fact.Decision) {
	i, found := g.RowOf(d.ID)
	if !found && d.Verdict == "" {
		return
	} else if !found {
		i = g.bind(g.describe(d), d.Correction.Label)
	}
	g.setRow(i, d)
}

func (g *Grown) setRow(i int32, d fact.Decision) {
	list := slices.DeleteFunc(g.decided[i], func(other decision) bool { return other.ID == d.ID })
	if d.Verdict != "" {
		list = append(list, decision{d, g.target(d.Correction.Parent), g.target(d.Correction.MergeTo)})
		slices.SortFunc(list, func(a, b decision) int { return earlierFirst(&a, &b) })
	}
	if g.decided[i] = list; len(list) == 0 {
		delete(g.decided, i)
	}
}

// describe gives as much of a fact as its decision tells.
func (g *Grown) describe(d fact.Decision) fact.Kept {
	term := func(label, iri string) fact.Term {
		_, isOwn := g.Ontology().ByIRI(iri)
		return fact.Term{IRI: iri, Label: label, New: !isOwn}
	}
	kept := fact.Kept{Subject: term(d.Subject, d.SubjectIRI), Object: term(d.Object, d.ObjectIRI), Fact: fact.Fact{
		ID: d.ID, Kind: d.Kind, Subject: d.Subject, Predicate: d.Predicate, Object: d.Object, PredicateIRI: d.PredicateIRI,
		Probability: 1, Evidence: []fact.Evidence{},
	}}
	kept.Subject.Individual = d.Kind == fact.Instance
	if d.Kind == fact.Synonym {
		kept.Fact.Scope = fact.Exact
	}
	g.completePredicate(&kept.Fact)
	return kept
}

// takeKept gives a row to each kept fact that the run lacks.
func (g *Grown) takeKept() error {
	ids, err := g.store.KeptIDs()
	if err != nil {
		return err
	}
	lacking, err := g.store.Kept(slices.DeleteFunc(slices.Clone(ids), func(id string) bool {
		_, found := g.RowOf(id)
		return found
	}))
	for _, kept := range lacking {
		g.recall(kept)
	}
	g.isKept, g.keptAsBefore = make(map[int32]bool, len(ids)), map[string]bool{}
	for _, id := range ids {
		if i, found := g.RowOf(id); found && g.ID(i) == id {
			g.isKept[i] = true
		} else {
			g.keptAsBefore[id] = true
		}
	}
	return err
}

func (g *Grown) recall(kept fact.Kept) int32 {
	i := g.bind(kept)
	if i >= g.ranked {
		g.proposed[i].marks |= recalled
	}
	return i
}

// bind gives the row that makes the same statement as a fact of an unknown id, and appends one if there is none.
func (g *Grown) bind(kept fact.Kept, subjectNames ...string) int32 {
	f := &kept.Fact
	subject := g.resolve(kept.Subject, subjectNames...)
	object := subject
	if !f.Kind.HasText() {
		object = g.resolve(kept.Object)
	}
	return g.bindNodes(f, subject, object)
}

func (g *Grown) bindNodes(f *fact.Fact, subject, object Node) int32 {
	for _, i := range g.proposedAbout(subject) {
		r := &g.proposed[i]
		predicate := &g.predicates[r.Predicate]
		samePredicate := predicate.Label == f.Predicate || predicate.IRI == f.PredicateIRI
		if r.Object == object && samePredicate && (!r.HasText() || strings.EqualFold(g.texts[i], f.Object)) {
			g.idRows.Set(g.idTable.Add(f.ID), i)
			return i
		}
	}
	head := store.Head{
		ID: f.ID, Kind: f.Kind, Predicate: f.Predicate, PredicateIRI: f.PredicateIRI, Text: f.Object,
		Probability: float32(f.Probability), Mentions: int32(f.Mentions),
	}
	i := g.appendRow(&head, subject, object)
	g.proposed[i].Status, g.absent[i] = Gone, f
	g.absentBySubject[subject] = append(g.absentBySubject[subject], i)
	return i
}

// proposedAbout lists the rows that were proposed with a subject.
func (g *Grown) proposedAbout(subject Node) []int32 {
	if g.bySubject == nil {
		lists := group.By(int(g.ranked), g.Nodes(), func(i int) int32 { return int32(g.proposed[i].Subject) })
		g.bySubject, g.absentBySubject = &lists, map[Node][]int32{}
	}
	if int(subject) >= g.bySubject.Keys() {
		return g.absentBySubject[subject]
	}
	return append(slices.Clip(g.bySubject.Of(int32(subject))), g.absentBySubject[subject]...)
}
