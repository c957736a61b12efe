package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/ontology"
	"espalier/internal/ontology/scope"
	"espalier/internal/read/value"
)

// schema is an ontology made up for training: some of the relations, each under one of its names.
type schema struct {
	relations []*relation
	// meant holds what each property stands for.
	meant    []truth
	examples []*example
}

// scopeWith makes an ontology of the sorts and of a schema's relations. As real ones do, it leaves out or widens some domains and ranges.
func (s *syllabus) scopeWith(random *rand.Rand, of *schema) *scope.Scope {
	ont := &ontology.Ontology{}
	for _, each := range s.sorts {
		term := ontology.Term{IRI: fmt.Sprintf("sort:%03d", each.id), Label: pick(random, each.names)}
		for _, name := range each.names {
			term.Synonyms = append(term.Synonyms, ontology.Synonym{Text: name})
		}
		if each.parent != nil {
			term.Parents = []ontology.TermID{each.parent.id}
		}
		ont.Terms = append(ont.Terms, term)
	}
	// Half of the members are terms, as an ontology knows some of what a text speaks of.
	for _, each := range s.sorts {
		for i := 0; i < len(each.members) && !each.general; i += 2 {
			label := strings.TrimPrefix(each.members[i], "the ")
			ont.Terms = append(ont.Terms, ontology.Term{
				IRI: fmt.Sprintf("thing:%04d", len(ont.Terms)), Label: label, Parents: []ontology.TermID{each.id},
				Individual: lang.IsCapitalised(label),
			})
		}
	}
	if of != nil {
		typed, defined := pick(random, []float64{0, 0.7, 0.9, 1, 1}), pick(random, []float64{0, 0, 0.5, 1})
		add := func(r, typedAs *relation) {
			p, turned := s.propertyFor(random, r, typedAs, typed, defined)
			p.IRI = fmt.Sprintf("property:%04d", len(of.meant))
			ont.Properties, of.meant = append(ont.Properties, p), append(of.meant, truth{r, turned})
		}
		for _, r := range of.relations {
			// A decoy has a relation's domain and range, and another meaning. It stands beside the relation, or in its place.
			lot := random.IntN(10)
			if lot < 4 && len(of.relations) < 200 {
				if add(s.decoy(random, r), r); lot < 2 {
					continue
				}
			}
			for range 1 + random.IntN(8)/7 {
				add(r, r)
			}
		}
	}
	return must(scope.Resolve(ont, nil))
}

func (s *syllabus) decoy(random *rand.Rand, of *relation) *relation {
	choices, wantsAkin := pick(random, [][]*relation{s.relations, s.relations, s.other}), random.IntN(2) == 0
	for tries := 0; ; tries++ {
		r := pick(random, choices)
		if r != of && r.Takes == of.Takes && (!wantsAkin || tries > 300 || areAkin(r.subject, of.subject) && r.takesAs(of)) {
			return r
		}
	}
}

func (s *syllabus) propertyFor(random *rand.Rand, r, typedAs *relation, typed, defined float64) (p ontology.Property, turned bool) {
	p.Label, turned = strings.CutPrefix(r.Names[min(random.IntN(len(r.Names)), random.IntN(len(r.Names)+2))], "~")
	class := func(of *sort) [][]ontology.TermID {
		if of == nil || random.Float64() >= typed {
			return nil
		}
		for of.parent != nil && random.IntN(2) == 0 {
			of = of.parent
		}
		return [][]ontology.TermID{{of.id}}
	}
	if p.Domain, p.Range = class(typedAs.subject), class(typedAs.object); turned {
		p.Domain, p.Range = p.Range, p.Domain
	}
	if !turned && random.Float64() < defined {
		p.Definition = r.definition
	}
	if r.object != nil {
		return p, turned
	}
	p.Kind = ontology.DataProperty
	datatype := map[string]string{"date": "date", "number": "decimal", "text": "string"}[r.Takes]
	if r.Takes == "date" && (r.measure == "year" || strings.Contains(p.Label, "year") || random.IntN(3) == 0) {
		datatype = "gYear"
	}
	if p.Datatypes = []string{value.Schema + datatype}; random.IntN(12) == 0 {
		p.Datatypes = nil
	}
	return p, turned
}

