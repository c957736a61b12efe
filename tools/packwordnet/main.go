// Packwordnet packs WordNet's words, links and sense counts into the file that internal/language/wordnet embeds.
//
//	go run ./tools/packwordnet
package main

import (
	"flag"
	"log"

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
	if err := atomicfile.WriteBytes(*to, data); err != nil {
		log.Fatal(err)
	}
}
