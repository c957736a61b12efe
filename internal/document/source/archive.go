package source

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/zstd"

	"espalier/internal/base/textfile"
	"espalier/internal/document/extract"
)

// archive walks an archive's members, and then emits those that had to wait for the others.
func (w *walker) archive(walk func() error) error {
	members, pictures := w.members, w.pictures
	defer func() { w.members, w.pictures = members, pictures }()
	w.members, w.pictures = &texMembers{}, newPictures()
	return cmp.Or(walk(), w.emitTeXMembers(), w.reportStrayPictures())
}

// member emits the documents of an archive's member. Only a fault of the whole archive is an error.
func (w *walker) member(place Entry, stream io.Reader, depth int) error {
	err := w.content(place, stream, nil, depth+1)
	if err == nil || errors.Is(err, textfile.ErrExpansion) {
		return err
	}
	return w.fail(place, err)
}

// placeOf names a member, unless it is hidden. Nothing is ever written under that name.
func placeOf(archive Entry, name string) (place Entry, visible bool) {
	name = path.Clean("/" + strings.ReplaceAll(strings.ToValidUTF8(name, "\uFFFD"), `\`, "/"))
	return Entry{Path: archive.Path + name}, !slices.ContainsFunc(strings.Split(name, "/"), isHidden)
}

func (w *walker) tar(place Entry, stream io.Reader, depth int) error {
	archive := tar.NewReader(stream)
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if member, visible := placeOf(place, header.Name); visible && header.Typeflag == tar.TypeReg {
			if err := w.member(member, textfile.Meter(archive, w.Expand), depth); err != nil {
				return err
			}
		}
	}
}

// meteredAt counts what a zip archive reads of its file.
type meteredAt struct {
	io.ReaderAt
	count func(int) error
}

func (m meteredAt) ReadAt(buffer []byte, offset int64) (int, error) {
	n, err := m.ReaderAt.ReadAt(buffer, offset)
	if stopped := m.count(n); stopped != nil {
		return n, stopped
	}
	return n, err
}

func (w *walker) zip(place Entry, stream io.Reader, whole *io.SectionReader, depth int) error {
	count := func(int) error { return w.ctx.Err() }
	if whole == nil {
		data, err := readAll(stream, extract.MaxBytes)
		if err != nil {
			return err
		}
		whole = io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))
	} else {
		// Members may overlap, so reading the same bytes again earns no more room.
		count = func(n int) error { return w.countRead(int(min(int64(n), whole.Size()-w.Read))) }
	}
	archive, err := zip.NewReader(meteredAt{whole, count}, whole.Size())
	if err != nil {
		return fmt.Errorf("a damaged zip or Word file: %w", err)
	}
	if place.Format = extract.ZipFormat(archive); place.Format != extract.Zip {
		return w.single(place, whole, whole)
	}
	archive.RegisterDecompressor(zip.Deflate, flate.NewReader)
	archive.RegisterDecompressor(zstd.ZipMethodWinZip, zstd.ZipDecompressor())
	return w.archive(func() error {
		for _, file := range archive.File {
			if member, visible := placeOf(place, file.Name); visible && file.Mode().IsRegular() {
				if err := w.zipMember(member, file, depth); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

func (w *walker) zipMember(place Entry, file *zip.File, depth int) error {
	const encrypted = 1
	if file.Flags&encrypted != 0 {
		return w.fail(place, errors.New("it needs a password; unpack the archive first"))
	}
	content, err := file.Open()
	if err != nil {
		return w.fail(place, err)
	}
	defer content.Close()
	return w.member(place, textfile.Meter(content, w.Expand), depth)
}
