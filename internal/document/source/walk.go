package source

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"espalier/internal/base/spool"
	"espalier/internal/base/textfile"
	"espalier/internal/document/extract"
)

// The limits on archives and compressed files.
const (
	// maxNesting counts archives and compressions: a .tar.gz is two.
	maxNesting = 8
	// entryCost is what a document counts towards its file's expansion, so that countless empty ones are refused too.
	entryCost = 1024
)

var (
	errNotAFile = errors.New("neither a file nor a folder")
	errData     = errors.New("an ontology or an export, not a document; leave it out, or give it with --ontology")
	errNesting  = fmt.Errorf("archives nested over %d deep; unpack them first", maxNesting)
	// errStopped unwinds the walk when its caller wants no more.
	errStopped = errors.New("stopped")
)

// Entries streams the documents of files, in order. What cannot be read is an entry with an error.
// When the context ends it stops with no entry, so check the context after it.
func Entries(ctx context.Context, files []File) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		w := newWalker(ctx, files, yield)
		for _, file := range files {
			if len(w.tex.owners) > 0 && w.tex.owners[absolute(file.Path)] != "" {
				w.finished += file.Size
				continue
			}
			w.Expansion, w.current = textfile.Expansion{}, file
			place := Entry{Path: strings.ToValidUTF8(filepath.ToSlash(file.Path), "\uFFFD")}
			if file.lines {
				place.Format = extract.JSONLines
			}
			if err := w.file(file, place); err != nil && w.fail(place, err) != nil {
				return
			}
			w.finished += file.Size
		}
		if w.Read = 0; w.pictures != nil {
			_ = w.reportStrayPictures() // It fails only when the walk is stopped.
		}
	}
}

type walker struct {
	ctx     context.Context
	yield   func(Entry) bool
	current File
	// Expansion counts the bytes of this file, and finished those of earlier ones.
	textfile.Expansion
	finished int64
	stopped  bool
	tex      *texFiles
	// members is nil outside an archive, and pictures where there can be none.
	members  *texMembers
	pictures *pictures
	// given holds the absolute paths of all files.
	given func() map[string]bool
}

func newWalker(ctx context.Context, files []File, yield func(Entry) bool) *walker {
	w := &walker{ctx: ctx, yield: yield, tex: texOnDisk(files), given: sync.OnceValue(func() map[string]bool {
		given := map[string]bool{}
		for _, file := range files {
			given[absolute(file.Path)] = true
		}
		return given
	})}
	if slices.ContainsFunc(files, func(file File) bool { return extract.IsPicture(file.Path) }) {
		w.pictures = newPictures()
	}
	return w
}

func (w *walker) emit(entry Entry) error {
	if w.pictures != nil && entry.Err == nil {
		w.pictures.noteDocument(entry)
	}
	entry.Progress = w.finished + w.Read
	if w.stopped = w.stopped || w.ctx.Err() != nil || !w.yield(entry); w.stopped {
		return errStopped
	}
	if entry.Err != nil {
		return nil
	}
	return w.Expand(entryCost)
}

// fail reports what went wrong with a file or member. The walk goes on if it gives nil.
func (w *walker) fail(place Entry, err error) error {
	cause := textfile.Fault("", err)
	place.Line, place.Data, place.Err = cause.Line, nil, cause
	return w.emit(place)
}

// isNamed is false of what was found in a folder or an archive.
func (w *walker) isNamed() bool { return !w.current.found && w.members == nil }

func (w *walker) countRead(count int) error {
	w.Read += int64(count)
	return w.ctx.Err()
}

func (w *walker) file(file File, place Entry) error {
	if file.Err != nil {
		return file.Err
	}
	opened, err := textfile.OpenRaw(file.Path)
	if err != nil {
		return err
	}
	defer opened.Close()
	if file.stream {
		interruptible := textfile.Interruptible(w.ctx, opened)
		defer interruptible.Close()
		return w.content(place, textfile.Meter(interruptible, w.countRead), nil, 0)
	}
	return w.content(place, textfile.Meter(opened, w.countRead), io.NewSectionReader(opened.(io.ReaderAt), 0, file.Size), 0)
}

