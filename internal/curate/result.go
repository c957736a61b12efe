package curate

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/store"
)

// Load gives the last finished run of a store, and its result with the decisions applied.
func Load(ctx context.Context, st *store.Store) (*fact.Result, store.Run, error) {
	result, run, err := st.Result(ctx)
	if err != nil {
		return nil, run, err
	}
	curation, err := st.Curation(ctx)
	if err != nil {
		return nil, run, err
	}
	_, err = Apply(st, result, run, nil, curation)
	return result, run, err
}

// ModuleIDs gives the ids of the facts that the module holds, if a run has finished. The ontology stands in for that run's.
func ModuleIDs(ctx context.Context, st *store.Store, ont *ontology.Ontology) (ids []string, err error) {
	if curation, err := st.Curation(ctx); err != nil {
		return nil, err
	} else if !Changes(curation) {
		return st.AddedIDs()
	}
	g, err := open(ctx, st, func(store.Run) (*ontology.Ontology, error) { return ont, nil })
	if err != nil {
		return nil, err
	}
	for i := range int32(len(g.rows)) {
		if g.rows[i].Status == Added {
			ids = append(ids, g.ID(i))
		}
	}
	return ids, nil
}

// Applied is what laying decisions over a result has to tell.
type Applied struct {
	// Notes are for the curator: of accepted facts that are not in the module, or that the run did not propose.
	Notes []string
	// Needs is to be kept by whoever writes the module.
	Needs store.Needs
}

// Changes is false if a curation leaves every result as it is.
func Changes(curation store.Curation) bool {
	return len(curation.Decisions) > 0 || curation.Threshold != 0
}

// Apply changes a run's result in place into the grown ontology. It reads the ontology if that is nil and is needed.
func Apply(st *store.Store, result *fact.Result, run store.Run, ont *ontology.Ontology, curation store.Curation) (Applied, error) {
	if !Changes(curation) {
		return Applied{}, nil
	}
	var problem error
	if ont == nil {
		ont, problem = LoadOntology(st, run)
	}
	if problem != nil && slices.ContainsFunc(curation.Decisions, func(d fact.Decision) bool { return d.Correction != fact.Correction{} }) {
		return Applied{}, problem
	}
	g, err := over(st, result, run, ont, curation)
	if err != nil {
		return Applied{}, err
	}
	fromResult := func(rows []int32) (facts []fact.Fact, _ error) {
		for _, i := range rows {
			facts = append(facts, result.Whole(&result.Facts[i]))
		}
		return facts, result.Err()
	}
	needs, unkept := g.needs(slices.Collect(maps.Keys(g.decided)))
	applied := Applied{Notes: g.notes(), Needs: needs}
	if applied.Needs.Kept, err = g.kept(unkept, fromResult); err != nil {
		return Applied{}, err
	}
	return applied, g.rewrite(result, fromResult)
}

// ErrReplaced says that a run has ended since the last Refresh. Nothing was recorded.
const ErrReplaced = Refusal("a run has just replaced the facts; try again")

// source gives the whole facts of some of the run's rows.
type source func(rows []int32) ([]fact.Fact, error)

func (g *Grown) fromStore(rows []int32) ([]fact.Fact, error) {
	ranks := make([]int32, len(rows))
	for at, i := range rows {
		ranks[at] = i + 1
	}
	facts, err := g.store.FactsAt(ranks)
	if err == nil && !slices.EqualFunc(facts, rows, func(f fact.Fact, i int32) bool { return f.ID == g.ID(i) }) {
		err = ErrReplaced
	}
	return facts, err
}

