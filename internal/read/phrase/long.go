package phrase

import (
	"slices"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
)

// joinLongNames makes one phrase of "bird of prey", "Trinidad and Tobago" and "dementia with Lewy bodies (DLB)".
func (s *Sentence) joinLongNames() {
	kept := s.Phrases[:0]
	for _, right := range s.Phrases {
		if n := len(kept) - 1; n >= 0 && right.First == kept[n].Last+2 {
			switch left := &kept[n]; {
			case s.formOneName(*left, right) || s.areDefinedAsOne(*left, right):
				left.Last = right.Last
				continue
			case s.isParticipleOf(*left, right):
				left.Head, left.Last = right.Head, right.Last
				continue
			case s.areLinked(*left, right) && s.goesOn(*left, right):
				// "Head and neck cancer" has its head at the end.
				if s.Tag(left.Last+1) == lang.CC && left.Head == left.Last {
					left.Head = right.Head
				}
				left.Last = right.Last
				continue
			}
		}
		if n := len(kept) - 2; n >= 0 && s.closesKnownName(kept[n], kept[n+1], right) {
			kept[n].Head, kept[n].Last, kept = right.Head, right.Last, kept[:n+1]
			continue
		}
		if n := s.beforeBrackets(kept, right); n != lang.None && s.goesOnAfterBrackets(kept[n], right) {
			kept[n].Head, kept[n].Last, kept = right.Head, right.Last, kept[:n+1]
			continue
		}
		kept = append(kept, right)
	}
	s.Phrases = kept
}

// isParticipleOf is true of the halves of "G-protein coupled receptor", which the tagger takes for a clause,
// if the document abbreviates the whole or says it again.
func (s *Sentence) isParticipleOf(left, right Phrase) bool {
	at := left.Last + 1
	if s.Tag(at) != lang.VBN && s.Tag(at) != lang.VBD || right.Start != right.First || s.Tag(left.Last).IsPlural() ||
		lang.IsFunctionWord(s.Word(at)) {
		return false
	}
	if next := right.Last + 1; s.Word(next) == "(" && next+1 < len(s.Tokens) && IsShortForm(s.Tokens[next+1].Form) {
		from := spelledFrom(strings.TrimSuffix(s.Tokens[next+1].Form, "s"), s.Tokens[left.Start:next])
		return from != lang.None && left.Start+from <= left.Last
	}
	root := slices.IndexFunc(s.Tokens, func(token lang.Token) bool { return token.Head == lang.Root })
	recurs := func(i int) bool { return s.document.countPair(s.Word(i), s.Word(i+1)) > 1 }
	return at != root && s.Tag(right.Start).IsNoun() && recurs(at-1) && recurs(at)
}

// areLinked reports whether only "of", "for" or "and" parts two phrases. In a list with commas, "and" is the list's.
func (s *Sentence) areLinked(left, right Phrase) bool {
	if right.Start != left.Last+2 || right.Last-left.Start > maxWords {
		return false
	}
	switch s.Word(left.Last + 1) {
	case "of":
		return !lexicon.IsCarrier(s.Tokens[left.Head].Lemma) && !IsEmptyNoun(s.Tokens[left.Head].Lemma)
	case "for":
		return s.Tag(left.Last).IsProper() && lang.IsCapitalised(s.Tokens[right.Start].Form)
	case "and", "&":
		return s.Word(left.First-1) != "," && s.Tag(left.Head) != lang.NNS && (right.Head > right.Start || s.Tag(right.Head).IsProper())
	}
	return false
}

// closesKnownName is true of the three phrases of "hand, foot and mouth disease", if all of it or all but the first is known.
func (s *Sentence) closesKnownName(first, second, third Phrase) bool {
	if s.Word(first.Last+1) != "," || second.First != first.Last+2 || first.Start != first.Last || second.Start != second.Last {
		return false
	}
	joint := third.Start - 1
	if s.Word(joint) != "and" || joint > second.Last+2 || third.Head == third.Start || s.Tag(first.Head) != lang.NN {
		return false
	}
	rest := s.Word(second.Head) + " and " + s.spell(third.Start, third, true)
	alike := s.traits(first.Head).topic == s.traits(second.Head).topic
	return s.document.knows(s.Word(first.Head)+" "+rest) || alike && s.document.knows(strings.Replace(rest, " and ", "-and-", 1))
}

func (s *Sentence) formOneName(left, right Phrase) bool {
	link := s.Word(left.Last + 1)
	if link == "&" {
		return s.Tag(left.Last).IsProper() && s.Tag(right.Start).IsProper() && !isSymbol(s.Tokens[right.Start].Form)
	}
	if link != "of" && link != "and" || right.Last-left.Start > maxWords {
		return false
	}
	if link == "of" && s.Tag(left.Head).IsProper() && s.Tag(right.Head).IsProper() {
		if between := s.Tokens[left.Last+1]; between.Entity != lang.NoEntity && between.Entity != lang.Date {
			return true
		}
	}
	rest := " " + strings.Join(s.Words[left.Last+1:right.Last+1], " ")
	for start := left.Start; start <= left.Head; start++ {
		before := strings.Join(s.Words[start:left.Last], " ")
		for _, head := range [...]string{s.Word(left.Last), s.Tokens[left.Last].Lemma} {
			name := strings.TrimSpace(before+" "+strings.ToLower(head)) + rest
			if _, found := s.document.lexicon.Term(name); found {
				return true
			}
			// WordNet also has "bread and butter" and "form of government", which mostly are not names.
			senses := lexicon.WordNetSenses(name)
			isTerm := len(senses) > 0 && link == "of" && !senses[0].IsInstance() && !lexicon.IsCarrier(s.Tokens[left.Head].Lemma)
			if isTerm || len(senses) > 0 && s.Tag(left.Head).IsProper() {
				return true
			}
		}
	}
	return false
}

