//go:build unix

// Mlnbench runs "espalier mln infer" on the reference tasks and prints its cost, CPU time and memory. Given the path of
// Alchemy's "infer", it runs that too, and prices its worlds by the same rule. Arguments name the tasks to run.
//
//	go run ./tools/mlnbench -espalier ./espalier -alchemy ../alchemy-2/bin/infer
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"espalier/internal/engine/mln"
)

type task struct {
	name, model, evidence, query string
	// lazy makes Alchemy ground on demand. Without it, rc takes over 18 GB.
	lazy bool
}

func main() {
	espalier := flag.String("espalier", "espalier", "the `path` of espalier")
	alchemy := flag.String("alchemy", "", "the `path` of Alchemy's infer")
	data := flag.String("data", "../shared/data/logic", "the `folder` with the mln-*.tar.gz files")
	flag.Parse()
	log.SetFlags(0)
	fmt.Println("task\tprogram\tcost\tCPU s\tMB\tnote")
	for _, t := range []task{
		{"rc", "prog-alchemy.mln", "evidence.db", "category", true},
		{"uwcse", "prog-alchemy.mln", "evidence.db", "advisedBy", false},
		{"cora", "cora.mln", "fold1-evidence.db", "SameBib,SameAuthor,SameTitle,SameVenue", false},
	} {
		if flag.NArg() > 0 && !slices.Contains(flag.Args(), t.name) {
			continue
		}
		if err := t.compare(*espalier, *alchemy, *data); err != nil {
			log.Fatalf("%s: %v", t.name, err)
		}
	}
}

func (t task) compare(espalier, alchemy, data string) error {
	folder, err := os.MkdirTemp("", "mlnbench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	if _, err := measure("tar", "-xzf", filepath.Join(data, "mln-"+t.name+".tar.gz"), "-C", folder, "--strip-components=1"); err != nil {
		return err
	}
	t.model, t.evidence = filepath.Join(folder, t.model), filepath.Join(folder, t.evidence)

	ours, err := measure(espalier, "mln", "infer", t.model, "--evidence", t.evidence, "--query", t.query, "--json", "--jobs", "1")
	if err != nil {
		return err
	}
	var answer struct {
		Cost    float64
		Optimal bool
	}
	if err := json.Unmarshal(ours.output, &answer); err != nil {
		return err
	}
	ours.print(t.name, "espalier", answer.Cost, fmt.Sprint("optimal: ", answer.Optimal))
	if alchemy == "" {
		return nil
	}

	result := filepath.Join(folder, "alchemy.result")
	arguments := []string{"-i", t.model, "-e", t.evidence, "-q", t.query, "-r", result, "-m", "-seed", "1"}
	if t.lazy {
		arguments = append(arguments, "-lazy")
	}
	theirs, err := measure(alchemy, arguments...)
	if err != nil {
		return err
	}
	cost, err := t.price(result)
	if err != nil {
		return err
	}
	theirs.print(t.name, "Alchemy", cost, fmt.Sprintf("%.0f times the CPU time", theirs.seconds/ours.seconds))
	return nil
}

// price gives the cost of the world in which the atoms of a result file are true.
func (t task) price(result string) (float64, error) {
	text, err := os.ReadFile(result)
	if err != nil {
		return 0, err
	}
	listed := map[string]bool{}
	for _, atom := range strings.Fields(string(text)) {
		listed[atom] = true
	}
	inference := mln.Inference{Source: mln.Source{Model: t.model, Query: []string{t.query}}, Evidence: []string{t.evidence}}
	network, query, err := inference.Ground(context.Background())
	if err != nil {
		return 0, err
	}
	world := make([]bool, network.Problem.Variables())
	for _, atom := range network.Atoms(query, func(int32) bool { return true }) {
		world[atom.Variable] = listed[atom.Name]
	}
	cost, _ := network.Problem.Cost(world)
	return cost, nil
}

type run struct {
	output             []byte
	seconds, megabytes float64
}

func measure(program string, arguments ...string) (run, error) {
	command := exec.Command(program, arguments...)
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return run{}, fmt.Errorf("%s: %w", program, err)
	}
	state := command.ProcessState
	// Linux counts the peak in KiB.
	peak := float64(state.SysUsage().(*syscall.Rusage).Maxrss) * 1024 / 1e6
	return run{output, (state.UserTime() + state.SystemTime()).Seconds(), peak}, nil
}

func (r run) print(task, program string, cost float64, note string) {
	fmt.Printf("%s\t%s\t%.2f\t%.2f\t%.0f\t%s\n", task, program, cost, r.seconds, r.megabytes, note)
}
