package definition

import (
	"strings"

	"espalier/internal/base/lazy"
	lang "espalier/internal/language"
)

var (
	firstItem  = lazy.Pattern(`\A[\s,:—–-]*\n\s*(?:- )?\(?[a1iA]\)\s|\A\s*[:—–-]+\s*(?:\n|\z|\([a1iA]\))`)
	bullet     = lazy.Pattern(`\A\s*\n\s*(?:[-•*]|1\.)\s`)
	firstMark  = lazy.Pattern(`(?:\A|\s)\([a1iA]\)\s`)
	secondItem = lazy.Pattern(`\A\s*[;,]\s*(?:and|or)?\s*(?:- )?\((?:b|2|ii|B)\)\s`)
)

// goesOnInList is true of defining words that a list completes, as in "means a person who: is over 18; and lives here".
func (f *Finder) goesOnInList(m *match) bool {
	const reach = 40
	s := f.s
	end := int(s.Tokens[m.to].End)
	words, after := f.doc.Text[s.Tokens[m.from].Start:end], f.doc.Text[end:min(end+reach, len(f.doc.Text))]
	if firstItem().MatchString(after) || f.doc.Sentences[f.at].Block != lang.ListItem && bullet().MatchString(after) ||
		secondItem().MatchString(after) && firstMark().MatchString(words) {
		return true
	}
	// What lays a meaning down counts to its last word, past any examples.
	laysDown := m.form == means || m.form == defined
	for i := m.to + 1; i < len(s.Tokens) && s.Word(i) != ";" && (laysDown || i == m.to+1); i = s.SkipBrackets(i + 1) {
		if s.Word(i) == ":" {
			rest := f.doc.Text[s.Tokens[i].End:s.Tokens[len(s.Tokens)-1].End]
			return laysDown || strings.Contains(rest, ";") || strings.Contains(words, "following")
		}
	}
	return false
}
