package main

import (
	"log"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"espalier/internal/read/meaning"
)

var (
	declaration = regexp.MustCompile(`^([a-z]): ([^:]+): (.+)$`)
	markedEnd   = regexp.MustCompile(`\[[^]]*]|\{[^}]*}`)
)

// topical gives the properties and examples of the lessons that go by topic. One sentence states several properties there,
// so the reader must attend to the object, and cannot go by what the sentence is about.
func (s *syllabus) topical(p *parser) (relations []*relation, examples []example) {
	const timesEach = 4
	random, topic := rand.New(rand.NewPCG(7, 7)), 0
	var declared map[string]*relation
	for _, line := range slices.Concat(lessonLines("topics"), lessonLines("topics-of-kinds"), lessonLines("contrasts")) {
		switch parts := declaration.FindStringSubmatch(line); {
		case line[0] == '=':
			declared, topic = map[string]*relation{}, topic+1
		case parts != nil:
			declared[parts[1]] = &relation{Relation: meaning.Relation{Names: fields(parts[2], ",")}, definition: parts[3]}
			relations = append(relations, declared[parts[1]])
		default:
			for turn := range timesEach {
				for _, e := range s.filled(p, line, declared, func(choices []string) string { return s.filler(random, choices, turn) }) {
					e.set, e.topic = "topics", topic
					examples = append(examples, e)
				}
			}
		}
	}
	return relations, examples
}

// filler takes the choices of all a sentence's places in step, which keeps it sensible.
func (s *syllabus) filler(random *rand.Rand, choices []string, turn int) string {
	chosen := choices[turn%len(choices)]
	if name, isType := strings.CutPrefix(chosen, "%"); isType {
		return pick(random, s.sortNamed[name].members)
	}
	return chosen
}

func (s *syllabus) filled(p *parser, line string, declared map[string]*relation, fill func([]string) string) (examples []example) {
	var text strings.Builder
	var spans []span
	var truths []truth
	between := markedEnd.Split(strings.ReplaceAll(line, "%year", fill(values["year"])), -1)
	for i, marked := range markedEnd.FindAllString(line, -1) {
		var t truth
		choices := marked[1 : len(marked)-1]
		if marked[0] == '{' {
			var letter string
			letter, choices, _ = strings.Cut(choices, " ")
			if letter, t.turned = strings.CutPrefix(letter, "~"); declared[letter] == nil {
				log.Fatalf("no property %s in: %s", letter, line)
			}
			t.relation = declared[letter]
		}
		filler := fill(strings.Split(choices, "/"))
		text.WriteString(between[i] + filler)
		spans, truths = append(spans, span{text.Len() - len(withoutArticle(filler)), text.Len()}), append(truths, t)
	}
	p.finder.Reset()
	parsed := p.parse(text.String()+between[len(spans)], true, spans...)[0]
	subject := parsed.mentionAt(spans[slices.Index(truths, truth{})])
	for i, t := range truths {
		if object := parsed.mentionAt(spans[i]); min(subject, object) >= 0 && subject != object {
			examples = append(examples, parsed.stating(subject, object, t))
		}
	}
	return examples
}

func withoutArticle(filler string) string {
	if first, rest, found := strings.Cut(filler, " "); found && slices.Contains([]string{"the", "a", "an"}, strings.ToLower(first)) {
		return rest
	}
	return filler
}
