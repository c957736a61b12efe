package wordnet

// Parents gives the direct hypernyms, those of an instance too.
func (s Synset) Parents() []Synset { return load().parents.At(int(s)) }

// Children gives the direct hyponyms and instances.
func (s Synset) Children() []Synset { return load().children.At(int(s)) }

// Depth is the length of the longest path to the root, whose own depth is 0.
func (s Synset) Depth() int { return int(load().longest[s]) }

// IsA says whether other is s or one of its ancestors. It is false if either is NoSynset.
func (s Synset) IsA(other Synset) bool { return other != NoSynset && load().isA(s, other) }

func (t *tables) isA(s, other Synset) bool {
	for t.longest[s] > t.longest[other] {
		parents := t.parents.At(int(s))
		for _, parent := range parents[1:] {
			if t.isA(parent, other) {
				return true
			}
		}
		s = parents[0]
	}
	return s == other
}

// Link is a relation between wholes and what they are made of.
type Link uint8

// The links. A bird HasPart a wing, a flock HasMember a bird, and bread HasSubstance flour.
const (
	HasPart Link = iota
	PartOf
	HasMember
	MemberOf
	HasSubstance
	SubstanceOf
	LinkCount
)

// Linked gives the senses that s itself is linked to, without those that it inherits.
func (s Synset) Linked(link Link) []Synset {
	return load().links.At(int32(s)*int32(LinkCount) + int32(link))
}
