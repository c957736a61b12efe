package propose

import (
	"cmp"
	"slices"

	"espalier/internal/weigh/claim"
	"espalier/internal/weigh/taxonomy"
)

// The soft formulas of the joint selection. Their weights are learned, and stand under these names in models/joint.tsv.
const (
	// ListFormula: two neighbours in a list are both added under its class, or neither is.
	ListFormula = "list"
	// ParentsFormula: a name does not take both of two parents that sentences state.
	ParentsFormula = "parents"
)

// Tie is a soft formula that is grounded on two options.
type Tie struct {
	Formula string
	A, B    *Option
}

// Ties grounds the soft formulas on some options, which come term by term.
func (p *Proposals) Ties(options []*Option) (ties []Tie) {
	type list struct {
		sentence claim.Sentence
		word     [2]int32
		class    taxonomy.Node
	}
	said := slices.DeleteFunc(slices.Clone(options), func(option *Option) bool { return !p.isSaid(option) })
	for i, option := range said {
		for before := i - 1; before >= 0 && said[before].Term == option.Term; before-- {
			ties = append(ties, Tie{ParentsFormula, said[before], option})
		}
	}
	witness := func(option *Option) claim.Witness { return option.Pair.Mentions[0].Witness() }
	slices.SortStableFunc(said, func(a, b *Option) int { return cmp.Compare(witness(a).Subject[0], witness(b).Subject[0]) })
	last := map[list]*Option{}
	for _, option := range said {
		in := list{witness(option).Sentence, witness(option).Object, option.Class}
		if before := last[in]; before != nil {
			ties = append(ties, Tie{ListFormula, before, option})
		}
		last[in] = option
	}
	return ties
}
