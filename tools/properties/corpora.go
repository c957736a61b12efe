package main

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/entity"
	"espalier/internal/read/filling"
)

// allExamples gives the same examples on every call.
func (s *syllabus) allExamples() []example {
	p := newParser(s.scopeWith(rand.New(rand.NewPCG(0, 0)), nil))
	return slices.Concat(s.written(p), s.fewRel(p), s.knowledgeNet(p), s.docRED(p))
}

type fewRelRow struct {
	Property   string
	Tokens     []string
	Head, Tail [2]int
}

// parse gives the sentence and its two mentions, which are -1 if they were not found.
func (row *fewRelRow) parse(p *parser) (parsed *sentence, head, tail int) {
	var text strings.Builder
	spans := join(&text, row.Tokens)
	at := func(tokens [2]int) span { return span{spans[tokens[0]][0], spans[tokens[1]-1][1]} }
	p.finder.Reset()
	parsed = p.parse(text.String(), true, at(row.Head), at(row.Tail))[0]
	return parsed, parsed.mentionAt(at(row.Head)), parsed.mentionAt(at(row.Tail))
}

// recase guesses the capitals that one of the files has lost.
func (row *fewRelRow) recase(s *syllabus, t truth) {
	isCommonTail := t.object.isA(s.sortNamed["concept"]) || t.object == s.sortNamed["instrument"]
	for i, token := range row.Tokens {
		inHead, inTail := i >= row.Head[0] && i < row.Head[1], i >= row.Tail[0] && i < row.Tail[1]
		isWord := len(token) > 1 && token[0] >= 'a' && token[0] <= 'z'
		isRare := !lexicon.IsCommonWord(token) && !lexicon.IsCommonWord(lexicon.Singular(token)) && !strings.HasSuffix(token, "ed")
		if isWord && (i == 0 || !lang.IsFunctionWord(token) && (inHead || inTail && !isCommonTail || isRare && len(token) > 5)) {
			row.Tokens[i] = strings.ToUpper(token[:1]) + token[1:]
		}
	}
}

func (s *syllabus) fewRel(p *parser) []example {
	const mostEach = 170
	var examples []example
	counts := map[string]int{}
	for _, name := range []string{"train_fewrel_part64", "train_fewrel_val16"} {
		for i, row := range rowsOf[fewRelRow](name) {
			t, found := s.byID[row.Property]
			if counts[row.Property]++; !found || counts[row.Property] > mostEach {
				continue
			}
			if name == "train_fewrel_part64" {
				row.recase(s, t)
			}
			if parsed, head, tail := row.parse(p); head >= 0 && tail >= 0 && head != tail {
				e := parsed.stating(head, tail, t)
				e.fold, e.set = i%folds, "fewrel"
				examples = append(examples, e)
			}
		}
	}
	return examples
}

type knowledgeNetRow struct {
	Doc, Property, Text string
	Start               int
	Facts               [][]json.RawMessage
}

func (s *syllabus) knowledgeNet(p *parser) []example {
	var examples []example
	random := rand.New(rand.NewPCG(3, 3))
	for _, row := range rowsOf[knowledgeNetRow]("train_knowledgenet") {
		t, found := s.byID[row.Property]
		if !found {
			continue
		}
		letters := []rune(row.Text)
		var spans []span
		for _, fact := range row.Facts {
			var ends [4]int
			for i := range ends {
				check(json.Unmarshal(fact[i], &ends[i]))
				ends[i] = len(string(letters[:min(ends[i], len(letters))]))
			}
			spans = append(spans, span{ends[0], ends[1]}, span{ends[2], ends[3]})
		}
		// The sentence's pronouns speak of someone from earlier in its document.
		p.finder.Reset()
		p.parse("Norvik is a company. Alex Morgan is an engineer.", false)
		parsed := p.parse(row.Text, true, spans...)[0]
		things := parsed.things()
		stated := map[[2]any]bool{}
		for i := 0; i < len(spans); i += 2 {
			if subject, object := parsed.mentionAt(spans[i]), parsed.mentionAt(spans[i+1]); subject >= 0 && object >= 0 {
				stated[[2]any{things[subject], things[object]}] = true
			}
		}
		for _, pair := range nearest(p.pairs(parsed), things) {
			e := example{sentence: parsed, a: pair.A, b: pair.B, subjects: pair.Subjects, fold: len(row.Doc+row.Text) % folds, set: "knowledgenet"}
			along, against := stated[[2]any{things[e.a], things[e.b]}], stated[[2]any{things[e.b], things[e.a]}]
			isValue := parsed.mentions[e.a].Entity == nil || parsed.mentions[e.b].Entity == nil
			if along || against {
				e.truths, e.rest = []truth{{t.relation, t.turned != against}}, doubtful
			} else if e.checked, e.rest = []*relation{t.relation}, unknown; isValue != (t.object == nil) || random.IntN(7) > 0 {
				continue
			}
			examples = append(examples, e)
		}
	}
	return examples
}

// things gives what each mention stands for: its entity, or else its own place.
func (s *sentence) things() []any {
	things := make([]any, len(s.mentions))
	for i, followed := range s.followed {
		if things[i] = followed; followed == nil {
			things[i] = &s.mentions[i]
		}
	}
	return things
}

