// Record runs the shared cases and one small job, and fails if Espalier does worse than .ci/record.json says it did.
//
//	go run ./tools/record           # check
//	go run ./tools/record -update   # write today's results as the record
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"slices"
	"strings"
)

const recordPath = ".ci/record.json"

// record holds the cases that pass, and the job's figures, in each of which more is better.
type record struct {
	Figures map[string]float64 `json:"kubernetes"`
	Passing []string           `json:"passing"`
}

func main() {
	shared := flag.String("shared", "../shared", "the `folder` of shared data")
	update := flag.Bool("update", false, "write the record again")
	flag.Parse()
	log.SetFlags(0)
	if err := run(*shared, *update); err != nil {
		log.Fatal(err)
	}
}

func run(shared string, update bool) error {
	data, err := os.ReadFile(recordPath)
	if err != nil {
		return err
	}
	var kept record
	if err := json.Unmarshal(data, &kept); err != nil {
		return fmt.Errorf("%s: %w", recordPath, err)
	}
	now, err := measure(shared, slices.Sorted(maps.Keys(kept.Figures)))
	if err != nil {
		return err
	}
	report := func(title string, changes []string) string { return title + ":\n  " + strings.Join(changes, "\n  ") }
	if gains := shortfalls(kept, now); len(gains) > 0 {
		fmt.Println(report("Better than the record", gains))
	}
	losses := shortfalls(now, kept)
	if !update && len(losses) > 0 {
		return errors.New(report("Worse than the record", losses) + "\nIf that is meant, run: go run ./tools/record -update")
	} else if !update {
		return nil
	}
	if len(losses) > 0 {
		fmt.Println(report("Given up", losses))
	}
	if data, err = json.MarshalIndent(now, "", "\t"); err != nil {
		return err
	}
	return os.WriteFile(recordPath, append(data, '\n'), 0o644)
}

// shortfalls lists where one record is worse than another.
func shortfalls(one, other record) (list []string) {
	for _, name := range other.Passing {
		if !slices.Contains(one.Passing, name) {
			list = append(list, name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(other.Figures)) {
		if one.Figures[name] < other.Figures[name] {
			list = append(list, fmt.Sprintf("%s: %v is less than %v", name, one.Figures[name], other.Figures[name]))
		}
	}
	return list
}
