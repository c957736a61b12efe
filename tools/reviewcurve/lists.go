package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"espalier/internal/base/textfile"
)

// lists stands in for a curator who knows the members of one class. As the lists are incomplete, it rejects some right names.
type lists struct {
	class string
	names map[string]bool
	// heads holds the last words that suffice for an animal, such as "owl".
	heads map[string]bool
}

func readLists(folder, class string) (*lists, error) {
	paths, err := filepath.Glob(filepath.Join(folder, class+"*.txt"))
	if err != nil || len(paths) == 0 {
		return nil, fmt.Errorf("%s has no list for the class %q", folder, class)
	}
	l := &lists{class: class, names: map[string]bool{}, heads: map[string]bool{}}
	for _, path := range paths {
		text, err := textfile.Read(path)
		if err != nil {
			return nil, err
		}
		set := l.names
		if strings.HasSuffix(path, "-heads.txt") {
			set = l.heads
		}
		for line := range strings.Lines(text) {
			set[plain(line)] = true
		}
	}
	delete(l.heads, class)
	return l, nil
}

func (l *lists) has(name string) bool {
	return l.names[name] || l.heads[name[strings.LastIndex(name, " ")+1:]]
}

func plain(name string) string {
	return strings.Join(strings.Fields(strings.ToLower(strings.ReplaceAll(name, "’", "'"))), " ")
}
