package observation

import (
	"espalier/internal/base/codec"
	"espalier/internal/read/sign"
)

// Use is a name, and how its document, or its part of one, uses it. It stands with the sentence that shows it best.
type Use struct {
	Mention
	// Signs counts the mentions that show each sign, up to 255.
	Signs [sign.Count]uint8 `json:"signs"`
	// Beside is one more than the id of a term of the ontology that it is listed with, or 0.
	Beside int32 `json:"beside,omitempty"`
	// Shows says how well the sentence shows the name. More is better.
	Shows uint8 `json:"shows,omitempty"`
}

// visitUse leaves out the counts that are 0, as most are.
func visitUse(c *codec.Coder, u *Use) {
	visitMention(c, &u.Mention)
	var shown sign.Set
	for one := range sign.Count {
		shown.Put(one, u.Signs[one] > 0)
	}
	codec.Numbers(c, &shown)
	for one := range sign.Count {
		if shown.Has(one) {
			codec.Numbers(c, &u.Signs[one])
		}
	}
	codec.Numbers(c, &u.Beside)
	codec.Numbers(c, &u.Shows)
}
