package worklist

import (
	"cmp"
	"slices"
	"strings"

	"espalier/internal/curate"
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

func (p *Progress) count(r *curate.Row) {
	switch {
	case r.Status == curate.Gone:
	case r.Open():
		p.Open++
	case r.Verdict == curate.Accept:
		p.Accepted++
	case r.Verdict == curate.Reject:
		p.Rejected++
	}
	if r.Status == curate.Added {
		p.Added++
	}
}

// Progress counts all facts, and the new terms.
func (d *Desk) Progress() (facts, terms Progress) {
	leads := d.leads()
	for i := range d.Rows() {
		if facts.count(&d.Rows()[i]); leads[i] {
			terms.count(&d.Rows()[i])
		}
	}
	return facts, terms
}

// Relation is a predicate, and how many facts have it.
type Relation struct {
	Label string `json:"label"`
	Facts int    `json:"facts"`
}

// Relations lists the commonest predicates of relations.
func (d *Desk) Relations() []Relation {
	counts := make([]int, len(d.Predicates()))
	for i := range d.Rows() {
		if r := &d.Rows()[i]; r.Kind == curate.Relation && r.Status != curate.Gone {
			counts[r.Predicate]++
		}
	}
	byLabel := map[string]int{}
	for i, p := range d.Predicates() {
		if counts[i] > 0 {
			byLabel[p.Label] += counts[i]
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

// Rules lists the rules of the run, each with the best facts that it accepted. Those with most facts come first.
func (d *Desk) Rules() []Rule {
	rules := make([]Rule, len(d.Grown.Rules()))
	for i, r := range d.Grown.Rules() {
		rules[i] = Rule{ID: r.ID, Clause: r.Clause, Words: r.Words, Positives: r.Positives, Negatives: r.Negatives, Mentions: r.Mentions}
	}
	members := make([][]*Rule, len(d.RuleSets()))
	for set, ids := range d.RuleSets() {
		for i := range rules {
			if slices.Contains(ids, rules[i].ID) {
				members[set] = append(members[set], &rules[i])
			}
		}
	}
	for i := range d.Rows() {
		r := &d.Rows()[i]
		for _, rule := range members[r.Rules] {
			rule.Facts++
			rule.Progress.count(r)
			if len(rule.Examples) < maxRuleExamples && r.Status != curate.Known {
				rule.Examples = append(rule.Examples, d.item(int32(i)))
			}
		}
	}
	slices.SortStableFunc(rules, func(a, b Rule) int { return b.Facts - a.Facts })
	return rules
}
