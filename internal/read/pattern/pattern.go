// Package pattern finds the places where a sentence seems to say that something is a member of a class.
// It errs towards proposing: rules decide later.
package pattern

import (
	"slices"

	lang "espalier/internal/language"
	"espalier/internal/language/stance"
	"espalier/internal/read/phrase"
	bg "espalier/internal/read/predicate"
)

// Match is one reading of a pattern: a list of members and the classes that it may belong to.
type Match struct {
	Pattern string
	Members []Member
	// Classes holds the rival attachments, nearest first.
	Classes []Class
	// Closed says that the list ends with "and" or "or".
	Closed bool
	Marks  stance.Marks
	// Verb is the token whose tense the statement has, or None. Cue is where the words that announce a list begin.
	Verb, Cue int
}

// Member is a phrase of a list, or a pronoun, whose four indexes are the same.
type Member struct {
	phrase.Phrase
	// Carrier is the noun that led to it: "species" in "some species of owl".
	Carrier string
	// Detached says that other words stand between it and the member before.
	Detached bool
}

// Class is the phrase that names a class.
type Class struct {
	phrase.Phrase
	// Carrier is the noun that led to it: "kind" in "a kind of owl". Outer is that noun's phrase, or else the class's.
	Carrier string
	Outer   phrase.Phrase
}

// Alias is a pair of phrases that name one thing.
type Alias struct{ Of, Other phrase.Phrase }

// finder holds one sentence and what was found in it.
type finder struct {
	*phrase.Sentence
	matches []Match
	aliases []Alias
}

// Find gives the matches and the aliases in a sentence.
func Find(sentence *phrase.Sentence) ([]Match, []Alias) {
	f := finder{Sentence: sentence}
	for i := range f.Tokens {
		f.findCue(i)
		if f.Tokens[i].Lemma == "be" {
			f.findCopula(i)
		}
	}
	for _, p := range f.Phrases {
		f.findApposition(p)
	}
	f.findPaths()
	return f.matches, f.aliases
}

func (f *finder) add(match Match) {
	match.Members = slices.DeleteFunc(slices.Clone(match.Members), func(member Member) bool {
		return slices.ContainsFunc(match.Classes, func(class Class) bool { return class.Head == member.Head })
	})
	// In "the country's chief export" the country is no class.
	match.Classes = slices.DeleteFunc(slices.Clone(match.Classes), func(class Class) bool {
		next := f.Word(class.Last + 1)
		return phrase.IsPossessive(next) || next == "/" || f.IsQuote(class.Last+1) && f.IsQuote(class.Start-1) && f.Tag(class.Last+2).IsNoun()
	})
	if len(match.Members) > 0 && len(match.Classes) > 0 {
		f.matches = append(f.matches, match)
	}
}

// addList records a pattern that has no verb of its own, and so holds whatever the clause's stance.
func (f *finder) addList(pattern string, members list, classes ...Class) {
	f.add(Match{Pattern: pattern, Members: members.members, Closed: members.closed, Classes: classes, Verb: lang.None})
}

// addCued records a list that follows its class, with every phrase before the cue that it may attach to.
func (f *finder) addCued(pattern string, cue int, members list) {
	classes := f.classesBefore(cue, members)
	if pattern != bg.Called {
		// Examples are of many: in "parts of the country, such as" the country is one.
		classes = slices.DeleteFunc(classes, func(class Class) bool { return !f.mayBeMany(class.Outer) })
	}
	if len(classes) > 1 {
		// In "X is a disease of cells called Y" and "X is a store that holds data such as Y" the first class has its member already.
		isTaken := func(class Class) bool {
			return f.Child(class.Outer.Head, lang.DepCop) != lang.None && (pattern == bg.Called || !f.Tag(class.Head).IsPlural())
		}
		classes = append(classes[:1], slices.DeleteFunc(classes[1:], isTaken)...)
	}
	f.add(Match{Pattern: pattern, Members: members.members, Closed: members.closed, Classes: classes, Verb: lang.None, Cue: cue})
}

func one(p phrase.Phrase) list { return list{members: []Member{{Phrase: p}}} }

// startingAt gives the phrase that starts at a token, past any opening quote.
func (f *finder) startingAt(i int) (phrase.Phrase, bool) {
	if _, inside := f.At(i); !inside && f.IsQuote(i) {
		i++
	}
	p, found := f.At(i)
	if found && i > p.Start {
		return phrase.Phrase{}, false
	}
	return p, found
}

// endingAt gives the phrase that ends at a token, before any brackets or quote.
func (f *finder) endingAt(i int) (phrase.Phrase, bool) {
	i = f.SkipBracketsBack(i)
	p, found := f.At(i)
	return p, found && p.Last == i
}

// after gives the first token after a phrase and its brackets.
func (f *finder) after(p phrase.Phrase) int { return f.SkipBrackets(p.Last + 1) }

func (f *finder) lemma(p phrase.Phrase) string { return f.Tokens[p.Head].Lemma }

// mainVerb gives the first finite verb outside a relative clause, between two places and before any comma, or None.
func (f *finder) mainVerb(from, to int) int {
	for i := from; i < min(to, len(f.Tokens)) && f.Word(i) != ","; i++ {
		if f.Tag(i).IsFinite() && !f.inRelativeClause(i) {
			return i
		}
	}
	return lang.None
}

func (f *finder) isIndefinite(p phrase.Phrase) bool {
	determiner := f.Determiner(p)
	return determiner == "a" || determiner == "an"
}

// says reports whether the given words stand from a token on.
func (f *finder) says(i int, words ...string) bool {
	return i >= 0 && i+len(words) <= len(f.Words) && slices.Equal(f.Words[i:i+len(words)], words)
}
