// Package definition finds the places where a sentence seems to define a term, and cuts out the defining words.
// It errs towards proposing: a model decides later.
package definition

import (
	"strings"

	"espalier/internal/document"
	lang "espalier/internal/language"
	"espalier/internal/read/observation"
	"espalier/internal/read/phrase"
)

// The forms of a definition.
const (
	copula   = "is"       // X is a G that…
	defined  = "defined"  // X is defined as…, we define X as…
	means    = "means"    // X means, denotes or refers to…
	apposed  = "apposed"  // X, a G that…,
	called   = "called"   // … is called X
	named    = "named"    // a G that…, called X
	reversed = "reversed" // the G that… is the X
	gloss    = "gloss"    // X: a G that…
)

// Finder reads the sentences of one document after another, on one thread.
type Finder struct {
	source  *document.Document
	doc     *lang.Doc
	s       *phrase.Sentence
	onlyNew bool
	// at numbers the sentence in the document.
	at int
	// headword is the name that sentence headwordAt consists of.
	headword   term
	headwordAt int
	found      []observation.Definition
}

// match is one reading of a form. From and to are the first and last token of the defining words.
type match struct {
	form, link string
	term       term
	from, to   int
	// verb is the token that links the two, or None.
	verb int
	// skipFrom and skipTo bound the tokens that are left out of the middle, unless both are 0.
	skipFrom, skipTo int
}

// Reset starts on the next document. OnlyNew passes over the ontology's names, as all of WordNet's are defined.
func (f *Finder) Reset(source *document.Document, doc *lang.Doc, onlyNew bool) {
	f.source, f.doc, f.onlyNew, f.headwordAt = source, doc, onlyNew, lang.None
}

// Find gives the candidates in the document's sentence of that number.
func (f *Finder) Find(s *phrase.Sentence, at int) []observation.Definition {
	f.s, f.at, f.found = s, at, nil
	if f.takeHeadword() || f.doc.Sentences[at].Block == lang.Heading || s.Word(len(s.Tokens)-1) == "?" {
		return nil
	}
	f.findGloss()
	f.findStatute()
	for _, p := range s.Phrases {
		f.findStatement(p)
		f.findApposition(p)
		f.findNaming(p)
	}
	return f.found
}

// add keeps a match whose words tell the term from others of its kind.
func (f *Finder) add(m match) {
	if m.from < 0 || m.to-m.from < fewestWords-1 || f.breaksOff(m.from, m.to) {
		return
	}
	name, isName := f.name(&m.term)
	for i := range f.found {
		isName = isName && f.found[i].Term.Start != name.Start
	}
	if !isName || f.onlyNew && name.Term != 0 || f.goesOnInList(&m) {
		return
	}
	text, genus := f.text(&m), f.genus(m.from, m.to)
	if !hasDifferentia(text) || strings.ContainsAny(text[:1], ",;:.)]") {
		return
	}
	origin := f.s.Tokens[0].Start
	found := observation.Definition{Term: name.Mention, Text: text, Cues: strings.Join(f.cues(&m, &name, genus), " ")}
	found.Start, found.End = f.s.Tokens[m.from].Start-origin, f.s.Tokens[m.to].End-origin
	if genus != lang.None {
		found.Genus = strings.ToLower(f.s.Tokens[genus].Lemma)
	}
	f.found = append(f.found, found)
}

// addFrom adds a match whose defining words run from a token to the end of their clause.
func (f *Finder) addFrom(m match, from int) {
	if from < len(f.s.Tokens) {
		m.from, m.to = from, f.clauseEnd(from, m.form, m.verb)
		f.add(m)
	}
}

// after gives the token after the first of the wordings that stands at i, and that wording with no spaces.
func (f *Finder) after(i int, wordings ...string) (next int, wording string) {
	first := f.s.Word(i)
	for _, wording := range wordings {
		if first == "" || !strings.HasPrefix(wording, first) {
			continue
		}
		next = i
		for word := range strings.SplitSeq(wording, " ") {
			if f.s.Word(next) != word {
				next = lang.None
				break
			}
			next++
		}
		if next != lang.None {
			return next, strings.ReplaceAll(wording, " ", "_")
		}
	}
	return i, ""
}

func (f *Finder) skipAdverbs(i int) int {
	for f.s.Tag(i).IsAdverb() && !f.opensPhrase(i) {
		i++
	}
	return i
}

func (f *Finder) opensPhrase(i int) bool {
	p, found := f.s.At(i)
	return found && p.First == i
}

var (
	isArticle    = lang.WordSet(`a an the any`)
	isIndefinite = lang.WordSet(`a an`)
	isDash       = lang.WordSet(`— – -- -`)
	isBe         = lang.WordSet(`is are was were`)
)

// isBreak is true of a dash that parts clauses, and not the halves of a word or a range.
func (f *Finder) isBreak(i int) bool {
	word := f.s.Word(i)
	return isDash(word) && (word == "—" || word == "--" || i > 0 && !f.s.Touches(i-1))
}
