package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"espalier"
	"espalier/internal/base/fault"
	"espalier/internal/run/project"
	"espalier/internal/weigh/habit"
)

// applyProject fills the named flags, unless they were given, from the project file, and gives that file's inputs.
// The file is that of --project, or else the current folder's if there is one.
func applyProject(command *cobra.Command, flags ...string) (inputs []string, err error) {
	path, _ := command.Flags().GetString("project")
	if path == "" {
		path = project.FileName
		if _, err := os.Stat(path); err != nil {
			return nil, nil
		}
	}
	values, err := project.Read(path)
	if err != nil {
		return nil, err
	}
	for _, name := range slices.DeleteFunc(flags, command.Flags().Changed) {
		for _, value := range values[name] {
			if err := command.Flags().Set(name, value); err != nil {
				return nil, &fault.Error{File: path, Message: fmt.Sprintf("%q is not a value for %s", value, name)}
			}
		}
	}
	return values[project.Inputs], nil
}

// addScopeFlags gives a command what decides how documents are read.
func addScopeFlags(command *cobra.Command, ontologies, classes *[]string) {
	command.Flags().StringArrayVar(ontologies, "ontology", nil, "the ontology `file` to grow; may be repeated (default WordNet)")
	command.Flags().StringArrayVar(classes, "class", nil,
		"grow only the class of this `name` (a label, CURIE or IRI) and what lies below it; may be repeated")
	command.Flags().String("project", "", "take options from this `file` (default "+project.FileName+", if there is one)")
}

// addWishFlags gives a command what overrules the ontology's habits.
func addWishFlags(command *cobra.Command, wishes *espalier.Wishes) {
	command.Flags().StringArrayVar(&wishes.Exclude, "exclude", nil, "put nothing under the class of this `name`; may be repeated")
	command.Flags().StringArrayVar(&wishes.Pins, "pin", nil, "say which class the text means by a word, as `WORD=CLASS`; may be repeated")
	choose := func(chosen *string, name, usage string, values []string) {
		*chosen = values[0]
		addChoiceFlag(command, chosen, name, usage, values...)
	}
	choose(&wishes.Casing, "casing", "the capitals of new classes' labels", habit.Casings)
	choose(&wishes.Number, "number", "the number of new classes' labels", habit.Numbers)
	choose(&wishes.Named, "named", "what named things become", habit.NamedKinds)
	choose(&wishes.Imported, "imported", "what becomes of a term under an imported class", habit.ImportedWays)
}
