package worklist

import (
	"slices"

	"espalier/internal/fact"
)

// row is a fact without its strings, so that a filter passes over a million in milliseconds.
type row struct {
	subject, object int32 // in Desk.terms
	predicate       int32 // in Desk.predicates
	rules           int32 // in Desk.ruleSets
	probability     float32
	kind            kind
	status          status
	verdict         verdict
	barred          bool
}

type (
	kind    uint8
	status  uint8
	verdict uint8
)

// These index the arrays below.
const (
	relation kind = 2

	added     status = 0
	known     status = 1
	candidate status = 2
	rejected  status = 3

	undecided verdict = 0
	accept    verdict = 1
	reject    verdict = 2
)

var (
	kinds    = [...]fact.Kind{fact.Instance, fact.Subclass, fact.Relation}
	statuses = fact.Statuses
	verdicts = [...]fact.Verdict{"", fact.Accept, fact.Reject}
)

// links says whether the row puts its subject under its object.
func (r *row) links() bool { return r.kind != relation && r.status == added }

// open says whether the row waits for a curator.
func (r *row) open() bool { return r.verdict == undecided && r.status != known }

type predicate struct{ label, iri string }

// numbering gives each distinct value an index.
type numbering[T comparable] struct {
	list    []T
	indexes map[T]int32
}

func (n *numbering[T]) index(value T) int32 {
	i, ok := n.indexes[value]
	if !ok {
		if n.indexes == nil {
			n.indexes = map[T]int32{}
		}
		i = int32(len(n.list))
		n.list, n.indexes[value] = append(n.list, value), i
	}
	return i
}

// pack sets those parts of a row that a decision can change.
func (d *Desk) pack(f *fact.Fact, r *row) {
	r.subject, r.object = d.terms.Index(f.SubjectIRI), d.terms.Index(f.ObjectIRI)
	r.predicate = d.predicates.index(predicate{f.Predicate, f.PredicateIRI})
	r.kind, r.status = kind(slices.Index(kinds[:], f.Kind)), status(slices.Index(statuses[:], f.Status))
}

// unpack gives fact i as it was proposed, without evidence or reason.
func (d *Desk) unpack(i int32) fact.Fact {
	r := &d.proposed[i]
	subject, object, predicate := &d.terms.List[r.subject], &d.terms.List[r.object], d.predicates.list[r.predicate]
	return fact.Fact{
		ID: d.ids[i], Kind: kinds[r.kind], Status: statuses[r.status], Reason: fact.Reason{Overruled: d.overruled[i]},
		Subject: subject.Label, Predicate: predicate.label, Object: object.Label,
		SubjectIRI: subject.IRI, PredicateIRI: predicate.iri, ObjectIRI: object.IRI,
	}
}

// renew brings row i and the hierarchy into line with the decisions.
func (d *Desk) renew(i int32) {
	f := d.unpack(i)
	d.overlay.Apply(&f)
	r := d.proposed[i]
	d.pack(&f, &r)
	r.verdict = verdict(slices.Index(verdicts[:], d.overlay.Decision(f.ID).Verdict))
	d.indexNewTerms()

	old := d.rows[i]
	d.rows[i] = r
	if r.subject != old.subject {
		d.noteName(r.subject, i)
	}
	if r.object != old.object {
		d.noteName(r.object, i)
	}
	if old.links() == r.links() && old.subject == r.subject && old.object == r.object {
		return
	}
	if old.links() {
		d.unlink(i, old)
	}
	if r.links() {
		d.link(i)
	}
}

// Item is a fact as a list shows it.
type Item struct {
	ID          string       `json:"id"`
	Kind        fact.Kind    `json:"kind"`
	Subject     string       `json:"subject"`
	Predicate   string       `json:"predicate"`
	Object      string       `json:"object"`
	Link        string       `json:"link"`
	Probability float32      `json:"probability"`
	Status      fact.Status  `json:"status"`
	Verdict     fact.Verdict `json:"verdict"`
	Mentions    int32        `json:"mentions"`
}

func (d *Desk) item(i int32) Item {
	r := &d.rows[i]
	predicate, object := d.predicates.list[r.predicate].label, d.label(r.object)
	return Item{
		ID: d.ids[i], Kind: kinds[r.kind], Subject: d.label(r.subject), Predicate: predicate, Object: object, Link: fact.Link(predicate, object),
		Probability: r.probability, Status: statuses[r.status], Verdict: verdicts[r.verdict], Mentions: d.mentions[i],
	}
}

// Items gives the facts of these ids as they stand now, leaving out those that are gone.
func (d *Desk) Items(ids []string) []Item {
	items := []Item{}
	for _, id := range ids {
		if i, ok := d.rowOf(id); ok {
			items = append(items, d.item(i))
		}
	}
	return items
}

func (d *Desk) label(term int32) string { return d.overlay.Term(d.terms.List[term].IRI).Label }

// statement gives fact i in quotes, for a message.
func (d *Desk) statement(i int32) string {
	item := d.item(i)
	return "“" + fact.Statement(item.Subject, item.Predicate, item.Object) + "”"
}
