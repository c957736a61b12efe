package mln

import (
	"fmt"
	"slices"
	"strings"

	"espalier/internal/base/textfile"
	"espalier/internal/engine/mln/ground"
	"espalier/internal/engine/mln/syntax"
)

// Source names a model and says what is asked of it.
type Source struct {
	Model string
	// Query holds predicates or atoms, separated by commas. QueryFile holds more, one a line.
	Query     []string
	QueryFile string
	// Open and Closed name predicates whose unlisted atoms are unknown, or false, against the default.
	Open, Closed []string
	// MaxMemory is in bytes. Zero means ground.DefaultMaxMemory.
	MaxMemory int64
}

// load reads the model and the query, and gives a role to each predicate that Open or Closed names.
func (s Source) load() (ground.Input, error) {
	model, err := syntax.ReadModel(s.Model)
	if err != nil {
		return ground.Input{}, err
	}
	in := ground.Input{Model: model, Roles: map[*syntax.Predicate]ground.Role{}, MaxMemory: s.MaxMemory}
	if in.Query, err = s.readQuery(model); err != nil {
		return in, err
	}
	for _, name := range slices.Concat(s.Open, s.Closed) {
		predicate, unknown := model.Predicate(strings.TrimSpace(name))
		if unknown != nil {
			return in, unknown
		}
		open := slices.Contains(s.Open, name)
		if open && slices.Contains(s.Closed, name) {
			return in, fmt.Errorf("%s is named by both --open and --closed", name)
		}
		in.Roles[predicate] = ground.Role{Open: open}
	}
	return in, nil
}

func (s Source) readQuery(model *syntax.Model) (query []*syntax.Node, err error) {
	if len(s.Query) > 0 {
		if query, err = syntax.ParseQuery(model, "--query", strings.Join(s.Query, ",")); err != nil {
			return nil, err
		}
	}
	if s.QueryFile == "" {
		return query, nil
	}
	text, err := textfile.Read(s.QueryFile)
	if err != nil {
		return nil, err
	}
	more, err := syntax.ParseQuery(model, s.QueryFile, text)
	return append(query, more...), err
}

func queried(in ground.Input, predicate *syntax.Predicate) bool {
	return slices.ContainsFunc(in.Query, func(atom *syntax.Node) bool { return atom.Predicate == predicate })
}

// census counts each predicate's facts by truth.
type census map[*syntax.Predicate]*[3]int

func takeCensus(model *syntax.Model, files []syntax.Evidence) census {
	counts := census{}
	for _, predicate := range model.Predicates {
		counts[predicate] = new([3]int)
	}
	for _, file := range files {
		for _, fact := range file.Facts {
			counts[fact.Predicate][fact.Truth]++
		}
	}
	return counts
}

func (c census) lists(predicate *syntax.Predicate) bool { return *c[predicate] != [3]int{} }
