// Espalier grows an ontology from documents.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"espalier/internal/base/heap"
)

// Exit statuses.
const (
	exitDone        = 0
	exitFailed      = 1
	exitUsage       = 2
	exitPartial     = 3
	exitInterrupted = 130
)

// usageError is a command line that makes no sense.
type usageError struct{ error }

// errPartial ends a command that did its job but could not read some inputs, which it has named.
var errPartial = errors.New("some inputs could not be read")

func main() {
	heap.Pace()
	os.Exit(run())
}

func run() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second signal ends the process at once. Nothing else cancels the context, so no goroutine wakes while the process exits.
	context.AfterFunc(ctx, stop)

	root := newRootCommand()
	started := false
	markStart(root, &started)
	command, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, errPartial):
		return exitPartial
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(os.Stderr, "espalier: interrupted")
		return exitInterrupted
	case !started || errors.As(err, &usageError{}):
		fmt.Fprintf(os.Stderr, "espalier: %v\nRun '%s --help' for usage.\n", err, command.CommandPath())
		return exitUsage
	default:
		fmt.Fprintf(os.Stderr, "espalier: %v\n", err)
		return exitFailed
	}
}
