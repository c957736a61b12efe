package main

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"espalier/internal/base/atomicfile"
	"espalier/internal/fact/facttest"
	"espalier/internal/language/wordnet"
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
	defer b.cacheIn(folder)()
	switch size {
	case "abstracts":
		_, err = b.espalierOutput("grow --ontology "+jobOntology+" "+jobText+" --out", folder)
	case "page":
		_, err = b.espalierOutput("grow --ontology {garden.ttl} {page.txt} --out", folder)
	case "million":
		err = b.makeUpFacts(1_000_000, folder)
	default:
		_, err = b.espalierOutput("grow {"+size+".jsonl} --out", folder)
	}
	return err
}

// makeDecided copies a working folder, and decides all its facts.
func (b *bench) makeDecided(size, folder string) error {
	original, err := b.input(size + "-out")
	if err == nil {
		err = os.CopyFS(folder, os.DirFS(original))
	}
	if err == nil {
		_, err = b.espalierOutput("decide {"+size+".decisions} --out", folder)
	}
	return err
}

// makeRelease gives the abstracts' ontology some forty more classes, as a week's work might.
func (b *bench) makeRelease(path string) error {
	if err := unpack(filepath.Join(b.data, "jobs", "diseases", "ontology.obo.gz"), path); err != nil {
		return err
	}
	text, err := os.ReadFile(path)
	disease := wordnet.Senses("disease")[0]
	for i, sense := range disease.Children() {
		text = fmt.Appendf(text, "\n[Term]\nid: DOID:98%05d\nname: familial %s\ndef: %q []\nis_a: DOID:4\n", i, sense.Word(), sense.Gloss())
	}
	return errors.Join(err, os.WriteFile(path, text, 0o600))
}

// writeRequests asks for WordNet's nouns, evenly spread, each with its gloss.
func writeRequests(w io.Writer, count int) error {
	rows := [][]string{{"term", "definition"}}
	for i := range count {
		sense := wordnet.Synset(1 + i*(wordnet.Count()/count))
		rows = append(rows, []string{sense.Word(), sense.Gloss()})
	}
	return csv.NewWriter(w).WriteAll(rows)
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
