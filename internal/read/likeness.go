package read

import (
	"cmp"
	"slices"
	"strings"

	"espalier/internal/language"
	"espalier/internal/language/encoder"
	"espalier/internal/language/sense"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/pattern"
	"espalier/internal/read/phrase"
	bg "espalier/internal/read/predicate"
)

// describePair records what WordNet, the encoder and word usage say of a member and a class.
func describePair(d *bg.Description, member, class *phrase.Name) {
	d[bg.Similarity], d[bg.EndingSimilarity], d[bg.InWordNet] = none, none, "unknown"
	d[bg.UsageSimilarity] = bin(usageSimilarity(lexicon.LastWord(member.Name), lexicon.LastWord(class.Name)))
	model := encoder.Default()
	d[bg.Outdone] = cmp.Or(d[bg.Outdone], none)
	d[bg.MeaningSimilarity] = bin(float64(max(encoder.Dot(model.Quick(member.Name), model.Quick(class.Name)), 0)))
	if len(member.Senses) == 0 || len(class.Senses) == 0 {
		return
	}
	similarity := bin(closest(member.Senses, class.Senses))
	if member.Whole {
		d[bg.Similarity] = similarity
	} else {
		d[bg.EndingSimilarity] = similarity
	}
	under := wordnet.AnyIsA(member.Senses, class.Senses)
	switch {
	case under && member.Whole:
		d[bg.InWordNet] = "holds"
	case under:
		d[bg.InWordNet] = "ending_holds"
	case wordnet.AnyIsA(class.Senses, member.Senses):
		d[bg.InWordNet] = "reversed"
	case member.Whole:
		d[bg.InWordNet] = "elsewhere"
	default:
		d[bg.InWordNet] = "ending_elsewhere"
	}
}

var bins = [...]string{"00-01", "01-02", "02-03", "03-04", "04-05", "05-06", "06-07", "07-08", "08-09", "09-10"}

// bin names the tenth in which a similarity falls. One below 0 is unknown.
func bin(similarity float64) string {
	if similarity < 0 {
		return none
	}
	return bins[min(int(similarity*float64(len(bins))), len(bins)-1)]
}

// maxSenses bounds the senses of a word that are compared. The rest are too rare to matter.
const maxSenses = 8

func closest(members, classes []wordnet.Synset) float64 {
	best := 0.0
	for _, member := range members[:min(len(members), maxSenses)] {
		for _, class := range classes[:min(len(classes), maxSenses/2)] {
			best = max(best, wordnet.WuPalmer(member, class))
		}
	}
	return best
}

// alike is the Wu-Palmer similarity from which a word is of the same sort as a class.
const alike = 0.65

// siblings says how the other members of a list fit the class.
func siblings(members []phrase.Name, except int, class *phrase.Name) string {
	under, near, far := 0, 0, 0
	for i := range members {
		switch {
		case i == except || len(members[i].Senses) == 0 || len(class.Senses) == 0:
		case wordnet.AnyIsA(members[i].Senses, class.Senses):
			under++
		case closest(members[i].Senses, class.Senses) >= alike:
			near++
		default:
			far++
		}
	}
	switch {
	case under > 0 && under >= far:
		return "members"
	case under > 0:
		return "mixed"
	case near > 0 && near >= far:
		return "near"
	case far > 0:
		return "strangers"
	case len(members) > 1:
		return "unknown"
	}
	return none
}

// rivalry says how one attachment of a list fares against the others.
func rivalry(members, classes []phrase.Name, c int) string {
	if len(classes) == 1 {
		return none
	}
	fit := func(class *phrase.Name) (under int, likeness float64) {
		for i := range members {
			if wordnet.AnyIsA(members[i].Senses, class.Senses) {
				under++
			}
			if !members[i].Whole && suitsEntity(class, members[i].Entity) {
				likeness++
			}
			inUse := usageSimilarity(lexicon.LastWord(members[i].Name), lexicon.LastWord(class.Name))
			likeness += closest(members[i].Senses, class.Senses) + max(inUse, 0)
		}
		return under, likeness / float64(len(members))
	}
	under, likeness := fit(&classes[c])
	rivalUnder, rivalLikeness := 0, 0.0
	for i := range classes {
		if i != c {
			u, l := fit(&classes[i])
			rivalUnder, rivalLikeness = max(rivalUnder, u), max(rivalLikeness, l)
		}
	}
	const margin = 0.1
	switch {
	case under > rivalUnder:
		return "wins"
	case under < rivalUnder:
		return "loses"
	case likeness > rivalLikeness+margin:
		return "likelier"
	case likeness < rivalLikeness-margin:
		return "less_likely"
	case c == 0:
		return "nearest"
	}
	return "farther"
}

// usageSimilarity is the distributional similarity of two words, or -1 if either is unknown.
func usageSimilarity(a, b string) float64 {
	if similarity := sense.Similarity(a, b); similarity != 0 {
		return max(similarity, 0)
	}
	return -1
}

// suitsEntity reports whether a class is one of people, of organisations or of places, as a name is.
func suitsEntity(class *phrase.Name, entity language.Entity) bool {
	if class.Sense == wordnet.NoSynset {
		return false
	}
	switch file := class.Sense.Lexname(); entity {
	case language.Person:
		return file == "noun.person"
	case language.Organization:
		return file == "noun.group" && !slices.ContainsFunc(class.Senses, isPlace)
	case language.Location:
		return slices.ContainsFunc(class.Senses[:min(len(class.Senses), 2)], isPlace)
	default:
		return false
	}
}

func isPlace(sense wordnet.Synset) bool {
	return sense.Lexname() == "noun.location" || sense.Lexname() == "noun.object"
}

// outdone says how much nearer in meaning than their class the members are to a noun that stands before them.
// In "kinases are active in T cells, including LCK", that is "kinases". It is "no" if there is such a noun, and it is not nearer.
func outdone(s *phrase.Sentence, match *pattern.Match, members []phrase.Name, class pattern.Class, name *phrase.Name) string {
	const slightly, clearly = 0.03, 0.12
	first := match.Members[0].Phrase
	if first.Head < class.Head {
		return none
	}
	model := encoder.Default()
	var list strings.Builder
	for i := range members {
		list.WriteString(members[i].Name + " ")
	}
	meaning, best := model.Quick(list.String()), float32(-1)
	for _, p := range s.Phrases {
		isClass := p.Head == class.Head || p.Head == class.Outer.Head
		if p.Head < first.First && !isClass && !s.Tag(p.Head).IsProper() && (s.Tag(p.Head).IsPlural() || p.Head > class.Head) {
			best = max(best, encoder.Dot(meaning, model.Quick(s.Name(p).Name)))
		}
	}
	switch lead := best - encoder.Dot(meaning, model.Quick(name.Name)); {
	case best == -1:
		return none
	case lead > clearly:
		return "clearly"
	case lead > slightly:
		return "slightly"
	}
	return "no"
}
