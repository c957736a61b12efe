package publish

import (
	"io"
	"os"
	"strings"

	"espalier/internal/base/textfile"
	"espalier/internal/curate"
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

func textOf(head []byte) string {
	return strings.TrimLeft(textfile.Decode(head, ""), textfile.BOM+" \t\r\n")
}

// holdsDecisions is false of a file that cannot be read: writing it will then say what is wrong.
func holdsDecisions(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, 1<<10))
	return curate.IsTable(textOf(head))
}
