package support

import (
	"slices"

	"espalier/internal/language/wordnet"
)

const (
	// maxSenses is how many of a name's commonest senses compete.
	maxSenses = 5
	// Two senses keep company if they meet within companySteps, no higher than companyDepth.
	companySteps = 3
	companyDepth = 4
)

// SenseVotes scores each name's senses by the company that it keeps. Names that fill the same slot, as "spinach" and
// "cabbage" do in "_ contains iron", vote for those of each other's senses that lie near their own.
// The triples' arguments are indexes into senses.
func SenseVotes(triples []Triple, senses [][]wordnet.Synset) [][]float32 {
	v := voter{senses: senses, votes: make([][]float32, len(senses)), tallies: make([]tally, wordnet.Count()+1)}
	for name := range senses {
		v.votes[name] = make([]float32, min(len(senses[name]), maxSenses))
	}
	v.near = make([][]wordnet.Synset, wordnet.Count()+1)
	subject, object := func(t Triple) int32 { return t.Subject }, func(t Triple) int32 { return t.Object }
	v.voteAll(triples, object, subject)
	v.voteAll(triples, subject, object)
	return v.votes
}

// tally counts the names of one slot that have a sense near some synset.
type tally struct{ slot, lastName, names int32 }

type voter struct {
	senses  [][]wordnet.Synset
	votes   [][]float32
	near    [][]wordnet.Synset
	tallies []tally
	slot    int32
}

func (v *voter) voteAll(triples []Triple, fixed, varying func(Triple) int32) {
	by := groupTriples(triples, len(v.senses), fixed)
	var names []int32
	for key := range int32(len(v.senses)) {
		group := by.Of(key)
		slices.SortFunc(group, func(a, b int32) int { return int(triples[a].Relation - triples[b].Relation) })
		for i, place := range group {
			names = append(names, varying(triples[place]))
			if i+1 == len(group) || triples[group[i+1]].Relation != triples[place].Relation {
				if len(names) > 1 {
					v.vote(names)
				}
				names = names[:0]
			}
		}
	}
}

func (v *voter) vote(names []int32) {
	v.slot++
	for _, name := range names {
		for i := range v.votes[name] {
			for _, above := range v.nearOf(v.senses[name][i]) {
				if t := &v.tallies[above]; t.slot != v.slot {
					*t = tally{v.slot, name, 1}
				} else if t.lastName != name {
					t.lastName, t.names = name, t.names+1
				}
			}
		}
	}
	for _, name := range names {
		for i := range v.votes[name] {
			others := int32(0)
			for _, above := range v.nearOf(v.senses[name][i]) {
				others = max(others, v.tallies[above].names-1)
			}
			v.votes[name][i] += float32(others) / float32(len(names)-1)
		}
	}
}

// nearOf gives a sense and what lies a little above it.
func (v *voter) nearOf(sense wordnet.Synset) []wordnet.Synset {
	if v.near[sense] == nil {
		near := []wordnet.Synset{sense}
		for step, from := 0, 0; step < companySteps; step++ {
			level := near[from:]
			from = len(near)
			for _, below := range level {
				for _, parent := range below.Parents() {
					if parent.Depth() >= companyDepth && !slices.Contains(near, parent) {
						near = append(near, parent)
					}
				}
			}
		}
		v.near[sense] = near
	}
	return v.near[sense]
}
