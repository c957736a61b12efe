// Package data reads the treebanks, entity sets and plain text that the language models are trained and scored on.
package data

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"espalier/internal/base/textfile"
)

// Folder is the shared data folder, which holds language/, corpus/ and domains/.
type Folder string

// The texts whose licences let us ship what is learned from them under CC BY-SA.
var (
	// General are encyclopaedias and textbooks, in corpus/.
	General = []string{
		"wikipedia-articles", "wikipedia-general", "wikipedia-passages", "simple-wikipedia", "medquad",
		"openstax-biology", "openstax-microbiology", "openstax-anatomy-physiology", "human-nutrition", "world-factbook",
	}
	// Technical are papers, patents and manuals, in domains/text/.
	Technical = []string{
		"bmc-clinical", "bmc-laboratory", "plos", "materials-papers", "education-papers", "dataset-abstracts", "us-patents", "us-epa",
		"postgresql-manual", "statistics-manuals", "nist-digital-identity", "owasp-asvs",
		"openstax-physics", "openstax-chemistry", "openstax-economics", "openstax-statistics",
	}
)

// Corpus gives the texts of the named parts, or of all that may be trained on.
func (f Folder) Corpus(parts ...string) ([]string, error) {
	if len(parts) == 0 {
		parts = slices.Concat(General, Technical)
	}
	var texts []string
	for _, part := range parts {
		folder := "corpus"
		if slices.Contains(Technical, part) {
			folder = "domains/text"
		}
		content, err := textfile.Read(filepath.Join(string(f), folder, part+".jsonl.gz"))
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
