package worklist

import (
	"cmp"
	"slices"
	"strings"

	"espalier/internal/curate"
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

// SearchTerms lists the terms whose names hold a text, the closest first. With no text, it lists the terms around near.
func (d *Display) SearchTerms(text, near string) []Choice {
	var terms []curate.Node
	text = strings.Join(strings.Fields(text), " ")
	if term, ok := d.ByIRI(near); ok && text == "" {
		terms = d.AppendParents(nil, term)
		for _, below := range d.bestOf(d.children(term, false), maxChoices) {
			if !d.Individual(below) {
				terms = append(terms, below)
			}
		}
	} else if term, ok := d.ByIRI(text); ok {
		terms = []curate.Node{term}
	} else {
		terms = d.closest(fold(text))
	}
	choices := []Choice{}
	for _, term := range terms[:min(len(terms), maxChoices)] {
		choices = append(choices, d.choice(term))
	}
	return choices
}

func (d *Display) closest(text string) (terms []curate.Node) {
	type match struct {
		distance int
		name     string
		term     curate.Node
	}
	// A term may match by several names.
	matches := newBest(4*maxChoices, func(a, b match) int {
		return cmp.Or(a.distance-b.distance, strings.Compare(a.name, b.name), int(a.term-b.term))
	})
	passes := holds(text)
	offer := func(name string, term curate.Node, distance int) {
		if name == "" || !passes(name) || !d.IsOffered(term) {
			return
		}
		// The very name comes first, whatever else speaks against it.
		if name != text {
			distance += 100 + 2*max(len(name)-len(text), 0)
		}
		if at := strings.Index(name, text); at > 0 && name[at-1] != ' ' {
			distance += 100
		}
		if d.IsNew(term) && len(d.AddedParents(term)) == 0 {
			distance += 40
		}
		matches.offer(match{distance, name, term})
	}
	for term, label := range d.foldedLabels() {
		offer(label, curate.Node(term), 0)
	}
	// A synonym yields to any label that is spelled just so: ontologies list causes and neighbours among them.
	const synonymDistance = 50
	for _, other := range d.names.synonyms {
		offer(other.folded, other.term, synonymDistance)
	}
	for _, m := range matches.items {
		if !slices.Contains(terms, m.term) {
			terms = append(terms, m.term)
		}
	}
	return terms
}

func (d *Display) choice(term curate.Node) Choice {
	choice := Choice{IRI: d.IRI(term), Label: d.Label(term), New: d.IsNew(term)}
	var parents []string
	for _, parent := range d.AppendParents(nil, term) {
		parents = append(parents, d.Label(parent))
	}
	if len(parents) > 0 {
		choice.Hint = "under " + strings.Join(parents, ", ")
	}
	return choice
}

// SearchProperties lists the ontology's properties between terms whose names hold a text.
func (d *Display) SearchProperties(text string) []Choice {
	text = fold(strings.TrimSpace(text))
	first := newBest(4*maxChoices, func(a, b ontology.Property) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), strings.Compare(a.Label, b.Label))
	})
	for _, property := range d.Ontology().Properties {
		names := property.Label + "\n" + strings.Join(property.Synonyms, "\n")
		if curate.IsMappable(&property) && strings.Contains(fold(names), text) {
			first.offer(property)
		}
	}
	choices := []Choice{}
	for _, property := range first.items {
		choices = append(choices, Choice{IRI: property.IRI, Label: property.Label, Hint: property.IRI})
	}
	return choices
}
