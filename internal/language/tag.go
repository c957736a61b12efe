package language

// Tag is a Penn Treebank part of speech.
type Tag uint8

// The tags.
const (
	NoTag Tag = iota
	CC
	CD
	DT
	EX
	FW
	IN
	JJ
	JJR
	JJS
	LS
	MD
	NN
	NNP
	NNPS
	NNS
	PDT
	POS
	PRP
	PRPS
	RB
	RBR
	RBS
	RP
	SYM
	TO
	UH
	VB
	VBD
	VBG
	VBN
	VBP
	VBZ
	WDT
	WP
	WPS
	WRB
	ADD
	AFX
	GW
	HYPH
	NFP
	XX
	Comma
	Period
	Colon
	OpenBracket
	CloseBracket
	OpenQuote
	CloseQuote
	Currency
	TagCount
)

var tagNames = [TagCount]string{
	NoTag: "_",
	CC:    "CC", CD: "CD", DT: "DT", EX: "EX",
	FW: "FW", IN: "IN", JJ: "JJ", JJR: "JJR",
	JJS: "JJS", LS: "LS", MD: "MD", NN: "NN",
	NNP: "NNP", NNPS: "NNPS", NNS: "NNS", PDT: "PDT",
	POS: "POS", PRP: "PRP", PRPS: "PRP$", RB: "RB",
	RBR: "RBR", RBS: "RBS", RP: "RP", SYM: "SYM",
	TO: "TO", UH: "UH", VB: "VB", VBD: "VBD",
	VBG: "VBG", VBN: "VBN", VBP: "VBP", VBZ: "VBZ",
	WDT: "WDT", WP: "WP", WPS: "WP$", WRB: "WRB",
	ADD: "ADD", AFX: "AFX", GW: "GW", HYPH: "HYPH",
	NFP: "NFP", XX: "XX", Comma: ",", Period: ".",
	Colon: ":", OpenBracket: "-LRB-", CloseBracket: "-RRB-", OpenQuote: "``",
	CloseQuote: "''", Currency: "$",
}

func (t Tag) String() string { return tagNames[t] }

// IsNoun is true of common and proper nouns.
func (t Tag) IsNoun() bool { return t >= NN && t <= NNS }

// IsProper is true of proper nouns.
func (t Tag) IsProper() bool { return t == NNP || t == NNPS }

// IsPlural is true of plural nouns.
func (t Tag) IsPlural() bool { return t == NNS || t == NNPS }

// IsVerb is true of every verb form but the modals.
func (t Tag) IsVerb() bool { return t >= VB && t <= VBZ }

// IsFinite is true of a modal, and of a verb that has a tense.
func (t Tag) IsFinite() bool { return t == VBZ || t == VBP || t == VBD || t == MD }

// IsAdjective is true of adjectives of any degree.
func (t Tag) IsAdjective() bool { return t >= JJ && t <= JJS }

// IsAdverb is true of adverbs of any degree.
func (t Tag) IsAdverb() bool { return t >= RB && t <= RBS }
