package sense

import (
	"slices"

	"espalier/internal/language"
	"espalier/internal/language/wordnet"
)

// A noun's context has two parts, and so has the vector of each sense, which scores it by a dot product.
// The topic is a weighted mean of the vectors of the words around the noun. The frame is a sum over
// the words and tags in a few places that grammar picks out, such as the verb that governs the noun.
const (
	TopicWidth = 96
	FrameWidth = 32
	Width      = TopicWidth + FrameWidth
)

// Reach is how many tokens on either side count towards the topic.
const Reach = 40

// Nearness weighs a word by its distance from the noun, which is at least 1.
func Nearness(distance int) float32 { return 0.4 + 1.8/float32(distance+2) }

// TopicDamping is added to a topic's squared length before it is scaled to 1, so that few words say little.
const TopicDamping = 0.5

// Variant is how a noun is written. Each sense of a noun has a prior for each variant.
type Variant uint8

// The variants.
const (
	Singular Variant = iota
	Plural
	Name // capitalised, and not merely because it opens the sentence
	VariantCount
)

// VariantOf tells how a noun is written.
func VariantOf(tokens []language.Token, noun Noun) Variant {
	switch last := &tokens[noun.Last]; {
	case last.Tag.IsProper() && language.IsCapitalised(last.Form), language.IsCapitalised(last.Lemma):
		return Name
	case last.Tag.IsPlural():
		return Plural
	default:
		return Singular
	}
}

// Candidate is a sense that a noun may have, as the sense of one entry.
type Candidate struct {
	Entry wordnet.Entry
	Rank  int
	Sense wordnet.Synset
}

// AppendCandidates adds the senses of the noun's entry and then the further ones of its plural.
func AppendCandidates(candidates []Candidate, noun Noun) []Candidate {
	senses := noun.Entry.Senses()
	for rank, sense := range senses {
		candidates = append(candidates, Candidate{noun.Entry, rank, sense})
	}
	for rank, sense := range noun.Plural.Senses() {
		if !slices.Contains(senses, sense) {
			candidates = append(candidates, Candidate{noun.Plural, rank, sense})
		}
	}
	return candidates
}
