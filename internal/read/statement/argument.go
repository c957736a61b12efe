package statement

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	lang "espalier/internal/language"
	"espalier/internal/language/openie"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/observation"
	"espalier/internal/read/phrase"
)

// argument names one end of a triple. It fails where no name can stand for what the sentence means.
func (f *Finder) argument(t *openie.Triple, a openie.Argument) (observation.Mention, observation.ArgumentCues, bool) {
	s := f.sentence
	name, found := s.NameAt(a.Head)
	if i := a.Head; !found && len(s.Tokens[i].Form) > 2 && lexicon.IsAbbreviation(s.Tokens[i].Form) {
		// An abbreviation that spells a word, such as ALL, is not tagged as a noun.
		name = s.Name(phrase.Phrase{First: i, Start: i, Head: i, Last: i})
		return name.Mention, 0, name.Term != 0 && !name.Whole
	}
	if entity := s.Tokens[a.Head].Entity; !found || a.Collective || entity == lang.Date || entity == lang.Number || isMisnamed(&name, entity) {
		return observation.Mention{}, 0, false
	}
	cues := when(name.Proper, observation.Named) | when(name.Latin, observation.Scientific) | when(s.IsTopic(name), observation.Topical)
	p, spelled := s.At(a.Head)
	if !spelled || name.Reference == phrase.TopicNamed || name.Reference == phrase.SubjectNamed {
		return name.Mention, cues | observation.Referred, true
	}
	before := s.Words[p.First:max(name.From, p.First)]
	if f.introducesName(a.Head, p) || s.Word(p.First-1) == "such" || f.isRuledOut(p) || slices.ContainsFunc(before, isPointing) ||
		slices.ContainsFunc(before, isScant) {
		return observation.Mention{}, 0, false
	}
	determiner := s.Determiner(p)
	counted := slices.ContainsFunc(s.Tokens[p.First:max(name.From, p.First)], func(token lang.Token) bool { return token.Tag == lang.CD })
	cues |= when(determiner == "the", observation.Definite) |
		when(determiner == "a" || determiner == "an", observation.Indefinite) |
		when(s.Tag(p.Head).IsPlural(), observation.Plural) |
		when(counted || slices.ContainsFunc(before, isPartial), observation.Quantified) |
		when(name.Possessed, observation.Owned) |
		when(name.Trimmed, observation.CutModifier) |
		when(a.Head < name.From || f.isRagged(p), observation.Ragged)
	if a.Carrier != lang.None {
		carrier, _ := s.At(a.Carrier)
		if s.Has(carrier, isScant) || s.Has(carrier, isPointing) {
			return observation.Mention{}, 0, false
		}
		// "A species of owl" is not owls, though "all species of owl" is.
		some := lexicon.IsCarrier(s.Tokens[a.Carrier].Lemma) && s.Determiner(carrier) != "all" || s.Tag(p.Head).IsPlural()
		cues |= observation.Carried | when(some, observation.Quantified)
	}
	return name.Mention, cues | f.listCues(a) | f.cutCues(t, a.Head, p), true
}

// isMisnamed is true of a fragment, and of a company, person or place that has been taken for another thing of that name.
func isMisnamed(name *phrase.Name, entity lang.Entity) bool {
	if first, _ := utf8.DecodeRuneInString(name.Name); !unicode.IsLetter(first) && !unicode.IsDigit(first) {
		return true
	}
	isNamed := entity == lang.Organization || entity == lang.Person || entity == lang.Location
	if !isNamed || !name.Proper || !name.Whole || name.CaseUnsure || name.Sense.IsInstance() || strings.Contains(name.Name, " ") {
		return false
	}
	// Apple is no fruit, and the Empire no apple.
	isVariety := lexicon.IsLiving(name.Sense) || name.Sense.Lexname() == "noun.food"
	return !slices.Contains(name.Sense.Words(), name.Name) || isVariety && len(wordnet.Senses(strings.ToLower(name.Name))) > 1
}

func when[Cues ~uint32](condition bool, cues Cues) Cues {
	if condition {
		return cues
	}
	return 0
}

