package meaning

import (
	"slices"
	"strings"
	"unicode"

	lang "espalier/internal/language"
	"espalier/internal/language/encoder"
	"espalier/internal/language/pipeline"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/deppath"
	"espalier/internal/read/entity"
	"espalier/internal/read/observation"
)

// scene is a sentence in whose tree each name and value is one word.
type scene struct {
	lang.Tree
	tokens   []lang.Token
	mentions []entity.Mention
	// inside holds for each token the name or value that it is in, or None.
	inside []int
	paths  observation.Paths
	ends   []end
}

// end is what is known of a mention, whatever it is linked to.
type end struct {
	*entity.Mention
	ready bool
	// own holds its words, and about those that describe it: "director", "metres above sea level".
	own, about             []*cue
	ownVector, aboutVector encoder.Vector
	senses                 []wordnet.Synset
	// classes holds the lineage of each class of the ontology that it is said to be of.
	classes [][]ontology.TermID
	// kind is the type of entity that it has by its name, and calledKind by what it is called.
	kind, calledKind lang.Entity
}

// Enter starts on a sentence.
func (m *Matcher) Enter(tree *lang.Tree, mentions []entity.Mention) {
	s := &m.scene
	s.tokens, s.mentions = append(s.tokens[:0], tree.Tokens...), mentions
	s.inside = append(s.inside[:0], slices.Repeat([]int{lang.None}, len(s.tokens))...)
	s.ends = s.ends[:0]
	clear(m.passages)
	names := make([]observation.PathName, len(mentions))
	for n := range mentions {
		mention := &mentions[n]
		s.ends, names[n].Word = append(s.ends, end{Mention: mention}), int32(mention.Head)
		for i := mention.First; i <= mention.Last && mention.Form != entity.Noun; i++ {
			s.inside[i] = n
		}
	}
	if s.isTorn() {
		m.reparse()
	}
	for i := range s.tokens {
		token := &s.tokens[i]
		if n := s.inside[i]; n != lang.None && s.mentions[n].Head != i {
			token.Head, token.Dep = int32(s.mentions[n].Head), lang.DepFixed
			continue
		}
		if token.Head == lang.Root || s.inside[token.Head] == lang.None {
			continue
		}
		token.Head = int32(s.mentions[s.inside[token.Head]].Head)
		// What is said of "Columbus, Ohio" or "Ajax (Amsterdam)" is not said of the second name, as it is after a title.
		if token.Dep == lang.DepAppos && s.inside[i] != lang.None && token.Entity != lang.Person && !isTitle(&s.tokens[token.Head]) {
			token.Dep = lang.DepNmodUnmarked
		}
	}
	s.Reset(s.tokens)
	s.paths = deppath.Build(&s.Tree, names)
}

// isTorn reports whether the parser has taken some name apart, as it does with a title that has a verb or a number.
func (s *scene) isTorn() bool {
	for i, n := range s.inside {
		if n == lang.None || s.tokens[i].Dep == lang.DepPunct {
			continue
		}
		head, isOwnHead := s.tokens[i].Head, s.mentions[n].Head == i
		if !isOwnHead && (head == lang.Root || s.inside[head] != n) || isOwnHead && s.tokens[i].Tag.IsVerb() {
			return true
		}
	}
	return false
}

// standIns holds a word that the parser knows for each type of name.
var standIns = [lang.EntityCount]string{"Hamlet", "John", "Microsoft", "London", "Hamlet", "1990", "200"}

// reparse parses the sentence again, with one plain word for each name and value.
func (m *Matcher) reparse() {
	s := &m.scene
	var short lang.Sentence
	var origins []int
	for i, token := range s.tokens {
		n := s.inside[i]
		if n != lang.None && s.mentions[n].Head != i {
			continue
		}
		if n != lang.None && s.mentions[n].Form == entity.Named {
			token.Form = standIns[s.mentions[n].Entity.Type]
		} else if n != lang.None && s.mentions[n].Form == entity.Literal && s.mentions[n].Value.Unit == nil {
			token.Form = standIns[max(token.Entity, lang.Date)]
		}
		short.Tokens, origins = append(short.Tokens, lang.Token{Form: token.Form, Start: token.Start, End: token.End}), append(origins, i)
	}
	if m.analyzer == nil {
		m.analyzer = pipeline.New()
	}
	m.analyzer.Annotate(&short, lang.Parse)
	for i, parsed := range short.Tokens {
		token := &s.tokens[origins[i]]
		if token.Tag, token.Dep, token.Head = parsed.Tag, parsed.Dep, lang.Root; parsed.Head != lang.Root {
			token.Head = int32(origins[parsed.Head])
		}
		if s.inside[origins[i]] == lang.None {
			token.Lemma = parsed.Lemma
		}
	}
}

