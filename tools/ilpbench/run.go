package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// outcome is what one or more folds gave on their test examples.
type outcome struct {
	Right, Total int
	Seconds      float64
}

func (o *outcome) add(other outcome, err error) error {
	o.Right += other.Right
	o.Total += other.Total
	o.Seconds += other.Seconds
	return err
}

// String gives two cells of the table.
func (o outcome) String() string {
	if o.Total == 0 {
		return " | "
	}
	return fmt.Sprintf("%.1f | %.2f", 100*float64(o.Right)/float64(o.Total), o.Seconds)
}

// timed runs a program and gives its output and its user and system time.
func timed(ctx context.Context, folder, program string, args ...string) ([]byte, float64, error) {
	command := exec.CommandContext(ctx, program, args...)
	command.Dir = folder
	var complaints bytes.Buffer
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		return nil, 0, fmt.Errorf("%s: %w: %s", program, err, &complaints)
	}
	return output, (command.ProcessState.UserTime() + command.ProcessState.SystemTime()).Seconds(), nil
}

func runEspalier(ctx context.Context, program string, split fold, settings []string) (outcome, error) {
	program, err := filepath.Abs(program)
	if err != nil {
		return outcome{}, err
	}
	args := []string{"ilp", split.name + ".b", "--json", "--pos", "train.f", "--neg", "train.n",
		"--test-pos", split.test + ".f", "--test-neg", split.test + ".n"}
	for _, setting := range settings {
		args = append(args, "--set", setting)
	}
	output, seconds, err := timed(ctx, split.folder, program, args...)
	if err != nil {
		return outcome{}, err
	}
	var report struct{ Test struct{ TP, FP, TN, FN int } }
	err = json.Unmarshal(output, &report)
	test := report.Test
	return outcome{test.TP + test.TN, test.TP + test.TN + test.FP + test.FN, seconds}, err
}

// runAleph takes the fold's outcome from the record if it is there, and else measures and records it.
func runAleph(ctx context.Context, aleph, record string, split fold) (outcome, error) {
	if record == "" {
		return measureAleph(ctx, aleph, split)
	}
	known := map[string]outcome{}
	text, err := os.ReadFile(record)
	if err == nil {
		err = json.Unmarshal(text, &known)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return outcome{}, err
	}
	if earlier, found := known[split.test]; found {
		return earlier, nil
	}
	if known[split.test], err = measureAleph(ctx, aleph, split); err != nil {
		return outcome{}, err
	}
	if text, err = json.Marshal(known); err != nil {
		return outcome{}, err
	}
	return known[split.test], os.WriteFile(record, text, 0o600)
}

func measureAleph(ctx context.Context, aleph string, split fold) (outcome, error) {
	aleph, err := filepath.Abs(aleph)
	if err != nil {
		return outcome{}, err
	}
	goal := fmt.Sprintf("read_all(%s, train), set(verbosity, 0)", split.name)
	for _, setting := range split.settings {
		goal += ", set(" + strings.Replace(setting, "=", ",", 1) + ")"
	}
	goal += fmt.Sprintf(", induce, test('%[1]s.f', noshow, TP, P), test('%[1]s.n', noshow, FP, N)", split.test)
	goal += ", format('~nOUTCOME ~w ~w ~w ~w~n', [TP, P, FP, N])"
	output, seconds, err := timed(ctx, split.folder, "swipl", "-q", "-g", goal, "-t", "halt(0)", aleph)
	if err != nil {
		return outcome{}, err
	}
	_, line, _ := strings.Cut(string(output), "OUTCOME")
	var tp, positives, fp, negatives int
	if _, err := fmt.Sscan(line, &tp, &positives, &fp, &negatives); err != nil {
		return outcome{}, fmt.Errorf("cannot read Aleph's result: %w", err)
	}
	return outcome{tp + negatives - fp, positives + negatives, seconds}, nil
}
