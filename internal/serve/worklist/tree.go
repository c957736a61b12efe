package worklist

import (
	"cmp"
	"slices"
	"strings"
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

func (d *Desk) node(term int32) Node {
	corrected := d.overlay.Term(d.terms.List[term].IRI)
	return Node{IRI: corrected.IRI, Label: corrected.Label, New: corrected.New, Individual: corrected.Individual}
}

// Branch lists up to limit children of a term. The empty IRI stands above the roots.
func (d *Desk) Branch(iri string, limit int) Branch {
	if iri == "" {
		// The classes that the run was asked to grow come first, as they may lie deep.
		asked, roots := d.branchOf(d.askedClasses(), limit), d.branchOf(d.roots(), limit)
		return Branch{Nodes: append(asked.Nodes, roots.Nodes...), More: asked.More + roots.More}
	}
	if term, ok := d.find(iri); ok {
		return d.branchOf(d.childrenOf(term), limit)
	}
	return Branch{Nodes: []Node{}}
}

// askedClasses lists the terms that the run's classes name and under which something grew, other than roots.
func (d *Desk) askedClasses() (classes []int32) {
	for _, name := range d.run.Classes {
		noun, _, _ := strings.Cut(name, ".n.") // A sense of WordNet is labelled by its noun.
		terms := d.termsLabelled(strings.ReplaceAll(noun, "_", " "))
		if term, ok := d.find(name); ok {
			terms = append(terms, term)
		}
		for _, term := range terms {
			if len(d.own[term]) > 0 && d.descend(term) > 0 && !slices.Contains(classes, term) {
				classes = append(classes, term)
			}
		}
	}
	return classes
}

func (d *Desk) branchOf(children []int32, limit int) Branch {
	type child struct {
		term   int32
		gained int
	}
	first := newBest(limit, func(a, b child) int {
		if a.gained != b.gained {
			return b.gained - a.gained
		}
		return cmp.Or(strings.Compare(d.lower[a.term], d.lower[b.term]), cmp.Compare(a.term, b.term))
	})
	for _, term := range children {
		first.offer(child{term, d.descend(term)})
	}
	branch := Branch{Nodes: []Node{}, More: len(children) - len(first.items)}
	// Two facts link the same pair after a merge.
	for _, c := range slices.Compact(first.items) {
		node := d.node(c.term)
		node.Gained, node.Branches = c.gained, len(d.childrenOf(c.term)) > 0
		branch.Nodes = append(branch.Nodes, node)
	}
	return branch
}

// roots leaves out the new terms that only a relation or a candidate names, as they have no place yet.
func (d *Desk) roots() (roots []int32) {
	for term := range int32(len(d.own)) {
		if len(d.own[term])+len(d.linking[term]) == 0 && (len(d.childrenOf(term)) > 0 || !d.terms.List[term].New) {
			roots = append(roots, term)
		}
	}
	return roots
}

// find gives the term of an IRI or CURIE, in the result or the ontology.
func (d *Desk) find(iri string) (int32, bool) {
	term, ok := d.terms.Find(iri)
	d.indexNewTerms()
	return term, ok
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