// Describes reports whether a mention is a noun that only says what a name is: "the city of Athens", "the album Squeeze".
// It gives that name's mention.
func (m *Matcher) Describes(n int) (name int, found bool) {
	s := &m.scene
	head := s.mentions[n].Head
	isName := func(i int) bool {
		return i != lang.None && s.inside[i] != lang.None && s.mentions[s.inside[i]].Form != entity.Literal
	}
	switch above, dep := s.Head(head), s.Tokens[head].Dep; {
	case s.mentions[n].Form != entity.Noun:
		return 0, false
	case isName(above) && (dep == lang.DepAppos || dep == lang.DepCompound || dep == lang.DepNmodDesc || dep == lang.DepNsubj):
		return s.inside[above], true
	}
	for _, child := range s.Children(head) {
		dep := s.Tokens[child].Dep
		isOf := dep == lang.DepNmod && s.Word(s.Child(child, lang.DepCase)) == "of"
		if isName(child) && (isOf || dep == lang.DepAppos || dep == lang.DepFlat || dep == lang.DepNsubj || dep == lang.DepCompound) {
			return s.inside[child], true
		}
	}
	return 0, false
}

// isContent is true of a word that is in no name or value, and means something by itself.
func (s *scene) isContent(i int) bool {
	if i < 0 || i >= len(s.Tokens) || s.inside[i] != lang.None {
		return false
	}
	tag, dep := s.Tag(i), s.Tokens[i].Dep
	isOpen := tag.IsNoun() || tag.IsVerb() || tag.IsAdjective() || tag.IsAdverb() || tag == lang.RP || tag == lang.CD
	return isOpen && dep != lang.DepAux && dep != lang.DepAuxPass && dep != lang.DepCop
}

// isTitle is true of a name that is a common noun and describes another, as "President" does.
func isTitle(t *lang.Token) bool {
	return t.Entity == lang.NoEntity && t.Tag.IsProper() && lexicon.IsCommonWord(strings.ToLower(t.Form))
}

func (s *scene) isTitle(i int) bool { return s.isNamed(i) && isTitle(&s.Tokens[i]) }

func (s *scene) isNamed(i int) bool {
	return i >= 0 && s.inside[i] != lang.None && s.mentions[s.inside[i]].Form == entity.Named
}

// appendModifiers appends the words that narrow a word: "runway" of "runway length", "up" of "grew up".
func (s *scene) appendModifiers(tokens []int, head int) []int {
	for _, child := range s.Children(head) {
		if dep := s.Tokens[child].Dep; s.isNamed(child) && (dep == lang.DepCompound || dep == lang.DepAmod) && s.inside[head] == lang.None {
			tokens = append(tokens, child)
		}
		if !s.isContent(child) {
			continue
		}
		switch s.Tokens[child].Dep {
		case lang.DepCompound, lang.DepAmod, lang.DepCompoundPrt, lang.DepAdvmod, lang.DepNmodDesc, lang.DepObj, lang.DepNmod, lang.DepXcomp:
			tokens = append(tokens, child)
			for _, below := range s.Children(child) {
				if dep := s.Tokens[below].Dep; s.isContent(below) && (dep == lang.DepCompound || dep == lang.DepAmod) {
					tokens = append(tokens, below)
				}
			}
		default:
		}
	}
	return tokens
}

