package shard

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/goccy/go-json"

	"espalier/internal/base/fault"
	"espalier/internal/base/textfile"
	"espalier/internal/document/extract"
	"espalier/internal/document/source"
	"espalier/internal/read/observation"
	"espalier/internal/run/reading"
)

// Format marks an entry that is a line of a shard. Its error, unlike a document's, ends the run.
const Format extract.Format = "observations"

const (
	// maxLineBytes is above what the largest document gives.
	maxLineBytes   = 2<<30 - 1
	maxHeaderBytes = 16 << 20
	readAgain      = "run 'espalier read' again for this part"
)

// Find lists the shards in files and folders, without the marker files of Spark and Hadoop.
func Find(paths []string) ([]source.File, error) {
	var unfinished error
	files, err := source.Find(paths, func(path string, info fs.FileInfo) bool {
		if info.Name() == "_temporary" {
			unfinished = &fault.Error{
				File: filepath.Dir(path), Message: "the job that writes these shards has not finished", Remedy: "wait for it, or run it again",
			}
		}
		return strings.HasPrefix(info.Name(), "_")
	})
	return files, errors.Join(err, unfinished)
}

// Entries streams the documents' lines of shards, and checks that each shard is whole and was made as wanted.
// A missing shard is an entry with an error, like a document that was skipped.
func Entries(ctx context.Context, files []source.File, stage *reading.Stage) iter.Seq[source.Entry] {
	return func(yield func(source.Entry) bool) {
		var progress int64
		read := census{}
		for _, file := range files {
			stopped := false
			parts, err := readFile(ctx, file, stage, func(line int, data []byte) bool {
				stopped = !yield(source.Entry{Path: file.Path, Line: line, Format: Format, Data: data, Progress: progress})
				return !stopped
			})
			if err != nil && !stopped {
				yield(source.Entry{Path: file.Path, Format: Format, Err: textfile.Fault(file.Path, err)})
			}
			if err != nil || stopped {
				return
			}
			progress += file.Size
			read.add(filepath.ToSlash(file.Path), parts)
		}
		for _, entry := range read.missing() {
			if entry.Progress = progress; !yield(entry) {
				return
			}
		}
	}
}

func readFile(ctx context.Context, file source.File, stage *reading.Stage, yield func(int, []byte) bool) (parts []Part, err error) {
	if file.Err != nil {
		return nil, file.Err
	}
	opened, err := textfile.Open(file.Path)
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	stream := textfile.Interruptible(ctx, opened)
	defer stream.Close()
	lines := bufio.NewReaderSize(stream, 1<<16)
	// A job that succeeded leaves an empty file if its first partition had no documents.
	if _, err := lines.Peek(1); errors.Is(err, io.EOF) && strings.HasPrefix(filepath.Base(file.Path), "part-00000") {
		if _, err := os.Stat(filepath.Join(filepath.Dir(file.Path), "_SUCCESS")); err == nil {
			return parts, nil
		}
	}
	return readLines(lines, stage, yield)
}

// readLines takes any number of shards, one after another, and gives the parts that they say they are.
func readLines(lines *bufio.Reader, stage *reading.Stage, yield func(int, []byte) bool) (parts []Part, err error) {
	cutShort := &fault.Error{Message: "this shard is cut short", Remedy: readAgain}
	var seen trailer
	open, whole := false, false
	for number := 1; ; number++ {
		limit := maxLineBytes
		if !open {
			limit = maxHeaderBytes
		}
		line, err := textfile.ReadRecord(lines, limit, "\n")
		atEnd := errors.Is(err, io.EOF)
		if err != nil && !atEnd {
			return nil, err
		}
		cutShort.Line = number
		switch line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte(textfile.BOM))); {
		case len(line) == 0:
		case !open:
			if err := checkHeader(line, stage); err != nil {
				err.Line = number
				return nil, err
			}
			open, whole, seen = true, false, trailer{}
		case bytes.HasPrefix(line, []byte(`{"end":`)):
			var stated trailer
			if json.Unmarshal(line, &stated) != nil {
				return nil, cutShort
			}
			if stated.End != seen.End {
				return nil, &fault.Error{Line: number, Message: "lines of this shard are missing or changed", Remedy: readAgain}
			}
			open, whole, parts = false, true, append(parts, stated.Parts...)
		case atEnd || bytes.HasPrefix(line, []byte(`{"shard":`)):
			return nil, cutShort
		default:
			seen.End.Documents++
			seen.End.CRC32 = crc32.Update(seen.End.CRC32, crc32.IEEETable, line)
			if !yield(number, line) {
				return parts, nil
			}
		}
		if atEnd && whole {
			return parts, nil
		} else if atEnd {
			return nil, cutShort
		}
	}
}

func checkHeader(line []byte, stage *reading.Stage) *fault.Error {
	var first header
	switch wanted := stage.Identity; {
	case bytes.HasPrefix(line, []byte("\xff\xfe")):
		// That shell has decoded the text by the console's code page too, so it cannot be restored.
		return &fault.Error{
			Message: "this shard was saved as UTF-16, as > does in Windows PowerShell",
			Remedy:  "run 'espalier read' again in cmd or in PowerShell 7.4 or later",
		}
	case json.Unmarshal(line, &first) != nil || first.Shard == reading.Identity{}:
		return &fault.Error{Message: "this is not the start of a shard", Remedy: "give --observations the whole output of 'espalier read'"}
	case first.Shard.Program != wanted.Program:
		return &fault.Error{
			Message: "this shard was made with other models, by another build of espalier", Remedy: "use one build for read and grow",
		}
	case first.Shard.Ontology != wanted.Ontology:
		return &fault.Error{Message: "this shard was made with another ontology", Remedy: "give read and grow the same --ontology"}
	case first.Shard.Classes != wanted.Classes:
		return &fault.Error{
			Message: fmt.Sprintf("this shard was made for the classes %q, not %q", first.ClassNames, stage.Classes),
			Remedy:  "give read and grow the same --class",
		}
	default:
		return nil
	}
}

// Parse decodes an entry of a shard.
func Parse(entry source.Entry, stage *reading.Stage) (reading.Record, error) {
	var record reading.Record
	ont := stage.Scope.Ontology
	invalid := func(s observation.Sentence) bool { return !s.Valid(len(ont.Terms), len(ont.Properties)) }
	if json.Unmarshal(entry.Data, &record) != nil || record.ID == "" || slices.ContainsFunc(record.Sentences, invalid) {
		return record, &fault.Error{
			File: entry.Path, Line: entry.Line, Message: "this line of the shard is damaged or cut short", Remedy: readAgain,
		}
	}
	return record, nil
}
