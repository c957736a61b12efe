package entity

import (
	"slices"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
)

type gender uint8

const (
	unknown gender = iota
	male
	female
	neuter
	plural
)

var pronouns = map[string]gender{
	"he": male, "him": male, "his": male, "she": female, "her": female, "it": neuter, "its": neuter, "they": plural, "their": plural,
}

func agrees(a, b gender) bool { return a == b || a == unknown || b == unknown }

// resolve gives a mention its entity, if it has one.
func (f *Finder) resolve(m *Mention) {
	s := f.sentence
	switch m.Form {
	case Named:
		m.Entity = f.Named(Spell(&s.Tree, m.First, m.Last), f.typeOf(m))
		if m.First == m.Last && len(m.Entity.words) > 1 {
			m.Gap, m.Rivals = f.sentences-m.Entity.namedIn, max(len(f.byWord[s.Word(m.First)])-1, 0)
		}
		m.Entity.namedIn = f.sentences
	case Adjective:
		if country := countryOf(Spell(&s.Tree, m.First, m.Last)); country != "" {
			m.Entity = f.unfollowed(country, true)
			m.Entity.Type = lang.Location
		}
	case Pronoun:
		m.Entity = f.antecedent(m)
	case Noun:
		if m.Entity = f.described(m); m.Entity != nil {
			m.Form = Described
		} else {
			m.Entity = f.unfollowed(f.nounName(m), false)
		}
	default:
	}
	if m.Entity != nil && (m.Form == Pronoun || m.Form == Described) {
		m.Gap, m.Rivals = f.sentences-m.Entity.namedIn, f.rivals(m.Entity)
	}
	m.Aside = isAside(&s.Tree, m.First)
	followed := m.Entity != nil && m.Entity.Proper && m.Form != Adjective
	if followed && !m.Aside {
		f.see(m.Entity)
		f.noteNouns(m)
	}
	if !f.isMainSubject(m.Head) {
		return
	}
	switch owner := s.Child(m.Head, lang.DepNmodPoss, lang.DepNmod); {
	case m.Aside:
	case followed:
		f.subject, m.Entity.led = m.Entity, f.clock
		if f.topic == nil {
			f.topic = m.Entity
		}
	case owner == lang.None:
		// "Its population" and "the area of Lund" still speak of the town. Another noun changes the subject.
		f.subject = &Entity{}
	}
}

// rivals counts the entities of one's sort that this sentence or the last has mentioned, and a subject with no name.
func (c *cast) rivals(of *Entity) (count int) {
	for _, e := range c.recent {
		if e != of && c.sentences-e.seenIn <= 1 && e.Type == of.Type && agrees(e.gender, of.gender) {
			count++
		}
	}
	if c.subject != nil && !c.subject.Proper {
		count++
	}
	return count
}

// isAside reports whether a token stands in brackets.
func isAside(tree *lang.Tree, token int) bool {
	for i := token - 1; i >= 0 && tree.Word(i) != ")"; i-- {
		if tree.Word(i) == "(" {
			return true
		}
	}
	return false
}

func (f *Finder) unfollowed(name string, proper bool) *Entity {
	e, find := &Entity{Name: name, Proper: proper}, f.lexicon.Kind
	if proper {
		find = f.lexicon.Term
	}
	if id, found := find(lexicon.Key(name)); found {
		e.Term = int32(id) + 1
	}
	return e
}

func (f *Finder) nounName(m *Mention) string {
	s := f.sentence
	name := Spell(&s.Tree, m.First, m.Last)
	if form := s.Tokens[m.Head].Form; s.Tag(m.Head).IsPlural() && m.Head == m.Last && !wordnet.Has(s.Word(m.Head), wordnet.Noun) {
		name = strings.TrimSuffix(name, form) + s.Tokens[m.Head].Lemma
	}
	if form := s.Tokens[0].Form; m.First == 0 && strings.HasPrefix(name, form) && lexicon.IsCommonWord(s.Word(0)) {
		name = s.Word(0) + name[len(form):]
	}
	return name
}