// whole gives the facts of some rows as they were proposed, with their evidence.
func (g *Grown) whole(rows []int32, from source) ([]fact.Fact, error) {
	ranked, err := from(slices.DeleteFunc(slices.Clone(rows), func(i int32) bool { return i >= g.ranked }))
	if err != nil {
		return nil, err
	}
	facts := make([]fact.Fact, len(rows))
	for at, i := range rows {
		if i < g.ranked {
			facts[at], ranked = ranked[0], ranked[1:]
			continue
		}
		f, r := &facts[at], &g.proposed[i]
		*f = *g.absent[i]
		f.Evidence = append([]fact.Evidence{}, f.Evidence...)
		f.Subject, f.Predicate = g.proposedTerm(r.Subject).Label, g.predicates[r.Predicate].Label
		if !r.HasText() {
			f.Object = g.proposedTerm(r.Object).Label
		}
		// A merged name is borne out by the sentences of the fact that was merged.
		if merger, found := g.mergedNames[i]; found && merger != i && len(f.Evidence) == 0 {
			if _, isName := g.mergedNames[merger]; !isName {
				said, err := g.whole([]int32{merger}, from)
				if err != nil {
					return nil, err
				}
				f.Evidence, f.Mentions, f.Inferred = said[0].Evidence, said[0].Mentions, true
			}
		}
	}
	return facts, nil
}

// Facts loads the facts of some rows, as they stand and as they were proposed.
func (g *Grown) Facts(rows ...int32) (decided, proposed []fact.Fact, err error) {
	if proposed, err = g.whole(rows, g.fromStore); err != nil {
		return nil, nil, err
	}
	decided = slices.Clone(proposed)
	for at, i := range rows {
		g.decide(i, &decided[at], map[Node][]string{})
	}
	return decided, proposed, nil
}

func (g *Grown) rewrite(result *fact.Result, from source) error {
	var absent []int32
	for i := g.ranked; int(i) < len(g.rows); i++ {
		if g.rows[i].Status != Gone {
			absent = append(absent, i)
		}
	}
	slices.SortFunc(absent, func(a, b int32) int { return strings.Compare(g.ID(a), g.ID(b)) })
	more, err := g.whole(absent, from)
	if err != nil {
		return err
	}
	ancestors := map[Node][]string{}
	for i := range result.Facts {
		g.decide(int32(i), &result.Facts[i], ancestors)
	}
	for at, i := range absent {
		g.decide(i, &more[at], ancestors)
	}
	if result.Facts = append(result.Facts, more...); len(more) > 0 {
		slices.SortStableFunc(result.Facts, func(a, b fact.Fact) int { return cmp.Compare(b.Probability, a.Probability) })
	}
	result.Terms = g.listTerms()
	return nil
}

// listTerms gives the result's terms but for the merged ones, those that other facts name, and all their ancestors.
func (g *Grown) listTerms() []fact.Term {
	var terms []fact.Term
	seen := make([]bool, g.Nodes())
	var list func(n Node)
	list = func(n Node) {
		if !seen[n] && g.Merged(n) == n {
			seen[n], terms = true, append(terms, g.Term(n))
			for _, parent := range g.AppendParents(nil, n) {
				list(parent)
			}
		}
	}
	for _, n := range g.listed {
		list(n)
	}
	for i := range g.rows {
		if r := &g.rows[i]; r.Status != Gone {
			list(r.Subject)
			list(r.Object)
		}
	}
	slices.SortFunc(terms, func(a, b fact.Term) int { return strings.Compare(a.IRI, b.IRI) })
	return terms
}

// decide changes the fact of a row from what was proposed into what stands. ancestors remembers the classes' lists.
func (g *Grown) decide(i int32, f *fact.Fact, ancestors map[Node][]string) {
	r, proposed := &g.rows[i], &g.proposed[i]
	f.Kind, f.Status, f.Decision = fact.Kinds[r.Kind], fact.Statuses[min(r.Status, Rejected)], Verdicts[r.Verdict]
	f.Subject, f.SubjectIRI, f.Object = g.Label(r.Subject), g.IRI(r.Subject), g.ObjectText(i)
	if !r.HasText() {
		f.ObjectIRI = g.IRI(r.Object)
	}
	if r.Predicate != proposed.Predicate || r.Kind != proposed.Kind {
		f.Predicate, f.PredicateIRI = g.predicates[r.Predicate].Label, g.predicates[r.Predicate].IRI
		g.completePredicate(f)
	}
	if r.Places() {
		if _, listed := ancestors[r.Object]; !listed {
			for _, above := range g.Ancestors(r.Object) {
				ancestors[r.Object] = append(ancestors[r.Object], g.Label(above))
			}
		}
		f.Ancestors = ancestors[r.Object]
	}
	if f.Placing != nil {
		g.renewPlacing(f)
	}
	f.Reason.Summary, f.Reason.Waits = strings.TrimSpace(g.preface(i, f.Reason.Summary != "")+f.Reason.Summary), r.Waits()
	if why := g.Obstacle(i); why != "" {
		f.Reason.Constraints = []string{why}
	} else if r.Status != Candidate || proposed.is(waits) || i >= g.ranked {
		f.Reason.Constraints = nil
	}
}

