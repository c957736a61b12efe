package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"espalier/internal/base/atomicfile"
	"espalier/internal/fact/facttest"
)

// espalierOutput runs a command that makes an input.
func (b *bench) espalierOutput(command string, more ...string) (string, error) {
	arguments, err := b.expand(command)
	if err != nil {
		return "", err
	}
	return b.output(b.espalier, append(arguments, more...)...)
}

func (b *bench) makeWorkingFolder(size, folder string) (err error) {
	switch size {
	case "page":
		_, err = b.espalierOutput("grow --ontology {garden.ttl} {page.txt} --out", folder)
	case "million":
		err = b.makeUpFacts(1_000_000, folder)
	default:
		_, err = b.espalierOutput("grow {"+size+".jsonl} --out", folder)
	}
	return err
}

// makeUpFacts saves a result that would take some 60 million words to grow.
func (b *bench) makeUpFacts(count int, folder string) error {
	st, err := facttest.Save(b.ctx, folder, facttest.Large(count))
	if err != nil {
		return err
	}
	return st.Close()
}

func (b *bench) makeShard(size, path string) error {
	shard, err := b.espalierOutput("read {" + size + ".jsonl}")
	if err != nil {
		return err
	}
	return os.WriteFile(path, []byte(shard+"\n"), 0o600)
}

// makeDecisions accepts each fact that a run added, and rejects each candidate.
func (b *bench) makeDecisions(size, path string) error {
	return atomicfile.Write(path, func(w io.Writer) error {
		_, failure := fmt.Fprintln(w, "id\tdecision")
		for _, step := range [][2]string{{"added", "accept"}, {"candidate", "reject"}} {
			facts, err := b.espalierOutput("export --format jsonl --out {" + size + "-out} --status " + step[0])
			for decoder := json.NewDecoder(strings.NewReader(facts)); err == nil && decoder.More(); {
				var fact struct{ ID string }
				if err = decoder.Decode(&fact); err == nil {
					_, err = fmt.Fprintf(w, "%s\t%s\n", fact.ID, step[1])
				}
			}
			failure = errors.Join(failure, err)
		}
		return failure
	})
}