func (f *Finder) typeOf(m *Mention) lang.Entity {
	for _, i := range [...]int{m.Head, m.Last, m.First} {
		if kind := f.sentence.Tokens[i].Entity; isNameType(kind) {
			return kind
		}
	}
	return lang.NoEntity
}

func (f *Finder) isMainSubject(head int) bool {
	s := f.sentence
	dep := s.Tokens[head].Dep
	return (dep == lang.DepNsubj || dep == lang.DepNsubjPass) && s.Head(s.Head(head)) == lang.None
}

// noteNouns keeps what a sentence calls an entity: "X is a company", "X, a company", "the company X".
func (f *Finder) noteNouns(m *Mention) {
	const mostNouns = 6
	s, e := f.sentence, m.Entity
	note := func(i int) {
		isOutside := i != lang.None && (i < m.First || i > m.Last)
		if !isOutside || s.Tag(i) != lang.NN && s.Tag(i) != lang.NNS || s.Child(i, lang.DepCase) != lang.None && i > m.Last {
			return
		}
		if noun := s.Tokens[i].Lemma; len(e.Nouns) < mostNouns && !slices.Contains(e.Nouns, noun) {
			e.Nouns = append(e.Nouns, noun)
		}
	}
	switch above, dep := s.Head(m.Head), s.Tokens[m.Head].Dep; {
	case dep == lang.DepNsubj && s.Child(above, lang.DepCop) != lang.None:
		note(above)
	case dep == lang.DepAppos && above == m.First-1:
		note(above)
	}
	if apposition := s.Child(m.Head, lang.DepAppos); apposition != lang.None && s.Child(apposition, lang.DepDet) != lang.None {
		note(apposition)
	}
	if before := m.First - 1; before >= 0 && s.Head(before) >= m.First && s.Head(before) <= m.Last {
		note(before)
	}
}

// isPerson goes by what the document calls an entity before what its name looks like.
func (e *Entity) isPerson() bool {
	if len(e.Nouns) > 0 && e.gender == unknown {
		return TypeOfNoun(e.Nouns[0]) == lang.Person
	}
	return e.Type == lang.Person || e.gender == male || e.gender == female
}

func (f *Finder) antecedent(m *Mention) *Entity {
	s := f.sentence
	sex := pronouns[s.Word(m.Head)]
	var found *Entity
	switch {
	case sex == male || sex == female:
		if found = f.person(m, sex); found != nil {
			found.gender = sex
		}
	case f.subject != nil && !f.subject.Proper:
	case sex == plural:
		found = f.salient(func(e *Entity) bool { return e == f.subject && e.Type == lang.Organization })
	case s.Head(m.Head) == lang.None:
	case s.Child(s.Head(m.Head), lang.DepCcomp, lang.DepCsubj) == lang.None || s.Tag(m.Head) == lang.PRPS:
		found = f.salient(func(e *Entity) bool { return !e.isPerson() && (e.led > 0 || f.topic == nil || f.topic.isPerson()) })
	}
	return found
}

// person finds whom "he" or "her" means. Only the document's topic can be meant long after its last mention.
func (f *Finder) person(m *Mention, sex gender) *Entity {
	const memory = 4
	s := f.sentence
	fits := func(e *Entity) bool {
		isBody := e.Type == lang.Organization && lexicon.IsCommonWord(e.Head())
		mayBePerson := e.isPerson() || e == f.topic && len(e.Nouns) == 0 && e.Type != lang.Location && !isBody
		isPresent := e == f.topic || f.sentences-e.seenIn <= memory
		isOther := e == f.subject && s.Tokens[m.Head].Dep == lang.DepObj || f.isSpokenOf(e, m)
		return mayBePerson && isPresent && agrees(e.gender, sex) && !isOther
	}
	found := f.salient(fits)
	if s.Tag(m.Head) != lang.PRPS {
		return found
	}
	// An owner is sought in the sentence first. In "Ann Hale and her son" it is Ann Hale, whoever the subject is.
	for _, other := range slices.Backward(f.mentions) {
		if other.Last < m.Head && other.Entity != nil && other.Entity.Proper && !other.Aside && fits(other.Entity) {
			if isJoined := other.Last == m.Head-2 && s.Word(m.Head-1) == "and"; isJoined || found == nil || found.seenIn < f.sentences {
				return other.Entity
			}
			break
		}
	}
	return found
}

