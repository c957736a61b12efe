// Census counts how the distinct things that a run read grow with each copy that tools/vary made.
//
//	go run ./tools/vary/census espalier-out
package main

import (
	"context"
	"fmt"
	"hash/maphash"
	"log"
	"os"
	"runtime"
	"strings"

	"espalier/internal/read/observation"
	"espalier/internal/store"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("name a working folder")
	}
	if err := run(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

// set holds hashes in place of texts.
type set map[uint64]struct{}

type census struct {
	seed                  maphash.Seed
	documents, words      int
	names, pairs, triples set
}

func (c *census) note(in set, parts ...string) {
	in[maphash.String(c.seed, strings.ToLower(strings.Join(parts, "\x00")))] = struct{}{}
}

func (c *census) add(document observation.Document) {
	c.documents, c.words = c.documents+1, c.words+document.Words
	for _, sentence := range document.Sentences {
		for _, pair := range sentence.IsA {
			c.note(c.names, pair.Member.Name)
			c.note(c.names, pair.Class.Name)
			c.note(c.pairs, pair.Member.Name, pair.Class.Name)
		}
		for _, triple := range sentence.Triples {
			c.note(c.names, triple.Subject.Name)
			c.note(c.names, triple.Object.Name)
			c.note(c.triples, triple.Subject.Name, triple.Relation, triple.Object.Name)
		}
	}
}

func (c *census) print(upTo string) {
	fmt.Printf("%s\t%d\t%d\t%d\t%d\t%d\n", upTo, c.documents, c.words, len(c.names), len(c.pairs), len(c.triples))
}

func run(folder string) error {
	st, err := store.Open(folder)
	if err != nil {
		return err
	}
	defer st.Close()
	fmt.Println("up to\tdocuments\twords\tnames\tis-a pairs\ttriples")
	c, current := census{seed: maphash.MakeSeed(), names: set{}, pairs: set{}, triples: set{}}, ""
	for document, err := range st.Observations(context.Background(), runtime.GOMAXPROCS(0)) {
		if err != nil {
			return err
		}
		name, _, _ := strings.Cut(document.ID, "/")
		if current != "" && name != current {
			c.print(current)
		}
		current = name
		c.add(document)
	}
	c.print(current)
	return nil
}
