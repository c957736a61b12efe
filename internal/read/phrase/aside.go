package phrase

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	lang "espalier/internal/language"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
)

// aside is the reason why a token is in no phrase.
type aside uint8

const (
	inText   aside = iota
	pointer        // to a figure, a table or an author
	trailing       // a dose, a variable or a species' author, which a list goes on after
)

func (s *Sentence) asideAt(i int) aside {
	if i < 0 || i >= len(s.asides) {
		return inText
	}
	return s.asides[i]
}

// findAsides marks the words that look like names, or parts of one, and never are.
func (s *Sentence) findAsides() {
	s.asides = slices.Grow(s.asides[:0], len(s.Tokens))[:len(s.Tokens)]
	clear(s.asides)
	mark := func(from, end int, kind aside) {
		for i := max(from, 0); i < min(end, len(s.Tokens)); i++ {
			s.asides[i] = kind
		}
	}
	for i, word := range s.Words {
		switch {
		case s.asides[i] != inText:
		case isDocumentPart(strings.TrimSuffix(strings.TrimSuffix(word, "."), "s")), len(word) > len("fig") && isPrefixedFigure(s.Tokens[i].Form):
			from, end := s.partAround(i)
			mark(from, end, pointer)
		case word == "et" && strings.HasPrefix(s.Word(i+1), "al"), word == "and" && isColleagues(s.Word(i+1)) && s.Tag(i-1).IsProper():
			mark(s.authorsBefore(i), i+2, pointer)
		case s.authorEnd(i) != lang.None:
			mark(i, s.bylineEnd(i), pointer)
		case word == "(" || word == "[":
			if end := s.matchBracket(i, 1); end != lang.None {
				mark(s.citingFrom(i, end), end, pointer)
			}
		case word[0] >= '0' && word[0] <= '9':
			mark(i, s.measureEnd(i), trailing)
		case s.isVariable(i):
			mark(i, i+1, trailing)
		case word == "se" && s.Word(i-1) == "per", word == "versa", strings.Contains(word, "://"):
			mark(i, i+1, pointer)
		case word == "spp." || word == "spp" || word == "sp." && s.Word(i-1) != "f.":
			mark(i, i+1, trailing)
		case s.isEpithet(i), s.precedesLinnaeus(i):
			mark(i+1, s.authorityEnd(i+1), trailing)
		}
	}
	// So that nothing takes them for nouns later.
	for i, kind := range s.asides {
		if tag := s.Tag(i); kind != inText && (tag.IsNoun() || tag.IsAdjective() || tag == lang.FW) {
			s.Tokens[i].Tag = lang.SYM
		}
	}
}

var (
	isDocumentPart = lang.WordSet(`figure fig table tab section sect subsection chapter appendix appendice annex equation eq eqn
		panel box scheme exhibit listing example footnote paragraph page ref reference file movie video text dataset
		theorem lemma step experiment article schedule part`)
	isSupplementary = lang.WordSet(`supplementary supplemental additional suppl. supporting online extended`)
	isColleagues    = lang.WordSet(`colleagues coworkers co-workers collaborators`)
	isUnsourced     = lang.WordSet(`unpublished shown communication comm. comm obs. ibid ibid.`)

	partNumber = regexp.MustCompile(`^([A-Z]?\.?\d+(\.\d+)*[A-Za-z]*|[A-Z]\.?|[IVX]+)$`)
	unit       = regexp.MustCompile(`^([kcdmµμunp]?(g|l|L|M|mol|Gy|Sv|IU|U|Eq)|[kM]b|bp|[kcmµμn]m|mcg|` +
		`[mkMG]?(Hz|Pa|eV|Da|Wh?|V|J|Ah)|mA|dB|rpm|°[CF]?|ppm|units?)$`)
)

// isPrefixedFigure is true of "eTable", "SuppFig" and "SFigure".
func isPrefixedFigure(form string) bool {
	return strings.HasSuffix(form, "Fig") || strings.HasSuffix(form, "FIG") || strings.HasSuffix(form, "Figure") || form == "eTable"
}

