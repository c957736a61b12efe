package phrase

import (
	"slices"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
)

// maxWords is the longest run of tokens that is taken for one phrase.
const maxWords = 16

// cutRun makes a phrase of the nominal words from start on, if they hold a noun, and gives the token to go on from.
func (s *Sentence) cutRun(start int) int {
	if !s.isNominal(start) || s.Tag(start) == lang.POS || s.isHyphen(start) || !isWord(s.Word(start)) && !s.isCode(start) {
		return start + 1
	}
	end := start
	for end-start < maxWords && s.isNominal(end+1) && !s.breaksAfter(start, end) {
		end++
	}
	head := end
	for head >= start && !s.isHead(head) && (head < end || !s.Tag(end+1).IsNoun() || !s.introduces(start, end)) {
		head--
	}
	if head < start {
		return end + 1
	}
	last := head
	for last < end && (s.isHyphen(last+1) || s.isHyphen(last) || s.isIndex(last+1) && s.Tag(last+1) != lang.CD) {
		last++
	}
	if next := last + 1; next <= end && s.Tag(next) == lang.CD && s.Word(next)[0] <= '9' && !s.isHyphen(next+1) {
		if s.goesOn(Phrase{s.opening(start), start, head, last}, Phrase{next, next, next, next}) {
			last = next
		}
	}
	// In "vitamin A" and "type II" the word before the index is the head.
	for head > start && s.isIndex(head) && s.Tag(head-1).IsNoun() {
		head--
	}
	s.Phrases = append(s.Phrases, Phrase{First: s.opening(start), Start: start, Head: head, Last: last})
	return last + 1
}

func (s *Sentence) isHead(i int) bool {
	tag := s.Tag(i)
	return (tag.IsNoun() || tag == lang.FW) && !isAbbreviatedAside(s.Word(i)) && hasLetter(s.Word(i)) ||
		s.isEpithet(i) || s.isParticle(i-1) || s.isRank(i-1) || s.isCode(i) && !tag.IsAdjective()
}

// opensLatinModifier is true of the first word of "in vivo" and "de novo" before a noun, unless a noun stands before it too.
func (s *Sentence) opensLatinModifier(i int) bool {
	if len(s.Word(i)) > len("in") || !endsLatinModifier(s.Word(i+1)) {
		return false
	}
	return (!s.Tag(i-1).IsNoun() || s.Word(i) == "a") && (s.Tag(i+2).IsNoun() || s.Tag(i+2).IsAdjective())
}

var endsLatinModifier = lang.WordSet(`vivo vitro situ silico utero novo hoc priori posteriori`)

// isCode is true of a word that only a name is written like, whatever it was tagged as: "pg_dump", "kOps", "(S)-ketamine".
func (s *Sentence) isCode(i int) bool {
	form := s.Tokens[i].Form
	if len(form) < len("p53") || !strings.ContainsFunc(form[1:], func(r rune) bool { return r < 'a' }) {
		return false
	}
	isAddress := strings.Contains(form, "://") || strings.Contains(form, "@") || strings.HasPrefix(form, "www.")
	if isAddress || s.Tag(i) == lang.CD && !strings.Contains(form, "[") {
		return false
	}
	const initials = len("i.e.")
	return hasLetter(form) && (strings.ContainsAny(form, "_([") || len(form) > initials && strings.Contains(form[2:len(form)-1], ".") ||
		isSymbol(form) && !isAllCapitals(form))
}

// isNominal reports whether a token can stand inside a noun phrase.
func (s *Sentence) isNominal(i int) bool {
	switch tag := s.Tag(i); {
	case tag == lang.NoTag || isAbbreviatedAside(s.Word(i)) || s.asides[i] != inText:
		return false
	case s.isRank(i), s.isRank(i - 1), s.isCode(i), s.opensLatinModifier(i), s.opensLatinModifier(i - 1):
		return true
	case s.isHyphen(i), s.isHyphen(i - 1), s.isHyphen(i + 1), s.isEpithet(i), s.isParticle(i), s.isParticle(i - 1):
		return true
	case endsLatinModifier(s.Word(i)):
		return false
	case tag == lang.POS, IsPossessive(s.Word(i)):
		return tag == lang.POS && (s.Tag(i+1).IsNoun() || s.Tag(i+1).IsAdjective())
	case tag.IsNoun(), tag.IsAdjective(), tag == lang.CD, tag == lang.FW, tag == lang.AFX:
		return s.Word(i) != "such" && s.Word(i) != "%"
	case tag == lang.VBN, tag == lang.VBG, tag == lang.VBD:
		dep := s.Tokens[i].Dep
		return (dep == lang.DepAmod || dep == lang.DepCompound) && s.Head(i) > i && s.Word(i) != "including"
	case tag.IsAdverb():
		return s.Head(i) == i+1 && s.Tokens[i+1].Dep == lang.DepAmod && !isFocusing(s.Word(i))
	}
	return s.Word(i) == "a" && s.Tokens[i].Form == "A" && s.Tag(i-1).IsNoun() && !s.shouts
}

// isHyphen is true of a hyphen that joins two words into one.
func (s *Sentence) isHyphen(i int) bool {
	word := s.Word(i)
	return (word == "-" || word == "–") && s.Touches(i-1) && s.Touches(i) &&
		isWord(s.Word(i-1)) && isWord(s.Word(i+1))
}

