// Package predicate describes an is-a candidate as facts that rules can test.
package predicate

import (
	"math"
	"slices"
	"strings"
)

// Attribute is one thing that is recorded of a candidate.
type Attribute uint8

// The attributes. docs/rules.md lists their predicates and values.
const (
	MemberPOS Attribute = iota
	MemberOrthography
	MemberType
	MemberLength
	MemberEntity
	MemberDependency
	MemberDeterminer
	MemberComplement
	MemberWords
	MemberModifier
	MemberKnown
	MemberBreadth
	MemberReference
	PreviousPOS
	PreviousType
	NextPOS
	NextType
	ClassPOS
	ClassDependency
	ClassDeterminer
	ClassComplement
	ClassCarrier
	ClassModifier
	Similarity
	EndingSimilarity
	UsageSimilarity
	MeaningSimilarity
	InWordNet
	Pattern
	Link
	Place
	Rival
	Siblings
	Tense
	Reach
	Outdone
	AttributeCount
)

// Description holds a value for each attribute. A value is a Prolog atom or number with no space in it.
type Description [AttributeCount]string

// String gives the form that an observation stores.
func (d *Description) String() string { return strings.Join(d[:], " ") }

// Candidate is a description, with the two names.
type Candidate struct {
	Description
	Member, Class string
}

// Coded is a description in one byte an attribute.
type Coded [AttributeCount]uint8

// Codes numbers the values that it meets. No attribute has 256 values.
type Codes struct {
	values [AttributeCount][]string
	// guesses holds the code that was last found for a rough hash of a value, which spares most searches.
	guesses [AttributeCount][256]uint8
}

// Encode packs the stored form of a description.
func (c *Codes) Encode(text string) Coded {
	var coded Coded
	for attribute := range coded {
		end, hash := 0, uint8(0)
		for ; end < len(text) && text[end] != ' '; end++ {
			hash = hash*5 + text[end]
		}
		guess, values := &c.guesses[attribute][hash], c.values[attribute]
		if int(*guess) >= len(values) || values[*guess] != text[:end] {
			*guess = c.code(attribute, text[:end])
		}
		coded[attribute], text = *guess, text[min(end+1, len(text)):]
	}
	return coded
}

func (c *Codes) code(attribute int, value string) uint8 {
	code := slices.Index(c.values[attribute], value)
	if code < 0 && len(c.values[attribute]) <= math.MaxUint8 {
		code = len(c.values[attribute])
		c.values[attribute] = append(c.values[attribute], strings.Clone(value))
	}
	return uint8(max(code, 0))
}

// Value gives one attribute of a packed description.
func (c *Codes) Value(coded *Coded, attribute Attribute) string {
	return c.values[attribute][coded[attribute]]
}

// Decode unpacks a description.
func (c *Codes) Decode(coded *Coded) Description {
	var d Description
	for attribute := range AttributeCount {
		d[attribute] = c.Value(coded, attribute)
	}
	return d
}