// content emits the documents in a stream. whole is the same bytes with random access, or nil.
func (w *walker) content(place Entry, stream io.Reader, whole *io.SectionReader, depth int) error {
	if depth > maxNesting {
		return errNesting
	}
	stream, compressed, err := textfile.Decompress(stream)
	if err != nil {
		return err
	}
	if compressed {
		return w.content(place, textfile.Meter(stream, w.Expand), nil, depth+1)
	}
	buffered := bufio.NewReaderSize(stream, extract.HeadSize)
	head, err := buffered.Peek(extract.HeadSize)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if w.current.Declines != nil && w.current.Declines(head) {
		if w.current.found || depth > 0 && place.Path != filepath.ToSlash(w.current.Path) {
			return nil
		}
		return errData
	}
	if format := extract.Detect(place.Path, place.MediaType, head); place.Format == "" || format == extract.WARC || format == extract.Tar {
		place.Format = format
	}
	if bytes.HasPrefix(head, []byte("\xff\xfe")) || bytes.HasPrefix(head, []byte("\xfe\xff")) {
		// The mark goes back in, as offsets count it.
		decoded := transform.NewReader(buffered, unicode.BOMOverride(transform.Nop))
		buffered = bufio.NewReader(io.MultiReader(strings.NewReader(textfile.BOM), decoded))
	}
	// SVG and EPS pass for text.
	isUnread := place.Format == extract.Binary || place.Format == extract.OtherXML || place.Format == extract.Text
	if isUnread && place.URL == "" && extract.IsPicture(place.Path) {
		return w.picture(place)
	}
	if extract.ByExtension(place.Path) == extract.Binary && !w.isNamed() { // LaTeX's styles
		return nil
	}
	switch place.Format {
	case extract.Zip:
		return w.zip(place, buffered, whole, depth)
	case extract.Tar:
		return w.archive(func() error { return w.tar(place, buffered, depth) })
	case extract.WARC:
		return w.warc(place, buffered, depth)
	case extract.JSONLines:
		return w.jsonLines(place, buffered)
	case extract.JSON:
		return w.json(place, buffered)
	case extract.Table:
		return w.table(place, buffered)
	case extract.JATS, extract.PubMed, extract.BioC:
		return w.articles(place, buffered)
	case extract.Medline, extract.RIS, extract.BibTeX, extract.Mail:
		return w.lineRecords(place, buffered)
	case extract.BioCJSON:
		return w.bioCJSON(place, buffered)
	case extract.Binary, extract.OldWord, extract.RichText, extract.OtherXML:
		return extract.Unsupported(place.Format)
	default:
		return w.single(place, buffered, whole)
	}
}

// single emits a stream as one document. If its size is known, one that is too large is not loaded.
func (w *walker) single(place Entry, stream io.Reader, whole *io.SectionReader) error {
	most := extract.Limit(place.Format)
	var err error
	switch {
	case whole == nil:
		place.Data, err = readAll(stream, most)
	case whole.Size() > int64(most):
		err = extract.TooLarge(most)
	default:
		data := bytes.NewBuffer(make([]byte, 0, whole.Size()+bytes.MinRead))
		_, err = data.ReadFrom(textfile.Meter(stream, limit(most)))
		place.Data = data.Bytes()
	}
	if err != nil {
		return err
	}
	return w.emitWhole(place)
}

// readAll keeps a long stream on disk until it has ended, so that one that is too large is refused in little memory.
func readAll(stream io.Reader, most int) ([]byte, error) {
	const held = 8 << 20
	stream = textfile.Meter(stream, limit(most))
	data, err := io.ReadAll(io.LimitReader(stream, held))
	if err != nil {
		return nil, err
	} else if len(data) < held {
		return data, nil
	}
	kept := spool.New(os.TempDir())
	defer kept.Close()
	size := 0
	for len(data) > 0 {
		kept.Append(data)
		size += len(data)
		buffer := bytes.NewBuffer(data[:0])
		if _, err := buffer.ReadFrom(io.LimitReader(stream, held-bytes.MinRead)); err != nil {
			return nil, err
		}
		data = buffer.Bytes()
	}
	data = make([]byte, size)
	if kept.Read(data, 0); kept.Err() != nil {
		return nil, kept.Err()
	}
	return data, nil
}

func limit(size int) func(int) error {
	total := 0
	return func(count int) error {
		if total += count; total > size {
			return extract.TooLarge(size)
		}
		return nil
	}
}
