package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// measure builds Espalier, and gives the cases that it passes and the named figures of the job.
func measure(shared string, figures []string) (now record, err error) {
	scratch, err := os.MkdirTemp("", "record")
	if err != nil {
		return now, err
	}
	defer os.RemoveAll(scratch)
	binary := filepath.Join(scratch, "espalier")
	if _, err := output("go", "build", "-o", binary, "./cmd/espalier"); err != nil {
		return now, err
	}
	for checker, list := range map[string]func(string) ([]string, error){"check-cases": sentenceCases, "check-runs": runCases} {
		names, err := list(filepath.Join(shared, "cases"))
		if err != nil {
			return now, err
		}
		// A checker exits with 1 by a standard of its own, so only what it prints counts.
		printed, _ := output("python3", filepath.Join(shared, "tools", checker), binary)
		fmt.Printf("%s", printed)
		if names, err = passing(names, string(printed)); err != nil {
			return now, fmt.Errorf("%s: %w", checker, err)
		}
		for _, name := range names {
			now.Passing = append(now.Passing, checker+" "+name)
		}
	}
	slices.Sort(now.Passing)
	now.Figures, err = scoreJob(shared, binary, filepath.Join(scratch, "out"), figures)
	return now, err
}

func output(program string, args ...string) ([]byte, error) {
	command := exec.Command(program, args...)
	command.Stderr = os.Stderr
	printed, err := command.Output()
	if err != nil {
		err = fmt.Errorf("%s: %w", command, err)
	}
	return printed, err
}

func sentenceCases(cases string) (names []string, err error) {
	data, err := os.ReadFile(filepath.Join(cases, "sentences.jsonl"))
	for line := range bytes.Lines(data) {
		var one struct{ ID string }
		if err := json.Unmarshal(line, &one); err != nil {
			return nil, err
		}
		names = append(names, one.ID)
	}
	return names, err
}

func runCases(cases string) (names []string, err error) {
	paths, err := filepath.Glob(filepath.Join(cases, "runs", "*", "case.json"))
	for _, path := range paths {
		names = append(names, filepath.Base(filepath.Dir(path)))
	}
	return names, err
}

var total = regexp.MustCompile(`(?m)^(\d+) of \d+ cases pass`)

// passing leaves out the cases that a checker has printed a line for. Its total shows that it ran to the end.
func passing(names []string, printed string) ([]string, error) {
	names = slices.DeleteFunc(names, func(name string) bool { return strings.Contains("\n"+printed, "\n"+name+": ") })
	if match := total.FindStringSubmatch(printed); match == nil || match[1] != strconv.Itoa(len(names)) {
		return nil, fmt.Errorf("it does not end by saying that %d cases pass", len(names))
	}
	return names, nil
}

func scoreJob(shared, binary, out string, names []string) (map[string]float64, error) {
	job := filepath.Join(shared, "data", "jobs", "kubernetes")
	_, err := output(binary, "grow", "--ontology", filepath.Join(job, "ontology.csv"), "--out", out, filepath.Join(job, "text.jsonl.gz"))
	if err != nil {
		return nil, err
	}
	printed, err := output("python3", filepath.Join(shared, "tools", "score-job"), job, filepath.Join(out, "facts.jsonl"), "--json")
	if err != nil {
		return nil, err
	}
	fmt.Printf("%s", printed)
	var all map[string]float64
	err = json.Unmarshal(printed, &all)
	figures := map[string]float64{}
	for _, name := range names {
		figures[name] = all[name]
	}
	return figures, err
}
