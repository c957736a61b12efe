package extract

import (
	"bytes"
	"iter"
	"path"
	"slices"
	"strings"
	"unicode"

	"espalier/internal/base/lazy"
)

var (
	reSTInclude    = lazy.Pattern(`(?m)^[ \t]*\.\. include:: +([^<\s].*?)\s*$(\n[ \t]+:(?:literal|code):)?`)
	docBookInclude = lazy.Pattern(`<!--(?s:.*?)-->|<(?:xi:include\s[^<>]*?href=|!ENTITY\s+[\w.-]+\s+SYSTEM\s+)["']([^"']+)["'][^<>]*>`)
)

// Included gives the files of prose that reStructuredText or DocBook includes.
func Included(format Format, data []byte) (names []string) {
	switch {
	case format == ReST && bytes.Contains(data, []byte("include::")):
		for _, match := range reSTInclude().FindAllSubmatch(data, -1) {
			if match[2] == nil {
				names = append(names, string(match[1]))
			}
		}
	case format == DocBook && (bytes.Contains(data, []byte("<xi:include")) || bytes.Contains(data, []byte("<!ENTITY"))):
		for _, match := range docBookInclude().FindAllSubmatch(data, -1) {
			if match[1] != nil && !bytes.Contains(match[0], []byte(`parse="text"`)) && !bytes.Contains(match[0], []byte("NDATA")) {
				names = append(names, string(match[1]))
			}
		}
	}
	return names
}

var pictureExtensions = []string{".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif", ".bmp", ".ico", ".tif", ".tiff", ".eps"}

// IsPicture tells a picture by its name.
func IsPicture(name string) bool {
	return slices.ContainsFunc(pictureExtensions, func(known string) bool { return strings.EqualFold(known, path.Ext(name)) })
}

// PictureName is what a picture's path shares with a reference to it: the last word, without the extension.
func PictureName(reference string) string {
	if IsPicture(reference) {
		reference = strings.TrimSuffix(reference, path.Ext(reference))
	}
	reference = strings.ReplaceAll(reference, "%20", " ")
	inWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("._-", r) }
	return reference[len(strings.TrimRightFunc(reference, inWord)):]
}

// Pictures gives the PictureName of each picture that a document shows.
func Pictures(format Format, data []byte) iter.Seq[string] {
	const longestName = 255
	return func(yield func(string) bool) {
		// LaTeX and JATS leave the extension out.
		opening, closer := `\includegraphics`, "}"
		switch format {
		case JATS:
			opening, closer = "graphic ", `"`
		case LaTeX:
		case Markdown, HTML, ReST, DocBook:
			for at, c := range data {
				if c != '.' {
					continue
				}
				after := data[at+1 : min(at+len(".jpeg."), len(data))]
				end := at + 1 + len(after) - len(bytes.TrimLeftFunc(after, unicode.IsLetter))
				if end-at >= len(".png") && IsPicture(string(data[at:end])) && !yield(PictureName(string(data[max(at-longestName, 0):end]))) {
					return
				}
			}
			return
		default:
			return
		}
		for _, rest, found := bytes.Cut(data, []byte(opening)); found; _, rest, found = bytes.Cut(rest, []byte(opening)) {
			reference := string(rest[:min(len(rest), 2*longestName)])
			if format == JATS {
				_, reference, _ = strings.Cut(reference, `href="`)
			}
			if reference, _, _ = strings.Cut(reference, closer); !yield(PictureName(reference)) {
				return
			}
		}
	}
}
