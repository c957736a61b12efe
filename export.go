package espalier

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"

	"espalier/internal/base/atomicfile"
	"espalier/internal/fact"
	"espalier/internal/output/export"
	"espalier/internal/output/publish"
)

// Formats lists the names that Export and ExportTo take.
func Formats() []string { return export.Formats() }

// Export writes facts in another tool's format. Unless the filter names statuses, "jsonl" and "tsv" hold all facts,
// and the other formats the added ones. "neo4j" takes two files, so it needs ExportTo.
func (f *Folder) Export(ctx context.Context, w io.Writer, format string, filter Filter) error {
	result, options, err := f.loadForExport(ctx, filter)
	if err != nil {
		return err
	}
	return export.Write(w, format, result, options)
}

func (f *Folder) loadForExport(ctx context.Context, filter Filter) (*fact.Result, export.Options, error) {
	result, run, chosen, err := f.load(ctx, filter)
	if err == nil && filter.Accepted && f.Warn != nil {
		if notes := heldBack(result); len(notes) > 0 {
			f.Warn(fmt.Sprintf("accepted facts that are not in the module: %d. %s", len(notes), notes[0]))
		}
	}
	return result, export.Options{Header: run.Header, Filter: chosen, Jobs: threads(f.Jobs), Warn: f.Warn}, err
}

// ExportTo is Export to a path, which is replaced whole or not at all, and gives the files that it wrote.
// It refuses to write over the ontology, a document or a file of the working folder.
// For "neo4j" the path is a folder, by default neo4j in the working folder.
func (f *Folder) ExportTo(ctx context.Context, path, format string, filter Filter) (files []string, err error) {
	result, options, err := f.loadForExport(ctx, filter)
	if err != nil {
		return nil, err
	}
	if format == export.Neo4j {
		path = cmp.Or(path, filepath.Join(f.store.Folder(), export.Neo4j))
		nodes, relationships := export.Neo4jFiles(path)
		if err := cmp.Or(publish.Guard(nodes, f.store), publish.Guard(relationships, f.store)); err != nil {
			return nil, err
		}
		if _, _, err := export.WriteNeo4j(path, result, options); err != nil {
			return nil, err
		}
		return []string{nodes, relationships}, nil
	}
	if err := publish.Guard(path, f.store); err != nil {
		return nil, err
	}
	if err := atomicfile.Write(path, func(w io.Writer) error { return export.Write(w, format, result, options) }); err != nil {
		return nil, err
	}
	return []string{path}, nil
}
