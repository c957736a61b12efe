package grow

import (
	"espalier/internal/document"
	"espalier/internal/store"
)

func versionOf(d *store.Document) document.Version {
	return document.Version{ID: d.ID, URL: d.URL, Source: d.Source}
}

// versions knows which records of a paper no longer count, whatever order the files were read in.
type versions struct {
	// latest holds the last of a PubMed citation's revisions and deletions, by id.
	latest    map[string]*store.Document
	revised   map[string]bool
	retracted map[string]bool
}

func isDeletion(d *store.Document) bool { return d.Problem == document.ErrDeleted.Error() }

func isRetraction(d *store.Document) bool { return d.Problem == document.ErrRetracted.Error() }

func newVersions(documents []*store.Document) versions {
	v := versions{map[string]*store.Document{}, map[string]bool{}, map[string]bool{}}
	for _, d := range documents {
		if isRetraction(d) {
			v.retracted[d.ID] = true
		} else if isDeletion(d) || versionOf(d).IsRevisable() {
			other := v.latest[d.ID]
			if other != nil {
				v.revised[d.ID] = true
			}
			if other == nil || versionOf(d).After(versionOf(other)) {
				v.latest[d.ID] = d
			}
		}
	}
	return v
}

// outdated says whether another record retracts, replaces or deletes this one.
func (v versions) outdated(d *store.Document) bool {
	return v.retracted[d.ID] && !isRetraction(d) || v.revised[d.ID] && v.latest[d.ID] != d && versionOf(d).IsRevisable()
}

// idle says whether a record deletes a citation that the corpus never had, or has again.
func (v versions) idle(d *store.Document) bool {
	return isDeletion(d) && (!v.revised[d.ID] || v.latest[d.ID] != d)
}
