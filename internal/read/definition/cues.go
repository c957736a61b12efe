package definition

import (
	"strconv"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/language/stance"
	"espalier/internal/read/phrase"
)

// cues collects the words of observation.Definition.Cues.
type cues []string

func (c *cues) add(name, value string) { *c = append(*c, name+"="+strings.ReplaceAll(value, " ", "_")) }

func (c *cues) flag(name string, holds bool) {
	if holds {
		*c = append(*c, name)
	}
}

// cues says what only the tree and the document show of a match. Its words are judged later, from its text.
func (f *Finder) cues(m *match, name *phrase.Name, genus int) []string {
	c := cues{m.form}
	c.add("link", m.link)
	f.termCues(&c, m, name)
	f.spanCues(&c, m, genus)
	f.placeCues(&c, name)
	if m.verb != lang.None {
		s, clause := f.s, m.verb
		if dep := s.Tokens[clause].Dep; dep == lang.DepCop || dep == lang.DepAuxPass || dep == lang.DepAux {
			clause = max(s.Head(clause), 0)
		}
		c.flag("unasserted", stance.Of(&s.Tree, clause) != 0 || lang.IsNegation(s.Word(m.verb+1)))
		c.flag("past", s.Tag(m.verb) == lang.VBD)
		c.flag("subordinate", s.Tokens[clause].Dep != lang.DepRoot && m.term.First > 0)
		if s.Tag(m.verb + 1).IsAdverb() {
			c.add("adverb", s.Word(m.verb+1))
		}
	}
	return c
}

func (f *Finder) termCues(c *cues, m *match, name *phrase.Name) {
	s, t := f.s, &m.term
	c.flag("quoted", t.quoted)
	c.flag("joined", t.joined)
	c.flag("modified", name.Trimmed)
	if t.above != nil {
		c.add("det", "")
		c.add("before", "")
		return
	}
	c.add("det", s.Determiner(t.Phrase))
	c.flag("plural", s.Tag(t.Head).IsPlural())
	c.flag("entity", name.Entity == lang.Person || name.Entity == lang.Location || name.Entity == lang.Organization)
	c.flag("aliased", s.Word(t.Last+1) == "(" && m.link != "(" || s.Word(t.Last+1) == "or" || s.Word(t.Last+2) == "or")
	c.add("first", s.Tag(t.Start).String())
	switch m.form {
	case apposed:
		c.add("role", s.Tokens[t.Head].Dep.String())
		c.flag("introduced", f.namingCue(t.First-1) != lang.None)
	case called, named, reversed:
		c.add("next", s.Tag(s.SkipBrackets(t.Last+1)).String())
	default:
		c.add("before", s.Word(t.First-1))
		if t.First > 1 {
			c.add("opening", s.Word(0))
		}
	}
}

func (f *Finder) spanCues(c *cues, m *match, genus int) {
	s := f.s
	c.add("opens", s.Tag(m.from).String())
	c.add("closes", s.Tag(m.to).String())
	c.add("stop", s.Tag(m.to+1).String())
	c.flag("unfinished", m.to == len(s.Tokens)-1 || s.Word(m.to+1) == ":")
	c.flag("clause", f.hasMainVerb(m.from, m.to))
	c.flag("spliced", m.skipTo > 0)
	switch next := s.SkipBrackets(genus + 1); {
	case genus == lang.None:
		c.add("then", "no_noun")
	case next > m.to:
		c.add("then", "")
	case s.Tag(next) == lang.IN || s.Tag(next) == lang.TO:
		c.add("then", s.Word(next))
	default:
		c.add("then", s.Tag(next).String())
	}
	if genus != lang.None && m.term.above == nil {
		c.flag("disagrees", s.Tag(genus).IsPlural() != s.Tag(m.term.Head).IsPlural())
	}
	var seen [lang.TagCount]bool
	for i := m.from; i <= m.to; i = s.SkipBrackets(i + 1) {
		seen[s.Tag(i)] = true
	}
	for _, tag := range [...]lang.Tag{lang.VBD, lang.MD, lang.CD, lang.NNP, lang.JJS, lang.RBS, lang.JJR, lang.PRP, lang.WDT, lang.SYM} {
		c.flag(tag.String(), seen[tag])
	}
}

// placeCues tell whether the text introduces the name here, and goes on to use it.
func (f *Finder) placeCues(c *cues, name *phrase.Name) {
	const reach, many = 1500, 3
	c.flag("paragraph", f.opensParagraph())
	text, origin := f.doc.Text, int(f.s.Tokens[0].Start)
	start, end := origin+int(name.Start), origin+int(name.End)
	// Less its first letter, which may be a capital, and its last, which a plural may change.
	stem := name.Name
	if len(stem) > len("atom") {
		stem = stem[1 : len(stem)-1]
	}
	c.add("earlier", strconv.Itoa(min(strings.Count(text[max(start-reach, 0):start], stem), many)))
	c.add("later", strconv.Itoa(min(strings.Count(text[end:min(end+reach, len(text))], stem), many)))
}