// describers gives the words outside a mention that say what it is.
func (s *scene) describers(m *entity.Mention) []int {
	tokens := s.appendModifiers(nil, m.Head)
	above := s.Head(m.Head)
	switch dep := s.Tokens[m.Head].Dep; {
	case !s.isContent(above) || !s.Tag(above).IsNoun():
	case dep == lang.DepAppos, dep == lang.DepNummod, dep == lang.DepFlat, dep == lang.DepNsubj, dep == lang.DepCompound:
		tokens = s.appendModifiers(append(tokens, above), above)
	}
	if apposition := s.Child(m.Head, lang.DepAppos); s.isContent(apposition) {
		tokens = s.appendModifiers(append(tokens, apposition), apposition)
	}
	if before := m.First - 1; s.isTitle(before) || s.isContent(before) && s.Tag(before).IsNoun() {
		tokens = append(tokens, before)
	}
	slices.Sort(tokens)
	return slices.DeleteFunc(slices.Compact(tokens), func(i int) bool { return i >= m.First && i <= m.Last })
}

// mostWords bounds each group of words that a link is known by.
const mostWords = 8

func (m *Matcher) appendCues(cues []*cue, tokens []int) []*cue {
	for _, i := range tokens[:min(len(tokens), mostWords)] {
		cues = append(cues, m.cue(m.scene.Word(i)))
	}
	return cues
}

func (m *Matcher) end(n int) *end {
	e := &m.scene.ends[n]
	if e.ready {
		return e
	}
	e.ready, e.about = true, m.appendCues(nil, m.scene.describers(e.Mention))
	if e.Entity != nil {
		m.describeEntity(e)
	} else if unit := e.Value.Unit; unit != nil {
		for _, text := range strings.Fields(unit.Name + " " + unit.Measures) {
			e.own = append(e.own, m.cue(text))
		}
	}
	e.ownVector, e.aboutVector = vectorOf(e.own), vectorOf(e.about)
	return e
}

func (m *Matcher) describeEntity(e *end) {
	thing := e.Entity
	for text := range strings.FieldsFuncSeq(strings.ToLower(thing.Name), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if len(e.own) < mostWords && len(text) > 1 && !isFiller(text) && !isPreposition(text) {
			e.own = append(e.own, m.cue(text))
		}
	}
	e.kind = thing.Type
	if whole := lexicon.WordNetSenses(thing.Name); len(whole) > 0 {
		e.senses = append(e.senses, whole[:min(len(whole), 3)]...)
	}
	if thing.Term != 0 {
		e.classes = append(e.classes, m.lineage(ontology.TermID(thing.Term-1)))
	}
	nouns := thing.Nouns
	if !thing.Proper || thing.Type != lang.Person && strings.Contains(thing.Name, " ") {
		nouns = append(slices.Clone(nouns), thing.Head())
	}
	for i, noun := range nouns {
		called := classOfNoun(noun)
		if e.senses = append(e.senses, called.senses...); e.calledKind == lang.NoEntity {
			if e.calledKind = called.own; called.own == lang.Person && e.kind == lang.Organization && entity.MayStandFor(noun, e.kind) {
				e.calledKind = e.kind
			}
		}
		if id, found := m.Lexicon.Kind(lexicon.Key(noun)); found {
			e.classes = append(e.classes, m.lineage(id))
		}
		if c := m.cue(strings.ToLower(noun)); i < len(thing.Nouns) && !slices.Contains(e.about, c) {
			e.about = append(e.about, c)
		}
	}
	// A name that looks like a person's is a firm's if the document says so, and the reverse.
	isCalled := len(thing.Nouns) > 0 && e.calledKind != lang.NoEntity
	if isCalled && (e.kind == lang.NoEntity || (e.kind == lang.Person) != (e.calledKind == lang.Person)) {
		e.kind = e.calledKind
	}
	// So is one that looks like a place's, unless the dictionary has it: a country may be called a nation.
	if isCalled && e.kind == lang.Location && e.calledKind == lang.Organization && len(lexicon.WordNetSenses(thing.Name)) == 0 {
		e.kind = e.calledKind
	}
}

func (m *Matcher) lineage(id ontology.TermID) []ontology.TermID {
	if m.lineages[id] == nil {
		m.lineages[id] = m.schema.lineage(id)
	}
	return m.lineages[id]
}
