package reading

import (
	"strings"
	"testing"

	"espalier/internal/document"
	"espalier/internal/ontology/load"
)

func TestALongDocumentKeepsItsOffsetsAndPages(t *testing.T) {
	stage, err := NewStage(load.WordNet(), []string{"bird.n.01"}, 2)
	if err != nil {
		t.Fatal(err)
	}
	const sentence = "Birds such as the kea eat seeds."
	page := strings.Repeat("Ça ira 🦉.\r\n\r\n", partBytes/24) + sentence + "\r\n\r\n"
	doc := document.Document{Text: strings.Repeat(page, 3), PageStarts: []int{0, len(page), 2 * len(page)}}
	reading, err := stage.Read(t.Context(), doc)
	if err != nil || len(reading.Sentences) != 3 || reading.Words != len(strings.Fields(doc.Text)) {
		t.Fatalf("got %d sentences and %d words, %v", len(reading.Sentences), reading.Words, err)
	}
	codePoints := []rune(doc.Text)
	for i, found := range reading.Sentences {
		if at := string(codePoints[found.Start:found.End]); at != sentence || found.Page != i+1 {
			t.Errorf("sentence %d: %q on page %d", i, at, found.Page)
		}
	}
}
