package store

import (
	"database/sql"
	"slices"
	"strings"
)

// Minted gives the IRIs that have been in a module, by the key of their term.
func (s *Store) Minted() (map[string]string, error) {
	const query = "SELECT key, iri FROM minted WHERE iri != ''"
	pairs, err := selectAfterPending(s, query, func(pair *[2]string) []any { return []any{&pair[0], &pair[1]} })
	minted := make(map[string]string, len(pairs))
	for _, pair := range pairs {
		minted[pair[0]] = pair[1]
	}
	return minted, err
}

// putMinted keeps IRIs. That of a term which has left the module stays taken. An empty one was given to another term.
func putMinted(tx *sql.Tx, minted []entry[string]) error {
	slices.SortFunc(minted, func(a, b entry[string]) int { return strings.Compare(a.key, b.key) })
	return execEach(tx, "REPLACE INTO minted VALUES (?, ?)", minted, func(e *entry[string]) []any { return []any{e.key, e.value} })
}
