package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// task is a data set with the settings under which Aleph's published figures were measured.
type task struct {
	name, archive string
	folds         int
	settings      []string
}

func tasks() []task {
	with := func(noise, evalfn string) []string {
		return []string{"i=2", "nodes=1000", "clauselength=5", "noise=" + noise, "evalfn=" + evalfn}
	}
	usual := with("10", "compression")
	return []task{
		{"mutagenesis", "ilp-mutagenesis", 10, usual},
		{"carcinogenesis", "ilp-carcinogenesis", 10, with("30", "compression")},
		{"amine", "ilp-alzheimer", 10, usual},
		{"dsstox", "ilp-dsstox", 5, with("10", "coverage")},
		{"pyrimidines", "ilp-pyrimidines", 5, usual},
		{"toxic", "ilp-alzheimer", 10, usual},
		{"acetyl", "ilp-alzheimer", 10, usual},
		{"mem", "ilp-alzheimer", 10, usual},
	}
}

// unpack gives the folder of the task's Aleph files.
func (t task) unpack(ctx context.Context, data, scratch string) (string, error) {
	archive := filepath.Join(data, t.archive+".tar.gz")
	if output, err := exec.CommandContext(ctx, "tar", "-xzf", archive, "-C", scratch).CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return filepath.Join(scratch, t.archive, "aleph"), nil
}

// fold is one split of a task. In its folder, train.f and train.n hold the other folds' examples.
type fold struct {
	task
	folder string
	// test is the path of the test examples, without .f or .n.
	test string
}

func (t task) writeFold(folder string, number int) (fold, error) {
	stem := func(number int) string { return filepath.Join("folds", fmt.Sprint(t.name, number)) }
	for _, extension := range []string{".f", ".n"} {
		var train []byte
		for other := 1; other <= t.folds; other++ {
			if other == number {
				continue
			}
			examples, err := os.ReadFile(filepath.Join(folder, stem(other)+extension))
			if err != nil {
				return fold{}, err
			}
			train = append(append(train, examples...), '\n')
		}
		if err := os.WriteFile(filepath.Join(folder, "train"+extension), train, 0o600); err != nil {
			return fold{}, err
		}
	}
	return fold{t, folder, stem(number)}, nil
}