// isVariable is true of the letter in "the point x" and "a probability λ". That of "cytochrome c" follows the name of a thing.
func (s *Sentence) isVariable(i int) bool {
	letter, size := utf8.DecodeRuneInString(s.Tokens[i].Form)
	if size < len(s.Tokens[i].Form) || !unicode.IsLower(letter) || s.Tag(i-1) != lang.NN || s.Touches(i-1) || s.isHyphen(i+1) ||
		s.Tag(i) == lang.DT || s.Tag(i+1).IsNoun() {
		return false
	}
	noun := s.Word(i - 1)
	return wordnet.Has(noun, wordnet.Noun) && !namesMaterial(noun) && lexicon.IsCommonWord(noun) && !lexicon.IsCarrier(noun) &&
		!s.document.knows(noun+" "+s.Word(i))
}

func namesMaterial(noun string) bool {
	senses := wordnet.Senses(noun)
	return len(senses) > 0 && isMaterial(senses[0].Lexname())
}

var isMaterial = lang.WordSet(`noun.substance noun.body noun.animal noun.plant noun.food noun.state`)

// partAround gives the tokens of "Supplementary Figure 4B", "Tables 2 and S3" or "S1 Table", or none.
func (s *Sentence) partAround(i int) (from, end int) {
	isNumber := func(i int) bool { return i >= 0 && i < len(s.Tokens) && partNumber.MatchString(s.Tokens[i].Form) }
	from, end = i, i+1
	if s.Word(end) == "." {
		end++
	}
	switch {
	case isNumber(end) && !s.isHyphen(i-1):
		for end++; (s.Word(end) == "," || s.Word(end) == "and" || s.isHyphen(end)) && isNumber(end+1); {
			end += 2
		}
	case isNumber(i-1) && s.Word(i - 1)[0] == 's':
		from, end = i-1, i+1
	default:
		return 0, 0
	}
	if s.Word(from-1) == "data" && isSupplementary(s.Word(from-2)) {
		from--
	}
	if isSupplementary(s.Word(from - 1)) {
		from--
	}
	return from, end
}

// authorsBefore gives the start of the surnames that end before a token.
func (s *Sentence) authorsBefore(end int) int {
	from := end
	for from > 0 {
		switch {
		case lang.IsCapitalised(s.Tokens[from-1].Form) && (from == end || s.Tag(from-1).IsProper()), s.isHyphen(from - 1):
		case from < end && s.Tag(from-2).IsProper() && (s.Word(from-1) == "and" || s.Word(from-1) == "&"):
		default:
			return from
		}
		from--
	}
	return from
}

// authorEnd gives the token after "Roe, J. K." or "Roe J.", or None.
func (s *Sentence) authorEnd(i int) int {
	end := i + 1
	if s.Word(end) == "," {
		end++
	}
	isGiven := func(j int) bool {
		return j < len(s.Tokens) && len(s.Word(j)) <= len("J.K.") && strings.HasSuffix(s.Word(j), ".") && isAllCapitals(s.Tokens[j].Form)
	}
	if !isGiven(end) || !lang.IsCapitalised(s.Tokens[i].Form) || isSymbol(s.Tokens[i].Form) || s.isEpithet(end+1) {
		return lang.None
	}
	for isGiven(end) {
		end++
	}
	return end
}

// bylineEnd gives the token after two or more authors, as a reference lists them, or else its start.
func (s *Sentence) bylineEnd(start int) int {
	end, authors := start, 0
	for next := start; next < len(s.Tokens) && s.authorEnd(next) != lang.None; authors++ {
		end = s.authorEnd(next)
		for next = end; s.Word(next) == "," || s.Word(next) == "and" || s.Word(next) == "&"; {
			next++
		}
	}
	if authors < 2 {
		return start
	}
	return end
}

