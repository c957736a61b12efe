package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"time"
)

// cost is what one process took.
type cost struct {
	Wall, CPU time.Duration
	Bytes     int64
}

// launchWord makes this program a launcher. A process's peak memory starts at that of its parent, so the parent must be small.
const launchWord = "launch"

// exitPartial is how espalier says that it skipped some documents, as it does the real web pages that are not English.
const exitPartial = 3

// launch runs a command until it ends or is interrupted, writes its cost to the file that comes before it, and exits.
func launch(arguments []string) {
	command := exec.Command(arguments[1], arguments[2:]...)
	command.Stdout, command.Stderr = os.Stdout, os.Stderr
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt)
	start := time.Now()
	if err := command.Start(); err != nil {
		log.Fatal(err)
	}
	go func() {
		<-interrupts
		_ = command.Process.Kill() // It may have ended already.
	}()
	failure := command.Wait()
	state := command.ProcessState
	if state.ExitCode() == exitPartial {
		failure = nil
	}
	text, err := json.Marshal(cost{time.Since(start), state.UserTime() + state.SystemTime(), peakBytes(state)})
	if err := errors.Join(err, os.WriteFile(arguments[0], text, 0o600), failure); err != nil {
		log.Fatal(err)
	}
	os.Exit(0)
}

// measure runs a command, and drops its output. If there is a visitor, that gets the output, and the command is ended after the visit.
func (b *bench) measure(command []string, visit func(output io.Reader) error) (cost, error) {
	self, err := os.Executable()
	if err != nil {
		return cost{}, err
	}
	report := filepath.Join(b.scratch, "cost.json")
	launcher := exec.CommandContext(b.ctx, self, append([]string{launchWord, report}, command...)...)
	launcher.Cancel = func() error { return launcher.Process.Signal(os.Interrupt) }
	var complaints bytes.Buffer
	launcher.Stderr, launcher.Env = &complaints, b.environment()
	if visit == nil {
		err = launcher.Run()
	} else {
		err = runVisited(launcher, visit)
	}
	if err != nil {
		return cost{}, fmt.Errorf("%w: %.2000s", err, &complaints)
	}
	var measured cost
	text, err := os.ReadFile(report)
	if err == nil {
		err = json.Unmarshal(text, &measured)
	}
	return measured, err
}

func runVisited(launcher *exec.Cmd, visit func(io.Reader) error) error {
	output, err := launcher.StdoutPipe()
	if err == nil {
		err = launcher.Start()
	}
	if err != nil {
		return err
	}
	err = errors.Join(visit(output), launcher.Cancel())
	_ = launcher.Wait() // It says that the command was killed.
	return err
}
