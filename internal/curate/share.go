package curate

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"espalier/internal/base/atomicfile"
	"espalier/internal/base/digest"
	"espalier/internal/base/fault"
	"espalier/internal/base/table"
	"espalier/internal/fact"
	"espalier/internal/store"
)

var exportedColumns = [...]string{
	"id", "decision", "kind", "subject", "predicate", "object", "rename", "move_to", "merge_with", "switch_to", "map_to", "reword",
	"subject_iri", "predicate_iri", "object_iri", "scope", "datatype", "probability", "sentence", "document", "author", "date",
	"stands_on",
}

// exported lists the decisions as they go to a colleague, sorted by id.
func (g *Grown) exported() ([]Entry, error) {
	rows := slices.Sorted(maps.Keys(g.decided))
	facts, err := g.whole(rows, g.fromStore)
	if err != nil {
		return nil, err
	}
	entries := make([]Entry, len(rows))
	for at, i := range rows {
		entries[at] = Entry{Decision: g.sharedIRI(i, g.Decision(i)), Details: facts[at].Details, Probability: facts[at].Probability}
		if g.rows[i].Verdict == Accept && g.rows[i].Status == Added {
			for _, place := range g.appendFooting(nil, i, nil) {
				entries[at].StandsOn = append(entries[at].StandsOn, g.ID(place))
			}
		}
		if len(facts[at].Evidence) > 0 && entries[at].Verdict == fact.Accept {
			entries[at].Evidence = facts[at].Evidence[0]
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int { return strings.Compare(a.ID, b.ID) })
	return entries, nil
}

// Export writes the decisions as a table that Read takes back.
func (g *Grown) Export(w io.Writer) error {
	entries, err := g.exported()
	if err != nil {
		return err
	}
	return write(w, entries)
}

func write(w io.Writer, entries []Entry) error {
	out := table.NewWriter(w)
	out.Write(exportedColumns[:]...)
	for _, e := range entries {
		c := e.Correction
		out.Write(e.ID, string(e.Verdict), string(e.Kind), e.Subject, e.Predicate, e.Object,
			c.Label, c.Parent, c.MergeTo, string(c.Kind), c.Property, c.Text, e.SubjectIRI, e.PredicateIRI, e.ObjectIRI,
			string(e.Details.Scope), e.Details.Datatype, strconv.FormatFloat(e.Probability, 'f', 3, 64),
			e.Evidence.Sentence, e.Evidence.Document, e.Author, e.Date, strings.Join(e.StandsOn, " "))
	}
	return out.Flush()
}

// seenRows is the store's memory of a file of decisions, as this folder last read or wrote it: a digest of each row, by id.
type seenRows map[string]string

func rowDigest(e *Entry) string {
	const length = 12
	return digest.Of(fmt.Sprintf("%q %q %q", e.Verdict, e.Correction, e.SubjectIRI)).String()[:length]
}

func seenSetting(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return "seen " + path
}

func (g *Grown) remember(ctx context.Context, path string, entries []Entry) error {
	seen := make(seenRows, len(entries))
	for i := range entries {
		seen[entries[i].ID] = rowDigest(&entries[i])
	}
	return g.store.SetSetting(ctx, seenSetting(path), seen)
}

// Unseen gives those rows of a file that are not as this folder last read or wrote them.
func Unseen(st *store.Store, path string, entries []Entry) ([]Entry, error) {
	var seen seenRows
	err := st.Setting(seenSetting(path), &seen)
	return slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return seen[e.ID] == rowDigest(&e) }), err
}

// ImportFile is Import for some or all of the entries of a file. It remembers them all as seen.
func (g *Grown) ImportFile(ctx context.Context, path string, all, chosen []Entry) (Outcome, error) {
	outcome, err := g.Import(ctx, path, chosen)
	if err != nil || len(all) == 0 {
		return outcome, err
	}
	return outcome, g.remember(ctx, path, all)
}

// ExportFile is Export to a file. It replaces only a table of decisions that this folder has seen.
func (g *Grown) ExportFile(ctx context.Context, path string) error {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		if err := g.checkSeen(path); err != nil {
			return err
		}
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	entries, err := g.exported()
	if err != nil {
		return err
	}
	if err := atomicfile.Write(path, func(w io.Writer) error { return write(w, entries) }); err != nil {
		return err
	}
	_ = g.remember(ctx, path, entries) // A folder that cannot be written cannot come to differ from the file either.
	return nil
}

func (g *Grown) checkSeen(path string) error {
	entries, err := Read(path)
	if err != nil || len(entries) > 0 && !entries[0].Exported {
		return &fault.Error{File: path, Message: "this file is not one of exported decisions, so it stays", Remedy: "choose another name"}
	}
	if entries, err = Unseen(g.store, path, entries); err != nil {
		return err
	}
	entries = slices.DeleteFunc(entries, func(e Entry) bool {
		i, found := g.RowOf(e.ID)
		own := g.Decision(i)
		return found && (own.Verdict == e.Verdict && own.Correction == e.Correction || e.Date != "" && e.Date < own.Date)
	})
	if len(entries) == 0 {
		return nil
	}
	return &fault.Error{
		File: path, Line: entries[0].Line,
		Message: fmt.Sprintf("this file has decisions that the working folder lacks (%d), and they would be lost", len(entries)),
		Remedy:  "take them first, with 'espalier decide " + path + "'",
	}
}
