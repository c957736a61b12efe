package meaning

import (
	"slices"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/ontology"
	"espalier/internal/read/entity"
)

// typeNouns holds the usual words for the types of name.
var typeNouns = map[lang.Entity][]string{
	lang.Person: {"person", "human"}, lang.Organization: {"organization"}, lang.Location: {"place", "location"},
}

// Classes gives the class that a candidate's subject and object would have by it, each as one more than its id, or 0.
func (m *Matcher) Classes(l *Link, c *Candidate) (subject, object int32) {
	from, to := l.ends[0], l.ends[1]
	if c.Turned {
		from, to = to, from
	}
	return m.classWithin(from, c.entry.domain), m.classWithin(to, c.entry.ranges)
}

// isDoubtful is true of a name that should not come into an ontology on one use: a person's that is only a first name or a surname,
// a person's or a place's where something else is asked for, and a common noun, which mostly stands for some unnamed thing.
func isDoubtful(at *end, allowed []*class) bool {
	asksFor := func(kind lang.Entity) bool {
		return slices.ContainsFunc(allowed, func(c *class) bool { return c.own == kind || c.below[kind] })
	}
	isWhole := strings.Contains(at.Entity.Name, " ")
	isKnown := len(at.senses) > 0 && at.senses[0].IsInstance()
	switch {
	case at.Form == entity.Noun:
		return true
	case at.kind == lang.Person && !isWhole && !isKnown:
		return len(allowed) == 0 || allowed[0].own == lang.Person
	case at.kind == lang.Person && isWhole && at.calledKind == lang.NoEntity, at.kind == lang.Location && isKnown:
		return len(allowed) > 0 && !asksFor(at.kind) && (at.kind == lang.Person || !asksFor(lang.Organization))
	}
	return false
}

// classWithin chooses the narrowest class that is known of a mention and suits a domain or range, or else that class itself.
func (m *Matcher) classWithin(at *end, allowed []*class) int32 {
	if at.Entity == nil || isDoubtful(at, allowed) {
		return 0
	}
	var known [][]ontology.TermID
	for _, lineage := range at.classes {
		if len(allowed) > 0 && !m.schema.scope.Ontology.Terms[lineage[0]].Individual {
			known = append(known, lineage)
		}
	}
	for _, noun := range typeNouns[at.kind] {
		if id, found := m.Lexicon.Kind(noun); found {
			known = append(known, m.lineage(id))
		}
	}
	for _, lineage := range known {
		if len(allowed) == 0 || slices.ContainsFunc(allowed, func(c *class) bool { return slices.Contains(lineage, c.id) }) {
			return int32(lineage[0]) + 1
		}
	}
	for _, c := range allowed {
		if len(allowed) == 1 || c.own == at.kind {
			return int32(c.id) + 1
		}
	}
	return 0
}
