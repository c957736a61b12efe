// Package mint gives new terms their IRIs: in the ontology's own style, free of clashes, and the same in every run.
package mint

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"strings"

	"espalier/internal/ontology"
)

// Options says how to number new terms, and what earlier runs gave.
type Options struct {
	// Range is where Finish takes numbers from. The zero value numbers nothing.
	Range Range
	// Remembered is what Given returned at the end of the last run.
	Remembered map[string]string
}

// Minter names the new terms of one run. It is not safe for concurrent use.
type Minter struct {
	ontology *ontology.Ontology
	numbers  Range
	// styles holds that of classes, then that of individuals.
	styles [2]style
	iris   map[string]string // by key
	keys   map[string]string // by IRI
	given  map[string]string // by key: the IRIs that have been in a module
}

// New makes a minter for an ontology.
func New(ont *ontology.Ontology, options Options) *Minter {
	m := &Minter{
		ontology: ont, numbers: options.Range, styles: stylesOf(ont),
		iris: map[string]string{}, keys: map[string]string{}, given: map[string]string{},
	}
	for key, iri := range options.Remembered {
		m.given[key], m.keys[iri] = iri, key
	}
	return m
}

// Expect makes room for so many terms, before the first.
func (m *Minter) Expect(terms int) {
	keys := make(map[string]string, max(terms, len(m.keys)))
	maps.Copy(keys, m.keys)
	m.iris, m.keys = make(map[string]string, terms), keys
}

// Term gives the IRI of a new term. The key stands for all the spellings of its name.
func (m *Minter) Term(key, label string, individual bool) string {
	if iri, known := m.iris[key]; known {
		return iri
	}
	s := m.styles[0]
	if individual {
		s = m.styles[1]
	}
	iri, remembered := m.given[key]
	if !remembered || m.ontology.HasID(iri) || !m.belongs(iri) {
		words, faithful := wordsOf(label)
		plain := s.namespace + s.join(words)
		iri = plain
		for length := 2; !faithful || m.ontology.HasID(iri) || m.keys[iri] != "" && m.keys[iri] != key; length++ {
			iri, faithful = plain+"_"+digest(key, length), true
		}
	}
	m.iris[key], m.keys[iri] = iri, key
	return iri
}

// belongs is false of an IRI that was given when the working folder held another ontology.
func (m *Minter) belongs(iri string) bool {
	namespace := ontology.NamespaceOf(iri)
	return strings.HasPrefix(iri, m.styles[0].namespace) || namespace == m.ontology.Namespace || ontology.IsNumbered(iri[len(namespace):])
}

// Relation gives the IRI of the annotation property that stands for a relation phrase.
func Relation(phrase string) string {
	words, faithful := wordsOf(phrase)
	local := strings.ToLower(strings.Join(words, "_"))
	if !faithful || strings.ContainsAny(phrase, "-'’.") {
		local += "_" + digest(phrase, 2)
	}
	return ontology.RelationNamespace + local
}

// Given maps the key of each term that has been in a module to its IRI, to be remembered.
func (m *Minter) Given() map[string]string { return m.given }

// digest tells apart names that make the same words. Unlike a counter, it does not depend on the other names.
// It ends in a letter, so that it never looks like an id's number.
func digest(key string, length int) string {
	sum := sha256.Sum256([]byte(key))
	return hex.EncodeToString(sum[:min(length, len(sum))]) + "x"
}
