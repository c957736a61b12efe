// Vary makes a large corpus of copies of a small one, in which documents, names and triples are new.
//
//	go run ./tools/vary -copies 10 -to large ../shared/data/corpus
//
// Copy 0 has the text as it is. Each other copy respells the rare words and proper names, and swaps nouns with their
// siblings in WordNet, in one way throughout, so that its sentences still parse and still repeat one another.
// tools/vary/census counts what a run found in each copy.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"runtime"

	"github.com/klauspost/compress/gzip"

	"espalier/internal/base/atomicfile"
	"espalier/internal/base/parallel"
	"espalier/internal/document/source"
)

type record struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	URL   string `json:"url"`
	Text  string `json:"text"`
}

func main() {
	copies := flag.Int("copies", 10, "how many copies to make")
	seed := flag.Uint64("seed", 1, "the same seed gives the same copies")
	folder := flag.String("to", "large", "the folder for the copies")
	flag.Parse()
	if err := run(context.Background(), flag.Args(), *folder, *copies, *seed); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, inputs []string, folder string, copies int, seed uint64) error {
	records, err := load(ctx, inputs)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	words, failures := survey(records), make([]error, copies)
	err = parallel.Each(ctx, runtime.GOMAXPROCS(0), copies, 1, func() func(int) {
		return func(number int) {
			name := fmt.Sprintf("copy%03d", number)
			failures[number] = atomicfile.Write(filepath.Join(folder, name+".jsonl.gz"), func(out io.Writer) error {
				return writeCopy(out, name, records, words.variation(seed, number))
			})
		}
	})
	return errors.Join(err, errors.Join(failures...))
}

// load passes over what is no English document.
func load(ctx context.Context, inputs []string) (records []record, err error) {
	files, err := source.Find(inputs, nil)
	if err != nil {
		return nil, err
	}
	for entry := range source.Entries(ctx, files) {
		if document, err := entry.Decode(ctx); err == nil {
			records = append(records, record{document.ID, document.Title, document.URL, document.Text})
		}
	}
	if len(records) == 0 {
		return nil, errors.New("name the documents to vary")
	}
	return records, nil
}

func writeCopy(out io.Writer, name string, records []record, v variation) error {
	packed := gzip.NewWriter(out)
	encoder := json.NewEncoder(packed)
	encoder.SetEscapeHTML(false)
	for _, r := range records {
		if err := encoder.Encode(record{name + "/" + r.ID, v.apply(r.Title), r.URL + "#" + name, v.apply(r.Text)}); err != nil {
			return err
		}
	}
	return packed.Close()
}
