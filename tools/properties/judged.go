package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"espalier/internal/ontology"
	"espalier/internal/read/meaning"
)

// judged gathers candidates' features and verdicts for train.py.
type judged struct {
	rows     []int16
	verdicts []verdict
	sizes    []int32
	sets     []string
}

const levels = 2048

func (j *judged) write(folder, name string) {
	writeArray(folder, name, j.rows)
	writeArray(folder, name+".verdicts", j.verdicts)
	writeArray(folder, name+".sizes", j.sizes)
	writeJSON(folder, name+".json", map[string]any{"levels": levels, "sets": j.sets})
}

// describer gives a link's candidates, and the features of each.
type describer func(*meaning.Matcher, *meaning.Link, [2]bool) ([]meaning.Candidate, func(int) []float32)

// addFold puts each of a fold's examples to a made-up schema.
func (j *judged) addFold(s *syllabus, examples []example, fold int, model *meaning.Model, describe describer) {
	random := rand.New(rand.NewPCG(5, uint64(fold)))
	rounds := s.schemas(random)
	for i := range examples {
		if examples[i].fold == fold {
			s.deal(random, rounds, &examples[i])
		}
		if examples[i].fold == fold && examples[i].set == "written" {
			s.deal(random, rounds, &examples[i])
		}
	}
	for _, made := range slices.Concat(rounds...) {
		within := s.scopeWith(random, made)
		matcher := meaning.NewSchema(model, within, allProperties(within.Ontology)).NewMatcher()
		for _, e := range made.examples {
			matcher.Enter(&e.tree, e.mentions)
			link, found := matcher.Link(e.a, e.b, anySteps)
			if !found {
				continue
			}
			before := len(j.verdicts)
			candidates, features := describe(matcher, link, e.subjects)
			for i, c := range candidates {
				meant, label := made.meant[c.Property], within.Ontology.Properties[c.Property].Label
				if meant.turned {
					label = "~" + label
				}
				j.add(features(i), made.verdictOn(e, label, truth{meant.relation, meant.turned != c.Turned}))
			}
			j.end(before, s.setOf(e, fold))
		}
	}
}

// addQuiz adds choices among properties that are all unseen, as a user's mostly are. Half of them give the direction.
func (j *judged) addQuiz(s *syllabus, model *meaning.Model, describe describer) {
	rows, n := s.heldOutRows(), 0
	for _, defined := range [...]bool{true, false} {
		for q := range quiz(rows, model, defined) {
			n++
			before := len(j.verdicts)
			candidates, features := describe(q.matcher, q.link, [2]bool{true, n%2 == 0 && q.isThing})
			for i, c := range candidates {
				given, meant := wrong, s.byID[q.properties[c.Property].IRI]
				if meant.turned = meant.turned != c.Turned; meant.same(s.byID[q.answer]) {
					given = right
				}
				j.add(features(i), given)
			}
			j.end(before, "quiz")
		}
	}
}

// end closes a link, whose first candidate has the given number.
func (j *judged) end(first int, set string) {
	if len(j.verdicts) > first {
		j.sizes, j.sets = append(j.sizes, int32(len(j.verdicts)-first)), append(j.sets, set)
	}
}

func (j *judged) add(features []float32, given verdict) {
	if given == unknown {
		return
	}
	j.verdicts = append(j.verdicts, given)
	for _, feature := range features {
		j.rows = append(j.rows, int16(math.Round(min(max(float64(feature), -15), 15)*levels)))
	}
}

func openModel(path, readerPath string) *meaning.Model {
	model := must(meaning.Open(string(must(os.ReadFile(path)))))
	if readerPath != "" {
		model.Reader = must(meaning.OpenReader(string(must(os.ReadFile(readerPath)))))
	}
	return model
}

// writeCandidates writes what the second network learns from. Each example is read with a first network that has seen neither
// it nor a third of the relations, so that the second learns how far to trust the first.
func writeCandidates(folder string) {
	s, all := loadSyllabus(), &judged{}
	examples := s.allExamples()
	describe := func(m *meaning.Matcher, l *meaning.Link, subjects [2]bool) ([]meaning.Candidate, func(int) []float32) {
		candidates := m.Candidates(l, subjects)
		return candidates, func(i int) []float32 { return candidates[i].Features }
	}
	for fold := range folds {
		first := openModel(filepath.Join(folder, fmt.Sprint("fold", fold, ".bin")), "")
		all.addFold(s, examples, fold, first, describe)
	}
	all.write(folder, "rows")
}

// writeReviews writes what the arbiter learns from, in the same way: the reader too has not seen the first fold.
func writeReviews(folder string) {
	s, all := loadSyllabus(), &judged{}
	model := openModel(filepath.Join(folder, "dev-model.bin"), filepath.Join(folder, "dev-reader.bin"))
	review := func(m *meaning.Matcher, l *meaning.Link, subjects [2]bool) ([]meaning.Candidate, func(int) []float32) {
		candidates := m.Judge(l, subjects)
		rows := m.Review(l, candidates)
		return candidates, func(i int) []float32 { return rows[i] }
	}
	all.addFold(s, s.allExamples(), 0, model, review)
	all.addQuiz(s, model, review)
	all.write(folder, "reviews")
}

// setOf names an example's set, and says if the fold's first network has not seen its relation. Train.py holds out by the same rule.
func (s *syllabus) setOf(e *example, fold int) string {
	if len(e.truths) > 0 && e.set != "labels" && slices.Index(s.relations, e.truths[0].relation)%folds == fold {
		return e.set + ", unseen"
	}
	return e.set
}

func allProperties(ont *ontology.Ontology) []ontology.PropertyID {
	ids := make([]ontology.PropertyID, len(ont.Properties))
	for i := range ids {
		ids[i] = ontology.PropertyID(i)
	}
	return ids
}
