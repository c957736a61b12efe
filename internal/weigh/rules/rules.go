// Package rules holds what judges is-a candidates: Horn clauses and the weights that pool their evidence.
// Both live in one Prolog file that people can read and edit.
package rules

import (
	"cmp"
	"crypto/sha256"
	_ "embed" // the built-in rules
	"encoding/hex"
	"regexp"
	"slices"
	"strconv"

	"espalier/internal/engine/ilp"
	"espalier/internal/engine/logistic"
	"espalier/internal/engine/prolog"
	"espalier/internal/fact"
	"espalier/internal/read/predicate"
)

// BuiltIn is the text of the rules that serve until a user learns or writes others.
//
//go:embed builtin.pl
var BuiltIn string

// Model is a loaded rules file.
type Model struct {
	// Rules are sorted by precision, best first.
	Rules []Rule
	// Relations holds the clauses of relation/3, sorted likewise.
	Relations []Rule
	Weights   logistic.Model
	// Pruned says that a person has taken out or changed one of the built-in rules.
	Pruned  bool
	program *prolog.Program
}

// Rule is one clause of is_a/2 or relation/3.
type Rule struct {
	ID     string
	Clause *prolog.Clause
	// Positives and Negatives are what it covered when it was learned, by the comment above it.
	Positives, Negatives int
	// Written says that it has no such comment, and so is a person's, which is taken at its word.
	Written bool
}

const writtenPrecision = 0.95

// Precision is the chance that a candidate which the rule accepts is right.
func (r *Rule) Precision() float64 {
	if r.Written {
		return writtenPrecision
	}
	return float64(r.Positives+1) / float64(r.Positives+r.Negatives+2)
}

// Load reads a rules file, or with no path the built-in rules.
func Load(path string) (*Model, error) {
	if path == "" {
		return Parse("builtin.pl", BuiltIn)
	}
	builtIn, err := Load("")
	if err != nil {
		return nil, err
	}
	m, err := load(func(program *prolog.Program) error { return program.Load(path) })
	if err != nil {
		return nil, err
	}
	if len(m.Weights) == 0 {
		m.Weights = builtIn.Weights
	}
	m.Pruned = slices.ContainsFunc(builtIn.Rules, func(rule Rule) bool {
		return !slices.ContainsFunc(m.Rules, func(own Rule) bool { return own.ID == rule.ID })
	})
	return m, nil
}

// Parse reads the text of a rules file. The name is for messages.
func Parse(name, text string) (*Model, error) {
	m, err := load(func(program *prolog.Program) error { return program.Consult(name, text) })
	if err == nil && len(m.Weights) == 0 {
		return m.withBuiltInWeights()
	}
	return m, err
}

func load(read func(*prolog.Program) error) (*Model, error) {
	m := &Model{program: prolog.NewProgram(), Weights: logistic.Model{}}
	// Mode declarations and settings matter only to learning.
	ilp.NewTask(m.program)
	current := func(call *prolog.Call, _ int) *predicate.Facts {
		facts, _ := call.Context.(*predicate.Facts)
		return facts
	}
	if err := predicate.Define(m.program, current); err != nil {
		return nil, err
	}
	definePaths(m.program)
	if err := read(m.program); err != nil {
		return nil, err
	}
	if err := m.program.CheckCalls(); err != nil {
		return nil, err
	}
	m.Rules, m.Relations = rulesOf(m.program.Clauses("is_a", 2)), rulesOf(m.program.Clauses("relation", 3))
	for _, clause := range m.program.Clauses("weight", 2) {
		feature, weight := clause.Head.Args()[0], clause.Head.Args()[1]
		if !feature.IsAtom() || !weight.IsNumber() {
			return nil, clause.Fault("write weight('name', 0.5).", "%s is not a feature and a number", clause.Head)
		}
		m.Weights[feature.Name()] = weight.Float()
	}
	return m, nil
}

func rulesOf(clauses []*prolog.Clause) []Rule {
	var rules []Rule
	figures := regexp.MustCompile(`positives (\d+), negatives (\d+)`)
	for _, clause := range clauses {
		sum := sha256.Sum256([]byte(prolog.FormatClause(clause.Head, clause.Body)))
		rule := Rule{ID: "r" + hex.EncodeToString(sum[:3]), Clause: clause, Written: true}
		if found := figures.FindStringSubmatch(clause.Comment); found != nil {
			rule.Positives, _ = strconv.Atoi(found[1])
			rule.Negatives, _ = strconv.Atoi(found[2])
			rule.Written = false
		}
		rules = append(rules, rule)
	}
	slices.SortStableFunc(rules, func(a, b Rule) int { return cmp.Compare(b.Precision(), a.Precision()) })
	return rules
}

func (m *Model) withBuiltInWeights() (*Model, error) {
	builtIn, err := Load("")
	if err == nil {
		m.Weights = builtIn.Weights
	}
	return m, err
}

// Report gives the rules as a result shows them, with the mentions that each accepted.
func (m *Model) Report(mentions []int) []fact.Rule {
	report := make([]fact.Rule, len(m.Rules))
	for i, rule := range m.Rules {
		report[i] = fact.Rule{
			ID: rule.ID, Clause: rule.Clause.Text, Words: predicate.InWords(rule.Clause.Body),
			Positives: rule.Positives, Negatives: rule.Negatives, Mentions: mentions[i],
		}
	}
	return report
}
