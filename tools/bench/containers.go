package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"fmt"
	"html"
	"io"
	"strings"
	"testing/fstest"

	"codeberg.org/go-fonts/liberation/liberationserifregular"
	"codeberg.org/go-pdf/fpdf"
	"github.com/klauspost/compress/zstd"
)

func textFiles(articles []article) fstest.MapFS {
	files := fstest.MapFS{}
	for i, a := range articles {
		files[fmt.Sprint(i, ".txt")] = &fstest.MapFile{Data: []byte(a.Text), Mode: 0o600}
	}
	return files
}

func zipFiles(w io.Writer, files fstest.MapFS) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(files), archive.Close())
}

func writeZip(w io.Writer, articles []article) error { return zipFiles(w, textFiles(articles)) }

func writeTar(w io.Writer, articles []article) error {
	packed := gzip.NewWriter(w)
	archive := tar.NewWriter(packed)
	return errors.Join(archive.AddFS(textFiles(articles)), archive.Close(), packed.Close())
}

func writeZstd(w io.Writer, articles []article) error {
	packed, err := zstd.NewWriter(w)
	if err != nil {
		return err
	}
	return errors.Join(writeJSONLines(packed, articles), packed.Close())
}

// writeWARC makes a web page of each article, with a menu, and compresses each record apart, as crawlers do.
func writeWARC(w io.Writer, articles []article) error {
	menu := "<ul>" + strings.Repeat(`<li class="entry"><a href="/subjects">Subjects</a></li>`, 100) + "</ul>"
	for i, a := range articles {
		reply := fmt.Sprintf("HTTP/1.1 200 OK\r\nContent-Type: text/html; charset=utf-8\r\n\r\n"+
			`<!DOCTYPE html><title>%s</title><div id="sidebar">%s</div><div id="content">%s</div>`,
			html.EscapeString(a.Title), menu, a.markedUp("<p>", "</p>"))
		packed := gzip.NewWriter(w)
		_, err := fmt.Fprintf(packed, "WARC/1.1\r\nWARC-Type: response\r\nWARC-Record-ID: <urn:example:%d>\r\n"+
			"WARC-Date: 2007-01-01T00:00:00Z\r\n"+
			"WARC-Target-URI: https://example.org/%[1]d\r\nContent-Type: application/http;msgtype=response\r\nContent-Length: %d\r\n\r\n%s\r\n\r\n",
			i, len(reply), reply)
		if err := errors.Join(err, packed.Close()); err != nil {
			return err
		}
	}
	return nil
}

// writeWord gives each sentence a run of its own, as editing leaves them.
func writeWord(w io.Writer, articles []article) error {
	const (
		schemas = "http://schemas.openxmlformats.org/"
		run     = `<w:r><w:rPr><w:sz w:val="22"/><w:lang w:val="en-GB"/></w:rPr><w:t xml:space="preserve">`
	)
	var body strings.Builder
	err := writeEach(&body, `<w:document xmlns:w="`+schemas+`wordprocessingml/2006/main"><w:body>`, articles, func(_ int, a article) string {
		return strings.ReplaceAll(a.markedUp("<w:p>"+run, "</w:t></w:r></w:p>"), ". ", ". </w:t></w:r>"+run)
	}, "</w:body></w:document>")
	return errors.Join(err, zipFiles(w, fstest.MapFS{
		"word/document.xml": {Data: []byte(body.String())},
		"[Content_Types].xml": {Data: []byte(`<Types xmlns="` + schemas + `package/2006/content-types">` +
			`<Override PartName="/word/document.xml" ` +
			`ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>`)},
		"_rels/.rels": {Data: []byte(`<Relationships xmlns="` + schemas + `package/2006/relationships">` +
			`<Relationship Id="rId1" Type="` + schemas + `officeDocument/2006/relationships/officeDocument" ` +
			`Target="word/document.xml"/></Relationships>`)},
	}))
}

// writePDF sets justified text in an embedded font.
func writePDF(w io.Writer, articles []article) error {
	pdf := fpdf.New("P", "pt", "A4", "")
	pdf.AddUTF8FontFromBytes("serif", "", liberationserifregular.TTF)
	pdf.SetFont("serif", "", 11)
	pdf.SetMargins(70, 70, 70)
	pdf.AddPage()
	for _, a := range articles {
		for _, paragraph := range a.paragraphs() {
			pdf.MultiCell(0, 14, paragraph, "", "J", false)
			pdf.Ln(8)
		}
	}
	return pdf.Output(w)
}