// citingFrom gives the token from which all up to a closing bracket cites something: "Ash and Lee (2004)", "(Ash, 2004)",
// "(CAID; Figure 2, data not shown)". If nothing does, it gives that bracket.
func (s *Sentence) citingFrom(open, end int) int {
	isDated := func(i int) bool { return isYear(strings.TrimRight(s.Word(i), "abc")) }
	if end == open+2 && isDated(open+1) && open > 0 && s.Tokens[open-1].Entity == lang.Person {
		return s.authorsBefore(open)
	}
	if end == open+4 && s.Word(open+2) == "&" && s.Tag(open+1).IsProper() && s.Tag(open+3).IsProper() {
		return open + 1
	}
	item, clause := open+1, open+1
	for i := open + 1; i < end; i++ {
		word := s.Word(i)
		switch {
		case word == ";", i == item && (word == "e.g." || word == "cf."):
			item, clause = i+1, i+1
		case isUnsourced(word) && s.Tag(clause).IsProper() && !isSymbol(s.Tokens[clause].Form):
			return clause
		case word == "," && !isDated(i+1) && s.Tokens[i-1].Entity != lang.Person:
			item = i + 1
		case isDated(i) && i > item && lang.IsCapitalised(s.Tokens[item].Form) && s.Tokens[i-1].Entity != lang.Date,
			isUnsourced(word), word == "see" && i == item, s.Word(open) == "[" && strings.ContainsAny(word, "0123456789"):
			return item
		}
	}
	return end
}

// measureEnd gives the token after "850 mg", "5 mg/kg" or "10–20 µM", or its start if no unit follows.
func (s *Sentence) measureEnd(start int) int {
	end := start + 1
	if s.isHyphen(end) && s.Tag(end+1) == lang.CD {
		end += 2
	}
	if s.Tag(start) != lang.CD || s.isHyphen(start-1) || end >= len(s.Tokens) || s.isHyphen(end+1) {
		return start
	}
	if symbol, _, _ := strings.Cut(s.Tokens[end].Form, "/"); len(symbol) > len("units") || !unit.MatchString(symbol) {
		return start
	}
	for end++; s.Word(end) == "/" && hasLetter(s.Word(end+1)); {
		end += 2
	}
	if s.Word(end) == "daily" {
		end++
	}
	return end
}

// precedesLinnaeus is true of an epithet that English has too, where "L." shows what it is: "Zea mays L.".
func (s *Sentence) precedesLinnaeus(i int) bool {
	author := i + 1
	if s.Word(author) == "(" {
		author++
	}
	if s.Word(author) != "l." || i == 0 {
		return false
	}
	return lang.IsCapitalised(s.Tokens[i-1].Form) && s.Tokens[i].Form == s.Word(i) && !s.isEpithet(author+1)
}

// authorityEnd gives the token after the author of a species' name: "L.", "(L.) Moench", "S. Watson", "Linnaeus, 1758".
func (s *Sentence) authorityEnd(start int) int {
	isSurname := func(i int) bool {
		return i < len(s.Tokens) && lang.IsCapitalised(s.Tokens[i].Form) && !strings.ContainsAny(s.Word(i), "0123456789") &&
			(len(s.Word(i)) <= len("L.") || !isSymbol(s.Tokens[i].Form)) && !s.isHyphen(i+1) && !s.isEpithet(i+1)
	}
	name, revised := start, s.Word(start) == "(" && isSurname(start+1)
	if revised {
		name = s.SkipBrackets(start)
	}
	if !isSurname(name) {
		return start
	}
	for isInitial(s.Word(name)) && isSurname(name+1) && !lexicon.IsCommonWord(s.Word(name+1)) {
		name, revised = name+1, true
	}
	switch end := name + 1; {
	case s.Word(end) == "," && isYear(s.Word(end+1)):
		return end + 2
	case s.Word(end) == "." && end+1 < len(s.Tokens):
		return end + 1
	case revised, s.Word(name) == "l." || s.Word(name) == "l", s.Tokens[name].Entity == lang.Person && !lexicon.IsCommonWord(s.Word(name)):
		return end
	}
	return start
}
