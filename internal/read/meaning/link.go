package meaning

import (
	"slices"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/language/encoder"
	"espalier/internal/language/stance"
	"espalier/internal/read/deppath"
	"espalier/internal/read/entity"
)

// Link is how a sentence ties two mentions.
type Link struct {
	ends [2]*end
	// steps lead from the first end to the second, through the inner tokens.
	steps []deppath.Step
	inner []int
	// Marks says why the sentence does not plainly assert it.
	Marks stance.Marks
	// path holds the words of inner, narrowing their modifiers, and nearby other words between and around the ends.
	path, narrowing, nearby    []*cue
	pathVector, contextVector  encoder.Vector
	namesOnPath, namesBetween  int
	listed, throughDescription bool
	gathered                   bool
}

// Steps gives the length of the dependency path.
func (l *Link) Steps() int { return len(l.steps) }

// IsForeign reports whether neither end is a term of the ontology, or a named thing that is called by one of its classes.
func (l *Link) IsForeign() bool {
	return !slices.ContainsFunc(l.ends[:], func(e *end) bool { return len(e.classes) > 0 && (e.Entity.Term != 0 || e.Entity.Proper) })
}

// Link ties two of the sentence's mentions, if a path of at most so many steps joins them.
func (m *Matcher) Link(a, b, steps int) (*Link, bool) {
	s := &m.scene
	path, found := deppath.Find(&s.paths, a, b, steps)
	if !found {
		return nil, false
	}
	l := &Link{ends: [2]*end{m.end(a), m.end(b)}, steps: path.Steps, Marks: path.Marks()}
	first, last := path.Words[0], path.Words[len(path.Words)-1]
	l.listed = first.List != 0 && first.List == last.List
	for _, w := range path.Words[1 : len(path.Words)-1] {
		// A son-in-law is no son.
		if at := int(w.Position); s.Word(at+1) == "-" && s.Word(at+2) == "in" && s.Word(at+4) == "law" {
			return nil, false
		}
		l.inner = append(l.inner, int(w.Position))
	}
	m.skipDescription(l)
	l.reverse()
	m.skipDescription(l)
	l.reverse()
	return l, true
}

// reverse swaps the ends.
func (l *Link) reverse() {
	l.ends[0], l.ends[1] = l.ends[1], l.ends[0]
	slices.Reverse(l.inner)
	slices.Reverse(l.steps)
	for i := range l.steps {
		l.steps[i].Up = !l.steps[i].Up
	}
}

// skipDescription reads "X is a company that was founded in" as "X was founded in".
func (m *Matcher) skipDescription(l *Link) {
	s := &m.scene
	if len(l.inner) < 2 || !s.Tag(l.inner[0]).IsNoun() || s.inside[l.inner[0]] != lang.None || !s.Tag(l.inner[1]).IsVerb() {
		return
	}
	if step := l.steps[0]; step.Label != "appos" && (step.Label != "subject" || !step.Up) {
		return
	}
	if next := l.steps[1]; next.Up || s.Head(l.inner[1]) != lang.None && s.Tokens[l.inner[1]].Dep != lang.DepAdvcl {
		l.steps, l.inner, l.throughDescription = l.steps[1:], l.inner[1:], true
	}
}

// gather finds a link's words, which waits until it is compared with some property.
func (m *Matcher) gather(l *Link) {
	if l.gathered {
		return
	}
	l.gathered = true
	s := &m.scene
	var onPath, narrowing, nearby []int
	for _, i := range l.inner {
		// What looks like a name may be a property's: "its ICAO Location Identifier is".
		if n := s.inside[i]; s.isNamed(i) && s.mentions[n].Entity.Type != lang.Person && s.Tokens[i].Dep == lang.DepNsubj {
			for word := s.mentions[n].First; word <= s.mentions[n].Last; word++ {
				narrowing = append(narrowing, word)
			}
		}
		if s.inside[i] != lang.None && !s.isTitle(i) {
			l.namesOnPath++
			continue
		}
		onPath, narrowing = append(onPath, i), s.appendModifiers(narrowing, i)
	}
	isTaken := func(i int) bool {
		return slices.Contains(onPath, i) || i >= l.ends[0].First && i <= l.ends[0].Last || i >= l.ends[1].First && i <= l.ends[1].Last
	}
	slices.Sort(narrowing)
	narrowing = slices.DeleteFunc(slices.Compact(narrowing), isTaken)
	left, right := l.inOrder()
	const around = 3
	for i := min(right.Last+around, len(s.Tokens)-1); i >= max(left.First-around, 0); i-- {
		if s.isContent(i) && !isTaken(i) && !slices.Contains(narrowing, i) {
			nearby = append(nearby, i)
		}
		if n := s.inside[i]; n != lang.None && s.mentions[n].Head == i && i > left.Last && i < right.First {
			l.namesBetween++
		}
	}
	l.path, l.narrowing, l.nearby = m.appendCues(nil, onPath), m.appendCues(nil, narrowing), m.appendCues(nil, nearby)
	l.pathVector, l.contextVector = vectorOf(l.path, l.narrowing), vectorOf(l.path, l.narrowing, l.nearby)
}

func (l *Link) inOrder() (left, right *entity.Mention) {
	if l.ends[0].First < l.ends[1].First {
		return l.ends[0].Mention, l.ends[1].Mention
	}
	return l.ends[1].Mention, l.ends[0].Mention
}

// Phrase gives the words by which the sentence makes a link, for a person to read: "born in".
func (m *Matcher) Phrase(l *Link) string {
	s := &m.scene
	tokens := slices.Clone(l.inner)
	for _, i := range append(slices.Clone(l.inner), l.ends[0].Head, l.ends[1].Head) {
		if marker := s.Child(i, lang.DepCase); marker != lang.None && slices.ContainsFunc(l.steps, func(step deppath.Step) bool {
			return step.Label == s.Word(marker) || s.Word(marker) == "by"
		}) {
			tokens = append(tokens, marker)
		}
	}
	slices.Sort(tokens)
	var words []string
	for _, i := range tokens {
		if s.inside[i] == lang.None {
			words = append(words, s.Word(i))
		}
	}
	return strings.Join(words, " ")
}
