package observation

import "espalier/internal/language/stance"

// IsA is a candidate: a sentence seems to say that Member is a Class.
type IsA struct {
	Member  Mention      `json:"member"`
	Class   Mention      `json:"class"`
	Pattern string       `json:"pattern"`
	Marks   stance.Marks `json:"marks,omitempty"`
}
