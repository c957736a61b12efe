package main

import (
	"slices"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/language/pipeline"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/entity"
	"espalier/internal/read/filling"
	"espalier/internal/read/meaning"
	"espalier/internal/read/phrase"
)

// verdict is what an example says of a candidate. The numbers are train.py's too.
type verdict int8

const (
	wrong verdict = iota
	right
	// doubtful is wrong as far as the labels go, which were not made for that relation.
	doubtful
	unknown
)

// sentence is parsed, and has its mentions.
type sentence struct {
	tree     lang.Tree
	mentions []entity.Mention
	// followed holds each mention's entity as the finder has it, which is the same for one thing throughout a document.
	followed []*entity.Entity
}

// example is two mentions and the relations between them.
type example struct {
	*sentence
	a, b     int
	subjects [2]bool
	truths   []truth
	// The relations of checked were labelled, those of unclear are not known, and all others have the verdict rest.
	checked, unclear []*relation
	rest             verdict
	// near is a relation that the sentence states of another pair, or nil.
	near *relation
	fold int
	set  string
	// topic is the same for examples that are easily taken for each other, in the sets that know.
	topic int
}

const folds, anySteps = 3, 12

func (e *example) verdictOn(t truth) verdict {
	switch {
	case slices.ContainsFunc(e.truths, t.same):
		return right
	case slices.Contains(e.unclear, t.relation):
		return unknown
	case e.rest != wrong && slices.Contains(e.checked, t.relation):
		return wrong
	}
	return e.rest
}

func (t truth) same(other truth) bool {
	return t.relation == other.relation && (t.turned == other.turned || t.Symmetric)
}

// implies reports whether one of the example's relations is a special case of another.
func (e *example) implies(t truth) bool {
	return slices.ContainsFunc(e.truths, func(own truth) bool {
		return slices.ContainsFunc(own.implies, func(wider truth) bool { return t.same(truth{wider.relation, wider.turned != own.turned}) })
	})
}

// span is a stretch of a text, in bytes.
type span [2]int

// parser makes sentences of texts.
type parser struct {
	analyzer *pipeline.Analyzer
	document *phrase.Document
	finder   *entity.Finder
	// matcher has no properties, and only finds links.
	matcher *meaning.Matcher
}

func newParser(s *scope.Scope) *parser {
	blank := must(meaning.Open("{}\n"))
	return &parser{pipeline.New(), phrase.NewDocument(s), entity.NewFinder(s), meaning.NewSchema(blank, s, nil).NewMatcher()}
}

// parse reads a document, or with whole one more sentence. The marked spans become mentions.
func (p *parser) parse(text string, whole bool, marked ...span) []*sentence {
	doc := p.analyzer.Split(text)
	if whole && len(doc.Sentences) > 1 {
		var tokens []lang.Token
		for _, part := range doc.Sentences {
			tokens = append(tokens, part.Tokens...)
		}
		doc.Sentences = []lang.Sentence{{Tokens: tokens}}
	}
	p.document.Reset(doc, "")
	var parsed []*sentence
	var phrases phrase.Sentence
	for i := range doc.Sentences {
		p.analyzer.Annotate(&doc.Sentences[i], phrase.Layers)
		phrases.Reset(p.document, &doc.Sentences[i])
		next := &sentence{}
		next.tree.Reset(slices.Clone(phrases.Tokens))
		var spans [][2]int
		for _, at := range marked {
			if first, last := next.tokensIn(at); first >= 0 {
				spans = append(spans, [2]int{first, last})
			}
		}
		next.mentions = slices.Clone(p.finder.MentionsWith(&phrases, spans...))
		for i, m := range next.mentions {
			if next.followed = append(next.followed, m.Entity); m.Entity != nil {
				next.mentions[i].Entity = new(*m.Entity)
			}
		}
		parsed = append(parsed, next)
	}
	return parsed
}

func (s *sentence) tokensIn(at span) (first, last int) {
	first = -1
	for i, token := range s.tree.Tokens {
		if int(token.End) > at[0] && int(token.Start) < at[1] {
			if last = i; first < 0 {
				first = i
			}
		}
	}
	return first, last
}

// mentionAt gives the mention that shares most tokens with a span, or -1.
func (s *sentence) mentionAt(at span) int {
	first, last := s.tokensIn(at)
	best, most := -1, 0
	for i, m := range s.mentions {
		if shared := min(last, m.Last) - max(first, m.First) + 1; first >= 0 && shared > most {
			best, most = i, shared
		}
	}
	return best
}

// pairs gives those that a run would read.
func (p *parser) pairs(s *sentence) []filling.Pair {
	p.matcher.Enter(&s.tree, s.mentions)
	return slices.Collect(filling.Pairs(p.matcher, &s.tree, s.mentions))
}

// stating makes the example of a relation between two mentions.
func (s *sentence) stating(subject, object int, t truth) example {
	e := example{sentence: s, a: min(subject, object), b: max(subject, object), truths: []truth{{t.relation, t.turned != (subject > object)}}}
	e.subjects = [2]bool{s.mentions[e.a].Entity != nil, s.mentions[e.b].Entity != nil}
	return e
}

// join writes tokens as a text would have them, and gives where each stands.
func join(text *strings.Builder, tokens []string) []span {
	spans := make([]span, len(tokens))
	tight, quoted := text.Len() == 0, false
	for i, token := range tokens {
		token = strings.TrimSpace(token)
		closes := isClosing(token) || token == `"` && quoted
		isRange := token == "-" && i > 0 && i+1 < len(tokens) && endsInDigit(tokens[i-1]) && !endsInDigit(tokens[i+1])
		if token != "" && !tight && (!closes || isRange) {
			text.WriteByte(' ')
		}
		spans[i] = span{text.Len(), text.Len() + len(token)}
		text.WriteString(token)
		quoted = quoted != (token == `"`)
		tight = token == "" && tight || isOpening(token) && !isRange || token == `"` && quoted
	}
	return spans
}

var isOpening, isClosing = lang.WordSet(`( [ $ - /`), lang.WordSet(`, . ; : ! ? ) ] % - / ' 's ’s n't`)

func endsInDigit(token string) bool {
	return token != "" && strings.ContainsAny(token[len(token)-1:], "0123456789")
}
