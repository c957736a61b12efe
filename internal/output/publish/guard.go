package publish

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"espalier/internal/base/fault"
	"espalier/internal/store"
)

// Guard comes before a command writes to a path that the user named. It refuses the command's own inputs,
// exported decisions, the files of any working folder, and the ontology and documents of the run in st, which may be nil.
func Guard(path string, st *store.Store, inputs ...string) error {
	// This order keeps the store from being opened as a plain file: closing that would drop SQLite's locks.
	if err := GuardDecisionsExport(path, st, inputs...); err != nil || !holdsDecisions(path) {
		return err
	}
	return &fault.Error{File: path, Message: "this file holds decisions, so it is not replaced", Remedy: "write to another file"}
}

// GuardDecisionsExport is Guard for the export of decisions, which may replace an earlier one and checks its rows itself.
func GuardDecisionsExport(path string, st *store.Store, inputs ...string) error {
	refuse := func(why string) error {
		return &fault.Error{File: path, Message: why + ", so it is not replaced", Remedy: "write to another file"}
	}
	real, err := filepath.EvalSymlinks(path)
	if err != nil {
		real = path
	}
	if IsWorkingFile(real) {
		return refuse("this file is part of a working folder")
	}
	target, err := os.Stat(path)
	if err != nil || !target.Mode().IsRegular() {
		return nil // There is nothing to lose, or writing will say what is wrong.
	}
	isTarget := func(other string) bool {
		info, err := os.Stat(other)
		return err == nil && os.SameFile(target, info)
	}
	if slices.ContainsFunc(inputs, isTarget) {
		return refuse("this file is an input of the command")
	}
	if st == nil {
		return nil
	}
	run, err := st.RunIfAny()
	if err != nil {
		return err
	}
	if slices.ContainsFunc(slices.Concat(run.Ontologies, run.RestsOn, []string{filepath.Join(st.Folder(), store.FileName)}), isTarget) {
		return refuse("the run rests on this file")
	}
	documents, err := st.Documents()
	if slices.ContainsFunc(documents, func(d *store.Document) bool {
		return isSource(d.Source, run.Directory, isTarget, filepath.Base(path), filepath.Base(real))
	}) {
		return refuse("this file is one of the run's documents")
	}
	return err
}

// IsWorkingFile reports whether a path names one of a working folder's own files.
func IsWorkingFile(path string) bool {
	name := filepath.Base(path)
	return (store.Owns(name) || Writes(name)) && store.IsWorkingFolder(filepath.Dir(path))
}

// isSource looks for a file of one of some names at the start of a document's source, which may go on with a line or a member.
func isSource(source, directory string, isTarget func(string) bool, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		at := strings.LastIndex(source, name)
		if at < 0 {
			return false
		}
		file := source[:at+len(name)]
		return isTarget(file) || isTarget(filepath.Join(directory, file))
	})
}

// CheckUnused refuses to start a store in a folder that has output files, as their decisions would be lost without a word.
func CheckUnused(folder string) error {
	for _, name := range names {
		if _, err := os.Lstat(filepath.Join(folder, name)); err == nil {
			return &fault.Error{
				File:    filepath.Join(folder, store.FileName),
				Message: "the store is missing or empty, though the folder has " + name + "; a run would start over, without your decisions",
				Remedy:  "restore the store from a backup, choose another --out, or move the folder's files away",
			}
		}
	}
	return nil
}