// isSpokenOf reports whether an entity is named in a quotation, and a pronoun stands after it for the speaker.
func (f *Finder) isSpokenOf(e *Entity, pronoun *Mention) bool {
	s := f.sentence
	return s.IsQuote(pronoun.Head-1) && s.Word(pronoun.Head-2) == "," && s.Touches(pronoun.Head-2) &&
		slices.ContainsFunc(f.mentions, func(m Mention) bool { return m.Entity == e && m.Form == Named && m.Last < pronoun.Head })
}

// salient gives the latest subject that fits, or else the latest entity that does.
func (c *cast) salient(fits func(*Entity) bool) *Entity {
	var best *Entity
	for _, e := range c.recent {
		if fits(e) && (best == nil || e.led >= best.led) {
			best = e
		}
	}
	if best == nil && c.topic != nil && fits(c.topic) {
		return c.topic
	}
	return best
}

// described finds whom "the company" or "this album" means.
func (f *Finder) described(m *Mention) *Entity {
	s := f.sentence
	article := s.Word(m.First - 1)
	isPredicate := s.Child(m.Head, lang.DepCop) != lang.None || s.Tokens[m.Head].Dep == lang.DepAppos
	isNarrowed := s.Child(m.Head, lang.DepAppos, lang.DepAcl, lang.DepAclRelcl) != lang.None || s.Word(m.Last+1) == "of"
	if article != "the" && article != "this" && article != "that" || s.Tag(m.Head) != lang.NN || isPredicate || isNarrowed {
		return nil
	}
	noun := s.Tokens[m.Head].Lemma
	if found := f.salient(func(e *Entity) bool { return e.isCalled(noun) }); found != nil || m.First != m.Last {
		return found
	}
	kind := TypeOfNoun(noun)
	return f.salient(func(e *Entity) bool {
		if e.led == 0 || e != f.topic && e != f.subject {
			return false
		}
		if len(e.Nouns) > 0 {
			return slices.ContainsFunc(e.Nouns, func(called string) bool { return areAkin(called, noun) })
		}
		return kind == e.Type && (kind == lang.Organization || kind == lang.Location) && f.isMainSubject(m.Head)
	})
}

func (e *Entity) isCalled(noun string) bool {
	return slices.Contains(e.Nouns, noun) || e.Type != lang.Person && len(e.words) > 1 && slices.Contains(e.words, noun) && e.Head() == noun
}

// Head gives the word that a name is built on, in lower case: "museum" of "Akita Museum of Art".
func (e *Entity) Head() string {
	return strings.ToLower(lexicon.LastWord(lexicon.BeforeLink(Core(e.Name))))
}

// areAkin is true of "firm" and "company", and of "town" and "city".
func areAkin(a, b string) bool {
	const commonSenses, near = 2, 0.75
	some, others := wordnet.Senses(a), wordnet.Senses(b)
	for _, one := range some[:min(len(some), commonSenses)] {
		for _, other := range others[:min(len(others), commonSenses)] {
			if one.IsA(other) || wordnet.WuPalmer(one, other) >= near && TypeOfNoun(b) != lang.Person && TypeOfNoun(b) != lang.Miscellaneous {
				return true
			}
		}
	}
	return TypeOfNoun(a) == lang.Organization && TypeOfNoun(b) == lang.Organization
}
