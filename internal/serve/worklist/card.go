package worklist

import (
	"slices"

	"espalier/internal/curate"
	"espalier/internal/fact"
	"espalier/internal/ontology"
)

// Limits on a card's lists.
const (
	maxParents  = 5
	maxSiblings = 10
	maxParts    = 8
)

// leastOffered is the least probability of another parent: one that would show as 0.00 is no suggestion.
const leastOffered = 0.005

// Card is a new term with all that a curator needs in order to judge it.
type Card struct {
	Synonyms []Part `json:"synonyms"`
	// Definitions holds the term's own first, if it has one.
	Definitions []Part `json:"definitions"`
	// Relations holds its values, and the relations from it and to it.
	Relations []Part `json:"relations"`
	Parent    Option `json:"parent"`
	// Parents are the next best, and Similar the existing terms most like it.
	Parents []Option `json:"parents"`
	Similar []Option `json:"similar"`
	// Siblings are the parent's other children, and Members the terms that are proposed below this one.
	Siblings Names `json:"siblings"`
	Members  Names `json:"members"`
	// Forms holds the names that were taken for this one thing.
	Forms []Form `json:"forms"`
}

// Part is a fact about a card's term. One with no id is a synonym that came with the term.
type Part struct {
	Item
	// Included says that accepting the card accepts it.
	Included bool `json:"included"`
}

// Option is a term that a curator may choose.
type Option struct {
	fact.Choice
	Definition string `json:"definition"`
}

// Names is the start of a list of terms.
type Names struct {
	First []string `json:"first"`
	More  int      `json:"more"`
}

// leads gives, by row, whether it stands for its new term: the is-a that was accepted, or else added, or else the best.
func (d *Display) leads() []bool {
	if len(d.isLead) == d.Size() && d.leadsAt == d.Versions() {
		return d.isLead
	}
	merit := func(i int32) (merit int) {
		// A term whose new parent was rejected is still to be judged, under its next best.
		if r := &d.Rows()[i]; r.Status == curate.Rejected && d.IsRejected(r.Object) {
			return -1
		}
		if d.Rows()[i].Verdict == curate.Accept {
			merit = 2
		}
		if d.Proposed()[i].Status == curate.Added {
			merit++
		}
		return merit
	}
	d.leadOf, d.isLead, d.leadsAt = blank(d.leadOf, d.Nodes()), blank(d.isLead, d.Size()), d.Versions()
	best := d.leadOf
	for term := range best {
		best[term] = curate.NoRow
	}
	rows, proposed := d.Rows(), d.Proposed()
	for at := range rows {
		if r := &rows[at]; !r.Places() || r.Status == curate.Gone {
			continue
		}
		i, term := int32(at), proposed[at].Subject
		if !d.IsNew(term) || best[term] != curate.NoRow && merit(i) <= merit(best[term]) {
			continue
		}
		if best[term] != curate.NoRow {
			d.isLead[best[term]] = false
		}
		best[term], d.isLead[i] = i, true
	}
	return d.isLead
}

// goesWith reports whether a fact goes with the card of one of its terms. A relation that waits for another term does not.
func (d *Display) goesWith(term curate.Node, r *curate.Row) bool {
	return !r.Places() && r.IsShown() && (r.Subject == term || d.IsPlaced(r.Subject)) && (r.Object == term || d.IsPlaced(r.Object))
}

// WithParts adds to the rows of some cards those of their synonyms, definitions, relations and values.
func (d *Display) WithParts(leads []int32) []int32 {
	rows, isChosen := slices.Clone(leads), make([]bool, d.Nodes())
	for _, lead := range leads {
		isChosen[d.Rows()[lead].Subject] = true
	}
	for i := range int32(d.Size()) {
		if r := &d.Rows()[i]; isChosen[r.Subject] && d.goesWith(r.Subject, r) || isChosen[r.Object] && d.goesWith(r.Object, r) {
			rows = append(rows, i)
		}
	}
	return rows
}

func (d *Display) card(lead int32, placing *fact.Placing) *Card {
	r := d.Rows()[lead]
	card := &Card{Parent: d.option(r.Object, float64(r.Probability))}
	for _, name := range d.Term(r.Subject).Synonyms {
		card.Synonyms = append(card.Synonyms, Part{Item{Object: name}, true})
	}
	addParent := func(parent curate.Node, probability float64) {
		isListed := slices.ContainsFunc(card.Parents, func(o Option) bool { return o.IRI == d.IRI(parent) })
		isOther := parent != r.Object && parent != r.Subject && !isListed
		if isOther && probability >= leastOffered && !d.IsRejected(parent) && len(card.Parents) < maxParents {
			card.Parents = append(card.Parents, d.option(parent, probability))
		}
	}
	addParent(d.Merged(d.Proposed()[lead].Object), float64(r.Probability))
	if placing != nil {
		for _, choice := range placing.Parents {
			if n, found := d.ByIRI(choice.IRI); found {
				addParent(n, choice.Probability)
			}
		}
		for _, choice := range placing.Similar[:min(len(placing.Similar), maxParents)] {
			if n, found := d.ByIRI(choice.IRI); found {
				card.Similar = append(card.Similar, d.option(n, choice.Probability))
			}
		}
	}
	members, inward := d.pointingAt(r.Subject)
	for _, i := range slices.Concat(d.About(r.Subject), inward) {
		switch other := &d.Rows()[i]; {
		case other.Status == curate.Gone || other.Status == curate.Known:
		case other.Places() && other.Status != curate.Rejected:
			addParent(other.Object, float64(other.Probability))
		case other.Kind == curate.Synonym:
			card.Synonyms = append(card.Synonyms, Part{d.item(i), d.goesWith(r.Subject, other)})
		case other.Kind == curate.Definition:
			card.Definitions = append(card.Definitions, Part{d.item(i), d.goesWith(r.Subject, other)})
		case !other.Places() && len(card.Relations) < maxParts:
			card.Relations = append(card.Relations, Part{d.item(i), d.goesWith(r.Subject, other)})
		}
	}
	if at := slices.IndexFunc(card.Definitions, func(p Part) bool { return p.Included }); at > 0 {
		card.Definitions[0], card.Definitions[at] = card.Definitions[at], card.Definitions[0]
	}
	own, added := d.Children(r.Object)
	isNoSibling := func(n curate.Node) bool { return n == r.Subject || !d.IsOffered(n) }
	card.Siblings = d.namesOf(slices.DeleteFunc(slices.Concat(own, added), isNoSibling))
	card.Members = d.namesOf(members)
	return card
}

// pointingAt gives the terms that are put under a new one, and the relations that others have to it.
func (d *Display) pointingAt(term curate.Node) (members []curate.Node, relations []int32) {
	rows := d.Rows()
	for i := range rows {
		switch r := &rows[i]; {
		case r.Object != term || r.Subject == term:
		case r.Places() && r.IsShown():
			members = append(members, r.Subject)
		case r.Kind == curate.Relation:
			relations = append(relations, int32(i))
		}
	}
	return members, relations
}

func (d *Display) option(term curate.Node, probability float64) Option {
	o := Option{Choice: fact.Choice{IRI: d.IRI(term), Label: d.Label(term), Probability: probability}}
	if d.IsTerm(term) {
		o.Definition = d.Ontology().Definition(ontology.TermID(term))
	}
	return o
}

func (d *Display) namesOf(terms []curate.Node) Names {
	names := Names{First: []string{}, More: max(len(terms)-maxSiblings, 0)}
	for _, term := range terms[:len(terms)-names.More] {
		names.First = append(names.First, d.Label(term))
	}
	return names
}
