// Package documenttest builds small files in the binary formats, for tests.
package documenttest

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"strings"
)

// Writing to memory cannot fail.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

func write(to io.Writer, content string) {
	_, err := io.WriteString(to, content)
	must(err)
}

// Gzip compresses content.
func Gzip(content string) string {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	write(writer, content)
	must(writer.Close())
	return packed.String()
}

// Zip archives files, given as name, content, name, content.
func Zip(files ...string) string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for i := 0; i < len(files); i += 2 {
		member, err := archive.Create(files[i])
		must(err)
		write(member, files[i+1])
	}
	must(archive.Close())
	return packed.String()
}

// Tar archives files, given as for Zip.
func Tar(files ...string) string {
	var packed bytes.Buffer
	archive := tar.NewWriter(&packed)
	for i := 0; i < len(files); i += 2 {
		must(archive.WriteHeader(&tar.Header{Name: files[i], Size: int64(len(files[i+1]))}))
		write(archive, files[i+1])
	}
	must(archive.Close())
	return packed.String()
}

// Word makes a Word file around the XML of its body.
func Word(body string) string {
	return Zip("[Content_Types].xml", "<Types/>", "word/document.xml",
		`<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>`+body+"</w:body></w:document>")
}

// Line is the content that draws a line of text on a PDF's page.
func Line(size, x, y int, text string) string {
	return fmt.Sprintf("BT /F1 %d Tf %d %d Td (%s) Tj ET\n", size, x, y, text)
}

// PDF makes a PDF from the content of each page.
func PDF(pages ...string) string {
	objects := []string{"<</Type/Catalog/Pages 2 0 R>>", "", "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"}
	kids := ""
	for _, content := range pages {
		kids += fmt.Sprintf("%d 0 R ", len(objects)+1)
		objects = append(objects,
			fmt.Sprintf("<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F1 3 0 R>>>>/Contents %d 0 R>>",
				len(objects)+2),
			fmt.Sprintf("<</Length %d>>\nstream\n%s\nendstream", len(content), content))
	}
	objects[1] = fmt.Sprintf("<</Type/Pages/Kids[%s]/Count %d>>", kids, len(pages))
	var file, index strings.Builder
	file.WriteString("%PDF-1.4\n")
	for i, object := range objects {
		fmt.Fprintf(&index, "%010d 00000 n \n", file.Len())
		fmt.Fprintf(&file, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Sprintf("%sxref\n0 %d\n0000000000 65535 f \n%strailer\n<</Size %[2]d/Root 1 0 R>>\nstartxref\n%[4]d\n%%%%EOF\n",
		file.String(), len(objects)+1, index.String(), file.Len())
}
