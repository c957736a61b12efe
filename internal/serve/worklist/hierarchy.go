package worklist

import (
	"slices"
	"strings"
)

// hierarchy is the ontology's own links and those of the added facts. Its slices are indexed by term.
type hierarchy struct {
	// own holds a term's parents in the ontology.
	own [][]int32
	// ownChildren is the reverse of own.
	ownChildren map[int32][]int32
	// named holds the rows that name a term, or once did. It is nil until it is first needed.
	named [][]int32
	// linking holds the rows that give a term a parent.
	linking [][]int32
	// gained counts the rows that give a term a child.
	gained []int32
	// lower holds the labels in lower case, for search.
	lower []string

	// The children of t are children[firstChild[t]:firstChild[t+1]]. They are listed again when first needed after a change.
	children, firstChild []int32
	childrenListed       bool

	// A term was met in the current descent if its visit equals descents.
	visit    []uint32
	descents uint32
}

// indexNewTerms extends the hierarchy over the terms that were taken in from the ontology since the last call.
func (d *Desk) indexNewTerms() {
	for t := len(d.own); t < len(d.terms.List); t++ {
		var parents []int32
		for _, iri := range d.terms.List[t].Parents {
			parent := d.terms.Index(iri)
			parents, d.ownChildren[parent] = append(parents, parent), append(d.ownChildren[parent], int32(t))
		}
		d.own, d.linking, d.gained, d.visit = append(d.own, parents), append(d.linking, nil), append(d.gained, 0), append(d.visit, 0)
		d.lower = append(d.lower, strings.ToLower(d.terms.List[t].Label))
		if d.named != nil {
			d.named = append(d.named, nil)
		}
		d.childrenListed = false
	}
}

// rowsNaming lists the rows that have a term as their subject or object.
func (d *Desk) rowsNaming(term int32) []int32 {
	d.indexNames()
	return slices.DeleteFunc(slices.Clone(d.named[term]), func(i int32) bool { return d.rows[i].subject != term && d.rows[i].object != term })
}

func (d *Desk) indexNames() {
	if d.named == nil {
		d.named = make([][]int32, len(d.own))
		for i, r := range d.rows {
			d.noteName(r.subject, int32(i))
			d.noteName(r.object, int32(i))
		}
	}
}

func (d *Desk) noteName(term, i int32) {
	if d.named != nil {
		d.named[term] = append(d.named[term], i)
	}
}

// below lists a term and all its descendants. Unlike descend, it is quick right after a change.
func (d *Desk) below(term int32) []int32 {
	var terms numbering[int32]
	terms.index(term)
	for next := 0; next != len(terms.list); next++ { // The list grows meanwhile.
		parent := terms.list[next]
		for _, child := range d.ownChildren[parent] {
			terms.index(child)
		}
		for _, i := range d.rowsNaming(parent) {
			if d.rows[i].links() {
				terms.index(d.rows[i].subject)
			}
		}
	}
	return terms.list
}

func (d *Desk) link(i int32) {
	r := &d.rows[i]
	d.linking[r.subject] = append(d.linking[r.subject], i)
	d.gained[r.object]++
	d.childrenListed = false
}

func (d *Desk) unlink(i int32, r row) {
	d.linking[r.subject] = slices.DeleteFunc(d.linking[r.subject], func(other int32) bool { return other == i })
	d.gained[r.object]--
	d.childrenListed = false
}

// noRow stands for a link of the ontology's own.
const noRow = -1

// eachParent calls visit with each parent of a term, and the row that gives it.
func (d *Desk) eachParent(term int32, visit func(parent, i int32)) {
	for _, parent := range d.own[term] {
		visit(parent, noRow)
	}
	for _, i := range d.linking[term] {
		visit(d.rows[i].object, i)
	}
}

func (d *Desk) childrenOf(term int32) []int32 {
	if !d.childrenListed {
		d.listChildren()
	}
	return d.children[d.firstChild[term]:d.firstChild[term+1]]
}

func (d *Desk) listChildren() {
	terms := int32(len(d.own))
	d.firstChild = append(d.firstChild[:0], d.gained...)
	d.firstChild = append(d.firstChild, 0)
	for _, parents := range d.own {
		for _, parent := range parents {
			d.firstChild[parent]++
		}
	}
	for t := range terms {
		d.firstChild[t+1] += d.firstChild[t]
	}
	// Each entry starts at its list's end, and filling moves it back to the start.
	d.children = slices.Grow(d.children[:0], int(d.firstChild[terms]))[:d.firstChild[terms]]
	place := func(child, parent int32) {
		d.firstChild[parent]--
		d.children[d.firstChild[parent]] = child
	}
	for i := int32(len(d.rows)) - 1; i >= 0; i-- {
		if r := &d.rows[i]; r.links() {
			place(r.subject, r.object)
		}
	}
	for child := terms - 1; child >= 0; child-- {
		for _, parent := range d.own[child] {
			place(child, parent)
		}
	}
	d.childrenListed = true
}

// descend marks a term and all below it as met, and counts the facts that were added there.
func (d *Desk) descend(term int32) (gained int) {
	d.descents++
	d.visit[term] = d.descents
	for stack := []int32{term}; len(stack) > 0; {
		next := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		gained += int(d.gained[next])
		for _, child := range d.childrenOf(next) {
			if d.visit[child] != d.descents {
				d.visit[child] = d.descents
				stack = append(stack, child)
			}
		}
	}
	return gained
}

func (d *Desk) met(term int32) bool { return d.visit[term] == d.descents }
