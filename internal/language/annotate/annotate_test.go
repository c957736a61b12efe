package annotate

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"espalier/internal/language"
)

func TestAFileOfManyPartsComesOutWholeAndInOrder(t *testing.T) {
	const paragraphs = 4000
	var text strings.Builder
	for i := range paragraphs {
		text.WriteString("Ward " + strconv.Itoa(i) + " has\r\nbeds.\r\n\r\n")
	}
	path := filepath.Join(t.TempDir(), "wards.txt")
	if err := os.WriteFile(path, []byte(text.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	var one, three bytes.Buffer
	for jobs, out := range map[int]*bytes.Buffer{1: &one, 3: &three} {
		if err := File(t.Context(), out, path, Options{Text, language.AllLayers, jobs}); err != nil {
			t.Fatal(err)
		}
	}
	if !bytes.Equal(one.Bytes(), three.Bytes()) {
		t.Error("threads changed the output")
	}
	sentences := strings.Split(strings.TrimSpace(one.String()), "\n\n")
	if len(sentences) != paragraphs {
		t.Fatalf("%d sentences, want %d", len(sentences), paragraphs)
	}
	for i, sentence := range sentences {
		want := "# newpar\n# sent_id = " + strconv.Itoa(i+1) + "\n# text = Ward " + strconv.Itoa(i) + " has beds.\n"
		if !strings.HasPrefix(sentence, want) {
			t.Fatalf("got %q, want %q", sentence, want)
		}
	}
}
