package entity

import (
	"slices"
	"strings"
	"unicode"

	lang "espalier/internal/language"
	"espalier/internal/ontology/lexicon"
)

// cast is the named things that a document has had so far.
type cast struct {
	// byName holds the entities that have gone by a spelling. byWord holds them under their first and last word and their initials.
	byName, byWord map[string][]*Entity
	// recent holds the latest few, the latest last.
	recent []*Entity
	// topic is the document's first subject. subject is the latest, and nil if that had no name.
	topic, subject *Entity
	// clock counts mentions.
	clock, sentences int
}

// reach is how many entities back a reference may go.
const reach = 24

// Reset starts on the next document.
func (c *cast) Reset() { *c = cast{byName: map[string][]*Entity{}, byWord: map[string][]*Entity{}} }

// Full gives the one entity that a name stood for throughout the document, or nil.
func (c *cast) Full(name string) *Entity {
	if found := c.byName[name]; len(found) == 1 {
		return found[0]
	}
	return nil
}

// Named gives the entity of the document's next name, which is new unless the name is a form of an earlier one.
func (f *Finder) Named(name string, kind lang.Entity) *Entity {
	bare, sex, titled := withoutTitle(name)
	if titled {
		kind = lang.Person
	}
	next := &Entity{Name: bare, Type: kind, Proper: true, words: wordsOf(bare), gender: sex}
	if id, found := f.lexicon.Term(lexicon.Key(bare)); found {
		next.Term = int32(id) + 1
	}
	found := f.earlier(next)
	if found == nil {
		found = next
	}
	if found == next || found.Term == 0 && len(next.words) > len(found.words) {
		found.Name, found.words, found.Term = bare, next.words, next.Term
		for _, key := range keysOf(found) {
			f.byWord[key] = remember(f.byWord[key], found)
		}
	}
	if found.gender == unknown {
		found.gender = sex
	}
	if titled || found.Type == lang.NoEntity {
		found.Type = kind
	}
	f.byName[name], f.byName[bare] = remember(f.byName[name], found), remember(f.byName[bare], found)
	return found
}

func (c *cast) see(e *Entity) {
	c.clock++
	e.seen, e.seenIn, c.recent = c.clock, c.sentences, remember(c.recent, e)
}

// remember puts an entity last in a list of the latest few.
func remember(list []*Entity, e *Entity) []*Entity {
	if at := slices.Index(list, e); at >= 0 {
		list = slices.Delete(list, at, at+1)
	} else if len(list) == reach {
		list = slices.Delete(list, 0, 1)
	}
	return append(list, e)
}

// earlier finds the entity that a name is a form of. Of several, one that has gone by that form comes first,
// then the document's topic, then the latest.
func (c *cast) earlier(next *Entity) *Entity {
	if same := c.Full(next.Name); same != nil && len(next.words) == 1 && mayBeSame(same, next) {
		return same
	}
	var best *Entity
	for _, key := range keysOf(next) {
		for _, other := range c.byWord[key] {
			switch {
			case slices.Equal(other.words, next.words) && agrees(other.gender, next.gender):
				return other
			case !mayBeSame(other, next):
			case best == nil || other == c.topic || best != c.topic && other.seen >= best.seen:
				best = other
			}
		}
	}
	return best
}

func keysOf(e *Entity) []string {
	if len(e.words) == 1 {
		return e.words
	}
	return []string{e.words[0], e.words[len(e.words)-1], initials(e.words, false), initials(e.words, true)}
}

func mayBeSame(earlier, next *Entity) bool {
	long, short := earlier, next
	if len(short.words) > len(long.words) {
		long, short = short, long
	}
	if long.Term != short.Term && short.Term != 0 || !agrees(long.gender, short.gender) {
		return false
	}
	if word := short.words[0]; len(short.words) == 1 && len(word) > 1 && strings.ToUpper(short.Name) == short.Name {
		if word == initials(long.words, false) || word == initials(long.words, true) {
			return len(long.words) > 1
		}
	}
	switch long.Type {
	case lang.Person:
		// A place that bears someone's surname is not that person.
		mayBePerson := short.Type == lang.Person || short == next && short.Type != lang.Location
		return mayBePerson && isFormOfPerson(long.words, short.words, short == next)
	case lang.Organization:
		// "Brightwell" is Brightwell Optics, but "Lund" is not Lund University.
		isStart := len(short.words) < len(long.words) && slices.Equal(long.words[:len(short.words)], short.words)
		mayBeBody := short.Type != lang.Location && short.Type != lang.Miscellaneous && (short.Type != lang.Person || len(short.words) == 1)
		return short == next && isStart && mayBeBody && !isPlaceName(short.Name)
	default:
		return false
	}
}

// isFormOfPerson is true of a surname, of a name without its middle ones, and of a first name that follows the whole.
func isFormOfPerson(long, short []string, follows bool) bool {
	if isGeneration(short[len(short)-1]) != isGeneration(long[len(long)-1]) && len(short) > 1 {
		return false
	}
	if len(short) == 1 {
		return len(long) > 1 && (short[0] == long[len(long)-1] || follows && short[0] == long[0])
	}
	rest := long
	for _, word := range short {
		at := slices.IndexFunc(rest, func(other string) bool { return word == other || len(word) == 1 && other[0] == word[0] })
		if at < 0 {
			return false
		}
		rest = rest[at+1:]
	}
	return len(rest) == 0 || follows
}

var isGeneration = lang.WordSet(`jr sr ii iii iv`)

func isPlaceName(name string) bool {
	senses := lexicon.WordNetSenses(name)
	return len(senses) > 0 && senses[0].IsInstance() && senses[0].Lexname() == "noun.location"
}

func withoutTitle(name string) (bare string, sex gender, titled bool) {
	first, rest, _ := strings.Cut(name, " ")
	if sex, titled = honorifics[strings.ToLower(strings.TrimSuffix(first, "."))]; titled && lang.IsCapitalised(rest) {
		return rest, sex, true
	}
	return name, unknown, false
}

// Core gives a name without its legal suffix: "Brightwell Optics" of "Brightwell Optics, Inc.".
func Core(name string) string {
	for {
		at := strings.LastIndexByte(name, ' ')
		if at <= 0 || !isLegalSuffix(strings.ToLower(strings.TrimSuffix(name[at+1:], "."))) {
			return name
		}
		name = strings.TrimRight(name[:at], ",& ")
	}
}

// wordsOf gives the words by which names are compared. There is at least one.
func wordsOf(name string) []string {
	plain := strings.TrimPrefix(strings.ToLower(Core(name)), "the ")
	if !strings.Contains(plain, " ") {
		plain = strings.ReplaceAll(plain, ".", "")
	}
	words := strings.FieldsFunc(plain, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '+' && r != '#' })
	if len(words) == 0 {
		return []string{name}
	}
	return words
}

var isMinor = lang.WordSet(`of the and for in on de s`)

func initials(words []string, withMinor bool) string {
	var letters []byte
	for _, word := range words {
		if withMinor || !isMinor(word) {
			letters = append(letters, word[0])
		}
	}
	return string(letters)
}
