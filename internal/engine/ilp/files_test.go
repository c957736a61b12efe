package ilp

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"espalier/internal/base/sharedtest"
)

// unpack gives a folder that holds the named sets of the shared data.
func unpack(t *testing.T, sets ...string) string {
	t.Helper()
	folder := t.TempDir()
	for _, name := range sets {
		archive := sharedtest.Path(t, "data/logic/ilp-"+name+".tar.gz")
		if output, err := exec.CommandContext(t.Context(), "tar", "-xzf", archive, "-C", folder).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
	}
	return folder
}

func mustLoad(t *testing.T, path string) *Task {
	t.Helper()
	var positives, negatives string
	if folder, name := filepath.Split(strings.TrimSuffix(path, ".b")); strings.Contains(folder, "alzheimer/aleph") {
		positives, negatives = folder+"folds/"+name+"1.f", folder+"folds/"+name+"1.n"
	}
	task, err := Load(path, positives, negatives)
	if err != nil {
		t.Fatal(err)
	}
	return task
}

func TestSmallTasksGiveTheKnownRules(t *testing.T) {
	folder := unpack(t, "small", "trains")
	for file, want := range map[string]string{
		"trains/michalski/train.b":   "eastbound(A) :- has_car(A, B), short(B), closed(B).",
		"trains/michalski/trains.pl": "eastbound(A) :- has_car(A, B), short(B), closed(B).",
		"small/aleph/mem.b":          "mem(A, B) :- B = [A|_].\nmem(A, B) :- B = [_|C], mem(A, C).",
		"small/gilps/member.pl":      "mem(A, B) :- B = [_|C], mem(A, C).",
		"small/gilps/agatha.pl":      "killer(A, B) :- hates(A, B), not_richer(A, B).",
		"small/aleph/animals.b":      "class(A, fish) :- has_gills(A).",
		"small/aleph/line.b":         "p(A, B) :- lin_regress1(B, A, 2, 0, 0.0).",
		"small/aleph/ineq.b":         "p(A) :- gteq(A, ",
	} {
		if got := clauses(mustLearn(t, mustLoad(t, filepath.Join(folder, "ilp-"+file)), 1)); !strings.Contains(got, want) {
			t.Errorf("%s gives\n%s", file, got)
		}
	}
}

func TestTheoriesCoverTheSameExamplesInSWIProlog(t *testing.T) {
	swipl := sharedtest.Program(t, "swipl")
	folder := unpack(t, "mutagenesis", "carcinogenesis", "alzheimer", "dsstox", "pyrimidines", "trains", "small")
	for _, file := range []string{
		"mutagenesis/aleph/mutagenesis.b", "mutagenesis/gilps/mutagenesis.pl", "carcinogenesis/aleph/carcinogenesis.b",
		"carcinogenesis/gilps/carcinogenesis.pl", "alzheimer/aleph/amine.b", "alzheimer/gilps/toxic.pl engine=progolem",
		"dsstox/aleph/dsstox.b", "dsstox/gilps/dsstox.pl", "pyrimidines/aleph/pyrimidines.b", "pyrimidines/gilps/pyrimidines.pl",
		"trains/aleph/art3.b engine=progolem", "trains/gilps/noise10.pl theory_construction=global", "small/aleph/mem.b",
	} {
		t.Run(file, func(t *testing.T) {
			words := strings.Fields(file)
			path := filepath.Join(folder, "ilp-"+words[0])
			task := mustLoad(t, path)
			set(t, task, append(words[1:], "nodes=200", "patience=3", "revisions=0")...)
			theory := mustLearn(t, task, 1)
			if len(theory.Rules) == 0 {
				t.Fatal("no rule was learned")
			}
			// Modes and settings are unknown predicates there, and so just fail.
			script := ":- use_module(library(lists)), op(500, fy, #), set_prolog_flag(unknown, fail), " +
				"style_check(-discontiguous), style_check(-singleton).\n" +
				fmt.Sprintf(":- consult('%s').\n%v", path, theory)
			var want strings.Builder
			for i, example := range task.Examples {
				script += fmt.Sprintf(":- ( %v -> write(true) ; write(false) ).\n", example.Atom)
				fmt.Fprint(&want, theory.Covers(i))
			}
			check := filepath.Join(t.TempDir(), "check.pl")
			if err := os.WriteFile(check, []byte(script), 0o600); err != nil {
				t.Fatal(err)
			}
			// Its warnings about those directives make the exit status meaningless.
			if got, _ := exec.CommandContext(t.Context(), swipl, "-q", "-g", "halt", check).Output(); string(got) != want.String() {
				t.Errorf("SWI-Prolog covers other examples with\n%v%.200s\n%.200s", theory, got, &want)
			}
		})
	}
}
