package phrase

import (
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/ontology/lexicon"
)

// isIndex is true of the number or letter that ends a name such as "trisomy 9", "hepatitis B" or "NGC 5194".
func (s *Sentence) isIndex(i int) bool {
	form := s.Tokens[i].Form
	if s.Tag(i) == lang.CD {
		return form[0] <= '9' && len(form) <= len("100") && s.Head(i) < i && !s.Tag(i-1).IsPlural() || s.isCatalogued(i)
	}
	return i > 0 && !s.shouts && lang.IsIndex(form)
}

// isCatalogued is true of a number after a proper name that counts nothing and is no year.
func (s *Sentence) isCatalogued(i int) bool {
	counts := s.Tag(i+1).IsNoun() || s.Tag(i+1).IsAdjective()
	if s.Tag(i-1) != lang.NNP || !lang.IsDigits(s.Word(i)) || counts || s.Tokens[i-1].Entity == lang.Date {
		return false
	}
	return !isYear(s.Word(i)) || !lexicon.IsEnglish(s.Word(i-1))
}

// opensDesignation is true of the number in "55 Cancri", which the document seldom leaves out.
func (s *Sentence) opensDesignation(p Phrase, i int) bool {
	if !lang.IsDigits(s.Word(i)) || s.Tag(p.Head).IsPlural() || !lang.IsCapitalised(s.Tokens[i+1].Form) || s.Determiner(p) != "" ||
		isYear(s.Word(i)) && s.Tag(i-1) == lang.IN || lexicon.IsEnglish(s.Word(i+1)) {
		return false
	}
	numbered, bare := 0, 0
	for near, word := s.document.near(s.Tokens[i].Start), " "+s.Tokens[i+1].Form; ; {
		before, after, found := strings.Cut(near, word)
		switch {
		case !found:
			return numbered > bare
		case before != "" && lang.IsDigits(before[len(before)-1:]):
			numbered++
		default:
			bare++
		}
		near = after
	}
}

func isYear(digits string) bool {
	return len(digits) == len("1999") && digits >= "1400" && digits < "2100"
}
