package main

import (
	"cmp"
	"flag"
	"fmt"
	"iter"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"espalier/internal/ontology"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/meaning"
)

// unseenProperties are those of FewRel's validation set.
var unseenProperties = strings.Fields("P177 P364 P2094 P361 P641 P59 P413 P206 P412 P155 P26 P410 P25 P463 P40 P921")

// isUnseenName is true of another ontology's label for one of them.
func isUnseenName(label string) bool {
	return slices.ContainsFunc(meaning.Words(label), func(word string) bool {
		return slices.Contains(strings.Fields("part member child spouse mother subject follows language sport rank"), word)
	})
}

// heldOutRows gives sentences of the properties of FewRel's training set that are in the first fold.
func (s *syllabus) heldOutRows() (rows []fewRelRow) {
	const mostEach = 80
	counts := map[string]int{}
	for _, row := range rowsOf[fewRelRow]("train_fewrel_part64") {
		t, found := s.byID[row.Property]
		if counts[row.Property]++; found && slices.Index(s.relations, t.relation)%folds == 0 && counts[row.Property] <= mostEach {
			row.recase(s, t)
			rows = append(rows, row)
		}
	}
	return rows
}

// question is a link from a subject to an object, which states one of some properties.
type question struct {
	matcher    *meaning.Matcher
	link       *meaning.Link
	properties []ontology.Property
	answer     string
	// isThing is false if the object is a value.
	isThing bool
}

// quiz puts each row to a schema of all the rows' properties, which have Wikidata's names and no domain or range.
// It leaves out a row whose mentions cannot be linked.
func quiz(rows []fewRelRow, model *meaning.Model, defined bool) iter.Seq[question] {
	ont := &ontology.Ontology{}
	for _, p := range rowsOf[wikidataProperty]("wikidata_properties") {
		if !defined {
			p.Description = ""
		}
		if slices.ContainsFunc(rows, func(row fewRelRow) bool { return row.Property == p.ID }) {
			ont.Properties = append(ont.Properties, ontology.Property{IRI: p.ID, Label: p.Name, Definition: p.Description})
		}
	}
	within := must(scope.Resolve(ont, nil))
	matcher, p := meaning.NewSchema(model, within, allProperties(ont)).NewMatcher(), newParser(within)
	return func(yield func(question) bool) {
		for _, row := range rows {
			parsed, head, tail := row.parse(p)
			if head < 0 || tail < 0 || parsed.mentions[head].Entity == nil {
				continue
			}
			matcher.Enter(&parsed.tree, parsed.mentions)
			link, found := matcher.Link(head, tail, anySteps)
			if found && !yield(question{matcher, link, ont.Properties, row.Property, parsed.mentions[tail].Entity != nil}) {
				return
			}
		}
	}
}

// measureFewRel chooses among properties that the models in a folder have not met. The test has the 16 of FewRel's validation set.
// One must be chosen, so the reader also sees the links that a run would drop as unlikely.
func measureFewRel() {
	prefix, rows := "", rowsOf[fewRelRow]("train_fewrel_val16")
	if *split == "dev" {
		*unseen = true
		prefix, rows = "dev-", loadSyllabus().heldOutRows()
	}
	tallies, labels := map[string]*tally{}, map[string]string{}
	for _, row := range rows {
		tallies[row.Property] = cmp.Or(tallies[row.Property], &tally{})
		tallies[row.Property].wanted++
	}
	model := openModel(filepath.Join(flag.Arg(2), prefix+"model.bin"), filepath.Join(flag.Arg(2), prefix+"reader.bin"))
	for q := range quiz(rows, model, true) {
		if candidates := q.matcher.Arbitrate(q.link, q.matcher.Judge(q.link, [2]bool{true, false})); len(candidates) > 0 {
			chosen := &q.properties[candidates[0].Property]
			tallies[chosen.IRI].give(chosen.IRI == q.answer)
			labels[chosen.IRI] = chosen.Label
		}
	}
	sum := 0.0
	for _, id := range slices.Sorted(maps.Keys(tallies)) {
		fmt.Printf("%-6s %-40s %v\n", id, labels[id], tallies[id])
		sum += tallies[id].f1()
	}
	fmt.Printf("macro F1 %.3f\n", sum/float64(len(tallies)))
}

type tally struct{ wanted, given, right int }

func (t *tally) give(isRight bool) {
	if t.given++; isRight {
		t.right++
	}
}

func (t *tally) f1() float64 { return 2 * float64(t.right) / float64(max(t.wanted+t.given, 1)) }

func (t *tally) String() string {
	precision, recall := float64(t.right)/float64(max(t.given, 1)), float64(t.right)/float64(max(t.wanted, 1))
	return fmt.Sprintf("precision %.3f of %d, recall %.3f of %d, F1 %.3f", precision, t.given, recall, t.wanted, t.f1())
}
