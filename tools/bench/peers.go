package main

import (
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// peer is another program that does a case's job, or a part of it.
type peer struct {
	name string
	// program runs the script, with the paths of the input as arguments.
	// It is "sh", or else the name of a Python module that the script needs.
	program, script string
	input           string
}

func (p peer) on(input string) peer {
	p.input = input
	return p
}

var (
	spaCy = peer{name: "spaCy", program: "en_core_web_sm", script: `
import json, random, sys, en_core_web_sm
paragraphs = [p for line in open(sys.argv[1], encoding="utf-8") for p in json.loads(line)["text"].split("\n\n")]
sample, left = {}, sum(map(len, paragraphs)) // int(sys.argv[2])
for i in random.Random(1).sample(range(len(paragraphs)), len(paragraphs)):
    if left > 0: sample[i], left = paragraphs[i][:left], left - len(paragraphs[i])
for _ in en_core_web_sm.load().pipe((sample[i] for i in sorted(sample)), batch_size=64): pass`}
	readability = peer{name: "python-readability", program: "readability", script: `
import pathlib, sys, readability
top = pathlib.Path(sys.argv[1])
for page in sorted(top.glob("*")) or [top]: print(readability.Document(page.read_text(errors="replace")).summary())`}
	pronto = peer{
		name: "pronto", program: "pronto", script: `import pronto, sys; pronto.Ontology(sys.argv[1], import_depth=0, encoding="utf-8")`,
	}
	rdflib    = peer{name: "rdflib", program: "rdflib", script: `import rdflib, sys; rdflib.Graph().parse(sys.argv[1])`}
	owlready2 = peer{name: "owlready2", program: "owlready2", script: `import owlready2, sys; owlready2.get_ontology(sys.argv[1]).load()`}

	pdftotext = peer{name: "pdftotext", program: "sh", script: `for file in $(find -L "$1" -type f); do pdftotext -q "$file" - || exit; done`}
	pandoc    = peer{name: "pandoc", program: "sh", script: `exec pandoc --quiet --to plain --wrap none --from "$2" "$1"`}
	jq        = peer{name: "jq", program: "sh", script: `zstd -dcf "$1" | jq -c "$2"`}
	serdi     = peer{name: "serdi", program: "sh", script: `exec serdi -b -f -i "$2" "$1"`}
	rapper    = peer{name: "rapper", program: "sh", script: `exec rapper -q -c "$1"`}
	toulbar2  = peer{name: "toulbar2", program: "sh", script: `exec toulbar2 "$1" -B=1 -O=-3`}
	aleph     = peer{
		name: "Aleph", program: "sh", script: `cd "$2" && exec swipl -q -g "read_all($3), set(verbosity, 0), $4, induce" -t 'halt(0)' "$1"`,
	}

	oneThread = peer{name: "one thread", program: "sh", script: `exec "$@" --jobs 1`}
)

func (b *bench) runPeer(p peer) (cost, error) {
	key := p.name + " " + p.input
	if known, found := b.peerCosts[key]; found {
		return known, nil
	}
	interpreter, err := b.interpreter(p)
	if err != nil {
		return cost{}, err
	}
	arguments, err := b.expand(p.input)
	if err != nil {
		return cost{}, err
	}
	var measured cost
	if p.name == spaCy.name {
		measured, err = b.sampled(interpreter, arguments[0])
	} else {
		measured, err = b.median(append(interpreter, arguments...), "")
	}
	if err == nil {
		b.peerCosts[key] = measured
	}
	return measured, err
}

// sampled times spaCy on random paragraphs that hold one character in so many, and multiplies all but its start.
// Every eighth paragraph would not do: where titles and abstracts take turns, all would be titles.
func (b *bench) sampled(interpreter []string, file string) (cost, error) {
	part, err := b.median(append(interpreter, file, strconv.Itoa(b.sample)), "")
	if err != nil || b.sample == 1 {
		return part, err
	}
	start, err := b.median(append(interpreter, os.DevNull, "1"), "")
	whole := func(part, start time.Duration) time.Duration {
		return part + time.Duration(b.sample-1)*max(part-start, 0)
	}
	return cost{whole(part.Wall, start.Wall), whole(part.CPU, start.CPU), part.Bytes}, err
}

// interpreter gives the command that runs a peer's script.
func (b *bench) interpreter(p peer) ([]string, error) {
	if p.program == "sh" {
		// These two are inputs, and not programs on the PATH.
		if _, err := exec.LookPath(p.name); err != nil && p.name != aleph.name && p.name != oneThread.name {
			return nil, missing(p.name)
		}
		return []string{"sh", "-c", p.script, "sh"}, nil
	}
	for python := range strings.SplitSeq(b.python, ",") {
		finds := "import importlib.util, sys; sys.exit(not importlib.util.find_spec(sys.argv[1]))"
		if _, err := b.output(python, "-c", finds, p.program); err == nil {
			return []string{python, "-c", p.script}, nil
		}
	}
	return nil, missing(p.name)
}
