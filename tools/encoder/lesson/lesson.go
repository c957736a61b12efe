// Package lesson says which ontologies and terms the network learns from, and which are left for the ranker.
package lesson

import (
	"hash/crc32"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"espalier/internal/ontology"
)

// Source is a training ontology.
type Source struct {
	Name, Path string
	// HeldOut says that the network sees nothing of it.
	HeldOut bool
}

var heldOut = []string{"agro", "edam", "iptc-media-topics", "maxo", "nbo", "pmdco", "stato", "uco-observable", "unesco"}

// Sources lists the training ontologies in the folder of data sets.
func Sources(data string) ([]Source, error) {
	paths, err := filepath.Glob(filepath.Join(data, "domains", "ontologies", "*.gz"))
	sources := make([]Source, len(paths))
	for i, path := range paths {
		name, _, _ := strings.Cut(filepath.Base(path), ".")
		sources[i] = Source{Name: name, Path: path, HeldOut: slices.Contains(heldOut, name)}
	}
	return sources, err
}

var reserved = regexp.MustCompile(`/(OBI|ENVO|PO|HP|DOID|UBERON|MONDO)_\d`)

var notEnglish = regexp.MustCompile(`\d{4}|^\D{0,2}\d+$|\p{Cyrillic}`)

// IsFit says whether a term is live, has a name in English, and is no copy from an ontology that is kept for testing.
func IsFit(term *ontology.Term) bool {
	return !term.Obsolete && !notEnglish.MatchString(term.Label) && !reserved.MatchString(term.IRI)
}

// IsWithheld picks the eighth of the terms that the network never sees, so that the ranker learns how it does on new ones.
func IsWithheld(term *ontology.Term) bool { return crc32.ChecksumIEEE([]byte(term.IRI))%8 == 0 }
