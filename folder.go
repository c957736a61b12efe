package espalier

import (
	"context"

	"espalier/internal/run/learn"
	"espalier/internal/store"
)

// Folder is a working folder. Each call sees it as it then stands, whichever program changed it last.
type Folder struct {
	// Jobs is the number of threads that learning and exporting use. 0 is all cores.
	Jobs int
	// Warn, if it is set, is told of facts that an export's format cannot hold.
	Warn  func(string)
	store *store.Store
}

// Open opens a working folder that Grow has written.
func Open(path string) (*Folder, error) {
	st, err := store.Open(path)
	if err != nil {
		return nil, err
	}
	return &Folder{store: st}, nil
}

// Close lets go of the folder. All that was decided is on disk already.
func (f *Folder) Close() error { return f.store.Close() }

// Learned is what Learn did.
type Learned struct {
	// Path is the file of rules, which the next Grow uses.
	Path string
	// Changed says that the file was written, as a step that Undo takes back.
	Changed bool
	// Copied says that nothing better was found, and that the file is only a first copy of the built-in rules.
	Copied bool
	// Report says, for a person, how the old and the new rules do.
	Report string
}

// Learn learns rules and weights from the ontology, the decisions and, unless its path is empty,
// a table of examples with the columns subject and object.
func (f *Folder) Learn(ctx context.Context, examples string) (Learned, error) {
	outcome, err := learn.Folder(ctx, f.store, examples, threads(f.Jobs))
	return Learned{Path: outcome.Path, Changed: outcome.Changed, Copied: outcome.Copied, Report: outcome.Report}, err
}
