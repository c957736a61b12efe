// Package worklist lays a stored result out in memory for a curator: to filter, order, look at, decide and undo.
package worklist

import (
	"context"
	"slices"
	"strings"
	"sync"

	"espalier/internal/base/intern"
	"espalier/internal/curate"
	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/reasoner"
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
	guard      *reasoner.Guard
	unfinished unfinishedGuard

	terms      *curate.Terms
	overlay    *curate.Overlay
	predicates numbering[predicate]
	rules      []fact.Rule
	ruleSets   [][]string
	// ruleLists numbers the same sets, as the store joins them.
	ruleLists intern.Table

	// These are indexed by row: a fact's rank less one.
	ids            []string
	proposed, rows []row
	mentions       []int32

	// overruled holds Reason.Overruled for the few rows that have it.
	overruled map[int32]*fact.Correction

	idTable intern.Table
	idRows  intern.Map[int32]
	orders  map[Order][]int32
	hierarchy
}

// Open loads the last finished run of a store.
func Open(ctx context.Context, st *store.Store) (*Desk, error) {
	d := &Desk{store: st, orders: map[Order][]int32{}, hierarchy: hierarchy{ownChildren: map[int32][]int32{}}}
	var decisions []fact.Decision
	err := st.Scan(ctx, func(outline store.Outline) {
		d.begin(outline)
		decisions = outline.Decisions
	}, d.takeIn)
	if err != nil {
		return nil, err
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
	d.overruled = map[int32]*fact.Correction{}
}

// takeIn adds the next fact as a row.
func (d *Desk) takeIn(head *store.Head) {
	term := func(ref store.TermRef) int32 {
		if ref.IRI != "" {
			return d.terms.Index(ref.IRI)
		}
		return ref.Index
	}
	r := row{
		subject: term(head.Subject), object: term(head.Object), rules: int32(d.ruleLists.Add(head.Rules)), probability: head.Probability,
		kind: kind(slices.Index(kinds[:], head.Kind)), status: status(slices.Index(statuses[:], head.Status)), barred: head.Barred,
	}
	var met bool
	if r.predicate, met = d.predicates.indexes[predicate{head.Predicate, head.PredicateIRI}]; !met {
		r.predicate = d.predicates.index(predicate{strings.Clone(head.Predicate), strings.Clone(head.PredicateIRI)})
	}
	if int(r.rules) == len(d.ruleSets) {
		d.ruleSets = append(d.ruleSets, strings.FieldsFunc(strings.Clone(head.Rules), func(r rune) bool { return r == '\n' }))
	}
	if r.links() {
		d.terms.DetachFrom(r.subject, d.terms.List[r.object].IRI)
	}
	if head.Forced {
		r.status = candidate // Its decision adds it again, as long as it stands.
	}
	i, id := int32(len(d.ids)), d.idTable.Add(head.ID)
	if head.Overruled != nil {
		d.overruled[i] = head.Overruled
	}
	d.idRows.Set(id, i)
	d.ids, d.proposed, d.mentions = append(d.ids, d.idTable.Text(id)), append(d.proposed, r), append(d.mentions, head.Mentions)
}

// rowOf finds the row of a fact's id.
func (d *Desk) rowOf(id string) (int32, bool) {
	number, found := d.idTable.Find(id)
	if !found {
		return 0, false
	}
	return d.idRows.Get(number)
}

// layOut builds the hierarchy from the facts as proposed, and then applies the decisions.
func (d *Desk) layOut(decisions []fact.Decision) {
	d.overlay = curate.NewOverlay(d.terms, decisions, func(id string) string {
		if i, ok := d.rowOf(id); ok {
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
	d.named, d.guard, d.unfinished, d.childrenListed = nil, nil, unfinishedGuard{}, false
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
