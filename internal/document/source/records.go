package source

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"espalier/internal/base/table"
	"espalier/internal/base/textfile"
	"espalier/internal/document"
	"espalier/internal/document/extract"
)

const (
	recordBuffer = 1 << 16
	// maxObjectBytes is under a document's limit, as the JSON decoder doubles its buffer.
	maxObjectBytes = 200 << 20
)

func (w *walker) jsonLines(place Entry, stream io.Reader) error {
	buffered := bufio.NewReaderSize(stream, recordBuffer)
	place.Format = extract.Record
	for {
		record, err := textfile.ReadRecord(buffered, extract.MaxBytes, "\n")
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		// A lone carriage return ends a line too.
		for line := range bytes.SplitSeq(bytes.TrimRight(record, "\r\n"), []byte("\r")) {
			place.Line++
			// Lines that were cut from an array end in a comma.
			line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte(textfile.BOM)))
			if place.Data = bytes.TrimSuffix(line, []byte(",")); len(place.Data) > 0 {
				if err := w.emit(place); err != nil {
					return err
				}
			}
		}
		if err != nil {
			return nil
		}
	}
}

// json emits the objects of an array, or objects one after another, however they are laid out. They are numbered from 1.
func (w *walker) json(place Entry, stream *bufio.Reader) error {
	if head, _ := stream.Peek(len(textfile.BOM)); string(head) == textfile.BOM {
		_, _ = stream.Discard(len(head))
	}
	head, _ := stream.Peek(extract.HeadSize)
	inArray := bytes.HasPrefix(bytes.TrimSpace(head), []byte("["))
	var count func(int) error
	decoder := json.NewDecoder(textfile.Meter(stream, func(n int) error { return count(n) }))
	if count = limit(maxObjectBytes); inArray {
		_, _ = decoder.Token() // The bracket that was just seen.
	}
	for place.Format = extract.Record; decoder.More(); count = limit(maxObjectBytes) {
		var object json.RawMessage
		err := decoder.Decode(&object)
		if _, invalid := errors.AsType[*json.SyntaxError](err); invalid {
			return fmt.Errorf("not valid JSON after %d documents: %w; mend it there, as the rest was not read", place.Line, err)
		} else if err != nil {
			return err
		}
		place.Line++
		place.Data = object
		if err := w.emit(place); err != nil {
			return err
		}
	}
	if _, err := decoder.Token(); errors.Is(err, io.EOF) && inArray {
		return io.ErrUnexpectedEOF
	} else if !errors.Is(err, io.EOF) {
		return err
	}
	return nil
}

func (w *walker) table(place Entry, stream io.Reader) error {
	data, err := readAll(stream, extract.MaxBytes)
	if err != nil {
		return err
	}
	rows, err := table.Parse("", textfile.Decode(data, ""), "text|abstract|body|content")
	if err != nil {
		return err
	}
	pmid, doi, pmcid := rows.Column("pmid", "pubmed id"), rows.Column("doi"), rows.Column("pmcid")
	id, title, url := rows.Column("id"), rows.Column("title"), rows.Column("url")
	text := rows.Column("text", "abstract", "body", "content")
	place.Format = extract.Record
	for _, row := range rows.Rows {
		place.Line = row.Line
		cited, _ := document.Citation{PMID: row.Get(pmid), DOI: row.Get(doi), PMCID: row.Get(pmcid)}.Cite()
		doc := document.Document{ID: cmp.Or(row.Get(id), cited), Title: row.Get(title), URL: row.Get(url), Text: row.Get(text)}
		place.Data = extract.AppendRecord(nil, doc)
		if err := w.emit(place); err != nil {
			return err
		}
	}
	return nil
}
