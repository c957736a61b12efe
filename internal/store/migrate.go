package store

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"espalier/internal/fact"
	"espalier/internal/ontology"
)

// widenVersion1 adds the columns of version 2. In version 1 weighing saw the decisions, so their marks on the facts go.
const widenVersion1 = `
ALTER TABLE facts ADD details TEXT NOT NULL DEFAULT '{}';
ALTER TABLE terms ADD definition TEXT NOT NULL DEFAULT '';
ALTER TABLE undo ADD besides TEXT NOT NULL DEFAULT '{}';
ALTER TABLE decisions ADD reword TEXT NOT NULL DEFAULT '';
ALTER TABLE decisions ADD subject_iri TEXT NOT NULL DEFAULT '';
ALTER TABLE decisions ADD predicate_iri TEXT NOT NULL DEFAULT '';
ALTER TABLE decisions ADD object_iri TEXT NOT NULL DEFAULT '';
ALTER TABLE decisions ADD author TEXT NOT NULL DEFAULT '';
ALTER TABLE decisions ADD date TEXT NOT NULL DEFAULT '';
UPDATE terms SET parents = (
    SELECT json_group_array(value) FROM json_each(terms.parents) WHERE value IS NOT NULL AND (terms.iri, value) NOT IN forced
) WHERE iri IN (SELECT subject_iri FROM forced);
UPDATE facts SET status = 'candidate', reason = json_remove(reason, '$.forced', '$.overruled')
WHERE status = 'rejected' OR reason ->> 'forced' OR reason ->> 'overruled' IS NOT NULL;
DROP TABLE forced;
DELETE FROM parts;`

// migrate brings a store of version 1 to the present one, within the caller's transaction.
func (s *Store) migrate(tx *sql.Tx) error {
	// Another process may have been quicker.
	if version, err := s.check(tx); err != nil || version == Version {
		return err
	}
	const forced = "CREATE TEMP TABLE forced AS SELECT subject_iri, object_iri FROM facts WHERE kind != 'relation' AND reason ->> 'forced';"
	if _, err := tx.Exec(forced + widenVersion1 + createTable("kept", "kept") + createTable("suggestions", "suggestions")); err != nil {
		return err
	}
	old, err := loadVersion1(tx)
	if err != nil {
		return err
	}
	if err := insertParts(tx, "parts", packParts(&old.Result, 1)); err != nil {
		return err
	}
	if err := old.upgradeDecisions(tx); err != nil {
		return err
	}
	for _, name := range [...]string{".run.lock", ".output.lock"} {
		_ = os.Chmod(filepath.Join(s.folder, name), 0o644) // Only their owner could open them, and only the owner can mend that.
	}
	_, err = tx.Exec(fmt.Sprintf("PRAGMA user_version = %d", Version))
	return err
}

// version1 is an old result, indexed.
type version1 struct {
	fact.Result
	facts map[string]*fact.Fact
	terms map[string]fact.Term
	// places holds the is-a facts of each new term, by its IRI, and drafts its label, by the letters that a draft IRI has.
	places map[string][]*fact.Fact
	drafts map[string]string
	kept   []fact.Kept
	isKept map[string]bool
}

func loadVersion1(tx *sql.Tx) (*version1, error) {
	old := &version1{
		facts: map[string]*fact.Fact{}, terms: map[string]fact.Term{}, places: map[string][]*fact.Fact{},
		drafts: map[string]string{}, isKept: map[string]bool{},
	}
	var err error
	old.Terms, err = selectAll(tx, "SELECT * FROM terms ORDER BY rowid", termFields)
	if err != nil {
		return nil, err
	}
	for _, term := range old.Terms {
		if old.terms[term.IRI] = term; term.New {
			old.drafts[letters(term.Label)] = term.Label
		}
	}
	old.Facts, err = selectFacts(context.Background(), tx)
	for i := range old.Facts {
		f := &old.Facts[i]
		if old.facts[f.ID] = f; f.Kind.Places() && old.terms[f.SubjectIRI].New {
			old.places[f.SubjectIRI] = append(old.places[f.SubjectIRI], f)
		}
	}
	return old, err
}

// upgradeDecisions upgrades those that stand, and those that undoing would bring back.
func (old *version1) upgradeDecisions(tx *sql.Tx) error {
	type step struct {
		number   int64
		replaced []fact.Decision
	}
	steps, err := selectAll(tx, "SELECT step, replaced FROM undo", func(s *step) []any { return []any{&s.number, fromJSON{&s.replaced}} })
	if err != nil {
		return err
	}
	decisions, err := selectDecisions(tx)
	if err != nil {
		return err
	}
	err = execEach(tx, "UPDATE undo SET replaced = ? WHERE step = ?", steps, func(s *step) []any {
		return []any{toJSON(old.upgrade(s.replaced)), s.number}
	})
	return cmp.Or(err, putDecisions(tx, old.upgrade(decisions)), keep(tx, old.kept))
}

func (old *version1) upgrade(decisions []fact.Decision) []fact.Decision {
	for i := range decisions {
		d := &decisions[i]
		old.upgradeTarget(&d.Correction.Parent)
		old.upgradeTarget(&d.Correction.MergeTo)
		f := old.facts[d.ID]
		if f == nil {
			continue
		}
		iri := func(iri string) string {
			if old.terms[iri].New && d.Verdict != fact.Accept {
				return ""
			}
			return iri
		}
		if d.SubjectIRI, d.PredicateIRI, d.ObjectIRI = iri(f.SubjectIRI), f.PredicateIRI, iri(f.ObjectIRI); d.Verdict == fact.Accept {
			old.keep(f)
		}
	}
	return decisions
}

// upgradeTarget names a new term by its label. Version 1 had its IRI, which may be a draft that has been numbered since.
func (old *version1) upgradeTarget(name *string) {
	if term := old.terms[*name]; term.New {
		old.keepPlaces(*name)
		*name = term.Label
	} else if draft, found := strings.CutPrefix(*name, ontology.DraftNamespace); found {
		*name = cmp.Or(old.drafts[letters(draft)], strings.ReplaceAll(draft, "_", " "))
	}
}

func (old *version1) keep(f *fact.Fact) {
	if !old.isKept[f.ID] {
		old.isKept[f.ID] = true
		old.kept = append(old.kept, fact.Kept{Fact: *f, Subject: old.terms[f.SubjectIRI], Object: old.terms[f.ObjectIRI]})
		old.keepPlaces(f.SubjectIRI)
		old.keepPlaces(f.ObjectIRI)
	}
}

// keepPlaces keeps the facts that were added to place a new term, or else the best.
func (old *version1) keepPlaces(iri string) {
	places := old.places[iri]
	anyAdded := slices.ContainsFunc(places, func(f *fact.Fact) bool { return f.Status == fact.Added })
	for i, f := range places {
		if f.Status == fact.Added || i == 0 && !anyAdded {
			old.keep(f)
		}
	}
}

func letters(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}
