package read

import (
	"espalier/internal/language"
	"espalier/internal/read/observation"
	"espalier/internal/read/pattern"
	"espalier/internal/read/phrase"
	"espalier/internal/read/predicate"
)

// bullets remembers the sentence that announced a list, while its items are read.
type bullets struct {
	start     int
	classes   []phrase.Name
	described []predicate.Description
	// items holds the latest members, as siblings for the next.
	items []phrase.Name
}

const (
	// maxListEvidence is how many bytes back an item's evidence reaches to take in the announcing sentence.
	maxListEvidence = 1000
	maxListSiblings = 8
)

func (b *bullets) expects(sentence *language.Sentence) bool {
	return len(b.classes) > 0 && sentence.Block == language.ListItem
}

// listItem gives the candidates of an item in an announced list, and the offset where their evidence starts.
func (w *Worker) listItem(sentence *language.Sentence, start int) ([]observation.IsA, int) {
	s, b := &w.sentence, &w.bullets
	if !b.expects(sentence) || s.Word(len(s.Tokens)-1) == ":" {
		w.announce(start)
		return nil, start
	}
	member, found := pattern.Item(s)
	if !found {
		return nil, start
	}
	from := b.start
	if start-from > maxListEvidence {
		from = start
	}
	b.items = append(b.items[max(len(b.items)-maxListSiblings, 0):], s.Name(member.Phrase))
	var candidates []observation.IsA
	for c, class := range b.classes {
		name := w.fitted(b.items[len(b.items)-1], &class)
		if !isName(&name) || !w.wantsClass(&class) {
			continue
		}
		d := b.described[c]
		describeMember(&d, s, member, &name)
		describePair(&d, &name, &class)
		d[predicate.Pattern], d[predicate.Link], d[predicate.Place] = predicate.Bullets, direct, middle
		d[predicate.MemberDependency], d[predicate.Tense] = language.DepConj.String(), none
		d[predicate.Rival], d[predicate.Siblings] = rivalry(b.items, b.classes, c), siblings(b.items, len(b.items)-1, &class)
		name.Start, name.End = name.Start+int32(start-from), name.End+int32(start-from)
		if from != b.start {
			class.Start, class.End = 0, 0
		}
		candidates = append(candidates, observation.IsA{Member: name.Mention, Class: class.Mention, Description: d.String()})
	}
	return candidates, from
}

func (w *Worker) announce(start int) {
	w.bullets = bullets{start: start}
	for _, class := range pattern.Announced(&w.sentence) {
		name := w.sentence.Name(class.Phrase)
		var d predicate.Description
		describeClass(&d, &w.sentence, class, &name)
		d[predicate.Reach] = between(&w.sentence, class.Last, len(w.sentence.Tokens)-1)
		w.bullets.classes, w.bullets.described = append(w.bullets.classes, name), append(w.bullets.described, d)
	}
}
