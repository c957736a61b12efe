package store

import (
	"database/sql"
	"maps"
	"slices"
)

// Minted gives the IRIs that have been in a module, by the key of their term.
func (s *Store) Minted() (map[string]string, error) {
	const query = "SELECT key, iri FROM minted WHERE iri != ''"
	pairs, err := selectAll(s.db, query, func(pair *[2]string) []any { return []any{&pair[0], &pair[1]} })
	minted := make(map[string]string, len(pairs))
	for _, pair := range pairs {
		minted[pair[0]] = pair[1]
	}
	return minted, s.explain(err)
}

// remember keeps IRIs. That of a term which has left the module stays taken. An empty one was given to another term.
func remember(tx *sql.Tx, minted map[string]string) error {
	return execEach(tx, "REPLACE INTO minted VALUES (?, ?)", slices.Sorted(maps.Keys(minted)), func(key *string) []any {
		return []any{*key, minted[*key]}
	})
}
