package worklist

import (
	"cmp"
	"slices"
	"strings"

	"espalier/internal/curate"
	"espalier/internal/fact"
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
	// Sentence is one that the rule accepted, or nil, and Gives the fact that it states.
	Sentence *explain.Quote `json:"sentence"`
	Gives    string         `json:"gives"`

	// quotable holds the rows from which the sentence is chosen.
	quotable []int32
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
		if err := d.exemplify(&rules[i]); err != nil {
			return nil, err
		}
	}
	return rules, nil
}

// credit counts a row for one of the rules that accepted it.
func (d *Display) credit(rule *Rule, i int32) {
	r := &d.Rows()[i]
	rule.Facts++
	rule.Progress.count(r)
	if len(rule.Examples) < maxRuleExamples && r.Status != curate.Known {
		rule.Examples = append(rule.Examples, d.item(i))
	}
	if rule.Facts == 1 || len(rule.quotable) <= maxRuleExamples && d.RuleSets()[r.Rules][0] == rule.ID {
		rule.quotable = append(rule.quotable, i)
	}
}

// exemplify prefers a sentence that this rule accepted, and that spells the name out where another has "it".
func (d *Display) exemplify(rule *Rule) error {
	facts, _, err := d.Facts(rule.quotable...)
	best := -1
	for _, f := range facts {
		if len(f.Evidence) == 0 {
			continue
		}
		merit := 0
		if slices.Index(f.Reason.Rules, rule.ID) == 0 {
			merit += 2
		}
		if strings.Contains(fold(f.Evidence[0].Sentence), fold(f.Subject)) {
			merit++
		}
		if merit > best {
			best, rule.Sentence, rule.Gives = merit, new(explain.NewQuote(f.Evidence[0])), fact.Statement(f.Subject, f.Predicate, f.Object)
		}
	}
	return err
}
