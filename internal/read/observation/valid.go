package observation

import (
	"slices"
	"strings"

	"espalier/internal/language/wordnet"
)

// Valid reports whether a sentence from elsewhere is safe to weigh: all that it points to exists, in an ontology of so many
// terms and properties.
func (s *Sentence) Valid(terms, properties int) bool {
	valid := s.Start >= 0 && s.Start <= s.End && s.Page >= 0
	check := func(mentions ...*Mention) {
		for _, m := range mentions {
			valid = valid && strings.TrimSpace(m.Name) != "" && within(m.Term, terms) && within(int32(m.Sense), wordnet.Count()) &&
				within(m.End, len(s.Text)) && within(m.Start, int(m.End))
		}
	}
	for i := range s.IsA {
		check(&s.IsA[i].Member, &s.IsA[i].Class)
	}
	for i := range s.Uses {
		check(&s.Uses[i].Mention)
		valid = valid && within(s.Uses[i].Beside, terms)
	}
	for i := range s.Triples {
		t := &s.Triples[i]
		check(&t.Subject, &t.Object)
		valid = valid && strings.TrimSpace(t.Relation) != "" && t.Confidence >= 0 && t.Confidence <= 1 && t.Reading.valid(properties)
	}
	for i := range s.Fillings {
		f := &s.Fillings[i]
		check(&f.Subject, &f.Object)
		valid = valid && f.Property > 0 && f.valid(properties) && within(f.SubjectClass, terms) && within(f.ObjectClass, terms)
	}
	for i := range s.Definitions {
		d := &s.Definitions[i]
		check(&d.Term)
		valid = valid && strings.TrimSpace(d.Text) != "" && within(d.End, len(s.Text)) && within(d.Start, int(d.End))
	}
	if s.Paths == nil {
		return valid
	}
	lastWord := len(s.Paths.Words) - 1
	for i := range s.Paths.Names {
		check(&s.Paths.Names[i].Mention)
		valid = valid && within(s.Paths.Names[i].Word, lastWord)
	}
	return valid && !slices.ContainsFunc(s.Paths.Edges, func(e PathEdge) bool {
		return !within(e.Head, lastWord) || !within(e.Dependent, lastWord)
	})
}

func (r Reading) valid(properties int) bool {
	return within(r.Property, properties) && r.Probability >= 0 && r.Probability <= 1
}

func within(number int32, last int) bool { return number >= 0 && int(number) <= last }
