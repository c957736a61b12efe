package main

import "github.com/spf13/cobra"

// addCommands adds every command, under the headings and in the order of --help and docs/commands.md.
func addCommands(root *cobra.Command, global *options) {
	cobra.EnableCommandSorting = false
	add := func(title string, commands ...func(*options) *cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
		for _, newCommand := range commands {
			command := newCommand(global)
			command.GroupID = title
			root.AddCommand(command)
		}
	}
	add("The main job", newGrowCommand, newExplainCommand, newReviewCommand, newDecideCommand, newSplitCommand, newLearnCommand,
		newExportCommand, newApplyCommand)
	add("Programs and assistants", newTermsCommand, newMCPCommand, newSuggestionsCommand)
	add("Inputs", newOntologyCommand, newTextCommand, newFetchCommand)
	add("Many machines", newReadCommand, newSparkCommand)
	add("The parts alone", newAnnotateCommand, newPlaceCommand, newTriplesCommand, newScoreCommand, newILPCommand, newMLNCommand)
}

// withDescendants lists a command and all below it.
func withDescendants(command *cobra.Command) []*cobra.Command {
	all := []*cobra.Command{command}
	for _, child := range command.Commands() {
		all = append(all, withDescendants(child)...)
	}
	return all
}
