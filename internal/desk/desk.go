// Package desk lays a stored result out in memory for a curator: to filter, order, look at, decide and undo.
package desk

import (
	"context"
	"encoding/json"
	"strings"
	"sync"

	"espalier/internal/curate"
	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/guard"
	"espalier/internal/store"
)

// Desk shows the facts of a store with its decisions applied. Only one goroutine may use it at a time.
type Desk struct {
	store    *store.Store
	run      store.Run
	versions store.Versions
	// loadOntology reads the ontology when it is first needed.
	loadOntology  func() (*ontology.Ontology, error)
	ontologyNames func() []name
	// guard holds all the added facts. It may be nil, until a decision needs it.
	guard *guard.Guard

	terms      *curate.Terms
	overlay    *curate.Overlay
	predicates numbering[predicate]
	rules      []fact.Rule
	ruleSets   [][]string

	// These are indexed by row: a fact's rank less one.
	ids            []string
	proposed, rows []row
	mentions       []int32

	// overruled holds Reason.Overruled for the few rows that have it.
	overruled map[int32]*fact.Correction

	rowOf  map[string]int32
	orders map[Order][]int32
	hierarchy
}

// Open loads the last finished run of a store.
func Open(ctx context.Context, st *store.Store) (*Desk, error) {
	d := &Desk{store: st, orders: map[Order][]int32{}, hierarchy: hierarchy{ownChildren: map[int32][]int32{}}}
	var decisions []fact.Decision
	var ruleSets numbering[string]
	err := st.Scan(ctx, func(outline store.Outline) {
		d.begin(outline)
		decisions = outline.Decisions
	}, func(head *store.Head) {
		f := fact.Fact{
			Kind: head.Kind, Predicate: head.Predicate, Status: head.Status,
			SubjectIRI: head.SubjectIRI, PredicateIRI: head.PredicateIRI, ObjectIRI: head.ObjectIRI,
		}
		r := row{rules: ruleSets.index(head.Rules), probability: float32(head.Probability), barred: head.Barred}
		d.pack(&f, &r)
		d.terms.Detach(&f)
		if head.Forced {
			r.status = candidate // Its decision adds it again, as long as it stands.
		}
		if head.Overruled != nil {
			d.overruled[int32(len(d.ids))] = head.Overruled
		}
		d.rowOf[head.ID] = int32(len(d.ids))
		d.ids, d.proposed, d.mentions = append(d.ids, head.ID), append(d.proposed, r), append(d.mentions, int32(head.Mentions))
	})
	if err != nil {
		return nil, err
	}
	d.ruleSets = make([][]string, len(ruleSets.list))
	for i, list := range ruleSets.list {
		if list == "" {
			continue
		}
		if err := json.Unmarshal([]byte(list), &d.ruleSets[i]); err != nil {
			return nil, err
		}
	}
	d.layOut(decisions)
	return d, nil
}

func (d *Desk) begin(outline store.Outline) {
	run := outline.Run
	d.run, d.versions, d.rules = run, outline.Versions, outline.Rules
	load := sync.OnceValues(func() (*ontology.Ontology, error) { return curate.LoadOntology(run) })
	ont := func() *ontology.Ontology {
		loaded, _ := load() // OntologyProblem reports the error.
		return loaded
	}
	d.loadOntology, d.ontologyNames = load, sync.OnceValue(func() []name { return namesOf(ont()) })
	d.terms = curate.NewTerms(outline.Terms, ont)
	d.ids, d.proposed, d.mentions = make([]string, 0, outline.Facts), make([]row, 0, outline.Facts), make([]int32, 0, outline.Facts)
	d.rowOf, d.overruled = make(map[string]int32, outline.Facts), map[int32]*fact.Correction{}
}

// layOut builds the hierarchy from the facts as proposed, and then applies the decisions.
func (d *Desk) layOut(decisions []fact.Decision) {
	d.overlay = curate.NewOverlay(d.terms, decisions, func(id string) string {
		if i, ok := d.rowOf[id]; ok {
			return d.terms.List[d.proposed[i].subject].IRI
		}
		return ""
	})
	d.indexNewTerms()
	edited := make([]bool, len(d.terms.List))
	for _, iri := range d.overlay.Edited() {
		term := d.terms.Index(iri)
		edited[term] = true
		d.renewLabel(term)
	}
	d.rows = append([]row(nil), d.proposed...)
	for i := range int32(len(d.rows)) {
		r := d.rows[i]
		if r.links() {
			d.link(i)
		}
		if r.status == rejected || edited[r.subject] || edited[r.object] || len(decisions) > 0 && d.overlay.Decision(d.ids[i]).Verdict != "" {
			d.renew(i)
		}
	}
}

// Refresh takes in what other commands have done to the store since the desk last looked.
func (d *Desk) Refresh(ctx context.Context) error {
	versions, err := d.store.Versions()
	if err != nil || versions == d.versions {
		return err
	}
	if versions.Result != d.versions.Result {
		fresh, err := Open(ctx, d.store)
		if err == nil {
			*d = *fresh
		}
		return err
	}
	decisions, err := d.store.Decisions()
	if err != nil {
		return err
	}
	d.versions = versions
	clear(d.linking)
	clear(d.gained)
	d.named, d.guard, d.childrenListed = nil, nil, false
	for _, iri := range d.overlay.Edited() {
		term := d.terms.Index(iri)
		d.lower[term] = strings.ToLower(d.terms.List[term].Label)
	}
	d.layOut(decisions)
	return nil
}

// Run describes the run that the desk shows.
func (d *Desk) Run() store.Run { return d.run }

// Size counts the facts.
func (d *Desk) Size() int { return len(d.rows) }

// Versions says which state of the store the desk shows.
func (d *Desk) Versions() store.Versions { return d.versions }

// OntologyProblem says why the run's ontology cannot be read now. Without it, corrections can name only the result's terms.
func (d *Desk) OntologyProblem() error {
	_, err := d.loadOntology()
	return err
}

func (d *Desk) ontology() *ontology.Ontology {
	ont, _ := d.loadOntology() // OntologyProblem reports the error.
	return ont
}
