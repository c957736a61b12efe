// Package mint gives new terms their IRIs: in the ontology's own style, free of clashes, and the same in every run.
package mint

import (
	"cmp"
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
	// Remembered holds, by key, the IRIs that have been in a module.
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
	// fresh is what has changed in given, and next the least number that may be free.
	fresh map[string]string
	next  int
}

// New makes a minter for an ontology.
func New(ont *ontology.Ontology, options Options) *Minter {
	m := &Minter{
		ontology: ont, numbers: options.Range, styles: stylesOf(ont),
		iris: map[string]string{}, keys: map[string]string{}, given: map[string]string{},
		fresh: map[string]string{}, next: options.Range.From,
	}
	for key, iri := range options.Remembered {
		if m.given[key] = iri; !strings.HasPrefix(key, renamedKey) {
			m.keys[iri] = key
		}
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
	iri := m.given[key]
	if iri == "" || m.ontology.HasID(iri) || !m.belongs(iri) {
		plain, faithful := m.spell(label, individual)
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
	return strings.HasPrefix(iri, m.styles[0].namespace) || namespace == m.ontology.Namespace || IsNumbered(iri)
}

// IsNumbered reports whether an IRI ends in a number, and so spells no name.
func IsNumbered(iri string) bool { return ontology.IsNumbered(iri[len(ontology.NamespaceOf(iri)):]) }

// IsDraft reports whether an IRI only stands in for a number.
func IsDraft(iri string) bool { return strings.HasPrefix(iri, ontology.DraftNamespace) }

// Relation gives the IRI of the annotation property that stands for a relation phrase.
func Relation(phrase string) string {
	words, faithful := wordsOf(phrase)
	local := strings.ToLower(strings.Join(words, "_"))
	if !faithful || strings.ContainsAny(phrase, "-'’.") {
		local += "_" + digest(phrase, 2)
	}
	return ontology.RelationNamespace + local
}

// Given maps the keys of the terms that have entered a module since the last call to their IRIs, to be remembered.
// A key whose IRI went to another term has the empty one.
func (m *Minter) Given() map[string]string {
	given := m.fresh
	m.fresh = map[string]string{}
	return given
}

func (m *Minter) give(key, iri string) {
	if m.given[key] != iri {
		m.given[key], m.fresh[key] = iri, iri
	}
	if _, known := m.iris[key]; known {
		m.iris[key] = iri
	}
	if iri != "" {
		m.keys[iri] = key
	}
}

// Pin gives a term the IRI that it was accepted with, and takes that from any other. It refuses one of the ontology's.
func (m *Minter) Pin(key, iri string) bool {
	if m.ontology.HasID(iri) {
		return false
	}
	if other := m.keys[iri]; other != key && m.given[other] == iri {
		m.give(other, "")
	}
	// Only a number is remembered: a spelled IRI may come of a new name that is taken back later.
	if m.keys[iri] = key; IsNumbered(iri) {
		m.give(key, iri)
	}
	return true
}

// Resume is Term for one that an earlier run proposed with an IRI, which it keeps unless that has been given away.
func (m *Minter) Resume(key, label string, individual bool, proposed string) string {
	isFree := func(iri string) bool { return iri != "" && !m.ontology.HasID(iri) && cmp.Or(m.keys[iri], key) == key }
	for _, iri := range [...]string{m.given[key], proposed} {
		if isFree(iri) && (iri == proposed || m.belongs(iri)) {
			m.keys[iri] = key
			return iri
		}
	}
	delete(m.iris, key)
	return m.Term(key, label, individual)
}

// renamedKey begins the key under which the IRI of a new name is remembered. It takes that IRI from no other term.
const renamedKey = "renamed to "

// Spell gives the IRI that spells a term's new name, in the style of the ontology in which it first had that name.
// It gives nothing if that IRI is taken, or if the term's present one lies in another ontology's namespace.
func (m *Minter) Spell(label string, individual bool, present string) string {
	iri, faithful := m.spell(label, individual)
	if !faithful {
		iri += "_" + digest(label, 2)
	}
	key := renamedKey + label
	if !m.belongs(present) {
		iri = m.given[key]
	} else if m.given[key] != iri {
		m.given[key], m.fresh[key] = iri, iri
	}
	if m.ontology.HasID(iri) {
		return ""
	}
	return iri
}

func (m *Minter) spell(label string, individual bool) (iri string, faithful bool) {
	s := m.styles[0]
	if individual {
		s = m.styles[1]
	}
	words, faithful := wordsOf(label)
	return s.namespace + s.join(words), faithful
}

// digest tells apart names that make the same words. Unlike a counter, it does not depend on the other names.
// It ends in a letter, so that it never looks like an id's number.
func digest(key string, length int) string {
	sum := sha256.Sum256([]byte(key))
	return hex.EncodeToString(sum[:min(length, len(sum))]) + "x"
}
