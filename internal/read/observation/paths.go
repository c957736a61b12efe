package observation

import "espalier/internal/language/stance"

// Paths is the part of a sentence's dependency graph that links its names. It holds the path between any two
// of them in room that grows with the sentence, not with the pairs.
type Paths struct {
	Names []PathName `json:"names,omitempty"`
	Words []PathWord `json:"words,omitempty"`
	Edges []PathEdge `json:"edges,omitempty"`
}

// PathName is a name and the word that heads it.
type PathName struct {
	Mention
	Word int32 `json:"word"`
}

// PathWord is a word on some path.
type PathWord struct {
	Lemma string `json:"lemma"`
	// Class is noun, verb, adjective or other.
	Class string `json:"class"`
	// Position counts the sentence's tokens.
	Position int32 `json:"position"`
	// List is the same for the members of one list or apposition, and 0 for other words.
	List  int32        `json:"list,omitempty"`
	Marks stance.Marks `json:"marks,omitempty"`
}

// PathEdge links two words, which it names by their index.
type PathEdge struct {
	Head      int32  `json:"head"`
	Dependent int32  `json:"dependent"`
	Label     string `json:"label"`
}
