package observation

// IsA is a candidate: a sentence seems to say that Member is a Class.
type IsA struct {
	Member Mention `json:"member"`
	Class  Mention `json:"class"`
	// Description is a background.Description, which is all that the rules see.
	Description string `json:"description"`
	// Denied says that the sentence negates it. What is doubted, asked or supposed is not observed at all.
	Denied bool `json:"denied,omitempty"`
}
