package source

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"

	"espalier/internal/base/textfile"
	"espalier/internal/document/extract"
)

// articles cuts XML after each article, so that a large set is parsed on all threads.
func (w *walker) articles(place Entry, stream io.Reader) error {
	endings := []string{"</article>", "</PubmedArticle>", "</PubmedBookArticle>", "</DeleteCitation>"}
	if place.Format == extract.BioC {
		endings = []string{"</document>"}
	}
	buffered := bufio.NewReaderSize(stream, recordBuffer)
	var collection []byte
	for line := 1; ; {
		record, err := textfile.ReadRecord(buffered, extract.MaxBytes, endings...)
		if errors.Is(err, io.EOF) {
			return afterLastArticle(bytes.TrimSpace(record), place)
		} else if err != nil {
			return err
		}
		place.Data = record
		if place.Format == extract.BioC {
			// Each document needs its collection's source, which stands before the first.
			source, rest, opens := extract.CutBioCHeader(record)
			if opens {
				collection = bytes.Clone(source)
			}
			place.Data = slices.Concat(collection, rest)
		}
		if bytes.HasSuffix(record, []byte("</DeleteCitation>")) {
			err = w.deletions(place)
		} else {
			err = w.emit(place)
		}
		if err != nil {
			return err
		}
		line += bytes.Count(record, []byte("\n"))
		place.Line = line
	}
}

func afterLastArticle(rest []byte, place Entry) error {
	for _, opening := range []string{"<front", "<MedlineCitation", "<DeleteCitation>", "<passage"} {
		if bytes.Contains(rest, []byte(opening)) {
			return io.ErrUnexpectedEOF
		}
	}
	if len(rest) > 0 && !bytes.HasSuffix(rest, []byte(">")) {
		return io.ErrUnexpectedEOF
	} else if place.Data == nil {
		return fmt.Errorf("%s that holds no article", place.Format)
	}
	return nil
}

var deletedPMID = regexp.MustCompile(`<PMID[^<>]*>\s*(\d+)`)

func (w *walker) deletions(place Entry) error {
	for _, match := range deletedPMID.FindAllSubmatch(place.Data, -1) {
		place.Format, place.Data = extract.Deletion, match[1]
		if err := w.emit(place); err != nil {
			return err
		}
	}
	return nil
}

var (
	bibTeXEntry = regexp.MustCompile(`^\s*@([A-Za-z]+)\s*[{(]`)
	mailboxLine = regexp.MustCompile(`^From \S+ .*\d:\d\d`)
)

// beginsRecord says whether a line begins a citation or a message, and if so whether that is a document.
func beginsRecord(format extract.Format, line []byte) (begins, wanted bool) {
	switch format {
	case extract.Medline:
		return bytes.HasPrefix(line, []byte("PMID-")), true
	case extract.RIS:
		return bytes.HasPrefix(line, []byte("TY  -")), true
	case extract.BibTeX:
		match := bibTeXEntry.FindSubmatch(line)
		if match == nil {
			return false, false
		}
		kind := string(bytes.ToLower(match[1]))
		return true, kind != "string" && kind != "comment" && kind != "preamble"
	default:
		return bytes.HasPrefix(line, []byte("From ")) && mailboxLine.Match(line), true
	}
}

// lineRecords cuts a file of citations, or a mailbox, before each line that begins a record.
func (w *walker) lineRecords(place Entry, stream io.Reader) error {
	buffered := bufio.NewReaderSize(stream, recordBuffer)
	// A single message has no line before it.
	wanted, found, number := place.Format == extract.Mail, false, 0
	flush := func() error {
		entry := place
		if place.Data = nil; !wanted || len(bytes.TrimSpace(entry.Data)) == 0 {
			return nil
		}
		found = true
		return w.emit(entry)
	}
	for ended := false; !ended; {
		record, err := textfile.ReadRecord(buffered, extract.MaxBytes, "\n")
		if ended = errors.Is(err, io.EOF); err != nil && !ended {
			return err
		}
		// A lone carriage return ends a line too.
		for line := range bytes.SplitSeq(bytes.TrimRight(record, "\r\n"), []byte("\r")) {
			number++
			line = bytes.TrimPrefix(line, []byte(textfile.BOM))
			if begins, isDocument := beginsRecord(place.Format, line); begins {
				if err := flush(); err != nil {
					return err
				}
				wanted, place.Line = isDocument, number
			}
			if place.Data = append(append(place.Data, line...), '\n'); len(place.Data) > extract.MaxBytes {
				return extract.TooLarge(extract.MaxBytes)
			}
		}
	}
	if err := flush(); err != nil || found {
		return err
	}
	return fmt.Errorf("no %s record was found in it; export it again, or rename it to .txt", place.Format)
}

func (w *walker) bioCJSON(place Entry, stream io.Reader) error {
	data, err := readAll(stream, maxObjectBytes)
	if err != nil {
		return err
	}
	records, err := extract.SplitBioC(data)
	for i := 0; i < len(records) && err == nil; i++ {
		place.Format, place.Line, place.Data = extract.Record, i+1, records[i]
		err = w.emit(place)
	}
	return err
}
