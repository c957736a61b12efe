package worklist

import (
	"cmp"
	"fmt"
	"slices"

	"espalier/internal/ontology"
)

// conflict is a reason why some added facts cannot all hold.
type conflict struct {
	reason string
	rows   []int32
}

// conflictOf looks for a member of an individual, a cycle or a pair of disjoint classes that an added fact brings about.
func (d *Desk) conflictOf(i int32) *conflict {
	r := d.rows[i]
	switch {
	case r.status != added:
		return nil
	case r.kind == relation:
		return d.misfit(i)
	}
	if d.isIndividual(d.terms.List[r.object].IRI) {
		return &conflict{fmt.Sprintf("something would lie below “%s”, which is an individual", d.label(r.object)), []int32{i}}
	}
	above := d.ascend(r.object)
	if above.reaches(r.subject) {
		return &conflict{fmt.Sprintf("“%s” would lie below itself", d.label(r.subject)), append(above.rowsTo(r.subject), i)}
	}
	if !slices.ContainsFunc(above.terms, func(class int32) bool { return len(d.disjointWith(class)) > 0 }) {
		return nil
	}
	// All that lies below the subject gains the new ancestors too.
	for _, term := range d.below(r.subject) {
		has := d.ascend(term)
		if found := d.disjoint(i, has, above); found != nil {
			found.rows = append(found.rows, has.rowsTo(r.subject)...)
			return found
		}
		for _, other := range d.rowsNaming(term) {
			if found := d.misfit(other); found != nil && slices.Contains(found.rows, i) {
				return found
			}
		}
	}
	return nil
}

// isIndividual is false of a SKOS concept, which may have narrower ones.
func (d *Desk) isIndividual(iri string) bool {
	term := d.overlay.Term(iri)
	return term.Individual && !term.Concept
}

// misfit looks at an added relation for a term that its property cannot have.
func (d *Desk) misfit(i int32) *conflict {
	r := d.rows[i]
	if r.kind != relation || r.status != added {
		return nil
	}
	property, _ := d.terms.Property(d.predicates.list[r.predicate].iri)
	return cmp.Or(d.outside(i, r.subject, property.Domain), d.outside(i, r.object, property.Range))
}

// outside looks for a class of a property's domain or range that the term cannot belong to.
func (d *Desk) outside(i, term int32, unions [][]ontology.TermID) *conflict {
	for _, union := range unions {
		var found *conflict
		for _, id := range union {
			class, _ := d.find(d.ontology().Terms[id].IRI)
			if found = d.disjoint(i, d.ascend(term), d.ascend(class)); found == nil {
				break
			}
		}
		if found != nil {
			return found
		}
	}
	return nil
}

// disjoint looks among the classes that a term has for one that is disjoint with a class that row i gives it.
func (d *Desk) disjoint(i int32, has, gets ascent) *conflict {
	for _, class := range gets.terms {
		for _, otherID := range d.disjointWith(class) {
			if other, ok := d.terms.Held(d.ontology().Terms[otherID].IRI); ok && has.reaches(other) {
				return &conflict{
					reason: fmt.Sprintf("“%s” would be both “%s” and “%s”, which the ontology holds disjoint", d.label(has.terms[0]), d.label(other), d.label(class)),
					rows:   slices.Concat(has.rowsTo(other), gets.rowsTo(class), []int32{i}),
				}
			}
		}
	}
	return nil
}

func (d *Desk) disjointWith(class int32) []ontology.TermID {
	if ont := d.ontology(); ont != nil {
		if id, ok := ont.ByIRI(d.terms.List[class].IRI); ok {
			return ont.Terms[id].Disjoint
		}
	}
	return nil
}

// weakest gives the least probable of the rows that no curator has decided, or noRow.
func (d *Desk) weakest(rows []int32) int32 {
	weakest := int32(noRow)
	for _, i := range rows {
		if d.rows[i].verdict == undecided {
			weakest = max(weakest, i) // Rows are sorted best first.
		}
	}
	return weakest
}
