package read

import (
	"math"
	"slices"
	"strings"

	"espalier/internal/document"
	lang "espalier/internal/language"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/observation"
	"espalier/internal/read/pattern"
	"espalier/internal/read/phrase"
	"espalier/internal/read/sign"
)

// uses counts how one document uses each of its names.
type uses struct {
	byKey map[string]int
	list  []observation.Use
	// sentences holds, for each use, the place among the observed sentences of the one that shows it best.
	sentences []int
	names     []phrase.Name
	source    *document.Document
	titleKey  string
	// doubted holds what the sentence only supposes or reports to be something. That is no evidence for a term.
	doubted []pattern.Member
}

func (u *uses) reset(source *document.Document) {
	*u = uses{byKey: map[string]int{}, list: u.list[:0], sentences: u.sentences[:0], names: u.names}
	u.source, u.titleKey = source, lexicon.SingularKey(source.Title)
}

// add counts the names of a sentence, which will be the observed one at a place. It reports whether the sentence must be kept.
func (u *uses) add(s *phrase.Sentence, block lang.Block, place int) (kept bool) {
	u.names = u.names[:0]
	terms := 0
	for _, p := range s.Phrases {
		u.names = append(u.names, s.Name(p))
		if u.names[len(u.names)-1].Term != 0 {
			terms++
		}
	}
	for n, p := range s.Phrases {
		if slices.ContainsFunc(u.doubted, func(member pattern.Member) bool { return member.Head == p.Head }) {
			continue
		}
		name := &u.names[n]
		shown := signsOfPhrase(s, p)
		listed, beside := u.company(s, n)
		shown.Put(sign.Listed, listed)
		shown.Put(sign.BesideTerm, beside != 0)
		shown.Put(sign.AmongTerms, terms-int(min(name.Term, 1)) >= 2)
		shown.Put(sign.InHeading, block == lang.Heading)
		count := func(p phrase.Phrase, name *phrase.Name, starts []phrase.Start, shown sign.Set) {
			shown.Put(sign.Doubtful, s.IsDoubtful(p, name, starts))
			kept = u.count(s, name, shown, beside, place) || kept
		}
		starts := s.Starts(p)
		count(p, name, starts, shown)
		if name.Reference != phrase.Spelled {
			continue
		}
		// The phrase may be a longer name: with the words that were cut off, or with "of" and a noun.
		const likely = 0.1
		shown.Put(sign.Stretched, true)
		for _, start := range starts {
			if start.Token < name.From && start.Probability >= likely {
				count(p, new(s.NameFrom(p, start.Token)), starts, shown)
			}
		}
		if next, found := s.At(p.Last + 2); found && s.Word(p.Last+1) == "of" && next.First == next.Start && s.Tag(next.Start) != lang.CD {
			shown.Put(sign.Doubtful, !s.MayGoOn(p, next))
			p.Last = next.Last
			count(p, new(s.Name(p)), starts, shown)
		}
	}
	return kept
}

func signsOfPhrase(s *phrase.Sentence, p phrase.Phrase) (shown sign.Set) {
	head, determiner := &s.Tokens[p.Head], s.Determiner(p)
	isSubject := head.Dep == lang.DepNsubj || head.Dep == lang.DepNsubjPass
	isIndefinite := determiner == "a" || determiner == "an"
	isQuoted := s.IsQuote(p.Start-1) && s.IsQuote(p.Last+1)
	isCalled := head.Dep == lang.DepXcomp && s.Tag(s.Head(p.Head)) == lang.VBN || s.Word(p.First-1) == "as" && s.Tag(p.First-2) == lang.VBN
	shown.Put(sign.Mentioned, true)
	shown.Put(sign.Plural, head.Tag.IsPlural())
	shown.Put(sign.Bare, determiner == "")
	shown.Put(sign.Indefinite, isIndefinite)
	shown.Put(sign.Pointed, determiner != "" && determiner != "the" && !isIndefinite)
	shown.Put(sign.Counted, s.Child(p.Head, lang.DepNummod) != lang.None)
	shown.Put(sign.Subject, isSubject)
	shown.Put(sign.Explained, isSubject && s.Tag(s.Head(p.Head)).IsNoun())
	shown.Put(sign.Introduced, isQuoted || isCalled)
	shown.Put(sign.BeforeOf, s.Word(p.Last+1) == "of")
	shown.Put(sign.Person, head.Entity == lang.Person)
	shown.Put(sign.Organization, head.Entity == lang.Organization)
	shown.Put(sign.Place, head.Entity == lang.Location)
	return shown
}