// introducesName is true of "the bacterium" in "the bacterium Vibrio cholerae", where the name alone is meant.
func (f *Finder) introducesName(head int, p phrase.Phrase) bool {
	s := f.sentence
	apposition := s.Child(head, lang.DepAppos)
	next, found := s.At(p.Last + 1)
	return found && next.First == p.Last+1 && apposition >= next.First && apposition <= next.Last
}

// isRuledOut is true of "wheat" in "made from rice rather than wheat".
func (f *Finder) isRuledOut(p phrase.Phrase) bool {
	first, second := f.sentence.Word(p.First-2), f.sentence.Word(p.First-1)
	return first == "rather" && second == "than" || first == "instead" && second == "of"
}

// isRagged reports whether a phrase seems to go on, or to be the end of a longer one.
func (f *Finder) isRagged(p phrase.Phrase) bool {
	s := f.sentence
	after, before := s.Tag(p.Last+1), s.Tag(p.First-1)
	return after.IsNoun() || after == lang.POS || after == lang.HYPH || after == lang.CD || s.Word(p.Last+1) == "/" ||
		before == lang.HYPH || s.Word(p.First-1) == "/" || before == lang.CC && s.Tag(p.First-2).IsAdjective()
}

// listCues says how an argument came from the phrase that the clause holds.
func (f *Finder) listCues(a openie.Argument) observation.ArgumentCues {
	s := f.sentence
	var cues observation.ArgumentCues
	first := a.Head
	if a.Head != a.Stated && s.Tokens[a.Head].Dep == lang.DepConj {
		first, cues = s.Head(a.Head), observation.Listed
	}
	for _, member := range s.Children(first) {
		cues |= when(s.Tokens[member].Dep == lang.DepConj && s.Word(s.Child(member, lang.DepCc)) == "or", observation.Alternative)
	}
	switch {
	case first == a.Stated && a.Head != first:
		// What stands before or after a list may hold of all its members.
		if p, found := s.At(first); found && a.Head > first {
			cues |= when(s.Has(p, isPartial), observation.Quantified) | when(s.Determiner(p) == "'s", observation.Owned)
		}
	case first < a.Stated:
		cues |= observation.Referred
	case first != a.Stated && s.Head(first) != a.Carrier || openie.IsExample(&s.Tree, first):
		cues |= observation.Exemplary
	}
	return cues
}

// cutCues says which of a noun's dependents the name leaves out.
func (f *Finder) cutCues(t *openie.Triple, head int, p phrase.Phrase) observation.ArgumentCues {
	s := f.sentence
	var cues observation.ArgumentCues
	for _, child := range s.Children(head) {
		if child >= p.First && child <= p.Last {
			continue
		}
		switch s.Tokens[child].Dep {
		case lang.DepNmod:
			switch {
			case openie.IsExample(&s.Tree, child):
				cues |= observation.Exemplified
			case openie.IsSetOff(&s.Tree, child):
			case s.Word(s.Child(child, lang.DepCase)) == "of":
				cues |= observation.CutOf
			default:
				cues |= observation.CutPhrase
			}
		case lang.DepAcl, lang.DepAclRelcl:
			first, last := s.Span(child)
			holdsTriple := t.Top >= first && t.Top <= last
			cues |= when(!openie.IsSetOff(&s.Tree, child), observation.CutClause) &^
				when(holdsTriple && t.Subject.Head == head, observation.CutClause)
		case lang.DepAmod, lang.DepCompound, lang.DepFlat:
			// In "the antibiotic velmoxacin" the class is a phrase of its own, and nothing is cut.
			class, found := s.At(child)
			cues |= when(!found || class.Last != p.First-1 || class.Head != child, observation.CutModifier)
		case lang.DepNummod:
			cues |= observation.Quantified
		case lang.DepNmodPoss:
			cues |= observation.Owned
		default:
		}
	}
	return cues
}

// NamesKind reports whether a phrase speaks of what it names, and not of "these" or "little" of it.
func NamesKind(s *phrase.Sentence, p phrase.Phrase) bool {
	return !s.Has(p, isPointing) && !s.Has(p, isScant)
}