// breaksAfter reports whether two nominal words in a row belong to different phrases.
func (s *Sentence) breaksAfter(start, i int) bool {
	this, next := &s.Tokens[i], &s.Tokens[i+1]
	// A heading ran into a sentence that opens with "A".
	if next.Form == "A" && this.Tag == lang.NNS && (s.Tag(i+2).IsNoun() || s.Tag(i+2).IsAdjective()) {
		return true
	}
	if s.joins(i) || s.joins(i+1) || s.opensLatinModifier(i) || s.opensLatinModifier(i-1) {
		return false
	}
	if !this.Tag.IsNoun() || s.isHyphen(i) || s.isHyphen(i+1) || next.Tag == lang.POS || s.isEpithet(i+1) || s.isIndex(i+1) {
		return s.introduces(start, i)
	}
	if wordnet.Has(s.Word(i)+" "+strings.ToLower(next.Lemma), wordnet.Noun) {
		return false
	}
	// A heading that ran into its sentence says its subject twice.
	if s.Word(i) == s.Word(i+1) && lang.IsCapitalised(next.Form) {
		return true
	}
	if s.introduces(start, i) {
		return true
	}
	if this.Tag.IsProper() && next.Tag.IsProper() || this.Dep == lang.DepCompound || this.Dep == lang.DepAmod {
		return false
	}
	if this.Tag == lang.NNS || !next.Tag.IsNoun() {
		return true
	}
	top := i + 1
	for s.Tokens[top].Dep == lang.DepCompound && s.Head(top) > top {
		top = s.Head(top)
	}
	switch s.Tokens[top].Dep {
	case lang.DepNsubj, lang.DepNsubjPass:
		return this.Dep == lang.DepObl || this.Dep == lang.DepNmod || this.Dep == lang.DepObj
	case lang.DepOblUnmarked, lang.DepNmodUnmarked:
		return next.Entity == lang.Date
	default:
		return this.Dep == lang.DepIobj
	}
}

// introduces reports whether a class noun stands before its member: "the bacterium Yersinia", "the hormone insulin".
func (s *Sentence) introduces(start, i int) bool {
	this, next := &s.Tokens[i], &s.Tokens[i+1]
	opens := i == 0 && next.Tag.IsProper() && (this.Tag == lang.NN && s.cased(i) == s.Word(i) || s.isCalling(i))
	isBound := s.isHyphen(i) || s.isHyphen(i+1) || s.isIndex(i+1) || s.isEpithet(i) || next.Tag == lang.POS
	if this.Form != s.Word(i) && !opens || lexicon.IsGreekLetter(this.Form) || isBound || s.isHyphen(i-1) && s.Tag(i+2).IsNoun() {
		return false
	}
	if lang.IsCapitalised(next.Form) || strings.ContainsAny(next.Form, "_.") && !s.Tag(i+2).IsNoun() && next.Tag != lang.CD {
		return (this.Tag == lang.NN || this.Tag == lang.NNS || opens) && !s.shouts
	}
	if s.Word(start-1) != "the" || !next.Tag.IsNoun() || s.Tag(i+2).IsNoun() && !s.isIndex(i+2) {
		return false
	}
	if isMentioning(s.Word(i)) && i == start && !lexicon.IsEnglish(s.Word(i+1)) {
		return true
	}
	members := wordnet.Senses(strings.ToLower(next.Lemma))
	return slices.ContainsFunc(wordnet.Senses(this.Lemma), func(class wordnet.Synset) bool {
		if len(members) == 0 {
			return isKindOfChemical(class) && !lexicon.IsEnglish(s.Word(i+1))
		}
		return members[0] != class && members[0].IsA(class) && !wordnet.Has(s.Word(i)+" "+next.Lemma, wordnet.Noun)
	})
}

// isCalling is true of "Actress" before a person's whole name.
func (s *Sentence) isCalling(i int) bool {
	senses := wordnet.Senses(s.Word(i))
	return len(senses) > 0 && senses[0].Lexname() == "noun.person" && lexicon.IsCommonWord(s.Word(i)) &&
		s.Tag(i+2) == lang.NNP && s.Tokens[i+2].Entity == lang.Person
}

// opening gives the token where a phrase's determiners begin. It passes quotes and lists of adjectives.
func (s *Sentence) opening(start int) int {
	floor := 0
	if n := len(s.Phrases); n > 0 {
		floor = s.Phrases[n-1].Last + 1
	}
	first := start
	for i := start - 1; i >= floor; i-- {
		switch tag := s.Tag(i); {
		case tag == lang.DT, tag == lang.PRPS, tag == lang.WPS:
			if s.Tag(i-1) == lang.PDT && i > floor && s.Word(i-1) != "such" {
				return i - 1
			}
			return i
		case s.IsQuote(i) && s.Touches(i) && i == start-1:
			first = i
		case (tag.IsAdjective() || tag == lang.VBN || tag == lang.CD) && s.Head(i) > i && s.Word(i) != "such":
			if s.Tokens[i].Dep == lang.DepAmod || s.Tokens[i].Dep == lang.DepNummod {
				first = i
			}
		case tag.IsAdjective() && s.Word(i) != "such", tag.IsAdverb() && !isFocusing(s.Word(i)), s.isHyphen(i), s.isHyphen(i + 1):
		case (tag == lang.Comma || tag == lang.CC) && (s.Tag(i-1).IsAdjective() || s.Tag(i-1) == lang.VBN || s.Tag(i-1) == lang.Comma):
		default:
			return first
		}
	}
	return first
}
