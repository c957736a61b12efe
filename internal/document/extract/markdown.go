package extract

import (
	"fmt"
	"html"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extended "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"espalier/internal/base/lazy"
	"espalier/internal/document"
	"espalier/internal/document/compose"
)

var (
	markdownParser = sync.OnceValue(func() parser.Parser {
		return goldmark.New(goldmark.WithExtensions(
			extension.Table, extension.Strikethrough, extension.TaskList, extension.Footnote, extension.DefinitionList)).Parser()
	})
	// preamble is a byte order mark and YAML front matter.
	preamble = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?s)^\x{FEFF}?(?:---[ \t]*\r?\n[\w-]+:.*?\n(?:---|\.\.\.)[ \t]*\r?\n)?`)
	})
	htmlTag = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?is)<!--.*?-->|<(?:script|style)\b.*?</(?:script|style)>|<[^>]*>`)
	})
)

// markdownWriter turns Markdown's tree into text.
type markdownWriter struct {
	compose.Text
	source []byte
	title  string
	// starts holds the text's length at the start of each open node.
	starts []int
	raised bool
	// lead is by how many code points the source up to sourceAt is longer than the text up to textAt.
	lead, sourceAt, textAt int
}

// fromMarkdown gives the prose without markup or code.
func fromMarkdown(source string) (document.Document, error) {
	if len(source) > maxMarkdownBytes {
		return document.Document{}, TooLarge(maxMarkdownBytes)
	}
	// The parser takes no lone carriage return for a line end.
	source = strings.NewReplacer("\r\n", "\r\n", "\r", "\n").Replace(source)
	if excess := markdownExcess(source); excess != "" {
		return document.Document{}, fmt.Errorf("this Markdown %s; split it, or rename it to .txt", excess)
	}
	skipped := preamble().FindString(source)
	w := markdownWriter{source: []byte(source[len(skipped):]), lead: utf8.RuneCountInString(skipped)}
	err := ast.Walk(markdownParser().Parse(text.NewReader(w.source)), w.visit)
	doc := w.Document()
	doc.Title = w.title
	return doc, err
}

func (w *markdownWriter) visit(node ast.Node, entering bool) (ast.WalkStatus, error) {
	if node.Kind() == ast.KindHeading && !entering && node.PreviousSibling() == nil && node.Parent().Kind() == ast.KindDocument {
		w.title = w.String()
	}
	if node.Kind() == ast.KindListItem {
		w.SetItem(entering)
	} else if node.Type() == ast.TypeBlock {
		w.End()
	}
	if !entering {
		last := len(w.starts) - 1
		if kind, level := markOf(node); kind != "" {
			w.Mark(w.starts[last], kind, level)
		}
		w.starts, w.raised = w.starts[:last], w.raised && node.Type() != ast.TypeBlock
		return ast.WalkContinue, nil
	}
	w.starts = append(w.starts, w.Len())
	switch node := node.(type) {
	case *ast.Paragraph:
		if node.Lines().Len() > 0 {
			w.align(node.Lines().At(0).Start)
		}
	case *ast.Text:
		value := node.Value(w.source)
		if node.Parent().Kind() == ast.KindHeading && node.NextSibling() == nil {
			value = headingAnchor().ReplaceAll(value, nil)
		}
		if !node.IsRaw() {
			value = util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(value)))
		}
		if w.raised {
			w.Raise(string(value))
		} else {
			w.Write(string(value))
		}
		if node.SoftLineBreak() || node.HardLineBreak() {
			w.BreakLine()
		}
	case *ast.AutoLink:
		w.Write(string(node.Label(w.source)))
	case *ast.RawHTML:
		switch tag := string(node.Segments.Value(w.source)); {
		case strings.HasPrefix(tag, "<br"):
			w.BreakLine()
		case tag == "<sup>", tag == "</sup>":
			w.raised = tag == "<sup>"
		}
	case *ast.HTMLBlock:
		if node.HTMLBlockType >= ast.HTMLBlockType6 {
			w.Write(html.UnescapeString(htmlTag().ReplaceAllString(string(node.Lines().Value(w.source)), " ")))
		}
	case *ast.Image:
		return ast.WalkSkipChildren, nil
	}
	return ast.WalkContinue, nil
}

// headingAnchor is the id that many site generators let a heading end in.
var headingAnchor = lazy.Pattern(`\s*\{#[^{}]*\}\s*$`)

func markOf(node ast.Node) (kind document.MarkKind, level int) {
	switch node := node.(type) {
	case *ast.Heading:
		return document.Heading, node.Level
	case *extended.DefinitionTerm:
		return document.Term, 0
	case *ast.CodeSpan:
		return document.Code, 0
	case *extended.TableCell:
		if node.PreviousSibling() == nil && node.Parent().Kind() == extended.KindTableHeader {
			return document.Column, 0
		} else if node.PreviousSibling() == nil {
			return document.Row, 0
		}
	}
	return "", 0
}

// align adds blank lines for the markup that was dropped, so that a paragraph's offset is the same as in the file.
func (w *markdownWriter) align(start int) {
	if start < w.sourceAt || w.AwaitsItem() {
		return
	}
	w.lead += utf8.RuneCount(w.source[w.sourceAt:start]) - utf8.RuneCount(w.Since(w.textAt))
	w.Pad(max(w.lead, 0))
	w.lead, w.sourceAt, w.textAt = min(w.lead, 0), start, w.Len()
}
