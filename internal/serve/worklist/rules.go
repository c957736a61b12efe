package worklist

import (
	"cmp"
	"slices"

	"espalier/internal/curate"
	"espalier/internal/output/explain"
)

const maxRuleExamples = 5

// Rule is a rule, with how it fared in this run.
type Rule struct {
	explain.Rule
	Mentions int      `json:"mentions"`
	Facts    int      `json:"facts"`
	Progress Progress `json:"progress"`
	Examples []Item   `json:"examples"`
	// Sentence is one that the rule accepted, or nil.
	Sentence *explain.Quote `json:"sentence"`

	// quoted is the row that gives the sentence. It leads if it is added and this rule accepted its first sentence.
	quoted int32
	leads  bool
}

// Rules lists the rules of the run, each with the best facts that it accepted. Those with most facts come first.
func (d *Display) Rules() ([]Rule, error) {
	rules := make([]Rule, len(d.Grown.Rules()))
	for i, r := range d.Grown.Rules() {
		rules[i].Rule = explain.Rule{ID: r.ID, Clause: r.Clause, Words: r.Words, Positives: r.Positives, Negatives: r.Negatives}
		rules[i].Mentions = r.Mentions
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
		if r := &d.Rows()[i]; r.Status != curate.Gone {
			for _, rule := range members[r.Rules] {
				d.credit(rule, int32(i))
			}
		}
	}
	slices.SortStableFunc(rules, func(a, b Rule) int { return cmp.Or(b.Facts-a.Facts, b.Mentions-a.Mentions) })
	for i := 0; i < len(rules) && rules[i].Facts > 0; i++ {
		facts, _, err := d.Facts(rules[i].quoted)
		if err != nil {
			return nil, err
		}
		if evidence := facts[0].Evidence; len(evidence) > 0 {
			rules[i].Sentence = new(explain.NewQuote(evidence[0]))
		}
	}
	return rules, nil
}

// credit counts a row for one of the rules that accepted it.
func (d *Display) credit(rule *Rule, i int32) {
	r := &d.Rows()[i]
	leads := r.Status == curate.Added && d.RuleSets()[r.Rules][0] == rule.ID
	if rule.Facts++; rule.Facts == 1 || leads && !rule.leads {
		rule.quoted, rule.leads = i, leads
	}
	rule.Progress.count(r)
	if len(rule.Examples) < maxRuleExamples && r.Status != curate.Known {
		rule.Examples = append(rule.Examples, d.item(i))
	}
}
