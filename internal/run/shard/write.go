package shard

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"hash/crc32"
	"io"

	"github.com/goccy/go-json"

	"espalier/internal/document"
	"espalier/internal/document/source"
	"espalier/internal/run/reading"
)

type encoded struct {
	record reading.Record
	line   []byte
	err    error
	part   *Part
}

// Write reads documents and writes their shard. It calls skipped for each that could not be read.
func Write(
	ctx context.Context, out io.Writer, stage *reading.Stage, files []source.File, skipped func(reading.Record), parts ...Part,
) error {
	buffered := bufio.NewWriterSize(out, 1<<16)
	encoder := json.NewEncoder(buffered)
	if err := encoder.Encode(header{stage.Identity, stage.Classes}); err != nil {
		return err
	}
	encode := func(ctx context.Context, entry source.Entry) encoded {
		if part, found := partIn(entry.Data); found {
			return encoded{part: &part}
		}
		record, doc := stage.Describe(ctx, entry)
		var err error
		if doc != nil {
			if record.Reading, err = stage.Read(ctx, *doc); err != nil {
				record.Problem = err.Error()
			}
		}
		line, err := json.MarshalWithOption(&record, json.DisableHTMLEscape())
		return encoded{record: record, line: line, err: err}
	}
	last := trailer{Parts: parts}
	for next := range reading.Map(ctx, stage.Jobs, source.Entries(ctx, files), encode) {
		if err := cmp.Or(ctx.Err(), next.err); err != nil {
			return err
		}
		if next.part != nil {
			last.Parts = append(last.Parts, *next.part)
			continue
		}
		next.record.Problem = cmp.Or(next.record.Problem, next.record.Unread)
		if next.record.Problem != "" && next.record.Problem != document.ErrDeleted.Error() {
			skipped(next.record)
		}
		last.End.Documents++
		last.End.CRC32 = crc32.Update(last.End.CRC32, crc32.IEEETable, next.line)
		if _, err := buffered.Write(append(next.line, '\n')); err != nil {
			return fmt.Errorf("cannot write the observations: %w", err)
		}
	}
	// Without its trailer, the shard of an interrupted run is refused.
	if err := ctx.Err(); err != nil {
		return err
	}
	return cmp.Or(encoder.Encode(last), buffered.Flush())
}
