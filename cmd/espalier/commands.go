package main

import "github.com/spf13/cobra"

var commands = []func(*options) *cobra.Command{
	// One a line.
	newILPCommand,
	newDecideCommand,
	newExplainCommand,
	newReviewCommand,
	newAnnotateCommand,
	newGrowCommand,
	newLearnCommand,
	newReadCommand,
	newTextCommand,
	newSparkCommand,
	newMLNCommand,
	newExportCommand,
	newOntologyCommand,
	newFetchCommand,
	newScoreCommand,
	newTriplesCommand,
}
