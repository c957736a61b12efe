package worklist

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"espalier/internal/base/fault"
	"espalier/internal/fact"
	"espalier/internal/ontology"
)

const maxLabel = 300

// Refusal is a decision that makes no sense, or that contradicts the ontology or an earlier decision.
type Refusal string

func (r Refusal) Error() string { return string(r) }

func refuse(format string, args ...any) error { return Refusal(fmt.Sprintf(format, args...)) }

// resolve checks that a correction suits fact i, and turns the labels and CURIEs in it into IRIs.
func (d *Desk) resolve(i int32, c fact.Correction) (fact.Correction, error) {
	isRelation := d.proposed[i].kind == relation
	c.Label = strings.Join(strings.Fields(c.Label), " ")
	switch {
	case utf8.RuneCountInString(c.Label) > maxLabel:
		return c, refuse("a name may have at most %d characters", maxLabel)
	case c.Kind != "" && c.Kind != fact.Instance && c.Kind != fact.Subclass:
		return c, refuse("%.60q is no kind to switch to; write instance or subclass", c.Kind)
	case c.Parent != "" && isRelation:
		return c, refuse("%s is a relation, so it has no parent to change", d.statement(i))
	case c.Property != "" && !isRelation:
		return c, refuse("%s is no relation, so it cannot map to a property", d.statement(i))
	}
	var err error
	if c.MergeTo, err = d.resolveTerm(c.MergeTo); err != nil {
		return c, err
	}
	if c.Parent, err = d.resolveTerm(c.Parent); err != nil {
		return c, err
	}
	c.Property, err = d.resolveProperty(c.Property)
	return c, err
}

// checkEdit refuses a change to the subject of fact i that the term does not allow.
func (d *Desk) checkEdit(i int32, c fact.Correction) error {
	term := d.rows[i].subject
	subject := d.node(term)
	switch {
	case (c.Label != "" || c.Kind != "") && !subject.New:
		return refuse("“%s” is the ontology's own term, and only a new term can be renamed or switched", subject.Label)
	case (c.Label != "" || c.Kind != "") && term != d.proposed[i].subject:
		return refuse("this term was merged with “%s”; change that one instead", subject.Label)
	case c.Parent != "" && d.overlay.Term(c.Parent).IRI == subject.IRI:
		return refuse("“%s” would lie below itself", subject.Label)
	case c.MergeTo != "" && d.overlay.Term(c.MergeTo).IRI == subject.IRI:
		return refuse("“%s” cannot merge with itself", subject.Label)
	case d.gained[term] > 0 && subject.New && (c.Kind == fact.Instance || c.MergeTo != "" && d.isIndividual(c.MergeTo)):
		return refuse("“%s” has terms below it, so it cannot be an individual; move or reject them first", subject.Label)
	}
	if c.Label != "" {
		if others := slices.DeleteFunc(d.labelled(c.Label), func(iri string) bool { return iri == subject.IRI }); len(others) > 0 {
			return refuse("there is a term “%s” already; merge with it instead", d.overlay.Term(others[0]).Label)
		}
	}
	return nil
}

func (d *Desk) resolveTerm(name string) (string, error) {
	if name == "" {
		return "", nil
	}
	if term, ok := d.find(name); ok {
		return d.terms.List[term].IRI, nil
	}
	switch iris := d.labelled(name); len(iris) {
	case 0:
		return "", refuse("no term is called %.200q; %s", name, cmp.Or(fault.DidYouMean(name, slices.Values(d.lower)), "give its label, CURIE or IRI"))
	case 1:
		return iris[0], nil
	default:
		return "", refuse("%d terms are called %q; give one of their IRIs: %s", len(iris), name, strings.Join(iris[:min(len(iris), 10)], ", "))
	}
}

func (d *Desk) resolveProperty(name string) (string, error) {
	if name == "" {
		return "", nil
	}
	if ont := d.ontology(); ont != nil {
		if id, ok := ont.PropertyByIRI(name); ok && mappable(ont.Properties[id]) {
			return ont.Properties[id].IRI, nil
		}
		for _, property := range ont.Properties {
			if mappable(property) && strings.EqualFold(property.Label, name) {
				return property.IRI, nil
			}
		}
	}
	return "", refuse("the ontology has no property %.200q between terms; give its label, CURIE or IRI", name)
}

func mappable(property ontology.Property) bool {
	return !property.Obsolete && property.Kind != ontology.DataProperty
}
