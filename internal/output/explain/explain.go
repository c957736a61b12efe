// Package explain tells a person why a fact was added or not: its sentences, rules, support and constraints.
package explain

import (
	"slices"

	"espalier/internal/fact"
)

// Explanation is a fact with all that bears on its status.
type Explanation struct {
	Fact fact.Fact `json:"fact"`
	// Link is the predicate as it reads before the object.
	Link string `json:"link"`
	// Verdict is a curator's, or empty. Author and Date may be empty even so.
	Verdict fact.Verdict `json:"verdict"`
	Author  string       `json:"author,omitempty"`
	Date    string       `json:"date,omitempty"`
	// Proposed is the statement as the run made it, if a correction has changed it.
	Proposed string  `json:"proposed,omitempty"`
	Quotes   []Quote `json:"quotes"`
	Rules    []Rule  `json:"rules"`
}

// Rule is a rule that accepted a mention of the fact.
type Rule struct {
	ID     string `json:"id"`
	Words  string `json:"words"`
	Clause string `json:"clause"`
	// Positives and Negatives are what it covered when it was learned.
	Positives int `json:"positives"`
	Negatives int `json:"negatives"`
}

// New explains a fact as it was decided, given the fact as it was proposed and the rules of its run.
func New(decided, proposed fact.Fact, decision fact.Decision, rules []fact.Rule) Explanation {
	e := Explanation{Fact: decided, Link: fact.Link(decided.Predicate, decided.Object), Quotes: []Quote{}, Rules: []Rule{}}
	e.Verdict, e.Author, e.Date = decided.Decision, decision.Author, decision.Date
	if statement(proposed) != statement(decided) {
		e.Proposed = statement(proposed)
	}
	for _, evidence := range decided.Evidence {
		e.Quotes = append(e.Quotes, NewQuote(evidence))
	}
	for _, rule := range rules {
		if slices.Contains(decided.Reason.Rules, rule.ID) {
			e.Rules = append(e.Rules, Rule{rule.ID, rule.Words, rule.Clause, rule.Positives, rule.Negatives})
		}
	}
	return e
}

func statement(f fact.Fact) string { return fact.Statement(f.Subject, f.Predicate, f.Object) }
