package phrase

import (
	"iter"
	"slices"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/ontology/lexicon"
)

// topic follows what the sentences are about.
type topic struct {
	// named is the subject that the document's title names.
	named Name
	// classes holds the nouns that the document has called it: "disorder".
	classes []string
	// subject is that of the sentence before, if a pronoun could stand for it.
	subject       Name
	subjectPlural bool
}

// Finish lets the next sentence refer to this one's subject.
func (s *Sentence) Finish() {
	t := &s.document.topic
	root := slices.IndexFunc(s.Tokens, func(token lang.Token) bool { return token.Head == lang.Root })
	subject := s.Child(root, lang.DepNsubj, lang.DepNsubjPass)
	name, found := s.NameAt(subject)
	t.subject = Name{}
	if !found || name.Possessed || name.Trimmed {
		return
	}
	if s.Child(subject, lang.DepNmod) != lang.None && name.Reference == Spelled && !s.document.isTitle(name) {
		return
	}
	t.subject, t.subjectPlural = name, s.Tag(subject).IsPlural() || s.Word(subject) == "they"
	if s.document.isTitle(name) {
		if t.named.Name == "" {
			t.named = name
		}
		const mostClasses = 8
		if s.Tag(root).IsNoun() && s.Child(root, lang.DepCop) != lang.None && len(t.classes) < mostClasses {
			t.classes = append(t.classes, s.Tokens[root].Lemma)
		}
	}
}

// Referents yields what a sentence may speak of without naming it. It needs only the sentence's tokens.
func (d *Document) Referents(tokens []lang.Token) iter.Seq[*Name] {
	return func(yield func(*Name) bool) {
		if d.topic.subject.Name != "" && OpensWithPronoun(tokens) && !yield(&d.topic.subject) {
			return
		}
		for i := 1; i < len(tokens) && d.topic.named.Name != ""; i++ {
			if MayPoint(tokens[i-1].Form) && slices.ContainsFunc(tokens[i:min(i+maxPointed, len(tokens))], d.mayNameTopic) {
				yield(&d.topic.named)
				return
			}
		}
	}
}

// maxPointed is how far a noun may stand from "the" or "this": "this rare, fatal disorder".
const maxPointed = 4

func (d *Document) mayNameTopic(token lang.Token) bool {
	return d.standsForTopic(token.Form) || d.standsForTopic(strings.TrimSuffix(token.Form, "s"))
}

func (d *Document) standsForTopic(noun string) bool {
	return noun == "species" || slices.Contains(d.topic.classes, noun) || noun != d.titleKey && noun == lexicon.LastWord(d.titleKey)
}

// OpensWithPronoun reports whether a sentence may go on about the subject of the one before.
func OpensWithPronoun(tokens []lang.Token) bool {
	first := slices.IndexFunc(tokens, func(token lang.Token) bool { return hasLetter(token.Form) })
	return first >= 0 && (strings.EqualFold(tokens[first].Form, "it") || strings.EqualFold(tokens[first].Form, "they"))
}

// Skip notes that a sentence was passed over, so that no pronoun refers across it.
func (d *Document) Skip() { d.topic.subject = Name{} }

func (d *Document) isTitle(name Name) bool {
	return lexicon.Key(name.Name) == d.titleKey || name.AsWritten != "" && lexicon.Key(name.AsWritten) == d.titleKey
}

// IsTopic reports whether a name is what the document's title names.
func (s *Sentence) IsTopic(name Name) bool { return s.document.isTitle(name) }

// MayBeTopic is the quick test of whether a phrase's name can be the title's.
func (s *Sentence) MayBeTopic(p Phrase) bool {
	last := lexicon.LastWord(s.document.titleKey)
	ends := func(word string) bool { return strings.EqualFold(lexicon.LastWord(lexicon.Key(word)), last) }
	return ends(s.Word(p.Last)) || s.Tag(p.Last) != lang.NN && ends(s.singular(p.Last)) || IsShortForm(s.Tokens[p.Last].Form)
}

// pronoun resolves "it" or "they" as the subject that opens a sentence.
func (s *Sentence) pronoun(i int) (Name, bool) {
	t := &s.document.topic
	word := s.Word(i)
	if word != "it" && word != "they" || t.subject.Name == "" || !s.opensSentence(i) || s.Tokens[i].Dep == lang.DepExpl {
		return Name{}, false
	}
	name := t.subject
	switch {
	case name.Entity == lang.Person && name.Proper && strings.Contains(name.Name, " ") && !s.document.isTitle(name):
		return Name{}, false
	case s.document.isTitle(name) && (word == "they" && !name.Proper || (word == "they") == t.subjectPlural):
		name.Reference = TopicNamed
	case (word == "they") == t.subjectPlural:
		name.Reference = SubjectNamed
	default:
		return Name{}, false
	}
	return s.placed(name, i, i), true
}

// refer takes "the owl" and "this disorder" as a subject for the snowy owl or the syndrome that the document is about.
func (s *Sentence) refer(p Phrase, name Name) Name {
	t := &s.document.topic
	dep := s.Tokens[p.Head].Dep
	if t.named.Name == "" || dep != lang.DepNsubj && dep != lang.DepNsubjPass || p.Start != p.Last || !isPointing(s.Determiner(p)) ||
		s.Child(p.Head, lang.DepNmod, lang.DepAcl, lang.DepAclRelcl, lang.DepAppos) != lang.None {
		return name
	}
	if !s.document.standsForTopic(strings.ToLower(name.Name)) {
		return name
	}
	name = t.named
	name.Reference = TopicNamed
	return s.placed(name, p.Start, p.Last)
}

func (s *Sentence) placed(name Name, first, last int) Name {
	name.From = first
	name.Start, name.End = s.Tokens[first].Start-s.Tokens[0].Start, s.Tokens[last].End-s.Tokens[0].Start
	return name
}