// company reports whether the sentence's nth phrase is in a list, and gives the nearest term of the ontology in it.
func (u *uses) company(s *phrase.Sentence, n int) (listed bool, term int32) {
	listOf := func(p phrase.Phrase) int {
		if s.Tokens[p.Head].Dep == lang.DepConj {
			return s.Head(p.Head)
		}
		return p.Head
	}
	own := listOf(s.Phrases[n])
	for other, p := range s.Phrases {
		if other != n && listOf(p) == own {
			listed = true
			if other < n && u.names[other].Term != 0 || term == 0 {
				term = u.names[other].Term
			}
		}
	}
	return listed, term
}

// count adds one mention, and reports whether it shows the name better than any before.
func (u *uses) count(s *phrase.Sentence, name *phrase.Name, shown sign.Set, beside int32, place int) bool {
	if name.Reference > phrase.Abbreviated || !isName(name) || strings.Count(name.Name, " ") >= mostWordsInUse {
		return false
	}
	key := lexicon.Key(name.Name)
	shown.Put(sign.Shortened, name.Trimmed)
	shown.Put(sign.Capitalised, name.Proper && !name.CaseUnsure)
	shown.Put(sign.Abbreviated, name.Reference == phrase.Abbreviated)
	mark := u.source.MarkAt(int(s.Tokens[0].Start+name.Start), int(s.Tokens[0].Start+name.End))
	shown.Put(sign.Introduced, mark == document.Term || mark == document.Code)
	shown.Put(sign.InTitle, key == u.titleKey)
	at, found := u.byKey[key]
	if !found {
		at, u.byKey[key] = len(u.list), len(u.list)
		u.list, u.sentences = append(u.list, observation.Use{}), append(u.sentences, place)
	}
	use := &u.list[at]
	for one := range sign.Count {
		if shown.Has(one) && use.Signs[one] < math.MaxUint8 {
			use.Signs[one]++
		}
	}
	if use.Beside == 0 {
		use.Beside = beside
	}
	shows := howWellShown(s, name, shown)
	if found && shows <= use.Shows {
		return false
	}
	use.Mention, use.Shows, u.sentences[at] = name.Mention, shows, place
	return true
}

const mostWordsInUse = 7

// howWellShown orders a name's mentions for a reader: the earlier a merit stands in the list, the more it counts.
func howWellShown(s *phrase.Sentence, name *phrase.Name, shown sign.Set) (rank uint8) {
	const shortest, longest = 8, 45
	for _, merit := range [...]bool{
		!shown.Has(sign.InHeading),
		!shown.Has(sign.Abbreviated),
		!shown.Has(sign.Pointed) && !shown.Has(sign.Doubtful) && (shown.Has(sign.Explained) || shown.Has(sign.Introduced)),
		len(s.Tokens) >= shortest && len(s.Tokens) <= longest,
		!name.CaseUnsure,
		!name.Trimmed && !shown.Has(sign.Doubtful),
		shown.Has(sign.Subject),
		shown.Has(sign.BesideTerm),
	} {
		if rank <<= 1; merit {
			rank++
		}
	}
	return rank
}

// handOut gives each use to its sentence, and drops the sentences that were kept in vain.
func (u *uses) handOut(sentences []observation.Sentence) []observation.Sentence {
	for i, place := range u.sentences {
		sentences[place].Uses = append(sentences[place].Uses, u.list[i])
	}
	return slices.DeleteFunc(sentences, func(s observation.Sentence) bool { return s.Empty() && !s.TooLong })
}