// nearest keeps, of the pairs of mentions of the same two things, the one with the shortest path.
func nearest(pairs []filling.Pair, things []any) []filling.Pair {
	slices.SortStableFunc(pairs, func(a, b filling.Pair) int { return a.Link.Steps() - b.Link.Steps() })
	seen := map[[2]any]bool{}
	return slices.DeleteFunc(pairs, func(pair filling.Pair) bool {
		a, b := things[pair.A], things[pair.B]
		again := seen[[2]any{a, b}] || a == b
		seen[[2]any{a, b}], seen[[2]any{b, a}] = true, true
		return again
	})
}

type docREDRow struct {
	Title     string
	Sentences [][]string
	Entities  [][]docREDMention
	Triples   []docREDTriple
}

type docREDMention struct {
	sentence, start, end int
	kind                 string
}

type docREDTriple struct {
	head, tail int
	property   string
	evidence   []int
}

func (m *docREDMention) UnmarshalJSON(data []byte) error {
	return json.Unmarshal(data, &[]any{&m.sentence, &m.start, &m.end, &m.kind})
}

func (t *docREDTriple) UnmarshalJSON(data []byte) error {
	return json.Unmarshal(data, &[]any{&t.head, &t.property, &t.tail, &t.evidence})
}

// text gives the document, and where each token of each sentence stands.
func (row *docREDRow) text() (string, [][]span) {
	var text strings.Builder
	var spans [][]span
	for _, tokens := range row.Sentences {
		spans = append(spans, join(&text, tokens))
	}
	return text.String(), spans
}

func (m *docREDMention) span(spans [][]span) span {
	return span{spans[m.sentence][m.start][0], spans[m.sentence][m.end-1][1]}
}

// align gives the number of the labelled entity for each mention that has one, and otherwise what things gives.
func (row *docREDRow) align(parsed *sentence, spans [][]span, numbers map[*entity.Entity]int) []any {
	things := parsed.things()
	for number, mentions := range row.Entities {
		for _, m := range mentions {
			if at := parsed.mentionAt(m.span(spans)); at >= 0 {
				if _, known := numbers[parsed.followed[at]]; !known && parsed.followed[at] != nil {
					numbers[parsed.followed[at]] = number
				}
				things[at] = number
			}
		}
	}
	for i, thing := range things {
		if followed, unaligned := thing.(*entity.Entity); unaligned {
			if number, known := numbers[followed]; known {
				things[i] = number
			}
		}
	}
	return things
}

func (s *syllabus) docRED(p *parser) []example {
	rows := rowsOf[docREDRow]("train_redocred_dev")
	var checked []*relation
	for _, row := range rows {
		for _, t := range row.Triples {
			if r := s.byID[t.property].relation; r != nil && !slices.Contains(checked, r) {
				checked = append(checked, r)
			}
		}
	}
	// The set labels no common nouns. Few of them are objects, but for those such as occupations and genres.
	checkedForNouns := slices.DeleteFunc(slices.Concat(s.relations, s.other), func(r *relation) bool {
		return r.source == "" && (r.object.isA(s.sortNamed["concept"]) || r.object == s.sortNamed["instrument"])
	})
	var examples []example
	random := rand.New(rand.NewPCG(4, 4))
	for i, row := range rows {
		if i%keptForDevelopment == 0 {
			continue
		}
		text, spans := row.text()
		p.finder.Reset()
		numbers := map[*entity.Entity]int{}
		for _, parsed := range p.parse(text, false) {
			things := row.align(parsed, spans, numbers)
			start := len(examples)
			for _, pair := range nearest(p.pairs(parsed), things) {
				e := example{sentence: parsed, a: pair.A, b: pair.B, subjects: pair.Subjects, checked: checked, rest: doubtful}
				if parsed.mentions[e.a].Form == entity.Noun || parsed.mentions[e.b].Form == entity.Noun {
					e.checked = checkedForNouns
				}
				e.fold, e.set = i%folds, "redocred"
				hidden := s.label(&e, &row, spans, things, pair.Link.Steps())
				if !hidden && (len(e.truths) > 0 || len(e.unclear) == 0 && random.IntN(3) > 0) {
					examples = append(examples, e)
				}
			}
			markNear(random, examples[start:])
		}
	}
	return examples
}

// markNear gives the examples of one sentence a relation that it states, if it states one.
func markNear(random *rand.Rand, examples []example) {
	var stated []truth
	for i := range examples {
		stated = append(stated, examples[i].truths...)
	}
	for i := 0; i < len(examples) && len(stated) > 0; i++ {
		examples[i].near = pick(random, stated).relation
	}
}

// keptForDevelopment leaves every fifth document of Re-DocRED's training file for the measure.
const keptForDevelopment = 5

// label gives an example the triples that its sentence is evidence of. It reports whether one is of a property that is held out.
func (s *syllabus) label(e *example, row *docREDRow, spans [][]span, things []any, steps int) (hidden bool) {
	const plainSteps = 3
	at := int(e.tree.Tokens[e.mentions[e.b].Head].Start)
	number := slices.IndexFunc(spans, func(tokens []span) bool { return tokens[len(tokens)-1][1] > at })
	for _, triple := range row.Triples {
		against := things[e.b] == triple.head && things[e.a] == triple.tail
		if !against && (things[e.a] != triple.head || things[e.b] != triple.tail) {
			continue
		}
		t, found := s.byID[triple.property]
		switch {
		case !found:
			hidden = true
		case slices.Contains(triple.evidence, number) && steps <= plainSteps+1, len(triple.evidence) == 0 && steps <= plainSteps:
			e.truths = append(e.truths, truth{t.relation, t.turned != against})
		default:
			e.unclear = append(e.unclear, t.relation)
		}
	}
	return hidden
}
