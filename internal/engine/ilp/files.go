package ilp

import (
	"math"
	"os"
	"path/filepath"
	"strings"

	"espalier/internal/base/fault"
	"espalier/internal/base/textfile"
	"espalier/internal/engine/prolog"
)

// Load reads an Aleph .b file or a GILPS file. The examples come from the given files if there are any, else
// from the facts example(Atom, Weight) and example(Atom, Weight, Fold), else from the .f and .n files beside it.
func Load(path, positives, negatives string) (*Task, error) {
	task := NewTask(prolog.NewProgram())
	extension := filepath.Ext(path)
	task.Settings.gilps = !strings.EqualFold(extension, ".b")
	if err := task.Program.Load(path); err != nil {
		return nil, err
	}
	task.warnOfHooks()
	var err error
	if positives == "" {
		if task.Examples, err = weightedExamples(task.Program, path); err != nil || len(task.Examples) > 0 && negatives == "" {
			return task, err
		}
		stem := strings.TrimSuffix(path, extension)
		if positives = stem + ".f"; !exists(positives) {
			return nil, &fault.Error{
				File: path, Message: "the task has no examples", Remedy: "put them in " + positives + ", or give --pos and --neg",
			}
		}
		if negatives == "" && exists(stem+".n") {
			negatives = stem + ".n"
		}
	}
	task.Examples, err = ReadExamples(positives, negatives)
	return task, err
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// warnOfHooks names the predicates by which a task would steer Aleph's search.
func (t *Task) warnOfHooks() {
	for _, hook := range []struct {
		name    string
		arity   int
		meaning string
	}{{"$constraint", 0, "constraints (false :- ...) are"}, {"prune", 1, "prune/1 is"}, {"refine", 2, "refine/2 is"}} {
		if clauses := t.Program.Clauses(hook.name, hook.arity); len(clauses) > 0 {
			t.warn(clauses[0].Place, "%s not supported; going on without", hook.meaning)
		}
	}
}

// ReadExamples reads files of ground atoms. Either path may be empty.
func ReadExamples(positives, negatives string) ([]Example, error) {
	var examples []Example
	for number, path := range []string{positives, negatives} {
		if path == "" {
			continue
		}
		text, err := textfile.Read(path)
		if err != nil {
			return nil, err
		}
		for source, err := range prolog.Read(path, text) {
			if err != nil {
				return nil, err
			}
			atom := source.Term
			if !atom.IsCallable() || !atom.IsGround() || atom.Name() == ":-" {
				return nil, source.Fault("write facts without variables, and quote a name that starts with a capital",
					"%s is not an example", source.Text)
			}
			if len(examples) > 0 && atom.Functor() != examples[0].Atom.Functor() {
				return nil, source.Fault("learn one predicate at a time", "%v is not of %v like the first example", atom, examples[0].Atom.Functor())
			}
			examples = append(examples, Example{Atom: atom, Negative: number == 1})
		}
	}
	return examples, nil
}

func weightedExamples(program *prolog.Program, path string) ([]Example, error) {
	var examples []Example
	for _, fact := range append(program.Clauses("example", 2), program.Clauses("example", 3)...) {
		args := append(fact.Head.Args(), prolog.Int(0))
		if !fact.Term.IsGround() || fact.Body != prolog.True || !args[0].IsCallable() || !args[1].IsNumber() || !args[2].IsInt() {
			place := fact.Place
			if place.File == "" {
				place.File = path
			}
			return nil, place.Fault("write example(Atom, Weight) or example(Atom, Weight, Fold) without variables",
				"%v is not an example", fact.Term)
		}
		if weight := args[1].Float(); weight != 0 {
			examples = append(examples, Example{args[0], weight < 0, math.Abs(weight), args[2].Int()})
		}
	}
	return examples, nil
}
