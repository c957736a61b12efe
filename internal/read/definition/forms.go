package definition

import (
	lang "espalier/internal/language"
	"espalier/internal/read/phrase"
)

var (
	meaningLinks = []string{
		"refers to", "refer to", "means", "denotes", "denote", "describes", "designates", "signifies", "represents", "consists of",
	}
	// definingLinks follow a form of "be".
	definingLinks = []string{
		"defined as", "defined to be", "described as", "understood as", "thought of as", "used to describe", "used to refer to",
		"used to denote", "applied to", "the term for", "a term for", "the name for", "the name given to", "the term used to describe",
		"a term used to describe", "the term used for", "a term that refers to", "a general term for", "the term applied to",
	}
	asideLinks  = []string{"which is defined as", "which refers to", "which is", "which are", "defined as", "i.e. ,", "i.e.", "that is ,"}
	namingLinks = [][]string{{"called"}, {"termed"}, {"named"}, {"known", "as"}, {"referred", "to", "as"}, {"defined", "as"}}

	opensClause = lang.WordSet(`, ; : and but while whereas that`)
	opensAlias  = lang.WordSet(`or also sometimes often commonly otherwise called known abbreviated which however then therefore`)
)

// findStatement reads "X is a G that…", "X is defined as…", "X refers to…" and "we define X as…".
func (f *Finder) findStatement(p phrase.Phrase) {
	s := f.s
	before := s.SkipBracketsBack(p.First - 1)
	if before >= 0 && s.Tokens[before].Lemma == "define" {
		if t, next := f.termFrom(p); s.Word(next) == "as" {
			f.addFrom(match{form: defined, link: "define", term: t, verb: before}, next+1)
		}
		return
	}
	dep := s.Tokens[p.Head].Dep
	isSubject := dep == lang.DepNsubj || dep == lang.DepNsubjPass || dep == lang.DepNsubjOuter
	if before >= 0 && (!isSubject || !opensClause(s.Word(before)) && !s.Tag(before).IsAdverb() && s.Tag(before) != lang.LS) {
		return
	}
	t, next := f.termFrom(p)
	verb := f.skipAdverbs(f.skipAlias(next))
	if from, link := f.after(verb, meaningLinks...); link != "" {
		f.addFrom(match{form: means, link: link, term: t, verb: verb}, f.skipAside(from))
		return
	}
	if s.Tag(verb) == lang.MD && s.Word(f.skipAdverbs(verb+1)) == "be" {
		verb = f.skipAdverbs(verb + 1)
	} else if !isBe(s.Word(verb)) {
		return
	}
	start := f.skipAdverbs(verb + 1)
	if from, link := f.after(start, definingLinks...); link != "" {
		f.addFrom(match{form: defined, link: link, term: t, verb: verb}, from)
	} else if word := s.Word(verb); (word == "is" || word == "are") && f.opensNoun(start) {
		f.addFrom(match{form: copula, link: word, term: t, verb: verb}, start)
	}
}

// opensNoun reports whether a noun phrase starts at a token, and not a participle or an adjective with its object.
func (f *Finder) opensNoun(i int) bool {
	s := f.s
	if isArticle(s.Word(i)) || (s.Word(i) == "one" || s.Word(i) == "those") && s.Word(i+1) != "of" {
		return true
	}
	if tag := s.Tag(i); tag.IsVerb() || tag.IsAdjective() {
		return s.Tokens[i].Dep == lang.DepAmod
	}
	return f.opensPhrase(i) && s.Tag(i) != lang.CD
}

// skipAlias passes "or Y", ", also called Y," and ", found in Y,".
func (f *Finder) skipAlias(i int) int {
	if f.s.Word(i) == "or" {
		if other, found := f.phraseAt(i + 1); found {
			return f.s.SkipBrackets(other.Last + 1)
		}
	}
	if opensAlias(f.s.Word(i+1)) || f.s.Tag(i+1) == lang.VBN {
		return f.skipAside(i)
	}
	return i
}

// skipAside passes a few words between commas.
func (f *Finder) skipAside(i int) int {
	const longest = 12
	for end := i + 1; f.s.Word(i) == "," && end < i+longest; end++ {
		if f.s.Word(end) == "," {
			return end + 1
		}
	}
	return i
}

// findStatute reads "pilot-in-command means…", whose words a tagger seldom gets right.
func (f *Finder) findStatute() {
	for verb := 1; verb <= longestTerm+2; verb++ {
		if f.s.Word(verb) == "means" && f.s.Word(verb+1) != "of" {
			if t, found := f.wholeTerm(verb); found {
				f.addFrom(match{form: means, link: "means", term: t, verb: verb}, f.skipAside(verb+1))
			}
			return
		}
	}
}

