// Package data reads the treebanks, entity sets and plain text that the language models are trained and scored on.
package data

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"

	"espalier/internal/base/textfile"
)

// Folder is the shared data folder, which holds language/ and corpus/.
type Folder string

// shippable are the parts of the corpus whose licences let us ship what is learned from them under CC BY-SA.
var shippable = []string{
	"wikipedia-articles", "wikipedia-general", "wikipedia-passages", "simple-wikipedia", "medquad",
	"openstax-biology", "openstax-microbiology", "openstax-anatomy-physiology", "human-nutrition", "world-factbook",
}

// Corpus gives the texts of the named parts, or of all that may be trained on.
func (f Folder) Corpus(parts ...string) ([]string, error) {
	if len(parts) == 0 {
		parts = shippable
	}
	var texts []string
	for _, part := range parts {
		content, err := textfile.Read(filepath.Join(string(f), "corpus", part+".jsonl.gz"))
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(content) {
			var document struct {
				Text string `json:"text"`
			}
			if err := json.Unmarshal([]byte(line), &document); err != nil {
				return nil, fmt.Errorf("%s: %w", part, err)
			}
			texts = append(texts, document.Text)
		}
	}
	return texts, nil
}
