package worklist

import (
	"cmp"
	"slices"
	"strings"

	"espalier/internal/curate"
)

// Node is a term in the class tree, a picture or a list of choices.
type Node struct {
	IRI        string `json:"iri"`
	Label      string `json:"label"`
	New        bool   `json:"new"`
	Individual bool   `json:"individual"`
	// Gained counts the is-a facts that were added at or below it.
	Gained int `json:"gained"`
	// Branches says that it has children.
	Branches bool `json:"branches"`
}

// Branch is the first children of a term, those that gained most first.
type Branch struct {
	Nodes []Node `json:"nodes"`
	More  int    `json:"more"`
}

func (d *Display) node(term curate.Node) Node {
	return Node{IRI: d.IRI(term), Label: d.Label(term), New: d.IsNew(term), Individual: d.Individual(term)}
}

// gains counts, by node, the is-a facts that were added at or below it.
func (d *Display) gains() []int32 {
	if len(d.gained) == d.Nodes() && d.gainedAt == d.Versions() {
		return d.gained
	}
	direct := make([]int32, d.Nodes())
	for _, r := range d.Rows() {
		if r.Links() {
			direct[r.Object]++
		}
	}
	d.gained, d.gainedAt = blank(d.gained, d.Nodes()), d.Versions()
	for class, count := range direct {
		if count > 0 {
			d.Climb(curate.Node(class), func(above curate.Node) bool {
				d.gained[above] += count
				return false
			})
		}
	}
	return d.gained
}

// children lists the terms right below one. With listed, it leaves out those of the ontology that no fact bears on.
func (d *Display) children(term curate.Node, listed bool) []curate.Node {
	own, added := d.Children(term)
	return slices.DeleteFunc(slices.Concat(added, own), func(child curate.Node) bool {
		return listed && !d.IsListed(child) && d.gains()[child] == 0 && !slices.Contains(d.revealed, child)
	})
}

// Branch lists up to limit children of a term. The empty IRI stands above the roots.
func (d *Display) Branch(iri string, limit int) Branch {
	if iri == "" {
		// The classes that the run was asked to grow come first, as they may lie deep.
		asked, roots := d.branchOf(d.askedClasses(), limit), d.branchOf(d.roots(), limit)
		return Branch{Nodes: append(asked.Nodes, roots.Nodes...), More: asked.More + roots.More}
	}
	if term, ok := d.ByIRI(iri); ok {
		return d.branchOf(d.children(term, true), limit)
	}
	return Branch{Nodes: []Node{}}
}

// Path lists the IRIs on one way down from a root to a term, which Branch then lists whatever its limit.
func (d *Display) Path(iri string) (path []string) {
	term, found := d.ByIRI(iri)
	d.revealed = nil
	for found && !slices.Contains(d.revealed, term) {
		path, d.revealed = append(path, d.IRI(term)), append(d.revealed, term)
		parents := d.AppendParents(nil, term)
		if found = len(parents) > 0; found {
			term = parents[0]
		}
	}
	slices.Reverse(path)
	return path
}

// askedClasses lists the terms that the run's classes name and under which something grew, other than roots.
func (d *Display) askedClasses() (classes []curate.Node) {
	for _, name := range d.Run().Classes {
		noun, _, _ := strings.Cut(name, ".n.") // A sense of WordNet is labelled by its noun.
		for _, term := range append(d.termsLabelled(strings.ReplaceAll(noun, "_", " ")), d.termsLabelled(name)...) {
			if len(d.Ancestors(term)) > 0 && d.gains()[term] > 0 && !slices.Contains(classes, term) {
				classes = append(classes, term)
			}
		}
	}
	return classes
}

// bestOf gives the terms that gained most.
func (d *Display) bestOf(terms []curate.Node, limit int) []curate.Node {
	gained, labels := d.gains(), d.foldedLabels()
	first := newBest(limit, func(a, b curate.Node) int {
		if gained[a] != gained[b] {
			return int(gained[b] - gained[a])
		}
		return cmp.Or(strings.Compare(labels[a], labels[b]), cmp.Compare(a, b))
	})
	for _, term := range terms {
		first.offer(term)
	}
	return first.items
}

func (d *Display) branchOf(children []curate.Node, limit int) Branch {
	first := d.bestOf(children, limit)
	for _, term := range d.revealed {
		if slices.Contains(children, term) && !slices.Contains(first, term) {
			first = append(first, term)
		}
	}
	branch := Branch{Nodes: []Node{}, More: len(children) - len(first)}
	for _, term := range first {
		node := d.node(term)
		node.Gained = int(d.gains()[term])
		node.Branches = node.Gained > 0 || len(d.children(term, true)) > 0
		branch.Nodes = append(branch.Nodes, node)
	}
	return branch
}

// roots leaves out the new terms, as one with no parent has no place yet.
func (d *Display) roots() (roots []curate.Node) {
	gained := d.gains()
	var parents []curate.Node
	for term := range curate.Node(d.Nodes()) {
		if d.IsNew(term) || !d.IsListed(term) && gained[term] == 0 && !slices.Contains(d.revealed, term) {
			continue
		}
		if parents = d.AppendParents(parents[:0], term); len(parents) == 0 {
			roots = append(roots, term)
		}
	}
	return roots
}

// best keeps, in order, the first few of all the items that it is offered.
type best[T any] struct {
	items   []T
	limit   int
	compare func(a, b T) int
}

func newBest[T any](limit int, compare func(a, b T) int) *best[T] {
	return &best[T]{limit: max(limit, 1), compare: compare}
}

func (b *best[T]) offer(item T) {
	if len(b.items) == b.limit {
		if b.compare(item, b.items[b.limit-1]) >= 0 {
			return
		}
		b.items = b.items[:b.limit-1]
	}
	at, _ := slices.BinarySearchFunc(b.items, item, b.compare)
	b.items = slices.Insert(b.items, at, item)
}
