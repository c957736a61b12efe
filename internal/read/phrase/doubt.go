package phrase

import (
	"regexp"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
)

// leastWholeness is where names are kept. About a fifth of the right mentions are under it, and a name
// whose mentions nearly all are is not found by its use.
const leastWholeness = 0.85

// quantity is a number with its unit or index: "10C", "0dB", "4a".
var quantity = regexp.MustCompile(`^\d[\d.]*\pL{1,2}$`)

// IsDoubtful reports whether a phrase's name may not be whole and clean. One that the ontology has is,
// and so is a noun that the document abbreviates, unless the sentence makes it part of a longer name.
func (s *Sentence) IsDoubtful(p Phrase, name *Name, starts []Start) bool {
	switch {
	case name.Term != 0:
		return false
	case s.isCutAtMark(name.From, p.Last), name.Name[0] <= '9' && quantity.MatchString(name.Name):
		return true
	case p.First == name.From && name.AsWritten == "" && isOnlyAdjective(name.Name):
		return true
	case s.role(p) == abbreviatedRole && s.document.spellsOut(s.Tokens[p.Last+2], name.Name):
		return s.modifiesPast(p.Last+3) || !endsInNoun(name.Name)
	case p.Last == name.From+2 && s.isAbbreviatedStem(name.From):
		return false
	case name.Reference != Spelled:
		return s.Word(p.First-1) == "(" && s.modifiesPast(p.Last+1) || !endsInNoun(name.Name)
	}
	return s.Wholeness(p, name.From, starts) < leastWholeness
}

// isCutAtMark is true of the "threonine kinase" of "serine/threonine kinase", of either side of "Li||Cu cell", and of what
// follows a hyphen. A slash between single words only lists them.
func (s *Sentence) isCutAtMark(from, last int) bool {
	cuts := func(mark int) bool {
		word := s.Word(mark)
		return s.Touches(mark-1) && s.Touches(mark) && (strings.ContainsAny(word, "|‖∥") || word == "/" && from < last)
	}
	return cuts(from-1) || cuts(last+1) || s.isHyphen(from-1)
}

// isAbbreviatedStem is true of the token that mend makes of "nuclear factor (NF)", before "-kappaB".
func (s *Sentence) isAbbreviatedStem(i int) bool {
	return s.isHyphen(i+1) && s.document.doc.Text[s.Tokens[i].End-1] == ')' && !strings.HasSuffix(s.Word(i), ")")
}

// modifiesPast is true of the closing bracket in "von Hippel-Lindau (VHL) ligase", after which the name goes on.
func (s *Sentence) modifiesPast(bracket int) bool {
	next, found := s.At(bracket + 1)
	return s.Word(bracket) == ")" && found && next.First == next.Start && next.Start == bracket+1 &&
		s.Tag(next.Start).IsNoun() && !lang.IsCapitalised(s.Tokens[next.Start].Form) && !strings.HasSuffix(s.Tokens[bracket-1].Form, "s")
}

// isOnlyAdjective is true of "solid-state" and "monocytic", which are tagged as nouns in a list of modifiers.
func isOnlyAdjective(name string) bool {
	return wordnet.Has(name, wordnet.Adjective) && !wordnet.Has(name, wordnet.Noun) && !strings.HasSuffix(name, "ing")
}

// endsInNoun is false of the long forms "dorsal uterine" and "ubiquitin-like".
func endsInNoun(name string) bool {
	last := name[strings.LastIndexAny(name, " -")+1:]
	if last != strings.ToLower(last) || !lexicon.IsEnglish(last) || strings.HasSuffix(last, "ing") {
		return true
	}
	return MayBeNoun(last) && !strings.HasSuffix(name, "-like")
}
