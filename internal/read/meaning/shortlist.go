package meaning

import (
	"cmp"
	"slices"

	"espalier/internal/language/encoder"
	"espalier/internal/ontology"
	"espalier/internal/read/entity"
	"espalier/internal/read/value"
)

// breadth says how many entries a link is compared with by their words, and as many by the relations that they are like.
type breadth struct {
	count   int
	matters func(ontology.PropertyID) bool
}

// glanced is the count by which a link is found hopeless or not.
const glanced = 1

var inFull = breadth{8, Any}

// Any is true of every property.
func Any(ontology.PropertyID) bool { return true }

// fewEntries is the size of a schema in which a link is compared with all.
const fewEntries = 32

// takesObject reports whether a mention can be the entry's object or value.
func (m *Matcher) takesObject(e *entry, object *end) bool {
	// The league that a team plays in is not "league".
	if object.Form == entity.Noun && len(object.own) == 1 &&
		slices.ContainsFunc(e.words, func(w word) bool { return w.base == object.own[0].base }) {
		return false
	}
	if e.slot == nil {
		return object.Form != entity.Literal
	}
	if object.Form != entity.Literal {
		return e.takesText && object.Form == entity.Named
	}
	_, fits := e.slot.Fill(object.Value, object.Value.Text)
	return fits
}

// mayFill reports whether some property that matters can have one of a link's ends as its object.
func (m *Matcher) mayFill(l *Link, subjects [2]bool, matters func(ontology.PropertyID) bool) bool {
	for i := range m.schema.entries {
		e := &m.schema.entries[i]
		if matters(e.id) && (subjects[0] && m.takesObject(e, l.ends[1]) || subjects[1] && m.takesObject(e, l.ends[0])) {
			return true
		}
	}
	return false
}

// shortlist gives the entries that a link, read from its first end, is worth comparing with.
func (m *Matcher) shortlist(l *Link, odds [2]recognition, within breadth) []int32 {
	s, object := m.schema, l.ends[1]
	chosen := m.chosen[:0]
	take := func(i int32) bool {
		fits := within.matters(s.entries[i].id) && !slices.Contains(chosen, i) && m.takesObject(&s.entries[i], object)
		if fits {
			chosen = append(chosen, i)
		}
		return fits
	}
	if len(s.entries) <= fewEntries {
		for i := range s.entries {
			take(int32(i))
		}
	} else {
		takeBest(m.scoreByWords(l), within.count, take)
		takeBest(m.scoreByRelations(odds), within.count, take)
	}
	m.chosen = m.withoutLossy(chosen, object.Value)
	return m.chosen
}

// withoutLossy drops the entries that would change a value, where one of the same meaning takes it as it is:
// "birth year" beside "birth date" for a day, and "length in metres" beside "length in feet" for feet.
func (m *Matcher) withoutLossy(chosen []int32, v value.Value) []int32 {
	if v.Kind != value.Date && v.Unit == nil {
		return chosen
	}
	entries := m.schema.entries
	changes := func(i int32) bool {
		literal, _ := entries[i].slot.Fill(v, v.Text)
		return literal.Text != v.Text
	}
	exact := slices.DeleteFunc(slices.Clone(chosen), func(i int32) bool { return changes(i) || entries[i].unit != v.Unit })
	return slices.DeleteFunc(chosen, func(i int32) bool {
		return changes(i) && slices.ContainsFunc(exact, func(j int32) bool {
			a, b := entries[i].words, entries[j].words
			return len(a) == len(b) && slices.EqualFunc(a[:len(a)-1], b[:len(b)-1], func(x, y word) bool { return x.text == y.text }) && len(a) > 1
		})
	})
}

// takeBest offers entries, best first, until so many are taken. That is a few of many, so they are not sorted.
func takeBest(scored []encoder.Match, count int, take func(int32) bool) {
	for ; len(scored) > 0 && count > 0; scored = scored[1:] {
		best, at := scored[0], 0
		for i, match := range scored {
			if match.Score > best.Score || match.Score == best.Score && match.Index < best.Index {
				best, at = match, i
			}
		}
		if scored[at] = scored[0]; take(best.Index) {
			count--
		}
	}
}

// scoreByWords sums, for each entry, how much of its name each of the link's words stands for.
func (m *Matcher) scoreByWords(l *Link) []encoder.Match {
	weights := [...]float32{1, 0.9, 0.8, 0.6, 0.3}
	scored := m.scored[:0]
	for g, group := range [...][]*cue{l.path, l.narrowing, l.ends[1].about, l.ends[1].own, l.nearby} {
		for _, c := range group {
			for _, near := range m.near(c) {
				if m.places[near.Index] == 0 {
					scored = append(scored, encoder.Match{Index: near.Index})
					m.places[near.Index] = int32(len(scored))
				}
				scored[m.places[near.Index]-1].Score += float32(weights[g] * near.Score)
			}
		}
	}
	for _, match := range scored {
		m.places[match.Index] = 0
	}
	m.scored = scored
	return scored
}

func (m *Matcher) near(c *cue) []encoder.Match {
	const words, entries, alike = 5, 32, 0.25
	if c.searched {
		return c.near
	}
	for _, match := range m.schema.words.Search([]encoder.Vector{c.vector}, words)[0] {
		for _, i := range m.schema.byWord[match.Index] {
			if match.Score >= alike {
				c.near = append(c.near, encoder.Match{Index: i, Score: match.Score * match.Score / float32(1+len(m.schema.entries[i].words))})
			}
		}
	}
	slices.SortStableFunc(c.near, func(a, b encoder.Match) int { return cmp.Compare(b.Score, a.Score) })
	c.near, c.searched = slices.Clone(c.near[:min(len(c.near), entries)]), true
	return c.near
}

// scoreByRelations ranks the entries that are like the relations which the first network finds likeliest.
func (m *Matcher) scoreByRelations(odds [2]recognition) []encoder.Match {
	const within, hopeless, steepness = 6, -7, 15
	scored := m.scored[:0]
	floor := max(max(odds[0].best, odds[1].best)-within, hopeless)
	for side, recognised := range odds {
		for relation, logOdds := range recognised.odds {
			if logOdds < floor {
				continue
			}
			for _, i := range m.schema.byRelation[relation] {
				for _, k := range m.schema.entries[i].kin {
					if int(k.relation) == relation && (k.opposite == (side == 1) || m.schema.model.relations[relation].Symmetric) {
						scored = append(scored, encoder.Match{Index: i, Score: logOdds + float32(steepness*k.likeness)})
					}
				}
			}
		}
	}
	m.scored = scored
	return scored
}
