package horn

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"espalier/internal/engine/ilp"
	"espalier/internal/engine/prolog"
	"espalier/internal/weigh/support"
)

const (
	// maxRelations is how many of the commonest relations rules may speak of.
	maxRelations = 24
	// maxPositives is how many triples of a relation its rules are learned from, and minPositives how many each must explain.
	maxPositives         = 300
	minPositives         = 4
	negativesPerPositive = 3
	maxLearnedWeight     = 3
)

// Learn finds, with the ILP engine, rules that derive each common relation from the others, and writes them as Prolog.
// It learns from the triples that are more probable than not. Its negatives pair their arguments in ways that the pool does not.
func Learn(ctx context.Context, evidence *support.Evidence, probabilities []float64, jobs int) (string, error) {
	pool := evidence.Pool()
	likely := make([][]support.Triple, len(pool.Relations))
	keys := foldRelations(pool)
	for place, t := range pool.Triples {
		if probabilities[place] >= 0.5 && keys[t.Relation].Text != "" {
			likely[t.Relation] = append(likely[t.Relation], t)
		}
	}
	likely = slices.DeleteFunc(likely, func(triples []support.Triple) bool { return len(triples) < minPositives })
	slices.SortStableFunc(likely, func(a, b []support.Triple) int { return len(b) - len(a) })
	likely = likely[:min(len(likely), maxRelations)]

	var text strings.Builder
	for target := range likely {
		task, err := newTask(evidence, likely, target)
		if err != nil {
			return "", err
		}
		theory, err := ilp.Learn(ctx, task, jobs)
		if err != nil {
			return "", err
		}
		for _, rule := range theory.Rules {
			writeRule(&text, rule, pool)
		}
	}
	return text.String(), nil
}

// predicate names a relation by its number, as a phrase might be the name of a built-in.
func predicate(relation int32) string { return fmt.Sprintf("r%d", relation) }

func literal(t support.Triple) prolog.Term {
	return prolog.Compound(predicate(t.Relation), prolog.Int(int(t.Subject)), prolog.Int(int(t.Object)))
}

func newTask(evidence *support.Evidence, relations [][]support.Triple, target int) (*ilp.Task, error) {
	program := prolog.NewProgram()
	task := ilp.NewTask(program)
	task.Settings.ClauseLength, task.Settings.Layers = 3, 2
	task.Settings.MinPositives, task.Settings.MinPrecision, task.Settings.Noise = minPositives, 0.8, maxPositives
	var modes strings.Builder
	for i, triples := range relations {
		name := predicate(triples[0].Relation)
		if i == target {
			fmt.Fprintf(&modes, ":- modeh(1, %s(+term, +term)).\n", name)
			continue
		}
		fmt.Fprintf(&modes, ":- modeb(8, %[1]s(+term, -term)).\n:- modeb(8, %[1]s(-term, +term)).\n:- modeb(1, %[1]s(+term, +term)).\n", name)
		for _, t := range triples {
			program.AddFact(name, literal(t).Args()...)
		}
	}
	triples := relations[target]
	random := rand.New(rand.NewPCG(1, uint64(target))) //nolint:gosec // a sample, which must repeat
	for _, i := range random.Perm(len(triples))[:min(len(triples), maxPositives)] {
		task.Examples = append(task.Examples, ilp.Example{Atom: literal(triples[i])})
		for range negativesPerPositive {
			wrong := triples[i]
			wrong.Object = triples[random.IntN(len(triples))].Object
			if _, found := evidence.Find(wrong); !found {
				task.Examples = append(task.Examples, ilp.Example{Atom: literal(wrong), Negative: true})
			}
		}
	}
	return task, program.Consult("modes", modes.String())
}

// joinsArguments reports whether the body leads from the head's subject to its object.
// A body that speaks of each alone fits a sample by chance, and says nothing of the pair.
func (r *Rule) joinsArguments() bool {
	reached := []int{r.head.subject}
	for range r.body {
		for _, a := range r.body {
			if slices.Contains(reached, a.subject) || slices.Contains(reached, a.object) {
				reached = append(reached, a.subject, a.object)
			}
		}
	}
	return slices.Contains(reached, r.head.object)
}

// writeRule passes over a rule that the selection could not use.
func writeRule(text *strings.Builder, rule ilp.Rule, pool *support.Pool) {
	inWords := func(goal prolog.Term) prolog.Term {
		var relation int
		_, _ = fmt.Sscanf(goal.Name(), "r%d", &relation) // the name is ours
		return prolog.Compound(pool.Relations[relation].Phrase, goal.Args()...)
	}
	var body []prolog.Term
	for _, goal := range rule.Body {
		body = append(body, inWords(goal))
	}
	weight := min(math.Log(float64(rule.Positives+1)/float64(rule.Negatives+2)), maxLearnedWeight)
	clause := prolog.FormatClause(inWords(rule.Head), append(body, prolog.Compound("weight", prolog.Float(math.Round(weight*100)/100)))...)
	if parsed, err := Parse("", clause); err == nil && parsed[0].joinsArguments() {
		fmt.Fprintf(text, "%% Holds of %d triples, and of %d made-up ones.\n%s\n", rule.Positives, rule.Negatives, clause)
	}
}
