// Package support weighs triples against each other and a taxonomy. It knows nothing of documents.
//
// It learns which relations entail which, finds each triple's supporters, describes triples to a logistic
// regression, and grounds the soft clauses from which the most probable set of triples is chosen.
package support

import (
	"cmp"
	"slices"
)

// Triple relates two terms of the taxonomy. Relation is an index into Pool.Relations.
type Triple struct{ Subject, Relation, Object int32 }

// Relation is a phrase, such as "is rich in", and the Penn tags of its words, parted by spaces.
type Relation struct{ Phrase, Tags string }

// Taxonomy is a hierarchy of terms that are numbered from 0. It may have cycles.
type Taxonomy struct {
	Terms   int
	Parents func(term int32) []int32
}

// Pool is a set of triples, each of which may support the others.
type Pool struct {
	// Triples are distinct, and in any order.
	Triples []Triple
	// Counts says how often each triple was extracted.
	Counts    []int32
	Relations []Relation
	// Origins, if set, names the sentence of each triple. What one sentence says twice shows no entailment.
	Origins []uint64
}

func (p *Pool) sameOrigin(a, b int32) bool {
	return p.Origins != nil && p.Origins[a] == p.Origins[b] && p.Counts[a] == 1 && p.Counts[b] == 1
}

// Add counts a triple in and gives its place. The caller keeps places, which may be dropped once the pool is full.
func (p *Pool) Add(places map[Triple]int32, triple Triple, count int32) int32 {
	place, known := places[triple]
	if !known {
		place = int32(len(p.Triples))
		places[triple] = place
		p.Triples = append(p.Triples, triple)
		p.Counts = append(p.Counts, 0)
	}
	p.Count(place, count)
	return place
}

// Count adds to how often the triple at a place was extracted.
func (p *Pool) Count(place, more int32) {
	p.Counts[place] = int32(min(int64(p.Counts[place])+int64(more), 1<<30))
}

// entry files a triple under a second term.
type entry struct{ second, relation, triple int32 }

const entriesPerWord = 4

// index finds the triples filed under a pair of terms, sorted by relation.
type index struct {
	starts  []int32 // by first term
	entries []entry
	// seen has a bit set for the hash of each pair. Most pairs that are asked for are absent, and it says so in one look.
	seen []uint64
}

// newIndex files each triple under every pair of a term of firsts(subject) and a term of seconds(object).
func newIndex(triples []Triple, terms int, firsts, seconds func(term int32) []int32) index {
	starts := make([]int32, terms+2)
	for _, triple := range triples {
		width := int32(len(seconds(triple.Object)))
		for _, first := range firsts(triple.Subject) {
			starts[first+2] += width
		}
	}
	for i := 1; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	entries := make([]entry, starts[terms+1])
	for place, triple := range triples {
		for _, first := range firsts(triple.Subject) {
			for _, second := range seconds(triple.Object) {
				entries[starts[first+1]] = entry{second, triple.Relation, int32(place)}
				starts[first+1]++
			}
		}
	}
	x := index{starts[:terms+1], entries, make([]uint64, len(entries)/entriesPerWord+1)}
	for first := range int32(terms) {
		row := x.row(first)
		slices.SortFunc(row, compareEntries)
		for _, e := range row {
			word, bit := x.slot(first, e.second)
			x.seen[word] |= bit
		}
	}
	return x
}

func compareEntries(a, b entry) int {
	if a.second != b.second {
		return int(a.second - b.second)
	}
	return int(cmp.Or(a.relation-b.relation, a.triple-b.triple))
}

func (x *index) row(first int32) []entry { return x.entries[x.starts[first]:x.starts[first+1]] }

// slot keeps the bits of one row together, as a search asks one row for many pairs. The row must not be empty.
func (x *index) slot(first, second int32) (word int32, bit uint64) {
	hash := uint64(second) * 0x9e3779b97f4a7c15
	start, length := x.starts[first], x.starts[first+1]-x.starts[first]
	return (start + int32(hash>>32*uint64(length)>>32)) / entriesPerWord, 1 << (hash >> 26 & 63)
}

func (x *index) group(first, second int32) []entry {
	row := x.row(first)
	if len(row) == 0 {
		return nil
	}
	if word, bit := x.slot(first, second); x.seen[word]&bit == 0 {
		return nil
	}
	row = row[firstFrom(row, second, 0):]
	if len(row) == 0 || row[0].second != second {
		return nil
	}
	if len(row) == 1 || row[1].second != second {
		return row[:1]
	}
	return row[:firstFrom(row, second+1, 0)]
}

// firstFrom finds the first entry that does not come before the given term and relation.
func firstFrom(row []entry, second, relation int32) int {
	low, high := 0, len(row)
	for low < high {
		middle := int(uint(low+high) >> 1)
		if e := &row[middle]; e.second < second || e.second == second && e.relation < relation {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}
