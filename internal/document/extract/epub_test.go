package extract

import (
	"strings"
	"testing"

	"espalier/internal/document/documenttest"
)

func TestBooksAsTheyAreSaved(t *testing.T) {
	utf16 := func(text string) string {
		return "\xff\xfe" + strings.Join(strings.Split(`<?xml version="1.0" encoding="UTF-16"?>`+text, ""), "\x00") + "\x00"
	}
	const contents = `<package><manifest><item id="a" href="a"/><item id="b" href="b"/></manifest>` +
		`<spine><itemref idref="a"/><itemref idref="b"/></spine></package>`
	page := func(text string) string { return "<html><body><p>" + text + "</p></body></html>" }
	for _, test := range []struct{ chapter, text, unread string }{
		{utf16(page("Dill.")), "Rue.\n\nDill.", ""},
		{`<?xml version="1.0" encoding="ISO-8859-1"?>` + page("Cr\xe8me."), "Rue.\n\nCrème.", ""},
		{"", "Rue.", "1 of 2 chapters are empty files"},
	} {
		doc, err := fromZipped([]byte(documenttest.Zip(epubIndex, `<container><rootfiles><rootfile full-path="c"/></rootfiles></container>`,
			"c", utf16(contents), "a", page("Rue."), "b", test.chapter)))
		if unread, _, _ := strings.Cut(doc.Unread, ";"); err != nil || doc.Text != test.text || unread != test.unread {
			t.Errorf("%q: got %+v, %v", test.chapter, doc, err)
		}
	}
}
