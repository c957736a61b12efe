package publish

import (
	"io"
	"os"
	"regexp"
	"strings"

	"espalier/internal/base/textfile"
	"espalier/internal/curate"
	"espalier/internal/document/extract"
	"espalier/internal/output/export"
	"espalier/internal/output/patch"
	"espalier/internal/output/report"
)

// IsNoDocument tells by a file's first bytes, whatever its name, that it is an ontology or something that espalier wrote.
func IsNoDocument(head []byte) bool {
	text := textOf(head)
	if strings.HasPrefix(text, "```") { // Pasted into Markdown.
		_, text, _ = strings.Cut(text, "\n")
	}
	return export.Recognises(text) || curate.IsTable(text) || report.Recognises(text) || patch.IsSummary(text)
}

// fetched is the start of a record that fetch wrote, which names its web address before its text.
var fetched = regexp.MustCompile(`^\{"id":".*?","url":"https?://[^"]*","text":"`)

// IsFetched tells by its first bytes that a file holds the documents of a fetch.
func IsFetched(path string) bool { return fetched.Match(headOf(path)) }

func textOf(head []byte) string {
	return strings.TrimLeft(textfile.Decode(head, ""), textfile.BOM+" \t\r\n")
}

func isDocument(path string) bool {
	head := headOf(path)
	return len(head) > 0 && !IsNoDocument(head)
}

// headOf gives nothing of a file that cannot be read: writing it will then say what is wrong.
func headOf(path string) []byte {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, extract.HeadSize))
	return head
}
