package main

import (
	"errors"
	"fmt"
	"html"
	"io"
	"strings"
	"testing/fstest"
)

func writeDocBook(w io.Writer, articles []article) error {
	return writeEach(w, `<?xml version="1.0"?><book xmlns="http://docbook.org/ns/docbook">`, articles, func(_ int, a article) string {
		return "<chapter><title>" + html.EscapeString(a.Title) + "</title>" + a.markedUp("<para>", "</para>") + "</chapter>\n"
	}, "</book>")
}

func writeTEI(w io.Writer, articles []article) error {
	return writeEach(w, `<?xml version="1.0"?><TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>`, articles, func(_ int, a article) string {
		return "<div><head>" + html.EscapeString(a.Title) + "</head>" + a.markedUp("<p>", `<ref type="bibr">[1]</ref></p>`) + "</div>\n"
	}, "</body></text></TEI>")
}

func writeBioC(w io.Writer, articles []article) error {
	return writeEach(w, `<?xml version="1.0"?><collection><source>bench</source>`, articles, func(i int, a article) string {
		passages := a.markedUp(`<passage><infon key="type">paragraph</infon><offset>0</offset><text>`, "</text></passage>")
		return fmt.Sprintf("<document><id>%d</id>%s</document>\n", i+1, passages)
	}, "</collection>")
}

var texEscapes = strings.NewReplacer(`\`, "", "{", "(", "}", ")", "%", `\%`, "$", `\$`, "&", `\&`, "#", `\#`, "_", `\_`, "^", "", "~", "")

func writeLaTeX(w io.Writer, articles []article) error {
	return writeEach(w, "\\documentclass{article}\n\\begin{document}\n", articles, func(_ int, a article) string {
		return `\section{` + texEscapes.Replace(a.Title) + "}\n" +
			strings.ReplaceAll(texEscapes.Replace(a.Text), " also ", ` \emph{also} `) + "\n\n"
	}, `\end{document}`)
}

func writeRST(w io.Writer, articles []article) error {
	return writeEach(w, "", articles, func(_ int, a article) string {
		return a.Title + "\n" + strings.Repeat("=", len(a.Title)) + "\n\n" + strings.ReplaceAll(a.Text, " also ", " *also* ") + "\n\n"
	}, "")
}

func writeMailbox(w io.Writer, articles []article) error {
	return writeEach(w, "", articles, func(_ int, a article) string {
		return "From a@example.org Mon Jan  1 00:00:00 2007\nFrom: a@example.org\nSubject: An article\n" +
			"Content-Type: text/plain; charset=utf-8\n\n" + strings.ReplaceAll(a.Text, "\nFrom ", "\n>From ") + "\n\n"
	}, "")
}

// citationWriter makes a citation of each paragraph. The arguments of the format are a number and the abstract.
func citationWriter(format string) func(io.Writer, []article) error {
	return func(w io.Writer, articles []article) error {
		return writeEach(w, "", articles, func(i int, a article) (text string) {
			for j, paragraph := range a.paragraphs() {
				text += fmt.Sprintf(format, 1+1000*i+j, texEscapes.Replace(strings.ReplaceAll(paragraph, "\n", " ")))
			}
			return text
		}, "")
	}
}

func writeEPUB(w io.Writer, articles []article) error {
	files := fstest.MapFS{
		"mimetype": {Data: []byte("application/epub+zip")},
		"META-INF/container.xml": {Data: []byte(`<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>` +
			`<rootfile full-path="book.opf"/></rootfiles></container>`)},
	}
	var spine string
	var opf strings.Builder
	err := writeEach(&opf, `<package xmlns="http://www.idpf.org/2007/opf" version="3.0"><metadata/><manifest>`, articles,
		func(i int, a article) string {
			page := `<html xmlns="http://www.w3.org/1999/xhtml"><body>` + a.markedUp("<p>", "</p>") + "</body></html>"
			files[fmt.Sprint(i, ".xhtml")], spine = &fstest.MapFile{Data: []byte(page)}, spine+fmt.Sprintf(`<itemref idref="c%d"/>`, i)
			return fmt.Sprintf(`<item id="c%d" href="%[1]d.xhtml" media-type="application/xhtml+xml"/>`, i)
		}, "</manifest>")
	files["book.opf"] = &fstest.MapFile{Data: []byte(opf.String() + "<spine>" + spine + "</spine></package>")}
	return errors.Join(err, zipFiles(w, files))
}
