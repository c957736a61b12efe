// Package sign lists what a mention shows of how its name is used.
package sign

// Sign is something that a mention of a name may show.
type Sign uint8

// The signs.
const (
	Mentioned    Sign = iota
	Stretched         // the name takes in more words than the likeliest name of its phrase
	Shortened         // words before it were left out
	Doubtful          // it may not be a whole, clean name
	Plural            // "owls"
	Bare              // no determiner
	Indefinite        // "an owl"
	Pointed           // "this owl", "its owl"
	Counted           // "three owls"
	Subject           // "owls hunt"
	Explained         // "owls are"
	Introduced        // "called owls", in quotes, or marked up as a term or as code
	BeforeOf          // "owls of the north"
	Listed            // "owls and hawks"
	BesideTerm        // listed with a term of the ontology
	AmongTerms        // its sentence has two of the ontology's terms
	InHeading         // in a heading
	InTitle           // it is the document's title
	Capitalised       // a proper name
	Abbreviated       // the document abbreviates it
	Person            // tagged as a person's name
	Organization      // an organisation's
	Place             // a place's
	Count
)

// Names has a name for each sign.
var Names = [Count]string{
	"mentioned", "stretched", "shortened", "doubtful", "plural", "bare", "indefinite", "pointed", "counted", "subject", "explained",
	"introduced",
	"before of", "listed", "beside term", "among terms", "in heading", "in title", "capitalised", "abbreviated",
	"person", "organization", "place",
}

// Set holds the signs of one mention.
type Set uint32

// Put adds a sign if it is shown.
func (s *Set) Put(sign Sign, shown bool) {
	if shown {
		*s |= 1 << sign
	}
}

// Has reports whether the set holds a sign.
func (s Set) Has(sign Sign) bool { return s&(1<<sign) != 0 }
