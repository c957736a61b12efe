// Package background describes an is-a candidate as facts that rules can test.
package background

import "strings"

// Attribute is one thing that is recorded of a candidate.
type Attribute uint8

// The attributes. Predicates says what each means.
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
	InWordNet
	Pattern
	Link
	Place
	Rival
	Siblings
	Tense
	AttributeCount
)

// Description holds a value for each attribute. A value is a Prolog atom or number with no space in it.
type Description [AttributeCount]string

// String gives the form that an observation stores.
func (d *Description) String() string { return strings.Join(d[:], " ") }

// Parse reads what String wrote.
func Parse(text string) Description {
	var d Description
	for i := range d {
		d[i], text, _ = strings.Cut(text, " ")
	}
	return d
}
