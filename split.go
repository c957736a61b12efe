package espalier

import (
	"context"

	"espalier/internal/run/grow"
	"espalier/internal/weigh/filled"
)

// Split says that some mentions of a named thing are of another.
type Split struct {
	// Name is the thing's label, and Into the other's, which may be new.
	Name, Into string
	// At least one of these chooses the mentions: a document's id or file name, some words of the sentence,
	// and how the mention itself is written.
	Document, Sentence, Written string
}

// Split parts two things and weighs again. It holds for later runs. A split that fits no mention is an error, and is not kept.
func (f *Folder) Split(ctx context.Context, split Split) error {
	return grow.Split(ctx, f.store, filled.Split(split), threads(f.Jobs))
}

// Rejoin takes back the splits that made the thing of a name.
func (f *Folder) Rejoin(ctx context.Context, name string) error {
	return grow.Rejoin(ctx, f.store, name, threads(f.Jobs))
}
