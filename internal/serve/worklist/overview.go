package worklist

import (
	"cmp"
	"slices"
	"strings"

	"espalier/internal/fact"
)

const (
	maxRelations    = 300
	maxRuleExamples = 5
)

// Progress counts the facts by what a curator has said of them.
type Progress struct {
	Open     int `json:"open"`
	Accepted int `json:"accepted"`
	Rejected int `json:"rejected"`
	// Added counts the facts of the module.
	Added int `json:"added"`
}

func (p *Progress) count(r *row) {
	switch {
	case r.open():
		p.Open++
	case r.verdict == accept:
		p.Accepted++
	case r.verdict == reject:
		p.Rejected++
	}
	if r.status == added {
		p.Added++
	}
}

// Progress counts all facts.
func (d *Desk) Progress() (progress Progress) {
	for i := range d.rows {
		progress.count(&d.rows[i])
	}
	return progress
}

// Relation is a predicate, and how many facts have it.
type Relation struct {
	Label string `json:"label"`
	Facts int    `json:"facts"`
}

// Relations lists the commonest predicates other than is-a.
func (d *Desk) Relations() []Relation {
	counts := make([]int, len(d.predicates.list))
	for i := range d.rows {
		counts[d.rows[i].predicate]++
	}
	byLabel := map[string]int{}
	for i, p := range d.predicates.list {
		if p.label != fact.IsA && counts[i] > 0 {
			byLabel[p.label] += counts[i]
		}
	}
	commonest := newBest(maxRelations, func(a, b Relation) int { return cmp.Or(b.Facts-a.Facts, strings.Compare(a.Label, b.Label)) })
	for label, facts := range byLabel {
		commonest.offer(Relation{label, facts})
	}
	return commonest.items
}

// Rule is a rule, with how it fared in this run.
type Rule struct {
	ID        string   `json:"id"`
	Clause    string   `json:"clause"`
	Words     string   `json:"words"`
	Positives int      `json:"positives"`
	Negatives int      `json:"negatives"`
	Mentions  int      `json:"mentions"`
	Facts     int      `json:"facts"`
	Progress  Progress `json:"progress"`
	Examples  []Item   `json:"examples"`
}

// Rules lists the rules of the run, each with the best facts that it accepted.
func (d *Desk) Rules() []Rule {
	rules := make([]Rule, len(d.rules))
	for i, r := range d.rules {
		rules[i] = Rule{ID: r.ID, Clause: r.Clause, Words: r.Words, Positives: r.Positives, Negatives: r.Negatives, Mentions: r.Mentions}
	}
	members := make([][]*Rule, len(d.ruleSets))
	for set, ids := range d.ruleSets {
		for i := range rules {
			if slices.Contains(ids, rules[i].ID) {
				members[set] = append(members[set], &rules[i])
			}
		}
	}
	for i := range d.rows {
		r := &d.rows[i]
		for _, rule := range members[r.rules] {
			rule.Facts++
			rule.Progress.count(r)
			if len(rule.Examples) < maxRuleExamples && r.status != known {
				rule.Examples = append(rule.Examples, d.item(int32(i)))
			}
		}
	}
	return rules
}
