// Ilpbench runs Aleph and "espalier ilp" side by side on the same folds, one process a fold,
// and prints their accuracy and CPU time, loading included.
//
//	go run ./tools/ilpbench -espalier ./espalier -aleph path/to/aleph_orig.pl
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"slices"
	"strings"
)

type options struct {
	aleph, espalier, data, tasks, record string
	fold                                 int
	defaults                             bool
}

func main() {
	var chosen options
	flag.StringVar(&chosen.aleph, "aleph", "", "path of Aleph for SWI-Prolog; without it only espalier runs")
	flag.StringVar(&chosen.espalier, "espalier", "", "path of the espalier program; without it only Aleph runs")
	flag.StringVar(&chosen.data, "data", "../shared/data/logic", "folder of the ilp-*.tar.gz files")
	flag.StringVar(&chosen.tasks, "tasks", "mutagenesis,carcinogenesis,amine,dsstox,pyrimidines", "tasks to run; also toxic, acetyl and mem")
	flag.StringVar(&chosen.record, "record", "", "`file` that keeps Aleph's results, so that no fold of it runs twice")
	flag.IntVar(&chosen.fold, "fold", 0, "run this fold alone")
	flag.BoolVar(&chosen.defaults, "defaults", true, "also run espalier with its own defaults")
	flag.Parse()
	if err := run(chosen); err != nil {
		log.Fatal(err)
	}
}

func run(chosen options) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	scratch, err := os.MkdirTemp("", "ilpbench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	fmt.Println("| task | Aleph % | CPU s | same settings % | CPU s | times faster | defaults % | CPU s |")
	fmt.Println("| --- | --- | --- | --- | --- | --- | --- | --- |")
	for _, each := range tasks() {
		if !slices.Contains(strings.Split(chosen.tasks, ","), each.name) {
			continue
		}
		if err := compare(ctx, chosen, each, scratch); err != nil {
			return fmt.Errorf("%s: %w", each.name, err)
		}
	}
	return nil
}

// compare prints one row of the table.
func compare(ctx context.Context, chosen options, each task, scratch string) error {
	folder, err := each.unpack(ctx, chosen.data, scratch)
	if err != nil {
		return err
	}
	var aleph, same, defaults outcome
	for number := 1; number <= each.folds; number++ {
		if chosen.fold != 0 && number != chosen.fold {
			continue
		}
		split, err := each.writeFold(folder, number)
		if err == nil && chosen.aleph != "" {
			err = aleph.add(runAleph(ctx, chosen.aleph, chosen.record, split))
		}
		if err == nil && chosen.espalier != "" {
			err = same.add(runEspalier(ctx, chosen.espalier, split, each.settings))
		}
		if err == nil && chosen.espalier != "" && chosen.defaults {
			err = defaults.add(runEspalier(ctx, chosen.espalier, split, nil))
		}
		if err != nil {
			return err
		}
	}
	ratio := ""
	if aleph.Seconds > 0 && same.Seconds > 0 {
		ratio = fmt.Sprintf("%.0f", aleph.Seconds/same.Seconds)
	}
	fmt.Printf("| %s | %s | %s | %s | %s |\n", each.name, aleph, same, ratio, defaults)
	return nil
}
