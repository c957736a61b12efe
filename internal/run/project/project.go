// Package project reads the file that holds a run's options, so that a team repeats it with a bare "espalier grow".
package project

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"espalier/internal/base/fault"
	"espalier/internal/base/textfile"
)

// FileName is the project file that is used when it is in the current folder.
const FileName = "espalier.toml"

// Inputs is the key of the documents. Every other key is the name of a flag.
const Inputs = "inputs"

// Project gives the values of each key, as they would be typed on the command line.
type Project map[string][]string

type kind struct{ path, list bool }

func kinds() map[string]kind {
	return map[string]kind{
		Inputs: {path: true, list: true}, "ontology": {path: true, list: true}, "observations": {path: true, list: true},
		"class": {list: true}, "out": {path: true}, "decisions": {path: true}, "threshold": {}, "id-range": {},
		"exclude": {list: true}, "pin": {list: true}, "casing": {}, "number": {}, "named": {}, "imported": {},
	}
}

// Read reads a project file. Its paths count from its own folder.
func Read(path string) (Project, error) {
	text, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	var values map[string]any
	if err := toml.Unmarshal([]byte(text), &values); err != nil {
		problem := &fault.Error{
			File: path, Message: strings.TrimPrefix(err.Error(), "toml: "), Remedy: `write key = "value" or key = ["one", "two"], with / in paths`,
		}
		if located, ok := errors.AsType[*toml.DecodeError](err); ok {
			problem.Line, problem.Column = located.Position()
		}
		return nil, problem
	}
	project := Project{}
	for _, written := range slices.Sorted(maps.Keys(values)) {
		key := strings.ReplaceAll(strings.ToLower(written), "_", "-")
		var problem *fault.Error
		if project[key], problem = convert(key, values[written], filepath.Dir(path)); problem != nil {
			problem.File, problem.Line = path, lineOf(text, written)
			return nil, problem
		}
	}
	return project, nil
}

func convert(key string, value any, folder string) ([]string, *fault.Error) {
	kind, known := kinds()[key]
	if !known {
		return nil, &fault.Error{
			Message: fmt.Sprintf("unknown key %q", key), Remedy: "the keys are " + strings.Join(slices.Sorted(maps.Keys(kinds())), ", "),
		}
	}
	items, isList := value.([]any)
	if !isList {
		items = []any{value}
	} else if !kind.list {
		return nil, &fault.Error{Message: key + " takes one value, not a list"}
	}
	var texts []string
	for _, item := range items {
		text, isText := item.(string)
		if key == "threshold" {
			text = fmt.Sprint(item)
		} else if !isText {
			return nil, &fault.Error{Message: key + " takes text in quotes"}
		}
		if kind.path && text == "" {
			return nil, &fault.Error{Message: key + " is empty", Remedy: `give a path, or "." for this folder`}
		}
		if kind.path && !filepath.IsAbs(text) {
			text = filepath.Join(folder, text)
		}
		texts = append(texts, text)
	}
	return texts, nil
}

func lineOf(text, key string) int {
	return 1 + slices.IndexFunc(strings.Split(text, "\n"), func(line string) bool {
		return strings.HasPrefix(strings.TrimLeft(line, " \t[\"'"), key)
	})
}
