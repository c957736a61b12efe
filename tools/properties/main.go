// Properties trains and measures the model that reads sentences against an ontology's properties. See tools/README.md.
//
//	go run ./tools/properties wordings|candidates|passages|reviews DIR   # what train.py and reader.py learn from
//	go run ./tools/properties fillings DIR dbpedia|schemaorg             # what grades.tsv judges
//	go run ./tools/properties credit DIR                                 # writes internal/read/meaning/credit.tsv
//	go run ./tools/properties measure oskgc|redocred|clusters
//	go run ./tools/properties measure fewrel DIR | names ONTOLOGY...
package main

import (
	"bufio"
	"encoding/json"
	"flag"
	"log"
	"path/filepath"

	"espalier/internal/base/textfile"
)

var (
	data   = flag.String("data", "../shared/data", "the `folder` of the data sets")
	split  = flag.String("split", "dev", "what to measure on: dev or test")
	unseen = flag.Bool("unseen", false, "train without the 16 properties that the measure fewrel asks for")
	errors = flag.Bool("errors", false, "list what a measure counts as wrong or missed")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	measures := map[string]func(){
		"oskgc": measureOSKGC, "redocred": measureDocRED, "clusters": measureClusters, "fewrel": measureFewRel, "names": measureNames,
	}
	switch command, argument := flag.Arg(0), flag.Arg(1); {
	case command == "wordings" && argument != "":
		writeWordings(argument)
	case command == "passages" && argument != "":
		writePassages(argument)
	case command == "reviews" && argument != "":
		writeReviews(argument)
	case command == "candidates" && argument != "":
		writeCandidates(argument)
	case command == "fillings" && flag.NArg() == 3:
		writeFillings(argument, flag.Arg(2))
	case command == "credit" && argument != "":
		trainCredit(argument)
	case command == "measure" && measures[argument] != nil:
		measures[argument]()
	default:
		log.Fatal("no such command: see go doc ./tools/properties")
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](result T, err error) T {
	check(err)
	return result
}

// rowsOf reads one of the data sets on properties.
func rowsOf[Row any](name string) []Row { return rowsIn[Row]("properties", name) }

func rowsIn[Row any](folder, name string) []Row {
	file := must(textfile.Open(filepath.Join(*data, folder, name+".jsonl.gz")))
	defer file.Close()
	var rows []Row
	for decoder := json.NewDecoder(bufio.NewReader(file)); decoder.More(); {
		var row Row
		check(decoder.Decode(&row))
		rows = append(rows, row)
	}
	return rows
}
