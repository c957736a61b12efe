package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"espalier/internal/store"
)

// A quick command runs several times, and its median counts.
const (
	mostRepeats = 9
	enoughTime  = 400 * time.Millisecond
)

// bench is one run of the tool.
type bench struct {
	options
	ctx     context.Context
	scratch string
	// service stands in for Europe PMC, once a case has needed it.
	service *httptest.Server
	// peerCosts spares running one peer twice on one input.
	peerCosts map[string]cost
	skipped   []string
	// cache is the user's cache folder for the programs that run, unless it is empty.
	cache string
}

// missing names a peer or an input that this machine lacks.
type missing string

func (m missing) Error() string { return string(m) + " is not installed" }

func newBench(ctx context.Context, chosen options) (*bench, error) {
	scratch, err := os.MkdirTemp("", "bench")
	if err != nil {
		return nil, err
	}
	b := &bench{options: chosen, ctx: ctx, scratch: scratch, peerCosts: map[string]cost{}}
	b.keep = cmp.Or(b.keep, filepath.Join(scratch, "inputs"))
	if err = os.MkdirAll(b.keep, 0o750); err == nil && b.espalier == "" {
		b.espalier = filepath.Join(scratch, "espalier")
		_, err = b.output("go", "build", "-o", b.espalier, "./cmd/espalier")
	}
	if err != nil {
		b.close()
		return nil, err
	}
	return b, nil
}

func (b *bench) close() {
	if b.service != nil {
		b.service.Close()
	}
	_ = os.RemoveAll(b.scratch) // It is in the system's temporary folder.
}

func (b *bench) skip(absent missing) {
	if !slices.Contains(b.skipped, string(absent)) {
		b.skipped = append(b.skipped, string(absent))
	}
}

// output runs a program that is not timed.
func (b *bench) output(program string, arguments ...string) (string, error) {
	command := exec.CommandContext(b.ctx, program, arguments...)
	if program == b.espalier {
		command.Env = b.environment()
	}
	output, err := command.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return "", fmt.Errorf("%s: %w: %s", program, err, exit.Stderr)
	}
	return strings.TrimSpace(string(output)), err
}

// cacheIn has programs keep their cache in a folder, until the function that it gives is called.
func (b *bench) cacheIn(folder string) (restore func()) {
	before := b.cache
	b.cache, _ = filepath.Abs(filepath.Join(folder, ".cache")) // It fails only if the current folder is gone.
	return func() { b.cache = before }
}

func (b *bench) environment() []string { return append(os.Environ(), "XDG_CACHE_HOME="+b.cache) }

// run times a case and its peer.
func (b *bench) run(t trial) ([]row, error) {
	command, err := b.expand(cmp.Or(t.through, "{espalier}") + " " + t.command)
	if err != nil {
		return nil, err
	}
	defer b.cacheIn(b.out())()
	switch t.command {
	case reviewCommand:
		return b.review(t, command)
	case mcpCommand:
		return b.assist(t, command)
	}
	if t.warm {
		b.cacheIn(b.keep)
		if _, err := b.measure(command, nil); err != nil {
			return nil, err
		}
	}
	timed := row{trial: t}
	if timed.ours, err = b.median(command, t.from); err != nil {
		return nil, err
	}
	if info, err := os.Stat(filepath.Join(b.out(), store.FileName)); err == nil {
		timed.store = info.Size()
	}
	if t.peer.name != "" && b.peers {
		timed.theirs, err = b.runPeer(t.peer)
	}
	return []row{timed}, err
}

func (b *bench) median(command []string, from string) (cost, error) {
	var costs []cost
	for spent := time.Duration(0); spent < enoughTime && len(costs) < mostRepeats; {
		if err := b.resetOut(from); err != nil {
			return cost{}, err
		}
		next, err := b.measure(command, nil)
		if err != nil {
			return cost{}, err
		}
		costs, spent = append(costs, next), spent+next.Wall
	}
	slices.SortFunc(costs, func(a, b cost) int { return cmp.Compare(a.Wall, b.Wall) })
	return costs[(len(costs)-1)/2], nil
}

// out is the folder that a case may write to.
func (b *bench) out() string { return filepath.Join(b.scratch, "out") }

// resetOut makes that folder empty, or a copy of an input.
func (b *bench) resetOut(from string) error {
	if err := os.RemoveAll(b.out()); err != nil {
		return err
	}
	if from == "" {
		return os.Mkdir(b.out(), 0o750)
	}
	original, err := b.input(from)
	if err != nil {
		return err
	}
	// Times are kept, as espalier looks at them, and the copy is flushed, lest the case wait for that.
	if _, err = b.output("cp", "-Rp", original, b.out()); err == nil {
		_, err = b.output("sync", "-f", b.out())
	}
	return err
}
