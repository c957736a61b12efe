// Package curate is the grown ontology: the ontology, what a run proposed, and what a curator decided.
//
// It is worked out anew from those three after each step. The rules are few:
//
//   - What was accepted is in, even if the latest run lacks it, and holds the is-a facts that it stands on in the module.
//   - What was rejected is out, and so is an undecided fact that would say the same again. Rejecting adds nothing.
//   - A new term is only in the module with a way up to the ontology. Until then its facts wait, even accepted ones.
//   - Where facts conflict, an undecided one gives way, for as long as the conflict lasts.
package curate

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"espalier/internal/base/intern"
	"espalier/internal/fact"
	"espalier/internal/fact/mint"
	"espalier/internal/ontology"
	"espalier/internal/ontology/consistency"
	"espalier/internal/ontology/hierarchy"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/ontology/load"
	"espalier/internal/store"
)

// Grown is a working folder's grown ontology. Only one goroutine may use it at a time.
type Grown struct {
	// Hierarchy holds the ontology's links and those of the added facts. Others only read it.
	*hierarchy.Hierarchy
	store    *store.Store
	run      store.Run
	rules    []fact.Rule
	versions store.Versions
	// threshold is the curator's, or 0.
	threshold float64
	// problem says why the ontology could not be read. The terms of the result then stand in for it.
	problem error
	lexicon func() *lexicon.Lexicon
	stated  func() *consistency.Stated

	terms
	proposals
	// decided holds each row's decisions. There are several if its id has changed, and then the last counts.
	decided map[int32][]decision
	// isKept marks the rows whose facts the store keeps, and keptAsBefore holds the older ids under which it keeps some.
	isKept       map[int32]bool
	keptAsBefore map[string]bool
	// held marks the is-a rows that accepted facts stand on, and heldIDs is what the store has of that.
	held    map[int32]bool
	heldIDs map[string]bool

	settled
	synonymNames synonymNames
	constraints  constraints
	axioms       axioms
	// was holds the rows before the step that is under way. While isWas, the rows are those, and settling takes the spare.
	was, spare sheet
	isWas      bool
	nodeMarks  []bool
	minter     *mint.Minter
	naming     naming
	// iris holds the IRIs that differ from those that terms were proposed with, and spelled those of renamed terms.
	iris, spelled map[Node]string
	// lost holds the IRIs that accepted terms could not keep, and clashes tells of them.
	lost    []lostIRI
	clashes []string
}

// Open loads the last finished run of a store.
func Open(ctx context.Context, st *store.Store) (*Grown, error) {
	return open(ctx, st, func(run store.Run) (*ontology.Ontology, error) { return LoadOntology(st, run) })
}

func open(ctx context.Context, st *store.Store, loadOntology func(store.Run) (*ontology.Ontology, error)) (*Grown, error) {
	var g *Grown
	var curation store.Curation
	err := st.Scan(ctx, func(outline store.Outline) {
		ont, problem := loadOntology(outline.Run)
		g, curation = newGrown(st, outline, ont), outline.Curation
		g.problem = problem
	}, func(head *store.Head) { g.propose(head) })
	if err != nil {
		return nil, err
	}
	return g, g.lay(curation)
}

// over is Open for a result in memory. The ontology may be nil.
func over(st *store.Store, result *fact.Result, run store.Run, ont *ontology.Ontology, curation store.Curation) (*Grown, error) {
	g := newGrown(st, store.Outline{Run: run, Terms: result.Terms, Rules: result.Rules, Facts: len(result.Facts)}, ont)
	const batch = 1024
	headsOf := store.HeadsOver(result.Terms)
	for facts := range slices.Chunk(result.Facts, batch) {
		heads := headsOf(facts)
		for i := range heads {
			g.propose(&heads[i])
		}
	}
	return g, g.lay(curation)
}

