package ilp

import (
	"fmt"
	"slices"
	"strings"

	"espalier/internal/engine/prolog"
)

// Theory is a set of learned rules, with how it did on the examples that it was learned from and on those held out.
type Theory struct {
	Rules       []Rule
	Train, Test Confusion
	proved      bitset
}

// Rule is one clause of a theory.
type Rule struct {
	Head prolog.Term
	Body []prolog.Term
	// Positives and Negatives count the training examples that the rule covers, whatever their weights.
	Positives, Negatives int
	covered              bitset
}

// Confusion counts true and false positives and negatives.
type Confusion struct {
	TP int `json:"tp"`
	FP int `json:"fp"`
	TN int `json:"tn"`
	FN int `json:"fn"`
}

// Covers reports whether the theory proves an example, given by its position in Task.Examples.
func (t *Theory) Covers(example int) bool { return t.proved.has(example) }

// Covers reports whether the rule proves an example, given by its position in Task.Examples.
func (r Rule) Covers(example int) bool { return r.covered.has(example) }

// Length counts the rule's literals, its head included.
func (r Rule) Length() int { return 1 + len(r.Body) }

// Precision gives the share of positives in what the rule covers.
func (r Rule) Precision() float64 { return share(r.Positives, r.Negatives) }

// String gives the clause on one line, with its full stop.
func (r Rule) String() string { return prolog.FormatClause(r.Head, r.Body...) }

// String gives the rules as Prolog, each under a comment with its figures.
func (t *Theory) String() string {
	var text strings.Builder
	for i, r := range t.Rules {
		fmt.Fprintf(&text, "%% Rule %d: length %d, positives %d, negatives %d, precision %.3f\n%v\n\n",
			i+1, r.Length(), r.Positives, r.Negatives, r.Precision(), r)
	}
	return text.String()
}

// Add adds the counts of another fold.
func (c *Confusion) Add(other Confusion) {
	*c = Confusion{c.TP + other.TP, c.FP + other.FP, c.TN + other.TN, c.FN + other.FN}
}

// Accuracy gives the share of examples that were judged rightly.
func (c Confusion) Accuracy() float64 { return share(c.TP+c.TN, c.FP+c.FN) }

// Precision gives the share of positives in what was proved.
func (c Confusion) Precision() float64 { return share(c.TP, c.FP) }

// Recall gives the share of the positives that were proved.
func (c Confusion) Recall() float64 { return share(c.TP, c.FN) }

// F1 gives the harmonic mean of precision and recall.
func (c Confusion) F1() float64 { return share(2*c.TP, c.FP+c.FN) }

func (c Confusion) String() string {
	return fmt.Sprintf("tp %d, fp %d, tn %d, fn %d; accuracy %.3f, precision %.3f, recall %.3f, F1 %.3f",
		c.TP, c.FP, c.TN, c.FN, c.Accuracy(), c.Precision(), c.Recall(), c.F1())
}

func share(part, rest int) float64 { return float64(part) / float64(max(part+rest, 1)) }

// report runs learned clauses on all examples.
func (e *evaluator) report(clauses []*clause, train selection) *Theory {
	all := e.everything()
	size := len(e.examples[positive].atoms) + len(e.examples[negative].atoms)
	theory := &Theory{Rules: make([]Rule, len(clauses)), proved: newBitset(size)}
	var proved, trained [2]int
	for i, c := range clauses {
		theory.Rules[i].Head, theory.Rules[i].Body = c.terms()
		theory.Rules[i].covered = newBitset(size)
	}
	var provedInTraining [2]int
	for _, s := range []side{positive, negative} {
		union := newBitset(len(e.examples[s].atoms))
		if e.program.Defines(e.target) || slices.ContainsFunc(clauses, (*clause).isRecursive) {
			union = e.solveTheory(clauses, s, all[s])
		}
		for i, c := range clauses {
			covered := slices.Clone(union)
			if c.isRecursive() {
				e.solveAll(c.term(), s, covered, false)
			} else {
				covered = e.coverExactly(c, s, all[s])
			}
			union.unite(covered)
			rule := &theory.Rules[i]
			*[]*int{&rule.Positives, &rule.Negatives}[s] = e.examples[s].publish(covered, train[s], rule.covered)
		}
		provedInTraining[s] = e.examples[s].publish(union, train[s], theory.proved)
		proved[s], trained[s] = union.count(), train[s].count()
	}
	theory.Train = confusion(provedInTraining[positive], provedInTraining[negative], trained[positive], trained[negative])
	theory.Test = confusion(proved[positive]-theory.Train.TP, proved[negative]-theory.Train.FP,
		all[positive].count()-trained[positive], all[negative].count()-trained[negative])
	return theory
}

func confusion(tp, fp, positives, negatives int) Confusion {
	return Confusion{TP: tp, FP: fp, TN: negatives - fp, FN: positives - tp}
}

// publish adds covered examples to a set of positions in Task.Examples, and counts those that were trained on.
func (s *exampleSet) publish(covered, train, positions bitset) int {
	for i := range covered.all() {
		positions.add(s.index[i])
	}
	return covered.count() - covered.countWithout(train)
}