// renewPlacing names a fact's other choices as they stand. One that was accepted is no request to others.
func (g *Grown) renewPlacing(f *fact.Fact) {
	placing := fact.Placing{Parents: slices.Clone(f.Placing.Parents), Similar: slices.Clone(f.Placing.Similar)}
	if f.Placing, placing.RequestFor = &placing, f.Placing.RequestFor; f.Status == fact.Added {
		placing.RequestFor = ""
	}
	for choice := range placing.Choices() {
		if n, found := g.proposedWith(choice.IRI); found {
			choice.IRI, choice.Label = g.IRI(g.Merged(n)), g.Label(g.Merged(n))
		}
	}
}

// Obstacle says what keeps a wanted fact out of the module, if anything does.
func (g *Grown) Obstacle(i int32) string {
	r := &g.rows[i]
	if r.Status != Candidate {
		return ""
	} else if !r.is(waits) {
		return g.conflicts[i].Reason
	}
	term := r.Subject
	if r.Places() || g.IsPlaced(term) {
		term = r.Object
	}
	if r.Verdict != Accept {
		return fact.Unplaced(g.Label(term))
	}
	for _, place := range g.placesOf(term) {
		if other := &g.rows[place]; other.Open() && !other.Barred() {
			const format = "%s; give it a parent, or accept %s (%s, probability %.2f)"
			return fmt.Sprintf(format, fact.Unplaced(g.Label(term)), g.Quote(place), g.ID(place), other.Probability)
		}
	}
	for _, place := range g.placesOf(term) {
		if conflict, found := g.conflicts[place]; found && g.isFirm(place) {
			return fact.Unplaced(g.Label(term)) + ": " + conflict.Reason
		}
	}
	return fact.Unplaced(g.Label(term)) + "; give it a parent"
}

// preface says what decisions have made of a fact, before what the run said of it.
func (g *Grown) preface(i int32, runSpoke bool) (preface string) {
	r, proposed := &g.rows[i], &g.proposed[i]
	_, isMergedName := g.mergedNames[i]
	switch {
	case r.Status == Rejected && g.IsRejected(r.Subject):
		preface = fmt.Sprintf("A curator rejected the term “%s”.", g.Label(r.Subject))
	case r.Status == Rejected && len(g.decided[i]) == 0:
		preface = fmt.Sprintf("A curator rejected the term “%s”.", g.Label(r.Object))
	case r.Status == Rejected:
		preface = "A curator rejected it."
	case r.Verdict == Accept && r.Waits():
		preface = "A curator accepted it, and it waits: " + g.Obstacle(i) + "."
	case isMergedName:
		preface = "A curator merged a term of this name with it."
	case r.is(lifted):
		preface = "A curator accepted it under a class that has no place, so it stands under the nearest that has."
	case r.is(needed):
		preface = "It stays, as a fact that a curator accepted stands on it."
	case r.Status == Known && r.is(changed):
		preface = "As a curator corrected it, the ontology entails it."
	case r.Verdict == Accept && i >= g.ranked && runSpoke:
		return "A curator accepted it. The latest run did not propose it, and an earlier one had said: "
	case r.Verdict == Accept && r.Status != proposed.Status:
		preface = "A curator accepted it."
	case r.Status == Candidate && proposed.Status == Added && !r.is(waits|barred) && g.isSureEnough(proposed):
		preface = "The run added it only for its members, and decisions have left it none."
	case r.Status != proposed.Status && !r.is(waits|barred) && !proposed.is(waits):
		preface = fmt.Sprintf("A curator set the threshold to %.2f.", g.Threshold())
	default:
		return ""
	}
	if runSpoke {
		preface += " The run had said: "
	}
	return preface
}
