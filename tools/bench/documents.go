package main

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"html"
	"io"
	"os"
	"path/filepath"
	"strings"

	"espalier/internal/base/atomicfile"
)

// The sizes of text. No model was trained on it.
const (
	pageWords  = 1000
	bookWords  = 300_000
	shelfWords = 1_000_000
	caseWords  = 2_000_000
	textSource = "corpus/wikipedia-for-schools-2007.jsonl.gz"
)

func wordsIn(size string) int {
	return map[string]int{"page": pageWords, "book": bookWords, "shelf": shelfWords, "bookcase": caseWords}[size]
}

type article struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Text  string `json:"text"`
}

func (a article) paragraphs() []string { return strings.Split(a.Text, "\n\n") }

// markedUp gives the paragraphs, each between two tags.
func (a article) markedUp(before, after string) string {
	return before + strings.ReplaceAll(html.EscapeString(a.Text), "\n\n", after+before) + after
}

// articles gives whole paragraphs of that many words, or a few more. A page is from an article on birds, which suits the garden's ontology.
func (b *bench) articles(words int) (articles []article, err error) {
	onePage := words == pageWords
	err = readFile(filepath.Join(b.data, textSource), func(r io.Reader) error {
		for decoder := json.NewDecoder(r); words > 0; {
			var next article
			if err := decoder.Decode(&next); err != nil {
				return err
			}
			if onePage && next.Title != "Bird migration" {
				continue
			}
			var kept []string
			for _, paragraph := range next.paragraphs() {
				if words > 0 {
					kept, words = append(kept, paragraph), words-len(strings.Fields(paragraph))
				}
			}
			next.Text = strings.Join(kept, "\n\n")
			articles = append(articles, next)
		}
		return nil
	})
	return articles, err
}

func (b *bench) makeDocuments(size, extension, path string) error {
	articles, err := b.articles(wordsIn(size))
	if err != nil {
		return err
	}
	if extension == "folder" {
		return os.CopyFS(path, textFiles(articles))
	}
	write := map[string]func(io.Writer, []article) error{
		"txt": writeText, "md": writeMarkdown, "docx": writeWord, "nxml": writeJATS, "xml": writePubMed, "pdf": writePDF, "jsonl": writeJSONLines,
		"jsonl.zst": writeZstd, "json": writeJSON, "csv": writeCSV, "zip": writeZip, "tar.gz": writeTar, "warc.gz": writeWARC,
		"epub": writeEPUB, "dbk": writeDocBook, "tex": writeLaTeX, "rst": writeRST, "tei.xml": writeTEI, "bioc.xml": writeBioC,
		"mbox": writeMailbox, "ris": citationWriter("TY  - JOUR\nID  - %d\nAB  - %s\nER  - \n\n"),
		"bib": citationWriter("@article{a%d,\n  abstract = {%s}\n}\n\n"), "nbib": citationWriter("PMID- %d\nAB  - %s\n\n"),
	}[extension]
	return atomicfile.Write(path, func(w io.Writer) error { return write(w, articles) })
}

// writeEach writes a head, a text for each article, and a tail.
func writeEach(w io.Writer, head string, articles []article, text func(int, article) string, tail string) error {
	parts := []string{head}
	for i, a := range articles {
		parts = append(parts, text(i, a))
	}
	_, err := io.WriteString(w, strings.Join(parts, "")+tail)
	return err
}

func writeText(w io.Writer, articles []article) error {
	return writeEach(w, "", articles, func(_ int, a article) string { return a.Text + "\n\n" }, "")
}

func writeMarkdown(w io.Writer, articles []article) error {
	marks := strings.NewReplacer(" also ", " *also* ", " called ", " [called](https://example.org/called) ")
	return writeEach(w, "", articles, func(_ int, a article) string { return "# " + a.Title + "\n\n" + marks.Replace(a.Text) + "\n\n" }, "")
}

func writeJATS(w io.Writer, articles []article) error {
	return writeEach(w, `<?xml version="1.0"?><article><front/><body>`, articles, func(_ int, a article) string {
		body := a.markedUp("<p>", `<xref ref-type="bibr" rid="B1">1</xref></p>`)
		return "<sec><title>" + html.EscapeString(a.Title) + "</title>" + body + "</sec>\n"
	}, "</body></article>")
}

// writePubMed makes a citation of each paragraph, which is about as long as an abstract.
func writePubMed(w io.Writer, articles []article) error {
	author := `<Author ValidYN="Y"><LastName>Wikipedia</LastName><ForeName>Contributor</ForeName><Initials>C</Initials></Author>`
	return writeEach(w, `<?xml version="1.0"?><PubmedArticleSet>`, articles, func(i int, a article) (text string) {
		for j, paragraph := range a.paragraphs() {
			text += fmt.Sprintf("<PubmedArticle><MedlineCitation><PMID>%d</PMID><Article><ArticleTitle>%s</ArticleTitle>"+
				"<Abstract><AbstractText>%s</AbstractText></Abstract>"+
				"<AuthorList>%s</AuthorList></Article></MedlineCitation></PubmedArticle>\n",
				1+1000*i+j, html.EscapeString(a.Title), html.EscapeString(paragraph), strings.Repeat(author, 5))
		}
		return text
	}, "</PubmedArticleSet>")
}

func writeJSONLines(w io.Writer, articles []article) error {
	for _, a := range articles {
		if err := json.NewEncoder(w).Encode(a); err != nil {
			return err
		}
	}
	return nil
}

func writeJSON(w io.Writer, articles []article) error { return json.NewEncoder(w).Encode(articles) }

func writeCSV(w io.Writer, articles []article) error {
	rows := [][]string{{"id", "title", "text"}}
	for _, a := range articles {
		rows = append(rows, []string{a.ID, a.Title, a.Text})
	}
	return csv.NewWriter(w).WriteAll(rows)
}
