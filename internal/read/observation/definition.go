package observation

import "espalier/internal/base/codec"

// Definition is a candidate: a sentence seems to say what a term means.
type Definition struct {
	// Term has no place in the sentence if it is the headword above it.
	Term Mention `json:"term"`
	// Text is the defining words, less their asides.
	Text string `json:"text"`
	// Genus is the lemma of the noun that Text is about, or empty.
	Genus string `json:"genus,omitempty"`
	// Cues says how the sentence puts it, in words parted by spaces. The first is the form, such as "is" or "called".
	Cues string `json:"cues"`
	// Start and End count bytes in Sentence.Text.
	Start int32 `json:"start,omitempty"`
	End   int32 `json:"end,omitempty"`
}

func visitDefinition(c *codec.Coder, d *Definition) {
	visitMention(c, &d.Term)
	c.Text(&d.Text, &d.Genus, &d.Cues)
	codec.Numbers(c, &d.Start, &d.End)
}
