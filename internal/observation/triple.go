package observation

import "espalier/internal/language/stance"

// Triple is an open relation between two names.
type Triple struct {
	Subject Mention `json:"subject"`
	Object  Mention `json:"object"`
	// Relation is the normalised phrase, such as "is rich in".
	Relation string `json:"relation"`
	// Tags holds the Penn tags of the relation's words, parted by spaces.
	Tags       string       `json:"tags"`
	Confidence float32      `json:"confidence"`
	Marks      stance.Marks `json:"marks,omitempty"`
}