func newGrown(st *store.Store, outline store.Outline, ont *ontology.Ontology) *Grown {
	ont = cmp.Or(ont, &ontology.Ontology{Prefixes: outline.Run.Header.Prefixes})
	h := hierarchy.New(ont)
	g := &Grown{
		Hierarchy: h, store: st, run: outline.Run, rules: outline.Rules,
		lexicon: sync.OnceValue(func() *lexicon.Lexicon { return lexicon.New(ont) }),
		stated:  sync.OnceValue(func() *consistency.Stated { return consistency.NewStated(h) }),
	}
	g.proposals = proposals{
		proposed: make([]Row, 0, outline.Facts), ids: make([]intern.ID, 0, outline.Facts), ranked: int32(outline.Facts),
		texts: map[int32]string{}, hadMembers: map[Node]bool{},
		absent: map[int32]*fact.Fact{}, predicateIndexes: map[[2]string]int32{},
	}
	g.takeTerms(outline.Terms)
	return g
}

// LoadOntology reads again the ontology that a run grew.
func LoadOntology(st *store.Store, run store.Run) (*ontology.Ontology, error) {
	if st.IsConfined() && len(run.Ontologies) > 0 {
		return st.Ontology()
	}
	ont, err := load.FilesOrWordNet(run.Ontologies)
	if err != nil {
		return nil, fmt.Errorf("cannot read the run's ontology (if it has moved, run 'espalier grow' again): %w", err)
	}
	return ont, nil
}

// lay lays a curation over the proposals, in place of any other.
func (g *Grown) lay(curation store.Curation) error {
	remembered, err := g.store.Minted()
	if err != nil {
		return err
	}
	var numbers mint.Range
	if g.run.IDRange != "" && len(g.Ontology().Terms) > 0 {
		numbers, _ = mint.ParseRange(g.run.IDRange, g.Ontology()) // The run has read it. With none, a term keeps its draft.
	}
	g.minter = mint.New(g.Ontology(), mint.Options{Range: numbers, Remembered: remembered})
	g.naming = naming{}
	if g.decided == nil {
		g.linkStrangers()
	}
	if err := g.takeKept(); err != nil {
		return err
	}
	g.versions, g.threshold, g.decided = curation.Versions, curation.Threshold, make(map[int32][]decision, len(curation.Decisions))
	for _, d := range curation.Decisions {
		g.set(d)
	}
	g.heldIDs = curation.Held
	g.resume()
	return nil
}

// resume settles the rows after the store's decisions have been taken in.
func (g *Grown) resume() {
	g.held = map[int32]bool{}
	for id, isHeld := range g.heldIDs {
		if i, found := g.RowOf(id); found && isHeld {
			g.held[i] = true
		}
	}
	g.settle()
	g.hold()
	g.name()
}

// Refresh takes in what other commands have done to the store since, and reports whether a run was among it.
func (g *Grown) Refresh(ctx context.Context) (newRun bool, err error) {
	versions, err := g.store.Versions()
	if err != nil || versions == g.versions {
		return false, err
	}
	curation, err := g.store.Curation(ctx)
	if err != nil {
		return false, err
	}
	if curation.Versions.Result == g.versions.Result {
		return false, g.lay(curation)
	}
	fresh, err := Open(ctx, g.store)
	if err != nil {
		return false, err
	}
	*g = *fresh
	g.constraints, g.axioms = constraints{}, axioms{} // They would ask the copy for labels.
	return true, nil
}

// Run describes the run whose proposals these are.
func (g *Grown) Run() store.Run { return g.run }

// Rules gives the rules that judged the run's candidates.
func (g *Grown) Rules() []fact.Rule { return g.rules }

// Versions says which state of the store this is.
func (g *Grown) Versions() store.Versions { return g.versions }

// Threshold gives the probability from which an undecided fact is added.
func (g *Grown) Threshold() float64 { return cmp.Or(g.threshold, g.run.Threshold) }

// OntologyProblem says why the run's ontology cannot be read now. Without it, decisions are not held against its axioms.
func (g *Grown) OntologyProblem() error { return g.problem }
