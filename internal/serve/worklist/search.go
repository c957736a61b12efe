package worklist

import (
	"cmp"
	"slices"
	"strings"

	"espalier/internal/ontology"
)

const maxChoices = 12

// Choice is a term or property that a correction can name.
type Choice struct {
	IRI   string `json:"iri"`
	Label string `json:"label"`
	New   bool   `json:"new"`
	// Hint tells it from others of the same name.
	Hint string `json:"hint"`
}

// name is a label or synonym in lower case.
type name struct {
	text, iri string
	synonym   bool
	// unplaced is true of a new term that no added fact gives a parent.
	unplaced bool
}

func namesOf(ont *ontology.Ontology) (names []name) {
	if ont == nil {
		return nil
	}
	for _, term := range ont.Terms {
		if term.Obsolete {
			continue
		}
		names = append(names, name{text: strings.ToLower(term.Label), iri: term.IRI})
		for _, synonym := range term.Synonyms {
			names = append(names, name{text: strings.ToLower(synonym.Text), iri: term.IRI, synonym: true})
		}
	}
	return names
}

// eachName visits the names in the result and the ontology that pass a test.
func (d *Desk) eachName(passes func(text string) bool, visit func(name)) {
	for term, text := range d.lower {
		if passes(text) {
			t := &d.terms.List[term]
			visit(name{text: text, iri: t.IRI, unplaced: t.New && len(d.linking[term]) == 0})
		}
	}
	for _, n := range d.ontologyNames() {
		if passes(n.text) {
			visit(n)
		}
	}
}

// labelled lists the IRIs of the terms that have a label.
func (d *Desk) labelled(label string) (iris []string) {
	label = strings.ToLower(label)
	d.eachName(func(text string) bool { return text == label }, func(n name) {
		if !n.synonym && !slices.Contains(iris, n.iri) {
			iris = append(iris, n.iri)
		}
	})
	return iris
}

// SearchTerms lists the terms whose names hold a text, the closest first. With no text, it lists the terms around near.
func (d *Desk) SearchTerms(text, near string) []Choice {
	var iris []string
	if term, ok := d.terms.Held(near); ok && strings.TrimSpace(text) == "" {
		for _, above := range d.parents(term) {
			iris = append(iris, above.IRI)
		}
		for _, below := range d.Branch(near, maxChoices).Nodes {
			if !below.Individual {
				iris = append(iris, below.IRI)
			}
		}
	} else if term, ok := d.find(strings.TrimSpace(text)); ok {
		iris = []string{d.terms.List[term].IRI}
	} else {
		iris = d.closest(strings.ToLower(strings.Join(strings.Fields(text), " ")))
	}
	choices := []Choice{}
	for _, iri := range iris[:min(len(iris), maxChoices)] {
		choices = append(choices, d.choice(iri))
	}
	return choices
}

func (d *Desk) closest(text string) (iris []string) {
	type match struct {
		distance int
		name
	}
	// A term may match by several names.
	matches := newBest(4*maxChoices, func(a, b match) int {
		if a.distance != b.distance {
			return a.distance - b.distance
		}
		return cmp.Or(strings.Compare(a.text, b.text), strings.Compare(a.iri, b.iri))
	})
	d.eachName(func(name string) bool { return name != "" && strings.Contains(name, text) }, func(n name) {
		distance := 2 * (len(n.text) - len(text))
		if at := strings.Index(n.text, text); at > 0 && n.text[at-1] != ' ' {
			distance += 100
		}
		if n.synonym {
			distance++
		}
		if n.unplaced {
			distance += 40
		}
		matches.offer(match{distance, n})
	})
	for _, m := range matches.items {
		if !slices.Contains(iris, m.iri) {
			iris = append(iris, m.iri)
		}
	}
	return iris
}

// choice describes a term without taking it in from the ontology, as looking must not add to the tree.
func (d *Desk) choice(iri string) Choice {
	var choice Choice
	var parents []string
	if term, ok := d.terms.Held(iri); ok {
		node := d.node(term)
		choice = Choice{IRI: node.IRI, Label: node.Label, New: node.New}
		for _, parent := range d.parents(term) {
			parents = append(parents, parent.Label)
		}
	} else if id, ok := d.ontology().ByIRI(iri); ok {
		all := d.ontology().Terms
		choice = Choice{IRI: iri, Label: all[id].Label}
		for _, parent := range all[id].Parents {
			parents = append(parents, all[parent].Label)
		}
	}
	if len(parents) > 0 {
		choice.Hint = "under " + strings.Join(parents, ", ")
	}
	return choice
}

// SearchProperties lists the ontology's properties between terms whose names hold a text.
func (d *Desk) SearchProperties(text string) []Choice {
	choices := []Choice{}
	ont := d.ontology()
	if ont == nil {
		return choices
	}
	text = strings.ToLower(strings.TrimSpace(text))
	first := newBest(4*maxChoices, func(a, b ontology.Property) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), strings.Compare(a.Label, b.Label))
	})
	for _, property := range ont.Properties {
		names := property.Label + "\n" + strings.Join(property.Synonyms, "\n")
		if mappable(property) && strings.Contains(strings.ToLower(names), text) {
			first.offer(property)
		}
	}
	for _, property := range first.items {
		choices = append(choices, Choice{IRI: property.IRI, Label: property.Label, Hint: property.IRI})
	}
	return choices
}
