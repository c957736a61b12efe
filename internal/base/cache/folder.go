// Package cache keeps costly results between runs, in the user's cache folder. What is lost or damaged there is made again.
package cache

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

// mostBytes bounds the results in a folder, of all ontologies together.
const mostBytes = 1 << 30

// UserFolder gives Espalier's folder in the user's cache, or nothing if the user has none.
func UserFolder() string {
	folder, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(folder, "espalier")
}

// isOurs is true of the files that Open names, and of the drafts that a crash left of them.
var isOurs = regexp.MustCompile(`^\.?[a-z]+-[0-9a-f]{16}(\.\w+\.tmp)?$`).MatchString

// trim keeps the files that were used last, as far as they fit in so many bytes.
func trim(folder string, room int64) {
	entries, _ := os.ReadDir(folder) // What cannot be listed cannot be removed.
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() && isOurs(entry.Name()) {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, file := range files {
		if room -= file.Size(); room < 0 {
			_ = os.Remove(filepath.Join(folder, file.Name())) // Another run may have done so.
		}
	}
}
