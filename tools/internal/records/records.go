// Package records reads the training data's JSON Lines, and says which documents no model may learn from.
package records

import (
	"encoding/json"
	"fmt"
	"strings"

	"espalier/internal/base/textfile"
	"espalier/internal/language/vocab"
)

// IsHeldOut is true of one document in four, which is kept for measuring.
func IsHeldOut(id string) bool { return vocab.Hash(id)%4 == 0 }

// Read gives a file's records, one a line.
func Read[Record any](path string) ([]Record, error) {
	content, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	var records []Record
	for line := range strings.Lines(content) {
		var record Record
		if err := json.Unmarshal([]byte(line), &record); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		records = append(records, record)
	}
	return records, nil
}
