package main

import (
	"cmp"
	"context"
	"errors"
	"runtime"

	"github.com/spf13/cobra"

	"espalier/internal/document"
	"espalier/internal/document/extract"
	"espalier/internal/document/source"
	"espalier/internal/run/grow"
	"espalier/internal/run/reading"
)

func newTextCommand(global *options) *cobra.Command {
	return &cobra.Command{
		Use:   "text INPUT...",
		Short: "Print the text of documents as JSON Lines",
		Long: `Prints each document as grow sees it: one JSON object a line, with its id, title, URL and text.

The offsets of evidence count in this text. It also turns any INPUT into the JSON Lines that Spark splits.`,
		Example: `  espalier text paper.pdf
  espalier text notes/ paper.pdf > corpus.jsonl`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, args []string) (outcome error) {
			files, err := grow.FindDocuments(expandWildcards(runtime.GOOS, args), nil)
			if err != nil {
				return err
			}
			type decoded struct {
				name string
				line []byte
				// unread says what was left out: the document, or a part of it.
				unread string
			}
			ctx := command.Context()
			decode := func(ctx context.Context, entry source.Entry) decoded {
				doc, err := entry.Decode(ctx)
				isDeletion := errors.Is(err, document.ErrDeleted)
				if isDeletion || (document.Version{ID: doc.ID, URL: doc.URL, Source: entry.Name()}).IsRevisable() {
					doc.PubMedFile = cmp.Or(doc.PubMedFile, entry.Name())
				}
				next := decoded{name: grow.NameSkipped(entry.Name(), doc.ID)}
				if err == nil {
					next.line, next.unread = extract.AppendRecord(nil, doc), doc.Unread
				} else if next.line = extract.AppendWithdrawal(nil, doc, err); !isDeletion {
					next.unread = err.Error()
				}
				if next.line != nil {
					next.line = append(next.line, '\n')
				}
				return next
			}
			for next := range reading.Map(ctx, global.jobs, source.Entries(ctx, files), decode) {
				if ctx.Err() != nil {
					break
				}
				if next.unread != "" {
					printSkipped(command.ErrOrStderr(), next.name, next.unread)
					outcome = errPartial
				}
				if _, err := command.OutOrStdout().Write(next.line); err != nil {
					return err
				}
			}
			return cmp.Or(ctx.Err(), outcome)
		},
	}
}
