package main

import (
	"cmp"
	"context"
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"

	"espalier/internal/base/table"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/ontology/scope"
	"espalier/internal/run/reading"
	"espalier/internal/weigh/place"
)

const writtenName = "written"

// runWritten makes the runs of written/, whose README has their form.
func (w *workspace) runWritten(ctx context.Context) error {
	files, err := filepath.Glob(filepath.Join(folder, writtenName, "*.tsv"))
	if err != nil {
		return err
	}
	return w.write(writtenName, func(out *json.Encoder) error {
		for _, file := range files {
			if err := w.runWrittenFile(ctx, file, out); err != nil {
				return err
			}
		}
		return nil
	})
}

func (w *workspace) runWrittenFile(ctx context.Context, file string, out *json.Encoder) error {
	runs, err := table.Read(file, "text", "facts")
	if err != nil {
		return err
	}
	ontologies, _ := filepath.Glob(strings.TrimSuffix(file, "tsv") + "[ct][st][vl]")
	ont, err := reading.LoadOntology(slices.DeleteFunc(ontologies, func(path string) bool { return path == file }))
	if err != nil {
		return err
	}
	var pairs [][2]string
	for _, run := range runs.Rows {
		pairs = append(pairs, [2]string{run.Get(runs.Column("text")), run.Get(runs.Column("facts"))})
	}
	return w.runGraded(ctx, ont, pairs, out)
}

// runGraded grows an ontology from each text alone, and grades the options by the facts that stand with it.
func (w *workspace) runGraded(ctx context.Context, ont *ontology.Ontology, runs [][2]string, out *json.Encoder) error {
	chosen, err := scope.Resolve(ont, nil)
	if err != nil {
		return err
	}
	placer := place.New(ont, place.Options{Jobs: w.jobs})
	for _, run := range runs {
		rows, err := w.runShort(ctx, chosen, placer, run[0], func(string) bool { return true })
		if err != nil {
			return err
		}
		for _, row := range rows {
			gradeWritten(&row, run[1])
			if err := out.Encode(row); err != nil {
				return err
			}
		}
	}
	return nil
}

var forms = [...]struct{ sign, verdict, grade string }{{" < ", "G", "D"}, {" ∈ ", "I", "D"}, {" ~ ", "", "U"}, {" ! ", "?", "F"}}

// gradeWritten gives each option the verdict on its name and the grade of its parent, as in labels/.
// The verdict "?" is for a good name that may be a class or an individual.
func gradeWritten(row *termRow, facts string) {
	verdict, grades := "N", map[string]string{}
	for written := range strings.SplitSeq(facts, "; ") {
		for _, form := range forms {
			name, class, found := strings.Cut(written, form.sign)
			if !found || lexicon.SingularKey(name) != lexicon.SingularKey(row.Name) {
				continue
			}
			grades[lexicon.SingularKey(class)] = form.grade
			if form.grade == "D" || form.verdict != "" && verdict == "N" {
				verdict = form.verdict
			}
		}
	}
	for i := range row.Options {
		row.Options[i].Grade = verdict + cmp.Or(grades[lexicon.SingularKey(row.Options[i].Label)], "F")
	}
}
