//go:build unix

package main

import (
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// twoCorpora saves a.jsonl and b.jsonl, which overlap, and a decision on a fact of both.
// It grows a.jsonl into "out", and gives the right output of each and how long a first run took.
func twoCorpora(w workshop) (want map[string][4]string, took time.Duration) {
	w.saveCorpus("a.jsonl", 0, 200)
	w.saveCorpus("b.jsonl", 100, 200)
	w.saveCorpus("both.jsonl", 100, 1)
	w.run(growArgs("both", "both.jsonl")...)
	id := strings.Split(w.output("both")[0], `"`)[3]
	w.save("decisions.csv", "id,decision\n"+id+",reject\n")
	want = map[string][4]string{}
	for out, corpus := range map[string]string{"out": "a.jsonl", "other": "b.jsonl"} {
		start := time.Now()
		w.run(growArgs(out, corpus)...)
		took = time.Since(start)
		w.run("decide", "--out", out, "decisions.csv")
		w.run(growArgs(out, corpus)...)
		if want[corpus] = w.output(out); !strings.Contains(want[corpus][0], `"rejected"`) {
			w.Fatal("the decision is not in the output")
		}
	}
	return want, took
}

// TestKillAtAnyMoment kills as many runs as ESPALIER_KILLS says.
func TestKillAtAnyMoment(t *testing.T) {
	t.Parallel()
	kills, err := strconv.Atoi(cmp.Or(os.Getenv("ESPALIER_KILLS"), "10"))
	if err != nil {
		t.Fatal(err)
	}
	w := newWorkshop(t)
	want, took := twoCorpora(w)
	random := rand.New(rand.NewPCG(1, 2))
	corpus, other := "b.jsonl", "a.jsonl"
	for killed := 0; killed < kills; {
		command, _ := w.command("espalier", growArgs("out", corpus)...)
		if err := command.Start(); err != nil {
			t.Fatal(err)
		}
		timer := time.AfterFunc(time.Duration(random.Int64N(int64(took))), func() { _ = command.Process.Kill() })
		_ = command.Wait()
		timer.Stop()
		if status := command.ProcessState.ExitCode(); status > 0 {
			t.Fatalf("a run after a kill ended with status %d", status)
		} else if status < 0 {
			killed++
		}
		for i, file := range w.output("out") {
			if file != want[corpus][i] && file != want[other][i] {
				t.Fatalf("after kill %d, file %d is neither the old nor the new", killed, i)
			}
		}
		// Half the time the next run is killed too.
		if random.IntN(2) == 0 || command.ProcessState.Success() || killed == kills {
			w.run(growArgs("out", corpus)...)
			if w.output("out") != want[corpus] {
				t.Fatalf("after kill %d, the next run differs from a fresh one", killed)
			}
			corpus, other = other, corpus
		}
	}
	for _, pattern := range []string{".*.tmp", "*.edited-*"} {
		if left, _ := filepath.Glob(filepath.Join(w.folder, "out", pattern)); len(left) > 0 {
			t.Errorf("left behind: %q", left)
		}
	}
}

// A limit on the size of files stands in for a full disk. As it rises, each write in turn is the one that fails.
func TestFullDisk(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	want, _ := twoCorpora(w)
	for blocks := 16; ; blocks *= 2 {
		limited := fmt.Sprintf(`ulimit -f %d; exec espalier "$@"`, blocks)
		command, output := w.command("sh", append([]string{"-c", limited, "sh"}, growArgs("out", "b.jsonl")...)...)
		if command.Run() == nil && blocks > 16 {
			break
		}
		refused := command.ProcessState.ExitCode() == exitFailed && strings.Contains(output.String(), "cannot write")
		if !refused || w.output("out") != want["a.jsonl"] {
			t.Fatalf("with room for %d blocks: %v, %s", blocks, command.ProcessState, output)
		}
	}
	if w.output("out") != want["b.jsonl"] {
		t.Error("the run that had room differs from a fresh one")
	}
}

func TestInterruptAndASecondRun(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	want, _ := twoCorpora(w)
	waiting, output := w.command("espalier", growArgs("out", "b.jsonl", "-")...)
	input, err := waiting.StdinPipe()
	if err = cmp.Or(err, waiting.Start()); err != nil {
		t.Fatal(err)
	}
	defer input.Close()
	// Once more than a pipe holds has gone in, the run has its lock and is past the file.
	if _, err := io.WriteString(input, strings.Repeat(" ", 1<<20)); err != nil {
		t.Fatal(err)
	}

	second, refusal := w.command("espalier", growArgs("out", "a.jsonl")...)
	if second.Run() == nil || !strings.Contains(refusal.String(), "another espalier run is using this folder") {
		t.Errorf("a second run said: %s", refusal)
	}
	w.run("decide", "--out", "out", "decisions.csv")

	if err := waiting.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if _ = waiting.Wait(); waiting.ProcessState.ExitCode() != exitInterrupted || w.output("out") != want["a.jsonl"] {
		t.Fatalf("%v, %s", waiting.ProcessState, output)
	}
	if w.run(growArgs("out", "b.jsonl")...); w.output("out") != want["b.jsonl"] {
		t.Error("the next run differs from a fresh one")
	}
}
