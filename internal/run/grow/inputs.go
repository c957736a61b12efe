package grow

import (
	"context"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"

	"espalier/internal/base/fault"
	"espalier/internal/document"
	"espalier/internal/document/extract"
	"espalier/internal/document/source"
	"espalier/internal/ontology"
	"espalier/internal/output/export"
	"espalier/internal/output/publish"
	"espalier/internal/run/project"
	"espalier/internal/run/reading"
	"espalier/internal/run/shard"
)

// inputs is the files of a run, and its documents in memory.
type inputs struct {
	documents, shards []source.File
	given             []document.Document
}

func findInputs(options Options, ont *ontology.Ontology) (inputs, error) {
	for _, file := range ont.Files {
		if publish.Writes(filepath.Base(file.Path)) && sameFile(filepath.Dir(file.Path), options.Out) {
			const remedy = "copy the file out of the working folder, or choose another --out"
			return inputs{}, &fault.Error{File: file.Path, Message: "this run would replace its own ontology", Remedy: remedy}
		}
	}
	documents, err := FindDocuments(options.Inputs, ont.Files)
	if err != nil {
		return inputs{}, err
	}
	shards, err := shard.Find(options.Shards)
	return inputs{documents, shards, options.Documents}, err
}

// FindDocuments lists the inputs' files. In folders it passes over ontologies, and what espalier itself wrote.
func FindDocuments(paths []string, ontologies []ontology.File) ([]source.File, error) {
	var given []fs.FileInfo
	for _, file := range ontologies {
		if info, err := os.Stat(file.Path); err == nil {
			given = append(given, info)
		}
	}
	files, err := source.Find(paths, func(path string, info fs.FileInfo) bool {
		return publish.IsWorkingFile(path) || info.Name() == project.FileName || info.Name() == export.Catalog ||
			slices.ContainsFunc(given, func(other fs.FileInfo) bool { return os.SameFile(info, other) })
	})
	for i := range files {
		files[i].Declines = publish.IsNoDocument
	}
	return files, err
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

func sizeOf(files []source.File) (total int64) {
	for _, file := range files {
		total += file.Size
	}
	return total
}

// entries streams the shards first, so that a wrong one ends the run early.
func (in inputs) entries(ctx context.Context, stage *reading.Stage) iter.Seq[source.Entry] {
	return func(yield func(source.Entry) bool) {
		for entry := range shard.Entries(ctx, in.shards, stage) {
			if !yield(entry) {
				return
			}
		}
		before := sizeOf(in.shards)
		for entry := range source.Entries(ctx, in.documents) {
			if entry.Progress += before; !yield(entry) {
				return
			}
		}
		before += sizeOf(in.documents)
		for i, given := range in.given {
			record := extract.AppendRecord(nil, given)
			if !yield(source.Entry{Path: "documents", Line: i + 1, Format: extract.Record, Data: record, Progress: before}) {
				return
			}
		}
	}
}
