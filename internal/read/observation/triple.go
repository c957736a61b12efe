package observation

import "espalier/internal/language/stance"

// Triple is an open relation between two names.
type Triple struct {
	Subject Mention `json:"subject"`
	Object  Mention `json:"object"`
	// Relation is the normalised phrase, such as "is rich in".
	Relation string `json:"relation"`
	// Tags holds the Penn tags of the relation's words, parted by spaces.
	Tags       string       `json:"tags"`
	Confidence float32      `json:"confidence"`
	Marks      stance.Marks `json:"marks,omitempty"`
	// The cues tell a general truth from a remark on some particular things.
	Cues        ClauseCues   `json:"cues,omitempty"`
	SubjectCues ArgumentCues `json:"subject_cues,omitempty"`
	ObjectCues  ArgumentCues `json:"object_cues,omitempty"`
	Reading     Reading      `json:"reading,omitzero"`
}

// ClauseCues says how a sentence puts a relation.
type ClauseCues uint32

// The cues of a clause.
const (
	PastTense     ClauseCues = 1 << iota
	Perfect                  // has been used
	Possible                 // can
	Habitual                 // usually, often, mainly
	Occasional               // sometimes
	Qualified                // any other adverb
	Turned                   // the sentence has the passive
	Subordinate              // the clause is not the main one
	SharedSubject            // a later verb of a list
	Described                // a relative clause
	Participial              // a participle after a noun
	Adverbial                // a participle or infinitive after a clause
	Defining                 // "X is a Y that ..." said of X
	Framed                   // a phrase before the subject sets a scene: "In winter, ..."
	Continued                // a complement follows that the triple leaves out
	Interrupted              // a complement comes before that the triple leaves out
	Conditioned              // a clause says when or why
	TakesObject              // the relation holds an object: "causes disease in"
	Distant                  // the arguments stand far apart
	Personal                 // the sentence speaks of "I", "we" or "you"
	Fragment                 // a heading, or a sentence with no full stop
	Opening                  // the subject opens the sentence
	Directed                 // "into" or "from" follows, without which the verb may be incomplete
	Usual                    // the habit has exceptions: usually, often. It has no name, as the weights know it as Habitual
)

// HoldOfSome is true of what some "can", "usually" or once did, and of what the authors found.
func (c ClauseCues) HoldOfSome() bool {
	const partial, finding = Possible | Occasional | Usual | PastTense, Personal | Subordinate
	return c&partial != 0 || c&finding == finding
}

// ClauseCueNames names the cues, lowest bit first.
var ClauseCueNames = [...]string{
	"past", "perfect", "can", "usually", "sometimes", "adverb", "passive", "subordinate", "shared subject", "relative",
	"participle", "adverbial", "defining", "framed", "continued", "interrupted", "conditioned", "takes object", "distant",
	"personal", "fragment", "opening", "directed",
}

// ArgumentCues says how a sentence puts one end of a relation.
type ArgumentCues uint32

// The cues of an argument. What is cut is in the sentence but not in the name.
const (
	Definite ArgumentCues = 1 << iota
	Indefinite
	Plural
	Quantified  // many, some, two
	Owned       // its, the bird's
	CutModifier // young, large
	CutOf       // of the liver
	CutPhrase   // in Africa
	CutClause   // that flies
	Listed      // a later member of a list
	Alternative // a member of a list with "or"
	Exemplary   // after "such as"
	Exemplified // before "such as"
	Carried     // after "large amounts of" or "a kind of"
	Referred    // a pronoun or a short name for it
	Topical     // it is what the document is about
	Scientific  // a Latin name
	Ragged      // the tree and the name disagree on where the phrase ends
	Named       // a proper name
)

// ArgumentCueNames names the cues, lowest bit first.
var ArgumentCueNames = [...]string{
	"definite", "indefinite", "plural", "quantified", "owned", "cut modifier", "cut of", "cut phrase", "cut clause",
	"listed", "alternative", "example", "has examples", "carried", "referred", "topic", "latin", "ragged", "proper",
}
