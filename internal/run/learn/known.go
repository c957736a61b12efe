package learn

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"espalier/internal/base/fault"
	"espalier/internal/base/table"
	"espalier/internal/fact"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/store"
	"espalier/internal/weigh/isa"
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
			return nil, &fault.Error{File: path, Line: row.Line, Message: fmt.Sprintf("the label %q is neither right nor wrong", value), Remedy: "write 1, 0 or nothing"}
		}
		if s.Subject == "" || s.Object == "" {
			return nil, &fault.Error{File: path, Line: row.Line, Message: "an example needs a subject and an object", Remedy: "fill both cells, or delete the row"}
		}
		statements = append(statements, s)
	}
	return statements, nil
}

// knowledge is what the curator has said.
type knowledge struct {
	decisions []fact.Decision
	examples  []Statement
	// met marks the examples for which the documents have a candidate.
	met map[int]bool
}

func gather(ctx context.Context, st *store.Store, examplesFile string) (*knowledge, error) {
	curation, err := st.Curation(ctx)
	known := &knowledge{decisions: curation.Decisions, met: map[int]bool{}}
	if err == nil && examplesFile != "" {
		known.examples, err = ReadExamples(examplesFile)
	}
	return known, err
}

// labeller labels a pair by a decision, by an example, or by the ontology. As only positives need marking,
// the unlabelled candidates that were doubtful already count as wrong.
func (k *knowledge) labeller(graph *taxonomy.Graph) func(*isa.Pair) (Label, bool) {
	const doubtful = 0.3
	decided := map[string]fact.Decision{}
	for _, decision := range k.decisions {
		decided[decision.ID] = decision
	}
	bySubject := map[string][]int{}
	for i, example := range k.examples {
		if example.Predicate == fact.IsA {
			for _, key := range keysOf(example.Subject) {
				bySubject[key] = append(bySubject[key], i)
			}
		}
	}
	return func(pair *isa.Pair) (Label, bool) {
		if decision, found := decided[fact.NewID(graph.Key(pair.Member), fact.IsA, graph.Key(pair.Class))]; found {
			// A fact that had to be moved or merged was not right as it stood, nor wholly wrong.
			corrected := decision.Correction.Parent != "" || decision.Correction.MergeTo != ""
			return Label{Right: decision.Verdict == fact.Accept}, !corrected
		}
		for _, i := range bySubject[lexicon.Key(graph.Label(pair.Member))] {
			if names(graph, pair.Class, k.examples[i].Object) {
				k.met[i] = true
				return Label{Right: k.examples[i].Right}, true
			}
		}
		return Label{Right: pair.Known, Assumed: true}, pair.Known || pair.Probability < doubtful
	}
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
		if slices.ContainsFunc(append(graph.Ancestors(class), class), func(above taxonomy.Node) bool { return lexicon.Key(graph.Label(above)) == key }) {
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
	return fmt.Sprintf("No sentence puts %d of the examples under their class, such as %s.\n", len(unmet), strings.Join(unmet[:min(len(unmet), shown)], ", "))
}
