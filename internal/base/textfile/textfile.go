// Package textfile opens the files that users name, compressed or not, and turns their bytes into text.
package textfile

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"golang.org/x/net/html/charset"

	"espalier/internal/base/fault"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// BOM is the byte order mark.
const BOM = "\uFEFF"

const (
	bufferSize = 1 << 16
	// maxText bounds what Read holds in memory, whatever a compressed file expands to.
	maxText = 2 << 30
	// unmeasuredText is how much of a compressed file Read takes in before it has checked the whole length.
	unmeasuredText = 128 << 20
	maxZstdWindow  = 1 << 28
)

// Open opens a file, or standard input, and undoes gzip or zstd compression.
func Open(path string) (io.ReadCloser, error) {
	file, err := OpenRaw(path)
	if err != nil {
		return nil, err
	}
	var expansion Expansion
	content, _, err := Decompress(Meter(file, func(count int) error {
		expansion.Read += int64(count)
		return nil
	}))
	if err != nil {
		return nil, errors.Join(Fault(path, err), file.Close())
	}
	return struct {
		io.Reader
		io.Closer
	}{Meter(content, expansion.Expand), file}, nil
}

// OpenRaw opens a file, or standard input, as it is.
func OpenRaw(path string) (io.ReadCloser, error) {
	if path == Stdin {
		return io.NopCloser(os.Stdin), nil
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, &fault.Error{File: path, Message: "this is a folder", Remedy: "name a file"}
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, Fault(path, err)
	}
	return file, nil
}

// Decompress undoes gzip or zstd compression, and says whether there was any.
func Decompress(source io.Reader) (content io.Reader, compressed bool, err error) {
	buffered := bufio.NewReaderSize(source, bufferSize)
	head, _ := buffered.Peek(4) // A short or failing source shows at the first read.
	switch {
	case bytes.HasPrefix(head, []byte("\x1f\x8b")):
		content, err = gzip.NewReader(buffered)
	case bytes.HasPrefix(head, []byte("\x28\xb5\x2f\xfd")):
		// With no goroutines of its own, the decoder needs no closing.
		content, err = zstd.NewReader(buffered, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxZstdWindow))
	default:
		return buffered, false, nil
	}
	return content, true, err
}

// Interruptible lets the context end a read that waits on a terminal or a pipe.
func Interruptible(ctx context.Context, source io.Reader) io.ReadCloser {
	reader, writer := io.Pipe()
	go func() {
		defer context.AfterFunc(ctx, func() { writer.CloseWithError(ctx.Err()) })()
		_, err := io.Copy(writer, source)
		writer.CloseWithError(err)
	}()
	return reader
}

// Read gives a file's text in UTF-8, with no byte order mark.
func Read(path string) (string, error) {
	size, held := int64(0), int64(maxText)
	if info, err := os.Stat(path); path != Stdin && err == nil && info.Mode().IsRegular() {
		size, held = info.Size(), max(info.Size(), unmeasuredText)
	}
	text, length, err := readUpTo(path, size, held)
	if err == nil && length > held {
		text, _, err = readUpTo(path, length, maxText)
	}
	if err != nil {
		return "", err
	}
	if !utf8.ValidString(text) {
		text = Decode([]byte(text), "")
	}
	return strings.TrimPrefix(text, BOM), nil
}

// readUpTo keeps the first bytes of a file, and measures the rest.
func readUpTo(path string, expected, held int64) (_ string, length int64, _ error) {
	tooLarge := &fault.Error{File: path, Message: "the text is over 2 GiB", Remedy: "split the file"}
	if expected > maxText {
		return "", 0, tooLarge
	}
	file, err := Open(path)
	if err != nil {
		return "", 0, err
	}
	defer file.Close()
	// An ontology can take a gigabyte, so the text is sized once and not copied.
	var text strings.Builder
	text.Grow(int(expected))
	length, err = io.Copy(&text, io.LimitReader(file, held))
	if err != nil {
		return "", 0, Fault(path, err)
	}
	rest, err := io.Copy(io.Discard, io.LimitReader(file, maxText+1-length))
	if err != nil {
		return "", 0, Fault(path, err)
	}
	if length += rest; length > maxText {
		return "", 0, tooLarge
	}
	return text.String(), length, nil
}

// Decode turns bytes into UTF-8 as a browser would, and keeps a byte order mark. The media type may be empty.
func Decode(data []byte, mediaType string) string {
	if utf8.Valid(data) {
		return string(data)
	}
	encoding, _, _ := charset.DetermineEncoding(data, mediaType)
	text, _ := encoding.NewDecoder().Bytes(data) // Decoders replace what they cannot read.
	return string(text)
}

// Fault puts an error of opening or reading a file in the user's words.
func Fault(path string, err error) *fault.Error {
	var pathError *fs.PathError
	var known *fault.Error
	switch {
	case errors.As(err, &known):
		return &fault.Error{File: path, Line: known.Line, Message: known.Message, Remedy: known.Remedy}
	case errors.Is(err, fs.ErrNotExist):
		return &fault.Error{File: path, Message: "no such file or folder", Remedy: suggestNeighbour(path)}
	case errors.Is(err, io.ErrUnexpectedEOF):
		return &fault.Error{File: path, Message: "the file is cut short", Remedy: "copy or download it again"}
	case errors.Is(err, zstd.ErrWindowSizeExceeded):
		return &fault.Error{
			File: path, Message: fmt.Sprintf("it was compressed with a window of over %d MiB", maxZstdWindow>>20),
			Remedy: "unpack it first, with zstd -d --long=31",
		}
	case errors.As(err, &pathError):
		return &fault.Error{File: path, Message: pathError.Err.Error()}
	default:
		return &fault.Error{File: path, Message: err.Error()}
	}
}

func suggestNeighbour(path string) string {
	entries, _ := os.ReadDir(filepath.Dir(path)) // With no folder there is no suggestion.
	return fault.DidYouMean(filepath.Base(path), func(yield func(string) bool) {
		for _, entry := range entries {
			if !yield(entry.Name()) {
				return
			}
		}
	})
}
