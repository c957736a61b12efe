// Package senses trains and scores the model of package sense. docs/senses.md describes the method.
// It tags its text with the embedded pipeline, and ends the program at an error.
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
