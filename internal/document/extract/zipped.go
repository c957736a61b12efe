package extract

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"unicode/utf8"

	"espalier/internal/base/textfile"
	"espalier/internal/document"
)

// ZipFormat tells an office program's file, as Word, and a book from a Zip that is a set of documents.
func ZipFormat(archive *zip.Reader) Format {
	has := func(names ...string) bool {
		return slices.ContainsFunc(archive.File, func(member *zip.File) bool { return slices.Contains(names, member.Name) })
	}
	switch {
	case has(epubIndex):
		return EPUB
	case has("[Content_Types].xml", "word/document.xml", "META-INF/manifest.xml"):
		return Word
	default:
		return Zip
	}
}

func fromZipped(data []byte) (document.Document, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return document.Document{}, fmt.Errorf("a damaged Word or EPUB file: %w", err)
	}
	parts := &zipParts{byName: map[string]*zip.File{}, format: ZipFormat(archive), left: maxZippedBytes}
	for _, member := range archive.File {
		parts.byName[member.Name] = member
	}
	read := fromWord
	if parts.format == EPUB {
		read = fromEPUB
	}
	doc, err := read(parts)
	if err == nil && doc.Text == "" {
		err = errors.New("the " + string(parts.format) + " file has no text")
	}
	return doc, err
}

// zipParts reads the members of a Word file or a book, which together may expand only so far.
type zipParts struct {
	byName map[string]*zip.File
	format Format
	left   uint64
}

func (p *zipParts) damaged(cause any) error {
	return fmt.Errorf("a damaged %s file: %v", p.format, cause)
}

func (p *zipParts) unmarshal(name string, target any) error {
	content, err := p.read(name)
	if err != nil {
		return err
	}
	decoder := xml.NewDecoder(bytes.NewReader(content))
	decoder.CharsetReader = alreadyDecoded
	if err := decoder.Decode(target); err != nil {
		return p.damaged(fmt.Sprintf("its part %.100q is empty or broken (%v)", name, err))
	}
	return nil
}

func alreadyDecoded(_ string, text io.Reader) (io.Reader, error) { return text, nil }

func (p *zipParts) read(name string) ([]byte, error) {
	member := p.byName[name]
	if member == nil {
		return nil, p.damaged(fmt.Sprintf("it lacks its part %.100q", name))
	}
	// The zip reader refuses a member that is longer than it claims. An empty part costs something too.
	if member.UncompressedSize64 > p.left || p.left-member.UncompressedSize64 < bytes.MinRead {
		return nil, fmt.Errorf("its text and markup expand to over %d MiB; split it", maxZippedBytes>>20)
	}
	p.left -= member.UncompressedSize64 + bytes.MinRead
	var content bytes.Buffer
	packed, err := member.Open()
	if err == nil {
		defer packed.Close()
		content.Grow(int(member.UncompressedSize64) + bytes.MinRead)
		_, err = content.ReadFrom(packed)
	}
	if err != nil {
		return nil, p.damaged(err)
	} else if !utf8.Valid(content.Bytes()) && p.format == EPUB {
		return []byte(textfile.Decode(content.Bytes(), "")), nil
	} else if !utf8.Valid(content.Bytes()) {
		return nil, p.damaged("its text is not UTF-8")
	}
	return content.Bytes(), nil
}
