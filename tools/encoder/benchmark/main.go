// Benchmark measures internal/weigh/place on the sets of docs/place.md.
//
//	go -C tools run ./encoder/benchmark -data FOLDER [-split test] mesh semeval domains jobs ncbi gsc senses
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"path/filepath"
	"strings"

	"espalier/internal/base/textfile"
	"espalier/internal/weigh/place"
)

var (
	data      = flag.String("data", "", "the `folder` of data sets")
	split     = flag.String("split", "dev", "dev or test")
	cache     = flag.String("cache", "", "a `folder` for vectors")
	quick     = flag.Bool("quick", false, "do without the network's judgement of pairs")
	unadapted = flag.Bool("unadapted", false, "do without adapting to each ontology")
	show      = flag.Int("show", 0, "print this `number` of each set's errors")
	jobs      = flag.Int("jobs", 1, "the `number` of threads")
)

func main() {
	flag.Parse()
	sets := map[string]func(){
		"mesh": mesh, "semeval": semEval, "domains": heldOutLeaves, "jobs": cutTerms, "ncbi": ncbi, "gsc": gsc, "senses": senses,
	}
	for _, name := range flag.Args() {
		if sets[name] == nil {
			log.Fatalf("there is no set %s", name)
		}
		sets[name]()
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func readText(name string) string {
	return must(textfile.Read(filepath.Join(*data, name)))
}

func readRows[Row any](name string) []Row {
	var rows []Row
	decoder := json.NewDecoder(strings.NewReader(readText(name)))
	for {
		var row Row
		err := decoder.Decode(&row)
		if errors.Is(err, io.EOF) {
			return rows
		}
		rows = append(rows, must(row, err))
	}
}

func answer(placer *place.Placer, requests []place.Request) []place.Answer {
	for i := range requests {
		requests[i].Quick = *quick
	}
	return must(must(placer.Place(context.Background(), requests)), placer.Save())
}

func options() place.Options {
	return place.Options{Jobs: *jobs, CacheDir: *cache, Unadapted: *unadapted, Thorough: true}
}

// tally counts right answers.
type tally struct{ right, all int }

func (t *tally) add(right bool, describe func() string) {
	t.all++
	if right {
		t.right++
	} else if describe != nil && t.all-t.right <= *show {
		fmt.Println("   ", describe())
	}
}

func (t tally) share() float64 { return float64(t.right) / float64(max(1, t.all)) }

func (t tally) String() string { return fmt.Sprintf("%.3f (%d of %d)", t.share(), t.right, t.all) }
