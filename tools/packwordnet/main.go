// Packwordnet packs WordNet's words, links, sense counts and glosses into the files that internal/language/wordnet embeds.
//
//	go run ./tools/packwordnet
package main

import (
	"errors"
	"flag"
	"log"
	"path/filepath"

	"espalier/internal/base/atomicfile"
	"espalier/tools/internal/wndb"
)

func main() {
	from := flag.String("from", wndb.DebianFolder, "the `folder` with WordNet 3.0's database files")
	to := flag.String("to", "internal/language/wordnet/wordnet.bin", "the `file` to write")
	flag.Parse()
	data, err := pack(*from)
	if err != nil {
		log.Fatal(err)
	}
	nouns, err := wndb.Synsets(*from, "noun")
	if err != nil {
		log.Fatal(err)
	}
	glosses, err := packGlosses(nouns)
	if err != nil {
		log.Fatal(err)
	}
	beside := filepath.Join(filepath.Dir(*to), "glosses.zst")
	if err := errors.Join(atomicfile.WriteBytes(*to, data), atomicfile.WriteBytes(beside, glosses)); err != nil {
		log.Fatal(err)
	}
}
