// Bench times each command and input format of espalier on a small and a large input, beside its peer if that is installed,
// and prints Markdown. An argument is a regular expression that chooses cases by name. Run it in the repository's folder.
//
//	go run ./tools/bench
//	go run ./tools/bench -python spacy/bin/python,rdf/bin/python 'text|ontology'
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"regexp"
	"strings"
)

type options struct {
	espalier, data, keep, python, aleph string
	peers, long                         bool
	pattern                             string
	sample                              int
}

func main() {
	log.SetFlags(0)
	if len(os.Args) > 1 && os.Args[1] == launchWord {
		launch(os.Args[2:])
	}
	if len(os.Args) > 1 && os.Args[1] == clientWord {
		client(os.Args[2:])
	}
	var chosen options
	flag.StringVar(&chosen.espalier, "espalier", "", "the `program` to time (default: build it)")
	flag.StringVar(&chosen.data, "data", "../shared/data", "the `folder` of shared data")
	flag.StringVar(&chosen.keep, "keep", "", "keep the inputs in this `folder`, and use those that it has")
	flag.StringVar(&chosen.python, "python", "python3", "Python `programs`, separated by commas; a peer runs in the first that has its module")
	flag.StringVar(&chosen.aleph, "aleph", "", "the `file` of Aleph for SWI-Prolog")
	flag.BoolVar(&chosen.peers, "peers", true, "run the peers")
	flag.BoolVar(&chosen.long, "long", false, "also run the cases that take minutes")
	flag.IntVar(&chosen.sample, "sample", 1, "time spaCy on one part of the text in this `many`, and multiply")
	flag.Parse()
	chosen.pattern = strings.Join(flag.Args(), "|")
	if err := run(chosen); err != nil {
		log.Fatal(err)
	}
}

func run(chosen options) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	pattern, err := regexp.Compile(chosen.pattern)
	if err != nil {
		return err
	}
	b, err := newBench(ctx, chosen)
	if err != nil {
		return err
	}
	defer b.close()

	var rows []row
	var failures []error
	for _, each := range trials() {
		if !pattern.MatchString(each.name()) || each.long && !chosen.long {
			continue
		}
		timed, err := b.run(each)
		if ctx.Err() != nil {
			return ctx.Err()
		} else if absent, ok := errors.AsType[missing](err); ok {
			b.skip(absent)
		} else if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", each.name(), err))
		}
		for _, r := range timed {
			log.Println(r)
		}
		rows = append(rows, timed...)
	}
	fmt.Print(table(rows, b.skipped))
	return errors.Join(failures...)
}
