package place

import (
	"slices"
	"strings"

	"espalier/internal/ontology"
)

// mostChildren is how many of a class's children are compared with the name, besides those that were retrieved.
const mostChildren = 40

// family is what is known of a class's children, whatever the request.
type family struct {
	size, grandchildren             int
	sample                          []child
	leaves, individuals, namedAfter int
	// labels holds the keys of the sample's labels, a line each.
	labels string
}

type child struct {
	numbers
	head, genusHead string
	words           int
}

func (q *query) familyOf(class ontology.TermID) *family {
	if slices.Contains(q.aboveHidden, class) {
		return q.newFamily(class)
	}
	return q.families.of(class, q.newFamily)
}

func (q *query) newFamily(class ontology.TermID) *family {
	children := q.childrenOf(class)
	f := &family{size: len(children)}
	var labels []string
	for _, id := range spread(children, mostChildren) {
		n := q.label(id)
		f.sample = append(f.sample, child{q.numbers[id], n.headWord(), q.entries[id].genus.headWord(), len(n.words)})
		below := len(q.childrenOf(id))
		f.leaves, f.grandchildren = f.leaves+int(truth(below == 0)), f.grandchildren+below
		f.individuals += int(truth(q.terms[id].Individual))
		f.namedAfter += int(truth(n.headWord() == q.label(class).headWord()))
		labels = append(labels, n.key)
	}
	f.labels = strings.Join(labels, "\n")
	return f
}

func (q *query) describeChildren(r *row, class ontology.TermID) {
	f := q.familyOf(class)
	var byNames, byMeanings, byGists, byWordings cosines
	var sameHeads, sameGenera, sameLength int
	head, genusHead := q.name.headWord(), q.genus.headWord()
	for i := range f.sample {
		c := &f.sample[i]
		byNames.add(q.scores[byQuick][c.label])
		byGists.add(q.scores[byGist][c.live])
		byWordings.add(q.scores[byWording][c.live])
		if q.labels.Len() > 0 {
			byMeanings.add(q.scores[byMeaning][c.live])
		} else {
			byMeanings.add(q.scores[byQuick][c.label])
		}
		sameHeads += int(truth(c.head == head))
		sameGenera += int(truth(c.genusHead == genusHead && genusHead != ""))
		sameLength += int(truth(c.words == len(q.name.words)))
	}
	byNames.describe(r, "child's name")
	byMeanings.describe(r, "child's meaning")
	byGists.describe(r, "child's gist")
	byWordings.describe(r, "child's wording")
	r.count(f.size, "children")
	r.flag(f.size == 0, "leaf")
	r.add(share(f.leaves, len(f.sample)), "children that are leaves")
	r.add(share(f.individuals, len(f.sample)), "children that are individuals")
	r.add(share(sameHeads, len(f.sample)), "children with the name's head")
	r.add(share(sameGenera, len(f.sample)), "children with the name's genus")
	r.add(share(f.namedAfter, len(f.sample)), "children with the class's head")
	r.add(share(sameLength, len(f.sample)), "children as long as the name")
	r.count(min(len(f.sample), strings.Count(f.labels, q.name.key)), "children that hold the name")
}

// describeKin says how often the classes beside a class have children, which tells whether a leaf may get one.
func (q *query) describeKin(r *row, class ontology.TermID) {
	var siblings, leaves int
	for _, parent := range q.parentsOf(class) {
		f := q.familyOf(parent)
		siblings, leaves = siblings+len(f.sample), leaves+f.leaves
	}
	f := q.familyOf(class)
	r.count(siblings, "siblings")
	r.add(share(leaves+1, siblings+2), "siblings that are leaves")
	r.count(f.leaves, "leaves among the children")
	r.count(f.grandchildren, "grandchildren")
	r.flag(f.size == 1, "one child")
	r.count(len(q.parentsOf(class)), "parents")
	r.count(len(q.namesOf(class)), "names")
}

// cosines sums up some cosines. The best three are never below 0.
type cosines struct {
	best       [3]float32
	sum, count float32
}

func (c *cosines) add(cosine float32) {
	c.sum, c.count = c.sum+cosine, c.count+1
	for i := 0; i < len(c.best) && cosine > c.best[len(c.best)-1]; i++ {
		if cosine > c.best[i] {
			c.best[i], cosine = cosine, c.best[i]
		}
	}
}

func (c *cosines) describe(r *row, of string) {
	r.add(c.best[0], "best", of)
	r.add((c.best[0]+c.best[1]+c.best[2])/max(1, min(3, c.count)), "best three", of)
	r.add(c.sum/max(1, c.count), "mean", of)
}
