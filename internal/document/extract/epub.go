package extract

import (
	"bytes"
	"errors"
	"fmt"
	"net/url"
	"path"
	"strings"

	"espalier/internal/document"
)

const epubIndex = "META-INF/container.xml"

// fromEPUB gives a book's chapters in the order of its spine.
func fromEPUB(parts *zipParts) (document.Document, error) {
	var container struct {
		Root struct {
			Path string `xml:"full-path,attr"`
		} `xml:"rootfiles>rootfile"`
	}
	var book struct {
		Titles []string `xml:"metadata>title"`
		Items  []struct {
			ID   string `xml:"id,attr"`
			Path string `xml:"href,attr"`
		} `xml:"manifest>item"`
		Spine []struct {
			ID string `xml:"idref,attr"`
		} `xml:"spine>itemref"`
	}
	if err := parts.unmarshal(epubIndex, &container); err != nil {
		return document.Document{}, err
	} else if err := parts.unmarshal(container.Root.Path, &book); err != nil {
		return document.Document{}, err
	}
	paths := map[string]string{}
	for _, item := range book.Items {
		if unescaped, err := url.PathUnescape(item.Path); err == nil {
			item.Path = unescaped
		}
		paths[item.ID] = path.Join(path.Dir(container.Root.Path), item.Path)
	}
	w := newXMLWriter(htmlRole)
	empty := 0
	for _, chapter := range book.Spine {
		content, err := parts.read(paths[chapter.ID])
		if err == nil && len(bytes.TrimSpace(content)) == 0 {
			empty++
		} else if err == nil {
			err = w.read(content)
		}
		if err != nil && parts.byName["META-INF/encryption.xml"] != nil {
			return document.Document{}, errors.New("the book is locked; get a copy without DRM")
		} else if err != nil {
			return document.Document{}, err
		}
	}
	doc := w.Document()
	if empty > 0 {
		doc.Unread = fmt.Sprintf("%d of %d chapters are empty files; the others were read. Get another copy", empty, len(book.Spine))
	}
	if len(book.Titles) > 0 {
		doc.Title = strings.TrimSpace(book.Titles[0])
	}
	return doc, nil
}
