package extract

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	readability "codeberg.org/readeck/go-readability/v2"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"espalier/internal/base/lazy"
	"espalier/internal/document"
)

const maxHTMLTags = 700_000

// fromHTML gives a page's article, without its menus.
func fromHTML(source string) (document.Document, error) {
	if len(source) > maxHTMLBytes {
		return document.Document{}, TooLarge(maxHTMLBytes)
	} else if strings.Count(source, "<") > maxHTMLTags {
		return document.Document{}, fmt.Errorf("HTML with over %d tags; split it", maxHTMLTags)
	}
	page, err := html.Parse(strings.NewReader(strings.TrimPrefix(source, "\uFEFF")))
	if err != nil {
		return document.Document{}, fmt.Errorf("this HTML could not be read (%w); convert it to text", err)
	}
	var doc document.Document
	address, citation := readHead(page)
	removeFurniture(page)
	parser := readability.NewParser()
	article, err := parser.ParseAndMutate(page, nil)
	if err != nil {
		return doc, fmt.Errorf("this HTML could not be read (%w); convert it to text", err)
	}
	w := newXMLWriter(htmlRole)
	if w.stack[0].within = prose; article.Node != nil {
		w.node(article.Node)
	}
	doc = w.Document()
	if doc.Title, doc.URL = article.Title(), address; doc.Text == "" {
		return doc, errors.New("the page has no text; if a script writes it, save the page from a browser")
	}
	if citation == (document.Citation{}) {
		return doc, nil
	}
	return paper(doc, citation, false)
}

// readHead gives a page's canonical address, and the identifiers that publishers put there for Google Scholar.
func readHead(page *html.Node) (address string, citation document.Citation) {
	for node := range page.Descendants() {
		switch link := attribute(node, "href"); {
		case node.DataAtom == atom.Body:
			return address, citation
		case node.DataAtom == atom.Link && attribute(node, "rel") == "canonical" && strings.HasPrefix(link, "http"):
			address = cmp.Or(address, link)
		case node.DataAtom == atom.Meta && attribute(node, "name") == "citation_pmid":
			citation.PMID = attribute(node, "content")
		case node.DataAtom == atom.Meta && attribute(node, "name") == "citation_doi":
			citation.DOI = attribute(node, "content")
		}
	}
	return address, citation
}

func attribute(node *html.Node, name string) string {
	for _, attribute := range node.Attr {
		if attribute.Key == name {
			return attribute.Val
		}
	}
	return ""
}

// removeFurniture drops what the markup itself says is not prose. On a short page, scoring alone would keep it.
func removeFurniture(node *html.Node) {
	for next := node.FirstChild; next != nil; {
		child := next
		if next = child.NextSibling; isFurniture(child) {
			node.RemoveChild(child)
		} else {
			removeFurniture(child)
		}
	}
}

func isFurniture(node *html.Node) bool {
	isLink := func(inner *html.Node) bool { return inner.DataAtom == atom.A }
	switch node.DataAtom {
	case atom.Nav, atom.Footer, atom.Aside, atom.Script, atom.Style, atom.Noscript, atom.Template, atom.Svg, atom.Button, atom.Select:
		return true
	case atom.Header:
		return node.Parent.DataAtom == atom.Body
	case atom.Sup: // The mark of a footnote.
		return isLink(node.Parent) || slices.ContainsFunc(slices.Collect(node.Descendants()), isLink)
	}
	for class := range strings.FieldsSeq(attribute(node, "class")) {
		switch class {
		case "sr-only", "visually-hidden", "screen-reader-text", "headerlink", "mw-editsection", "ref-list", "references":
			return true
		}
	}
	switch attribute(node, "role") {
	case "navigation", "banner", "contentinfo", "menu", "menubar", "search", "doc-bibliography", "doc-noteref":
		return true
	}
	return false
}

func (w *xmlWriter) node(node *html.Node) {
	if node.Type == html.TextNode {
		w.characters(node.Data)
		return
	} else if node.Type == html.CommentNode {
		return
	}
	element := xmlElement{name: localName([]byte(node.Data))}
	for _, attribute := range node.Attr {
		element.attributes = append(element.attributes, xmlAttribute{[]byte(attribute.Key), []byte(attribute.Val)})
	}
	w.enter(&element)
	for child := range node.ChildNodes() {
		w.node(child)
	}
	w.leave()
}

var hiddenStyle = lazy.Pattern(`display\s*:\s*none|visibility\s*:\s*hidden`)

func isHidden(element *xmlElement) bool {
	for _, attribute := range element.attributes {
		if name := string(attribute.name); name == "hidden" || name == "style" && hiddenStyle().Match(attribute.quoted) {
			return true
		}
	}
	return false
}

// htmlRole serves web pages and the chapters of books.
func htmlRole(element *xmlElement, _ []byte) role {
	if isHidden(element) {
		return ignored
	}
	switch name := string(element.name); name {
	case "body":
		return prose | block
	case "h1", "h2", "h3", "h4", "h5", "h6":
		element.level = int(name[1] - '0')
		return block | heading
	case "p", "div", "ul", "ol", "dl", "dd", "caption", "blockquote", "hr", "figcaption", "section", "article", "main", "header",
		"address", "details", "summary", "center":
		return block
	case "pre":
		return block | listing
	case "figure", "aside":
		return block | aside
	case "li":
		return item
	case "br":
		return lineBreak
	case "dt":
		return block | term
	case "dfn":
		return term
	case "code", "kbd", "samp", "tt":
		return code
	case "a":
		if strings.Contains(element.attribute("type"), "noteref") {
			return citation
		}
	case "nav", "script", "style", "svg", "del", "rt", "rp":
		return ignored
	}
	return sharedRole(element)
}
