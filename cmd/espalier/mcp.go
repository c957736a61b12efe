package main

import (
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/spf13/cobra"

	"espalier/internal/serve/mcp"
	"espalier/internal/store"
)

func newMCPCommand(global *options) *cobra.Command {
	var out, author string
	command := &cobra.Command{
		Use:   "mcp",
		Short: "Let an assistant read the proposals and suggest decisions",
		Long: `Serves the working folder by the Model Context Protocol, on standard input and output, until the input ends.
An assistant starts it. It can then list the best missing terms, read their evidence, place terms, and
suggest decisions and definitions. Those change nothing until you confirm them with 'espalier suggestions'.`,
		Example: `  espalier mcp --out espalier-out --author "my assistant"`,
		Args:    cobra.NoArgs,
		RunE: withStore(&out, func(command *cobra.Command, _ []string, st *store.Store) error {
			server := mcp.NewServer(st, mcp.Options{Author: strings.Join(strings.Fields(author), " "), Jobs: global.jobs})
			return server.Run(command.Context(), &sdk.StdioTransport{})
		}),
	}
	addOutFlag(command, &out)
	command.Flags().StringVar(&author, "author", "", "sign the suggestions with this `name` (default: the one that the assistant gives)")
	return command
}