// schemas deals the relations into schemas, in rounds of different sizes. Each round has every relation once.
// Relations on one topic stand together in the lessons, and in half of the rounds mostly stay so.
func (s *syllabus) schemas(random *rand.Rand) [][]*schema {
	var rounds [][]*schema
	for i, size := range []int{3, 6, 12, 30, 60, 110, 320, 320} {
		spread := []float64{20, 1000}[i%2]
		var round []*schema
		for chunk := range slices.Chunk(jumbled(random, s.relations, spread), size) {
			next := &schema{relations: chunk}
			for n := 0; size > 100 && n < size*(i-4); n++ {
				next.relations = append(next.relations, pick(random, s.other))
			}
			round = append(round, next)
		}
		rounds = append(rounds, round)
	}
	var labelled []*schema
	for chunk := range slices.Chunk(jumbled(random, s.other, 30), 50) {
		for range 15 {
			chunk = append(chunk, pick(random, s.relations))
		}
		labelled = append(labelled, &schema{relations: chunk})
	}
	return append(rounds, labelled)
}

func jumbled(random *rand.Rand, relations []*relation, spread float64) []*relation {
	places := map[*relation]float64{}
	for i, r := range relations {
		places[r] = float64(i) + spread*random.NormFloat64()
	}
	return slices.SortedFunc(slices.Values(relations), func(a, b *relation) int { return cmp.Compare(places[a], places[b]) })
}

// deal gives an example to a schema: mostly one that has its relation, and sometimes one that has only others.
func (s *syllabus) deal(random *rand.Rand, rounds [][]*schema, e *example) {
	round := pick(random, rounds[:len(rounds)-1])
	var wanted *relation
	switch {
	case len(e.truths) > 0:
		wanted = pick(random, e.truths).relation
	case e.rest == unknown:
		wanted = e.checked[0]
	default:
		wanted = e.near
		// A date or a number that says nothing is best set against a property that takes one.
		kind := max(e.mentions[e.a].Value.Kind, e.mentions[e.b].Value.Kind)
		for kind != value.None && (wanted == nil || wanted.object != nil || (wanted.Takes == "date") != (kind <= value.Year)) {
			wanted = pick(random, s.relations)
		}
	}
	if wanted != nil && wanted.source != "" {
		round = rounds[len(rounds)-1]
	}
	at := slices.IndexFunc(round, func(s *schema) bool { return slices.Contains(s.relations, wanted) })
	if wanted != nil && len(wanted.implies) > 0 && e.rest != unknown && random.IntN(4) == 0 {
		wider := pick(random, wanted.implies).relation
		at = slices.IndexFunc(round, func(s *schema) bool { return slices.Contains(s.relations, wider) })
	}
	if at < 0 || e.rest != unknown && random.IntN(10) == 0 {
		// A property for the same sorts of thing is the hardest to refuse.
		isRival := func(r *relation) bool {
			return wanted != nil && r != wanted && areAkin(r.subject, wanted.subject) && r.takesAs(wanted)
		}
		at = random.IntN(len(round))
		isHard := func(s *schema) bool {
			return !slices.Contains(s.relations, wanted) && slices.ContainsFunc(s.relations, isRival)
		}
		for tries := 0; tries < 20 && !isHard(round[at]); tries++ {
			at = random.IntN(len(round))
		}
	}
	round[at].examples = append(round[at].examples, e)
}

func areAkin(a, b *sort) bool { return a.isA(b) || b.isA(a) }

func (r *relation) takesAs(other *relation) bool {
	return areAkin(r.object, other.object) || r.object == nil && r.Takes == other.Takes
}

func (s *schema) has(t truth) bool {
	return slices.ContainsFunc(s.meant, func(meant truth) bool { return meant.relation == t.relation })
}

// verdictOn judges a property of a schema. One with the name of a right relation is right too, if its objects are of that sort.
func (s *schema) verdictOn(e *example, label string, t truth) verdict {
	found := e.verdictOn(t)
	for _, own := range e.truths {
		isNamed := slices.Contains(own.Names, label) && own.turned == t.turned
		if found != right && isNamed && slices.Contains(t.Names, label) {
			if found = unknown; own.takesAs(t.relation) {
				found = right
			}
		}
	}
	if found != right && e.implies(t) {
		if !slices.ContainsFunc(e.truths, s.has) {
			return right
		}
		return doubtful
	}
	if found == wrong && t.source != "" && e.set != "labels" && len(e.truths) > 0 {
		return doubtful
	}
	return found
}
