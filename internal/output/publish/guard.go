package publish

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"espalier/internal/base/fault"
	"espalier/internal/curate"
	"espalier/internal/store"
)

// Guard comes before a command writes to a path that the user named. It refuses the command's own inputs,
// exported decisions, project files, the files of any working folder, and all that a run in st was given. st may be nil.
func Guard(path string, st *store.Store, inputs ...string) error {
	// This order keeps the store from being opened as a plain file: closing that would drop SQLite's locks.
	if err := GuardDecisionsExport(path, st, inputs...); err != nil || !curate.IsTable(textOf(headOf(path))) {
		return err
	}
	return &fault.Error{File: path, Message: "this file holds decisions, so it is not replaced", Remedy: "write to another file"}
}

// GuardDecisionsExport is Guard for the export of decisions, which may replace an earlier one and checks its rows itself.
func GuardDecisionsExport(path string, st *store.Store, inputs ...string) error {
	refuse := func(why string) error {
		return &fault.Error{File: path, Message: why + ", so it is not replaced", Remedy: "write to another file"}
	}
	real, err := realPath(path)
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
	if filepath.Ext(real) == ".toml" {
		return refuse("this is a project file")
	}
	if st == nil {
		return nil
	}
	run, err := st.RunIfAny()
	if err != nil {
		return err
	}
	if slices.ContainsFunc(slices.Concat(run.Ontologies, run.RestsOn, []string{filepath.Join(st.Folder(), store.FileName)}), isTarget) {
		return refuse("this file is an input of the run")
	}
	documents, err := st.Documents()
	if slices.ContainsFunc(documents, func(d *store.Document) bool {
		return isSource(d.Source, run.Directory, isTarget, filepath.Base(path), filepath.Base(real))
	}) {
		return refuse("this file is one of the run's documents")
	}
	var earlier []string
	if err := cmp.Or(err, st.Setting(givenSetting, &earlier)); err != nil {
		return err
	}
	if slices.ContainsFunc(earlier, isTarget) || liesIn(earlier, real) && isDocument(path) {
		return refuse("this file, or its folder, was an input of a run")
	}
	return nil
}

// givenSetting holds the sorted, absolute paths of the files and folders that any run was given.
const givenSetting = "given"

// NoteGiven has Guard refuse a run's inputs even after later runs that lack them.
func NoteGiven(ctx context.Context, st *store.Store, paths []string) error {
	var given []string
	if err := st.Setting(givenSetting, &given); err != nil {
		return err
	}
	before := len(given)
	for _, path := range paths {
		if real, err := realPath(path); err == nil { // Standard input has none.
			given = append(given, real)
		}
	}
	slices.Sort(given)
	if given = slices.Compact(given); len(given) == before {
		return nil
	}
	return st.SetSetting(ctx, givenSetting, given)
}

func realPath(path string) (string, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(absolute)
}

func liesIn(folders []string, path string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(path, folder+string(filepath.Separator)) })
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
