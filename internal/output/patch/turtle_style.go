package patch

import (
	"cmp"
	"strings"

	"espalier/internal/ontology/rdf"
)

// span is a stretch of the file, in bytes.
type span struct{ start, end int }

// slot is a predicate of a Turtle statement, with its objects.
type slot struct {
	predicate span
	objects   []span
}

func (s slot) end() int { return s.objects[len(s.objects)-1].end }

// slots cuts a statement, which the parser has passed, into its subject and what is said of that.
func (t turtle) slots(p rdf.Passage) (subject span, slots []slot) {
	text, opens := t.text[:p.End-1], true // without the full stop
	for at := p.Start; at < len(text); {
		next := span{at, termEnd(text, at)}
		switch c := text[at]; {
		case c == ';':
			opens = true
		case strings.IndexByte(" \t\r\n,#", c) >= 0:
		case at == p.Start:
			subject = next
		case opens:
			slots, opens = append(slots, slot{predicate: next}), false
		default:
			last := &slots[len(slots)-1]
			last.objects = append(last.objects, next)
		}
		at = next.end
	}
	for _, s := range slots {
		if len(s.objects) == 0 { // It has no space after its predicate.
			return subject, nil
		}
	}
	return subject, slots
}

// termEnd passes over a name, a literal, all that brackets hold, a comment, or else one byte.
func termEnd(text string, start int) int {
	skipTo := func(at int, closer string) int {
		for ; at < len(text) && !strings.HasPrefix(text[at:], closer); at++ {
			at += count(text[at] == '\\')
		}
		return min(at+len(closer), len(text))
	}
	for at, depth := start, 0; at < len(text); {
		switch c := text[at]; {
		case depth == 0 && at > start && strings.IndexByte(" \t\r\n,;#", c) >= 0:
			return at
		case c == '#':
			length := strings.IndexAny(text[at:], "\r\n")
			if length < 0 {
				return len(text)
			}
			if at += length; depth == 0 {
				return at
			}
		case depth == 0 && strings.IndexByte(" \t\r\n,;", c) >= 0:
			return at + 1
		case strings.HasPrefix(text[at:], `"""`) || strings.HasPrefix(text[at:], "'''"):
			at = skipTo(at+3, text[at:at+3])
		case c == '"' || c == '\'':
			at = skipTo(at+1, text[at:at+1])
		case c == '<':
			at = skipTo(at+1, ">")
		default:
			depth += count(c == '[' || c == '(') - count(c == ']' || c == ')')
			at += 1 + count(c == '\\')
		}
	}
	return len(text)
}

// belowSign stands for the spaces that put a line under the first predicate, or under the first object.
const belowSign = "\x00"

// turtleStyle is how statements are laid out: what stands between their parts.
type turtleStyle struct {
	spell func(iri string) string
	// isA is "a" or rdf:type. first follows the subject, next a predicate's objects, and end those of the last.
	isA, first, next, end string
	// comma stands between two objects. It is empty if the predicate is repeated.
	comma string
}

// styleOf takes each habit from where most blocks have it.
func (t turtle) styleOf(blocks []*block, spell func(string) string) turtleStyle {
	isA, first, next, end, comma := map[string]int{}, map[string]int{}, map[string]int{}, map[string]int{}, map[string]int{}
	tally := func(counts map[string]int, from, to, above int) {
		text := strings.ReplaceAll(t.text[from:to], t.newline, "\n")
		if at := strings.LastIndexByte(text, '\n') + 1; at > 0 && above > 0 && !t.opensLine(above) && len(text)-at == above-t.lineStart(above) {
			text = text[:at] + belowSign
		}
		if !strings.Contains(text, "#") {
			counts[text]++
		}
	}
	for b := range sampleOf(blocks) {
		p := b.passages[0]
		subject, slots := t.slots(p)
		if len(slots) < 2 {
			continue
		}
		tally(first, subject.end, slots[0].predicate.start, 0)
		tally(end, slots[len(slots)-1].end(), p.End, 0)
		for i, s := range slots {
			if word := t.textAt(s.predicate); word == "a" || word == "rdf:type" && !t.spellsOut {
				isA[word]++
			}
			if i > 0 {
				tally(next, slots[i-1].end(), s.predicate.start, slots[0].predicate.start)
				comma[""] += count(t.textAt(s.predicate) == t.textAt(slots[i-1].predicate))
			}
			if len(s.objects) > 1 && !t.opensLine(s.objects[0].start) {
				tally(comma, s.objects[0].end, s.objects[1].start, s.objects[0].start)
			}
		}
	}
	if comma[""] == 0 && commonest(comma) == "" {
		comma[", "]++
	}
	return turtleStyle{
		spell: spell, isA: cmp.Or(commonest(isA), "a"), first: cmp.Or(commonest(first), " "), next: cmp.Or(commonest(next), " ;\n    "),
		end: cmp.Or(commonest(end), " ."), comma: commonest(comma),
	}
}

func (t turtle) textAt(s span) string { return t.text[s.start:s.end] }

// saying is a predicate and an object, as they are written.
type saying struct{ predicate, object string }

func (s turtleStyle) statement(subject string, sayings []saying) string {
	text := subject + s.first
	below := func(gap string, column int) string {
		return strings.Replace(gap, belowSign, strings.Repeat(" ", column), 1)
	}
	column := func() int { return len(text) - strings.LastIndexByte(text, '\n') - 1 }
	predicates, objects := column(), 0
	for i, next := range sayings {
		if i > 0 && s.comma != "" && next.predicate == sayings[i-1].predicate {
			text += below(s.comma, objects) + next.object
			continue
		}
		if i > 0 {
			text += below(s.next, predicates)
		}
		text += next.predicate + " "
		objects = column()
		text += next.object
	}
	return text + s.end + "\n"
}

// semicolon has any space before it.
func (s turtleStyle) semicolon() string {
	if strings.HasPrefix(s.next, ";") {
		return ";"
	}
	return " ;"
}
