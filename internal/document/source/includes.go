package source

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"espalier/internal/base/textfile"
	"espalier/internal/document/extract"
)

var (
	errOutside  = errors.New("it is hidden or outside the document's folder; copy it there")
	errNotGiven = errors.New("give that file too, or the whole folder")
)

func notIncluded(name string, cause error) error {
	return fmt.Errorf("it was read, but not %q, which it includes: %w", name, cause)
}

// texFiles joins LaTeX files that include each other, on disk or in an archive. Their paths have slashes.
type texFiles struct {
	// read gives a file, which must be under the folder.
	read func(folder, name string) ([]byte, error)
	// owners holds the main file that each included one is read with.
	owners map[string]string
}

// assignOwners sees that a file is read once, however many include it, and even if it was given too.
func (t *texFiles) assignOwners(paths []string, load func(path string) ([]byte, error)) {
	parts, isPart := map[string][]string{}, map[string]bool{}
	for _, main := range slices.Sorted(slices.Values(paths)) {
		if isPart[main] {
			continue
		}
		if data, err := load(main); err == nil {
			parts[main] = t.join(main, data, true).parts
		}
		for _, part := range parts[main] {
			isPart[part] = true
			delete(parts, part)
		}
	}
	t.owners = map[string]string{}
	for _, main := range slices.Backward(slices.Sorted(maps.Keys(parts))) {
		for _, part := range parts[main] {
			t.owners[part] = main
		}
	}
}

// joinedTeX is a main file with the parts that it includes.
type joinedTeX struct {
	source string
	parts  []string
	unread []error
}