// beforeBrackets finds the phrase that only one word in brackets parts from another, or gives None.
func (s *Sentence) beforeBrackets(phrases []Phrase, right Phrase) int {
	if s.Word(right.First-1) != ")" {
		return lang.None
	}
	open := right.First - 2
	for open > 0 && s.Word(open) != "(" && s.Touches(open) {
		open--
	}
	if s.Word(open) != "(" {
		return lang.None
	}
	return slices.IndexFunc(phrases, func(p Phrase) bool { return p.Last == open-1 })
}

// goesOnAfterBrackets is true of the two halves of "acid lipase (AL) deficiency".
func (s *Sentence) goesOnAfterBrackets(left, right Phrase) bool {
	opensWithNoun := right.Start == right.First && s.Tokens[right.Start].Form == s.Word(right.Start) && s.Tag(right.Start).IsNoun()
	if !opensWithNoun || s.Tag(left.Head).IsPlural() {
		return false
	}
	// No verb has two subjects or objects, so the parser took one phrase for two.
	areTwins := s.Head(left.Head) == s.Head(right.Head) && s.Tokens[left.Head].Dep == s.Tokens[right.Head].Dep
	return s.Head(left.Head) >= right.Start && s.Head(left.Head) <= right.Last || s.Word(right.Last+1) == "is" || areTwins ||
		s.document.countPair(s.Word(right.First-2), s.Word(right.Start)) > 0
}

// abbreviated gives the long form of the abbreviation in brackets after a phrase, if it starts before the name does:
// "chronic atrial and intestinal dysrhythmia (CAID)".
func (s *Sentence) abbreviated(p Phrase, name *Name) (string, bool) {
	if s.Word(p.Last+1) != "(" || s.Word(p.Last+3) != ")" || name.From == p.First {
		return "", false
	}
	long, found := s.document.longForm(strings.TrimSuffix(s.Tokens[p.Last+2].Form, "s"), s.Tokens[p.Last].Start)
	return long, found && strings.HasSuffix(lexicon.Key(long), " "+lexicon.Key(name.Name))
}

// areDefinedAsOne reports whether the document takes two phrases for one name, by abbreviating them or as its title.
func (s *Sentence) areDefinedAsOne(left, right Phrase) bool {
	if !linksName(s.Word(left.Last+1)) || lexicon.IsCarrier(s.Tokens[left.Head].Lemma) {
		return false
	}
	next := right.Last + 1
	if s.Word(next) == "(" && s.Word(next+2) == ")" && IsShortForm(s.Tokens[next+1].Form) {
		words := s.Tokens[left.Start:next]
		short := s.Tokens[next+1].Form
		from := spelledFrom(short, words)
		return from != lang.None && left.Start+from <= left.Head && !strings.HasSuffix(short, "s")
	}
	isDefined := left.Start <= 1 && s.Word(s.SkipBrackets(next)) == "is"
	return isDefined && lexicon.Key(s.document.text(s.Tokens[left.Start:next])) == s.document.titleKey
}

// isParticle is true of the foreign preposition inside "eau de vie" and "chili con carne".
func (s *Sentence) isParticle(i int) bool {
	if i < 1 || i+1 >= len(s.Tokens) || !isForeignLink(s.Tokens[i].Form) {
		return false
	}
	before, after := s.Tag(i-1), s.Tag(i+1)
	return (before.IsNoun() || before == lang.FW) && hasLetter(s.Word(i+1)) && after != lang.DT && after != lang.IN && after != lang.CC
}

// sharedNoun finds "infections" for "skin" in "skin and ear infections": the last of a list's phrases has a noun
// before its head that is the same sort of thing as this one, while its head is not.
func (s *Sentence) sharedNoun(p Phrase) (head int, found bool) {
	const mostConjuncts = 4
	sort := func(i int) int {
		if senses := wordnet.Senses(s.Tokens[i].Lemma); len(senses) > 0 {
			return senses[0].Lexfile()
		}
		return 0
	}
	isLone := func(p Phrase) bool { return p.Start == p.Last && s.Tag(p.Head) == lang.NN }
	last := p
	for range mostConjuncts {
		next := last.Last + 1
		if s.Word(next) == "," {
			next++
		}
		closes := s.Word(next) == "and" || s.Word(next) == "or"
		if closes {
			next++
		}
		other, found := s.At(next)
		if !isLone(last) || !found || other.Start != next || next == last.Last+1 {
			break
		}
		if last = other; !closes {
			continue
		}
		if last.Head != last.Start+1 || last.Last != last.Head || s.Tag(last.Start) != lang.NN || s.Tag(last.Head).IsProper() ||
			s.Word(s.SkipBrackets(last.Last+1)) == "is" {
			break
		}
		noun := " " + s.Tokens[last.Head].Lemma
		isKnown := s.document.knows(s.Word(last.Start)+noun) || s.document.knows(s.spell(last.Start, last, false))
		if isKnown && !s.document.knows(s.Word(p.Head)+noun) {
			break
		}
		own := sort(p.Head)
		isAlike := func(sense wordnet.Synset) bool { return sense.Lexfile() == own }
		isAnother := !slices.ContainsFunc(wordnet.Senses(s.Tokens[last.Head].Lemma), isAlike)
		return last.Head, own != 0 && own == sort(last.Start) && isAnother
	}
	return 0, false
}
