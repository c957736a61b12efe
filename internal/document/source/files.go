// Package source finds the documents in files, folders and archives, and streams their bytes.
// It does only what must be done in order; Entry.Decode does the costly rest, on any thread.
package source

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"espalier/internal/base/textfile"
)

// File is an input file.
type File struct {
	Path string
	// Size is 0 for a stream.
	Size int64
	// Err says why something in a folder cannot be read.
	Err error
	// Declines, if set, tells by its first bytes that the file, or a member of it, is data and no document.
	Declines func(head []byte) bool
	// found marks a file that was in a folder, and that the user did not name.
	found bool
	// stream marks standard input or a pipe.
	stream bool
	// lines makes JSON Lines of what would pass for text.
	lines bool
}

// Lines is standard input as JSON Lines, even if its first line is damaged.
func Lines() File { return File{Path: textfile.Stdin, stream: true, lines: true} }

// Exclude says whether to pass over something in a folder.
type Exclude func(path string, info fs.FileInfo) bool

// Find lists the inputs' files, each once. In folders it follows links, and passes over hidden and excluded files.
// An input that does not exist is an error.
func Find(inputs []string, exclude Exclude) ([]File, error) {
	f := finder{exclude: exclude, seen: map[string]bool{}}
	for _, input := range inputs {
		if input == textfile.Stdin {
			f.add(File{Path: input, stream: true})
			continue
		}
		info, err := os.Stat(input)
		if err != nil {
			return nil, textfile.Fault(input, err)
		}
		if path := filepath.Clean(input); info.IsDir() {
			f.folder(path, []fs.FileInfo{info})
		} else {
			f.add(File{Path: path, Size: info.Size(), stream: !info.Mode().IsRegular()})
		}
	}
	return f.files, nil
}

type finder struct {
	exclude Exclude
	seen    map[string]bool
	files   []File
}

func (f *finder) add(file File) {
	if !f.seen[file.Path] {
		f.seen[file.Path] = true
		f.files = append(f.files, file)
	}
}

// folder lists a folder. above holds it and those that led to it, so that a link back is not followed.
func (f *finder) folder(folder string, above []fs.FileInfo) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		f.add(File{Path: folder, Err: err})
	}
	for _, entry := range entries {
		if isHidden(entry.Name()) {
			continue
		}
		path := filepath.Join(folder, entry.Name())
		info, err := os.Stat(path)
		switch {
		case err != nil:
			f.add(File{Path: path, Err: err})
		case f.exclude != nil && f.exclude(path, info):
		case info.Mode().IsRegular():
			f.add(File{Path: path, Size: info.Size(), found: true})
		case !info.IsDir():
			f.add(File{Path: path, Err: errNotAFile})
		case !slices.ContainsFunc(above, func(other fs.FileInfo) bool { return os.SameFile(info, other) }):
			f.folder(path, append(above, info))
		}
	}
}

// isHidden also covers what Windows, macOS and Word leave in folders.
func isHidden(name string) bool {
	return strings.HasPrefix(name, ".") && name != "." && name != ".." || strings.HasPrefix(name, "~$") ||
		name == "__MACOSX" || name == "Thumbs.db" || name == "desktop.ini"
}
