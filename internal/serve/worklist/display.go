// Package worklist is a curator's view of the grown ontology: its facts filtered and ordered, its tree, and search.
package worklist

import (
	"context"

	"espalier/internal/curate"
	"espalier/internal/fact"
	"espalier/internal/store"
)

// Display is a grown ontology with the indexes that showing it needs. Only one goroutine may use it at a time.
type Display struct {
	*curate.Grown
	indexes
}

// indexes are each made when they are first needed.
type indexes struct {
	orders map[Order][]int32
	names  names
	merged merged
	// revealed holds the way to the term that was last sought in the tree.
	revealed []curate.Node
	// gained counts, by node, the is-a facts that were added at or below it, as of the versions gainedAt.
	gained   []int32
	gainedAt store.Versions
	// isLead marks the rows that stand for new terms, and leadOf gives them by node, as of leadsAt.
	isLead  []bool
	leadOf  []int32
	leadsAt store.Versions
	// shown marks the rows that the latest filter chose.
	shown []bool
}

// blank gives a list of zeros in the place of an old one. With a million facts, garbage from each key would keep the collector busy.
func blank[T any](old []T, length int) []T { return append(old[:0], make([]T, length)...) }

// Open loads the last finished run of a store.
func Open(ctx context.Context, st *store.Store) (*Display, error) {
	g, err := curate.Open(ctx, st)
	if err != nil {
		return nil, err
	}
	return &Display{Grown: g}, nil
}

// Refresh takes in what other commands have done to the store since the desk last looked.
func (d *Display) Refresh(ctx context.Context) error {
	newRun, err := d.Grown.Refresh(ctx)
	if newRun {
		d.indexes = indexes{}
	}
	return err
}

// Prepare does one step of what otherwise waits for its first use, and says whether more remain.
func (d *Display) Prepare() (more bool) {
	for _, order := range []Order{Best, Teaching, Mentions, Grouped} {
		if d.orders[order] == nil {
			d.ordered(order)
			return true
		}
	}
	if d.names.folded == nil {
		d.foldedLabels()
		return true
	}
	return d.Grown.Prepare() || d.findMerged()
}

// Size counts the rows.
func (d *Display) Size() int { return len(d.Rows()) }

// shownRow finds the row of a fact that there is now.
func (d *Display) shownRow(id string) (int32, bool) {
	i, found := d.RowOf(id)
	return i, found && int(i) < d.Size() && d.Rows()[i].Status != curate.Gone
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

func (d *Display) item(i int32) Item {
	r := &d.Rows()[i]
	predicate, object := d.Predicates()[r.Predicate].Label, d.ObjectText(i)
	return Item{
		ID: d.ID(i), Kind: fact.Kinds[r.Kind], Subject: d.Label(r.Subject), Predicate: predicate, Object: object,
		Link: fact.Link(predicate, object), Probability: r.Probability, Status: fact.Statuses[r.Status],
		Verdict: curate.Verdicts[r.Verdict], Mentions: r.Mentions,
	}
}

// Items gives the facts of these ids as they stand now, leaving out those that are gone.
func (d *Display) Items(ids []string) []Item {
	items := []Item{}
	for _, id := range ids {
		if i, ok := d.shownRow(id); ok {
			items = append(items, d.item(i))
		}
	}
	return items
}
