package pattern

import (
	"slices"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/phrase"
)

const (
	maxRivals = 3
	// maxReach is how many tokens may stand between a class and its cue.
	maxReach = 14
)

// classOf looks through "a kind of", "one of the" and "owl species" to the class.
func (f *finder) classOf(p phrase.Phrase) Class {
	class := Class{Phrase: p, Outer: p}
	for {
		lemma := f.lemma(class.Phrase)
		next := class.Last + 1
		leads := (lexicon.IsCarrier(lemma) || isAmountOfKind(lemma)) && f.Word(next) == "of"
		if isNamingNoun(lemma) && f.Word(next) == "for" {
			leads = true
		}
		if !leads {
			break
		}
		if isManyOf(f.Word(next+1)) && f.Word(next+2) == "of" {
			next += 2
		}
		// In "the breeds of the world" the world is no class.
		inner, found := f.nounFrom(next + 1)
		if !found || f.Determiner(inner) == "the" && !f.Tag(inner.Head).IsPlural() && f.Tag(class.Head).IsPlural() && lemma != "member" {
			break
		}
		// A member of a club is no club.
		if lemma == "member" && !f.Tag(inner.Head).IsPlural() && f.Determiner(inner) != "" && !lexicon.IsCarrier(f.lemma(inner)) &&
			!f.Tag(inner.Head).IsProper() {
			break
		}
		class.Phrase, class.Carrier = inner, lemma
	}
	followsNoun := class.Head > class.Start && f.Tag(class.Head-1).IsNoun()
	if lemma := f.lemma(class.Phrase); lexicon.IsCarrier(lemma) && followsNoun && !f.Name(class.Phrase).Whole {
		class.Carrier, class.Head, class.Last = lemma, class.Head-1, class.Head-1
	}
	return class
}

// nounFrom gives the phrase that starts at a token, however many adjectives open it: "a rare, often fatal disorder".
func (f *finder) nounFrom(start int) (phrase.Phrase, bool) {
	for i := start; i < start+maxReach; i++ {
		if p, found := f.At(i); found {
			p.First = min(p.First, start)
			return p, p.Start >= start
		}
		tag := f.Tag(i)
		opens := tag == lang.DT && i == start || tag.IsAdjective() || tag.IsAdverb() || tag == lang.CD || f.IsQuote(i) ||
			i > start && (tag == lang.VBN || tag == lang.VBG || tag == lang.HYPH ||
				f.Word(i) == "to" && f.Tag(i+1) == lang.JJ && f.Tag(start) == lang.DT) ||
			(tag == lang.Comma || tag == lang.CC) && i > start+1 && f.Tag(i+1) != lang.DT || f.Tag(i+1) == lang.HYPH
		if !opens {
			break
		}
	}
	return phrase.Phrase{}, false
}

// classesBefore gives the phrases that a list after a cue may attach to: in "birds from countries such as", both.
func (f *finder) classesBefore(cue int, members list) []Class {
	end := cue - 1
	for isPause(f.Word(end)) || f.Word(end) == "and" || f.Word(end) == "most" {
		end--
	}
	var classes []Class
	propose := func(p phrase.Phrase) {
		class := f.classOf(p)
		if class.Head < cue && !isExcluding(f.Word(p.First-1)) && !f.Tag(class.Head).IsProper() && len(classes) < maxRivals &&
			!slices.ContainsFunc(classes, func(other Class) bool { return other.Head == class.Head }) {
			classes = append(classes, class)
		}
	}
	for i := f.SkipBracketsBack(end); i >= 0 && i > end-maxReach; i = f.SkipBracketsBack(i - 1) {
		if p, found := f.At(i); found {
			if outer, ok := f.endingAt(p.First - 2); ok && f.classOf(outer).Head == p.Head {
				p = outer
			}
			if len(classes) == 0 || f.mayBeMany(p) {
				propose(p)
			}
			if f.Tag(p.First-1) == lang.CC && (f.Word(p.First-2) == "," || f.endsCuedList(p.First-2)) {
				break
			}
			i = p.First
			continue
		}
		if f.Tag(i).IsFinite() && !f.inRelativeClause(i) && len(classes) > 0 || f.Word(i) == ";" || f.Word(i) == "," {
			break
		}
		// In "rye bread (Swedish: ...)" the colon follows a label, and gives other names.
		if f.Word(i) == "(" && f.Word(cue) == ":" {
			return classes
		}
	}
	if len(members.members) > 0 {
		if p, found := f.At(f.Head(members.members[0].Head)); found && p.Head < cue {
			propose(p)
		}
	}
	return classes
}

func (f *finder) mayBeMany(p phrase.Phrase) bool {
	determiner := f.Determiner(p)
	isOne := determiner == "the" || determiner == "this" || determiner == "that" || determiner == "'s"
	return f.Tag(p.Head).IsPlural() || !isOne || lexicon.IsCarrier(f.lemma(p)) || f.Has(p, isSingling) || isUncounted(f.lemma(p))
}

func (f *finder) inRelativeClause(verb int) bool {
	return isRelative(f.Word(verb-1)) || f.Tag(verb-1).IsAdverb() && isRelative(f.Word(verb-2))
}

// Announced gives the classes that a sentence ending in a colon may be about to list.
func Announced(sentence *phrase.Sentence) []Class {
	f := finder{Sentence: sentence}
	colon := len(f.Tokens) - 1
	if f.Word(colon) != ":" {
		return nil
	}
	return f.classesBefore(colon, list{})
}

// Item gives the phrase that a list item consists of, apart from a gloss after it.
func Item(sentence *phrase.Sentence) (Member, bool) {
	f := finder{Sentence: sentence}
	for start := range min(len(f.Tokens), len("(1)")+1) {
		p, found := f.startingAt(start)
		if last := len(f.Tokens) - 1; last-start < maxSlot && f.mayModify(start) && f.mayModify((start+last)/2) &&
			phrase.MayBeNoun(f.Word(last)) {
			p, found = phrase.Phrase{First: start, Start: start, Head: last, Last: last}, true
		}
		if found {
			next := f.after(p)
			return Member{Phrase: p}, next == len(f.Tokens) || isPause(f.Word(next)) || f.Word(next) == ";" || f.Word(next) == "."
		}
		if tag := f.Tag(start); tag.IsVerb() || tag == lang.IN || tag == lang.PRP {
			break
		}
	}
	return Member{}, false
}

func (f *finder) mayModify(i int) bool {
	return f.mayBeNominal(i) || strings.HasSuffix(f.Word(i), "ed") || strings.HasSuffix(f.Word(i), "ing")
}

// endsCuedList is true of "keas" in "birds such as keas and fish such as cod", which has a class of its own.
func (f *finder) endsCuedList(end int) bool {
	p, found := f.endingAt(end)
	return found && (f.says(p.First-2, "such", "as") || f.Word(p.First-1) == "like" || f.Word(p.First-1) == "including")
}
