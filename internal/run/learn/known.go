package learn

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"espalier/internal/base/fault"
	"espalier/internal/base/table"
	"espalier/internal/curate"
	"espalier/internal/fact"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/store"
	"espalier/internal/weigh/taxonomy"
)

// Statement is a row of an examples file.
type Statement struct {
	Subject, Predicate, Object string
	Right                      bool
}

// ReadExamples reads a table with the columns subject and object, and optionally predicate and label.
func ReadExamples(path string) ([]Statement, error) {
	rows, err := table.Read(path, "subject|name|term", "object|class|parent")
	if err != nil {
		return nil, err
	}
	subject, object := rows.Column("subject", "name", "term"), rows.Column("object", "class", "parent")
	predicate, label := rows.Column("predicate", "relation", "property"), rows.Column("label")
	var statements []Statement
	for _, row := range rows.Rows {
		s := Statement{row.Get(subject), row.Get(predicate), row.Get(object), true}
		if s.Predicate == "" {
			s.Predicate = fact.IsA
		}
		value := row.Get(label)
		if truth, ok := table.Truth(value); ok {
			s.Right = truth
		} else if value != "" {
			return nil, &fault.Error{
				File: path, Line: row.Line, Message: fmt.Sprintf("the label %q is neither right nor wrong", value), Remedy: "write 1, 0 or nothing",
			}
		}
		if s.Subject == "" || s.Object == "" {
			return nil, &fault.Error{
				File: path, Line: row.Line, Message: "an example needs a subject and an object", Remedy: "fill both cells, or delete the row",
			}
		}
		statements = append(statements, s)
	}
	return statements, nil
}

// knowledge is what the curator has said.
type knowledge struct {
	// decisions have the ids that their facts have now, and shown the probabilities that the run gave those.
	decisions []fact.Decision
	shown     map[string]float64
	threshold float64
	examples  []Statement
	// met marks the examples for which the documents have a candidate.
	met map[int]bool
}

func gather(ctx context.Context, st *store.Store, examplesFile string) (*knowledge, error) {
	grown, err := curate.Open(ctx, st)
	if err != nil {
		return nil, err
	}
	known := &knowledge{shown: map[string]float64{}, threshold: grown.Threshold(), met: map[int]bool{}}
	for i, row := range grown.Proposed() {
		if d := grown.Decision(int32(i)); d.Verdict != "" {
			d.ID = grown.ID(int32(i))
			if known.decisions = append(known.decisions, d); row.Status != curate.Gone {
				known.shown[d.ID] = float64(row.Probability)
			}
		}
	}
	slices.SortFunc(known.decisions, func(a, b fact.Decision) int { return strings.Compare(a.ID, b.ID) })
	if examplesFile != "" {
		known.examples, err = ReadExamples(examplesFile)
	}
	return known, err
}

// labeller labels a name under a class by a decision or by an example.
func (k *knowledge) labeller(graph *taxonomy.Graph) func(member, class taxonomy.Node) (right, labelled bool) {
	rejectedTerms := map[string]bool{}
	decided := map[string]fact.Decision{}
	for _, decision := range k.decisions {
		if decided[decision.ID] = decision; decision.Verdict == fact.RejectTerm {
			rejectedTerms[lexicon.SingularKey(decision.Subject)] = true
		}
	}
	bySubject := map[string][]int{}
	for i, example := range k.examples {
		if example.Predicate == fact.IsA {
			for _, key := range keysOf(example.Subject) {
				bySubject[key] = append(bySubject[key], i)
			}
		}
	}
	return func(member, class taxonomy.Node) (right, labelled bool) {
		if decision, found := decided[isAID(graph, member, class)]; found {
			// A fact that had to be moved or merged was not right as it stood.
			return decision.Verdict == fact.Accept && decision.Correction.Parent == "" && decision.Correction.MergeTo == "", true
		}
		for _, i := range bySubject[lexicon.Key(graph.Label(member))] {
			if names(graph, class, k.examples[i].Object) {
				k.met[i] = true
				return k.examples[i].Right, true
			}
		}
		return false, rejectedTerms[graph.Key(member)]
	}
}

func isAID(graph *taxonomy.Graph, member, class taxonomy.Node) string {
	return fact.NewID(graph.Key(member), fact.IsA, graph.Key(class))
}

// keysOf gives the keys that a typed name may have. Its capitals need not mean an abbreviation.
func keysOf(name string) []string {
	folded := table.Fold(name)
	return slices.Compact([]string{lexicon.Key(name), lexicon.SingularKey(name), lexicon.Key(folded), lexicon.SingularKey(folded)})
}

// names reports whether a label, CURIE or IRI is that of a class or of one above it.
func names(graph *taxonomy.Graph, class taxonomy.Node, name string) bool {
	if id, found := graph.Ontology().ByIRI(name); found {
		return graph.IsA(class, taxonomy.Node(id))
	}
	for _, key := range keysOf(name) {
		if node, found := graph.Find(key); found && graph.IsA(class, node) {
			return true
		}
		if slices.ContainsFunc(append(graph.Ancestors(class), class),
			func(above taxonomy.Node) bool { return lexicon.Key(graph.Label(above)) == key }) {
			return true
		}
	}
	return false
}

func (k *knowledge) unmetNote() string {
	const shown = 5
	var unmet []string
	for i, example := range k.examples {
		if example.Predicate == fact.IsA && !k.met[i] {
			unmet = append(unmet, fmt.Sprintf("%q", example.Subject))
		}
	}
	if len(unmet) == 0 {
		return ""
	}
	return fmt.Sprintf("No sentence puts %d of the examples under their class, such as %s.\n", len(unmet),
		strings.Join(unmet[:min(len(unmet), shown)], ", "))
}
