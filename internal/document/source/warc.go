package source

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http/httputil"
	"net/textproto"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/zlib"

	"espalier/internal/base/textfile"
	"espalier/internal/document/extract"
)

// maxHeaderBytes bounds the header of a WARC record or of the response in it.
const maxHeaderBytes = 1 << 20

// warc emits the pages of a web archive (ISO 28500), and not its requests, redirects, images or scripts.
func (w *walker) warc(place Entry, stream io.Reader, depth int) error {
	records := newMessages(stream)
	for {
		version, header, err := records.next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		length, err := strconv.ParseInt(header.Get("Content-Length"), 10, 64)
		if !strings.HasPrefix(version, "WARC/") || err != nil || length < 0 {
			return errors.New("a damaged WARC record, so the rest was not read")
		}
		block := &exactly{records.buffered, length}
		if err := w.warcRecord(place, header, block, depth); err != nil {
			return err
		}
		if _, err := io.Copy(io.Discard, block); err != nil {
			return err
		}
	}
}

func (w *walker) warcRecord(archive Entry, header textproto.MIMEHeader, block io.Reader, depth int) error {
	address := strings.ToValidUTF8(strings.Trim(header.Get("WARC-Target-URI"), "<>"), "\uFFFD")
	place := Entry{Path: archive.Path + "/" + address, URL: address, MediaType: header.Get("Content-Type")}
	kind := header.Get("WARC-Type")
	if kind != "response" && kind != "resource" && kind != "conversion" || !strings.HasPrefix(address, "http") {
		return nil
	}
	if strings.HasPrefix(place.MediaType, "application/http") {
		response := newMessages(block)
		status, fields, err := response.next()
		if err != nil {
			return w.fail(place, fmt.Errorf("a damaged HTTP response: %w", err))
		}
		if _, code, _ := strings.Cut(status, " "); !strings.HasPrefix(code, "200") {
			return nil
		}
		place.MediaType, block = fields.Get("Content-Type"), w.payload(fields, response.buffered)
	}
	if format := extract.ByMediaType(place.MediaType); place.MediaType != "" && format == "" || strings.HasSuffix(address, "/robots.txt") {
		return nil
	}
	return w.member(place, block, depth)
}

var chunkSize = regexp.MustCompile(`^[[:xdigit:]]{1,8}[ \t]*(?:;.*)?\r\n`)

// payload undoes a response's encodings, but for gzip and zstd, which are known by their signatures anywhere.
// Some crawlers store the body decoded and keep the header that says otherwise, so the body has the last word.
func (w *walker) payload(fields textproto.MIMEHeader, body *bufio.Reader) io.Reader {
	const sample = 256
	if head, _ := body.Peek(sample); strings.EqualFold(fields.Get("Transfer-Encoding"), "chunked") && chunkSize.Match(head) {
		body = bufio.NewReader(httputil.NewChunkedReader(body))
	}
	head, _ := body.Peek(sample)
	var decode func(io.Reader) io.Reader
	switch strings.ToLower(fields.Get("Content-Encoding")) {
	case "br":
		decode = func(packed io.Reader) io.Reader { return brotli.NewReader(packed) }
	case "deflate":
		// The standard has zlib's two bytes before the data, and many servers leave them out.
		if _, err := zlib.NewReader(bytes.NewReader(head)); err == nil {
			_, _ = body.Discard(2)
		}
		decode = func(packed io.Reader) io.Reader { return flate.NewReader(packed) }
	}
	if decode == nil || bytes.HasPrefix(head, []byte("%PDF-")) || isText(head) {
		return body
	}
	return textfile.Meter(decode(body), w.Expand)
}

// isText allows for a character that the sample cuts, and for a few of another encoding.
func isText(sample []byte) bool {
	const mostOdd = 16
	odd := 0
	for _, r := range string(sample) {
		if r < '\t' || '\r' < r && r < ' ' {
			return false
		} else if r == utf8.RuneError {
			odd++
		}
	}
	return odd <= len(sample)/mostOdd
}

// messages reads the form that WARC shares with HTTP: a first line, header fields, an empty line and a body.
type messages struct {
	buffered *bufio.Reader
	// count bounds a header while one is being read.
	count func(int) error
}

func newMessages(stream io.Reader) *messages {
	m := &messages{}
	m.buffered = bufio.NewReader(textfile.Meter(stream, func(n int) error {
		if m.count == nil {
			return nil
		}
		return m.count(n)
	}))
	return m
}

func (m *messages) next() (first string, header textproto.MIMEHeader, err error) {
	m.count = limit(maxHeaderBytes)
	defer func() { m.count = nil }()
	lines := textproto.NewReader(m.buffered)
	for first == "" {
		if first, err = lines.ReadLine(); err != nil {
			return "", nil, err
		}
	}
	if header, err = lines.ReadMIMEHeader(); errors.Is(err, io.EOF) {
		err = io.ErrUnexpectedEOF
	}
	return first, header, err
}

// exactly reads a number of bytes, and fails if there are fewer.
type exactly struct {
	io.Reader
	left int64
}

func (e *exactly) Read(buffer []byte) (int, error) {
	if e.left == 0 {
		return 0, io.EOF
	}
	n, err := e.Reader.Read(buffer[:min(int64(len(buffer)), e.left)])
	if e.left -= int64(n); errors.Is(err, io.EOF) && e.left > 0 {
		err = io.ErrUnexpectedEOF
	}
	return n, err
}
