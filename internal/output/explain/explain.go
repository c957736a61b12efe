// Package explain tells a person why a fact was added or not: its sentences, rules, support and constraints.
package explain

import (
	"fmt"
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
	Proposed string `json:"proposed,omitempty"`
	// Standing says why the fact is in the module or out of it, where its probability alone does not.
	Standing string  `json:"standing,omitempty"`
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

// Against explains an undecided fact's status by the threshold.
func (e Explanation) Against(threshold float64) Explanation {
	f := &e.Fact
	isRequest := f.Placing != nil && f.Placing.RequestFor != ""
	switch sure := f.Probability >= threshold; {
	case e.Verdict != "" || len(f.Reason.Constraints) > 0 || isRequest:
	case f.Status == fact.Added && !sure && len(f.Reason.Support) > 0:
		e.Standing = fmt.Sprintf("It is under the threshold of %.2f, but the facts that support it are added, and so is it.", threshold)
	case f.Status == fact.Added && !sure:
		e.Standing = fmt.Sprintf("It is under the threshold of %.2f, but other added facts rest on it.", threshold)
	case f.Status == fact.Candidate && sure:
		e.Standing = fmt.Sprintf("It reaches the threshold of %.2f, but it rests on facts that are not added.", threshold)
	case f.Status == fact.Candidate && f.Probability >= threshold-0.005:
		e.Standing = fmt.Sprintf("It is not added, as it is just under the threshold of %.2f.", threshold)
	case f.Status == fact.Candidate:
		e.Standing = fmt.Sprintf("It is not added, as it is under the threshold of %.2f.", threshold)
	}
	return e
}

func statement(f fact.Fact) string { return fact.Statement(f.Subject, f.Predicate, f.Object) }
