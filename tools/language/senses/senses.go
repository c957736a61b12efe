// Package senses trains and scores the model of package sense.
// It tags its text with the embedded pipeline, and ends the program at an error.
//
// "go run ./tools/language senses" takes three CPU-minutes, and needs Debian's wordnet-base and ../shared/data.
// Each sense's vector is guessed from its gloss and its relatives, and corrected on SemCor. A teacher that also sees the passage
// then labels 2.6 million nouns, helped by model-labelled shares of the senses of 442 common nouns. The shipped student learns from
// those and SemCor. A tenth of SemCor and labelled/dev.tsv served for tuning. "go run ./tools/packwordnet" packs WordNet itself.
package senses

import "espalier/tools/language/data"

// labelledFolder holds the model-labelled data, seen from the repository's root.
const labelledFolder = "tools/language/senses/labelled"

// Options says where training finds and leaves its files.
type Options struct {
	Data data.Folder
	// WordNet is the folder of the database files, with their glosses.
	WordNet string
	// Work, if set, keeps the results of slow steps for the next run.
	Work  string
	Model string
}