// findApposition reads "X, a G that…,", "X, which is a G that…" and the same in brackets or after a dash or colon.
func (f *Finder) findApposition(p phrase.Phrase) {
	s := f.s
	t, next := f.termFrom(p)
	if s.Word(t.Last+1) == "(" && s.Word(next) != "," {
		next = t.Last + 1
	}
	mark := s.Word(next)
	if f.isBreak(next) {
		mark = "dash"
	} else if mark != "," && mark != "(" && !f.explainsAfterColon(t, next) {
		return
	}
	from, link := f.after(next+1, asideLinks...)
	if !f.opensNoun(from) {
		return
	}
	genus := f.genus(from, len(s.Tokens)-1)
	if link == "" && !isArticle(s.Word(from)) && !f.explainsPlural(t, genus, mark) {
		return
	}
	// After "In mammals," comes the sentence's subject, and after "the heart," the next of a list.
	if link == "" && mark == "," && (genus == lang.None || s.Tokens[genus].Dep != lang.DepAppos) {
		return
	}
	if link == "" && mark == "," && f.isInList(t, from) {
		return
	}
	f.addFrom(match{form: apposed, link: mark + link, term: t, verb: lang.None}, from)
}

// explainsAfterColon is true of "through a vector: an animal that…", and not of a title and its subtitle.
func (f *Finder) explainsAfterColon(t term, colon int) bool {
	s := f.s
	return s.Word(colon) == ":" && isIndefinite(s.Determiner(t.Phrase)) && colon+1 < len(s.Tokens) && isIndefinite(s.Tokens[colon+1].Form)
}

// explainsPlural is true of "chromophores (pigments that absorb light)", which has no article to show an aside.
func (f *Finder) explainsPlural(t term, genus int, mark string) bool {
	s := f.s
	isNarrowed := genus != lang.None && s.Tag(genus) == lang.NNS && (s.Tag(genus+1) == lang.WDT || s.Tag(genus+1) == lang.VBN)
	return s.Tag(t.Head) == lang.NNS && (mark == "dash" || isNarrowed)
}

// isInList is true of "a methyl group, an ethyl group, a propyl group", which a tree may take for an aside.
func (f *Finder) isInList(t term, next int) bool {
	s := f.s
	if !isIndefinite(s.Determiner(t.Phrase)) || !isIndefinite(s.Word(next)) {
		return false
	}
	for i := next; i < len(s.Tokens); i++ {
		if s.Word(i) == "," {
			return isIndefinite(s.Word(i+1)) || s.Tag(i+1) == lang.CC
		} else if s.Tag(i) == lang.CC && isIndefinite(s.Word(i+1)) {
			return true
		}
	}
	return false
}

// findNaming reads "… is called X", "a G that…, called X", "a G called X that…" and "the G that… is the X".
func (f *Finder) findNaming(p phrase.Phrase) {
	s := f.s
	before := p.First - 1
	for s.IsQuote(before) || isArticle(s.Word(before)) {
		before--
	}
	if before < 2 {
		return
	}
	cue := f.namingCue(before)
	if cue == lang.None && !isBe(s.Word(before)) {
		return
	}
	t, next := f.termFrom(p)
	if cue == lang.None {
		if next >= len(s.Tokens)-1 && s.Word(before) != "was" && s.Word(before) != "were" {
			f.addSubject(match{form: reversed, link: s.Word(before), term: t, verb: before})
		}
		return
	}
	m := match{form: called, link: s.Word(cue), term: t, verb: cue - 1}
	for s.Tag(m.verb).IsAdverb() {
		m.verb--
	}
	if isBe(s.Word(m.verb)) {
		f.addSubject(m)
		return
	}
	noun := s.Head(cue)
	if noun == lang.None || noun > cue || !s.Tag(noun).IsNoun() {
		return
	}
	m.form, m.to, m.verb = named, f.trimEnd(0, m.verb), lang.None
	// The name is that of the whole phrase: in "a layer of cells called X" of the layer.
	for s.Tokens[noun].Dep == lang.DepNmod && s.Head(noun) < noun {
		noun = s.Head(noun)
	}
	if outer, found := s.At(noun); found {
		m.from = outer.First
		if word := s.Word(next); word == "that" || word == "which" || word == "whose" {
			m.skipFrom, m.skipTo, m.to = m.to+1, next-1, f.clauseEnd(next, apposed, lang.None)
		}
		f.add(m)
	}
}

// namingCue gives the first token of the "called" or "known as" that ends at a token, or None.
func (f *Finder) namingCue(last int) int {
links:
	for _, link := range namingLinks {
		first := last - len(link) + 1
		for i, word := range link {
			if f.s.Word(first+i) != word {
				continue links
			}
		}
		return first
	}
	return lang.None
}

// addSubject adds a match whose defining words are the subject of its verb.
func (f *Finder) addSubject(m match) {
	s := f.s
	if s.Head(m.verb) == lang.None {
		return
	}
	subject := s.Child(s.Head(m.verb), lang.DepNsubjPass, lang.DepNsubj)
	if subject == lang.None || subject > m.verb {
		return
	}
	m.from, _ = s.Span(subject)
	if p, found := s.At(subject); found {
		m.from = p.First
	}
	m.to = f.trimEnd(m.from, m.verb-1)
	// In "Cells divide by budding and are called yeasts" the subject has a verb of its own.
	if s.Tag(m.to+1) != lang.CC && s.Tag(m.verb-1) != lang.CC {
		f.add(m)
	}
}
