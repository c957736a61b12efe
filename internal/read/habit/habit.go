// Package habit tells how an ontology's editors use its properties, and so which relations they would merge.
package habit

import (
	"slices"

	"espalier/internal/ontology"
)

const (
	// settled is the number of relations between classes from which an ontology has shown which properties it wants for them.
	settled = 20
	// terminology is the number of classes from which an ontology is one of terms, unless its properties say otherwise.
	terminology = 200
)

// Habits is read-only.
type Habits struct {
	ontology *ontology.Ontology
	// ofClasses holds each property's uses with a class as the subject, and ofIndividuals the others.
	ofClasses, ofIndividuals [][]ontology.Assertion

	classes, individuals, classUses int
	// isSchema is true of a vocabulary for records, such as schema.org: it has about as many properties as classes, and values among them.
	isSchema bool
}

// Of surveys an ontology.
func Of(ont *ontology.Ontology) *Habits {
	h := &Habits{ontology: ont}
	h.ofClasses, h.ofIndividuals = make([][]ontology.Assertion, len(ont.Properties)), make([][]ontology.Assertion, len(ont.Properties))
	if len(ont.Properties) == 0 {
		return h
	}
	counts := ont.Count()
	hasValues := slices.ContainsFunc(ont.Properties, func(p ontology.Property) bool { return p.Kind == ontology.DataProperty })
	h.classes, h.individuals = counts.Classes, counts.Individuals
	h.isSchema = hasValues && 2*counts.Properties >= counts.Classes
	for _, a := range ont.Assertions {
		if ont.Terms[a.Subject].Individual {
			h.ofIndividuals[a.Property] = append(h.ofIndividuals[a.Property], a)
		} else if ont.Properties[a.Property].Kind == ontology.ObjectProperty {
			h.ofClasses[a.Property] = append(h.ofClasses[a.Property], a)
			h.classUses++
		}
	}
	return h
}

// Fills reports whether a property is one to give to named things.
func (h *Habits) Fills(id ontology.PropertyID) bool {
	p := &h.ontology.Properties[id]
	switch {
	case p.Obsolete || p.Kind == ontology.AnnotationProperty:
		return false
	case len(h.ofIndividuals[id]) > 0 || h.IsForThings():
		return true
	}
	return h.individuals > 0 && !h.IsSettled() && (p.Kind == ontology.DataProperty || len(p.Domain)+len(p.Range) > 0)
}

// Relates reports whether a property is one to put between classes.
func (h *Habits) Relates(id ontology.PropertyID) bool {
	p := &h.ontology.Properties[id]
	isUndecided := !h.IsSettled() && !h.isSchema
	return !p.Obsolete && p.Kind == ontology.ObjectProperty && (len(h.ofClasses[id]) > 0 || isUndecided)
}

// IsSettled reports whether the ontology has shown how it relates classes.
func (h *Habits) IsSettled() bool { return h.classUses >= settled }

// Precedents gives the relations that a new one must be like. A young ontology asks for none.
func (h *Habits) Precedents(id ontology.PropertyID) []ontology.Assertion {
	if !h.IsSettled() {
		return nil
	}
	return slices.Concat(h.ofClasses[id], h.ofIndividuals[id])
}

// IsForThings reports whether the ontology is a schema or a small one, in which any property may be given to a new named thing.
func (h *Habits) IsForThings() bool { return h.isSchema || h.classes < terminology }

// Wanted gives the properties that are for named things or for classes.
func (h *Habits) Wanted() []ontology.PropertyID {
	var wanted []ontology.PropertyID
	for i := range h.ontology.Properties {
		if id := ontology.PropertyID(i); h.Fills(id) || h.Relates(id) {
			wanted = append(wanted, id)
		}
	}
	return wanted
}