// join puts a main file together. withFolder says that the files around it are read too.
func (t *texFiles) join(main string, data []byte, withFolder bool) (joined joinedTeX) {
	root, within, size := path.Dir(main), ".", len(data)
	seen := map[string]bool{main: true}
	joined.source = extract.JoinTeX(textfile.Decode(data, ""), func(input extract.TeXInput, write func(string)) {
		if strings.ContainsAny(input.Name, `#\`) {
			if !withFolder {
				joined.unread = append(joined.unread, notIncluded(input.Name, errors.New("a macro makes that name; give the whole folder")))
			}
			return
		}
		name, content, err := t.find(root, within, input.Name, seen)
		part := path.Join(root, name)
		if err == nil && size+len(content) > extract.Limit(extract.LaTeX) {
			err = extract.TooLarge(extract.Limit(extract.LaTeX))
		}
		switch {
		case errors.Is(err, fs.ErrNotExist) && input.InPreamble && !strings.Contains(input.Name, "/"): // It comes with TeX.
		case err != nil:
			joined.unread = append(joined.unread, notIncluded(input.Name, textfile.Fault("", err)))
		case !seen[part]:
			seen[part], size, joined.parts = true, size+len(content), append(joined.parts, part)
			if owner := t.owners[part]; owner == "" || owner == main || input.InPreamble {
				outer := within
				within = path.Dir(name)
				write(strings.TrimPrefix(textfile.Decode(content, ""), textfile.BOM))
				within = outer
			}
		}
	})
	return joined
}

// find looks in the main file's folder, and then beside the file that asks. It does not read what has been seen.
func (t *texFiles) find(root, within, wanted string, seen map[string]bool) (name string, content []byte, err error) {
	for _, name := range []string{wanted + ".tex", wanted, path.Join(within, wanted+".tex"), path.Join(within, wanted)} {
		cause := errOutside
		if name = path.Clean(name); !path.IsAbs(wanted) && fs.ValidPath(name) && !slices.ContainsFunc(strings.Split(name, "/"), isHidden) {
			if seen[path.Join(root, name)] {
				return name, nil, nil
			}
			if content, cause = t.read(root, name); cause == nil {
				return name, content, nil
			}
		}
		if err == nil || errors.Is(err, fs.ErrNotExist) {
			err = cause
		}
	}
	return "", nil, err
}

// readUnder follows no link out of the folder, and opens no pipe.
func readUnder(folder, name string) ([]byte, error) {
	root, err := os.OpenRoot(filepath.FromSlash(folder))
	if err != nil {
		return nil, err
	}
	defer root.Close()
	switch info, err := root.Stat(name); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fs.ErrNotExist
	case info.Size() > int64(extract.Limit(extract.LaTeX)):
		return nil, extract.TooLarge(extract.Limit(extract.LaTeX))
	}
	return root.ReadFile(name)
}

func absolute(file string) string {
	if whole, err := filepath.Abs(file); err == nil {
		file = whole
	}
	return filepath.ToSlash(file)
}

func texOnDisk(files []File) *texFiles {
	var paths []string
	for _, file := range files {
		if !file.stream && extract.ByExtension(file.Path) == extract.LaTeX {
			paths = append(paths, absolute(file.Path))
		}
	}
	t := &texFiles{read: readUnder}
	t.assignOwners(paths, func(file string) ([]byte, error) {
		target, err := filepath.EvalSymlinks(file)
		if err != nil {
			return nil, err
		}
		return readUnder(filepath.Split(target))
	})
	return t
}

// texMembers holds an archive's LaTeX until its end, as a main file may come before its parts.
type texMembers struct {
	entries []Entry
	size    int
}

func (w *walker) emitTeXMembers() error {
	held, byPath := w.members.entries, map[string][]byte{}
	*w.members = texMembers{}
	for _, entry := range held {
		byPath[entry.Path] = entry.Data
	}
	t := &texFiles{read: func(folder, name string) ([]byte, error) {
		if data, found := byPath[path.Join(folder, name)]; found {
			return data, nil
		}
		return nil, fs.ErrNotExist
	}}
	t.assignOwners(slices.Collect(maps.Keys(byPath)), func(member string) ([]byte, error) { return byPath[member], nil })
	for _, entry := range held {
		if t.owners[entry.Path] == "" {
			if err := w.emitJoined(entry, t.join(entry.Path, entry.Data, true)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *walker) emitJoined(entry Entry, joined joinedTeX) error {
	entry.Data = []byte(joined.source)
	return w.emitWithout(entry, joined.unread)
}

// emitWithout emits a document, and reports the parts that it lacks.
func (w *walker) emitWithout(entry Entry, unread []error) error {
	err := w.emit(entry)
	for i := 0; i < len(unread) && err == nil; i++ {
		err = w.emit(Entry{Path: entry.Path, Err: unread[i]})
	}
	return err
}

// emitWhole emits a document with the files that it includes, or else names those.
func (w *walker) emitWhole(entry Entry) error {
	const mostHeld = 128 << 20
	switch {
	case w.members != nil && entry.Format == extract.LaTeX:
		w.members.entries = append(w.members.entries, entry)
		if w.members.size += len(entry.Data) + entryCost; w.members.size > mostHeld {
			return w.emitTeXMembers()
		}
		return nil
	case w.members != nil:
		return w.emit(entry)
	case entry.Format == extract.LaTeX && (w.current.stream || entry.URL != ""):
		alone := texFiles{read: func(string, string) ([]byte, error) { return nil, fs.ErrNotExist }}
		return w.emitJoined(entry, alone.join(entry.Path, entry.Data, false))
	case entry.Format == extract.LaTeX:
		return w.emitJoined(entry, w.tex.join(absolute(w.current.Path), entry.Data, w.current.found))
	}
	var unread []error
	for _, name := range extract.Included(entry.Format, entry.Data) {
		// Sphinx counts a path that begins with a slash from the top of its folder.
		if !(w.current.found && path.IsAbs(name)) && !w.given()[absolute(filepath.Join(filepath.Dir(w.current.Path), name))] {
			unread = append(unread, notIncluded(name, errNotGiven))
		}
	}
	return w.emitWithout(entry, unread)
}
