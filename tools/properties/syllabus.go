package main

import (
	"embed"
	"log"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/ontology"
	"espalier/internal/ontology/load"
	"espalier/internal/read/entity"
	"espalier/internal/read/meaning"
)

//go:embed lessons
var lessons embed.FS

// sort is a type of thing that relations hold of.
type sort struct {
	id      ontology.TermID
	names   []string
	parent  *sort
	members []string
	// below holds the names of its subtypes.
	below []string
	// general says that its members are those of its subtypes.
	general bool
}

func (s *sort) isA(other *sort) bool { return s != nil && (s == other || s.parent.isA(other)) }

// kinds gives what a sentence may call one of the sort.
func (s *sort) kinds() []string { return slices.Concat(s.names, s.below) }

// relation is one that examples state.
type relation struct {
	meaning.Relation
	definition string
	// object is nil where the relation takes a value, which measure then names.
	subject, object *sort
	measure         string
	wordings        []string
	implies         []truth
	// source is set if the relation is only a label from some ontology, which the first network never sees.
	source string
}

// truth is a relation, from a pair's first mention to its second unless it is turned.
type truth struct {
	*relation
	turned bool
}

// syllabus is all that the lessons hold.
type syllabus struct {
	sorts            []*sort
	sortNamed        map[string]*sort
	relations, other []*relation
	// none holds wordings that state no relation.
	none []*relation
	byID map[string]truth
	// illustrations holds, by id, Wikidata's properties that no training set has.
	illustrations map[string]truth
}

func fields(text, separator string) []string {
	parts := strings.Split(text, separator)
	for i := range parts {
		parts[i] = strings.TrimSpace(parts[i])
	}
	return parts
}

func lessonLines(name string) []string {
	lines := fields(strings.TrimSpace(string(must(lessons.ReadFile("lessons/"+name+".txt")))), "\n")
	return slices.DeleteFunc(lines, func(line string) bool { return line[0] == '#' })
}

type wikidataProperty struct{ ID, Name, Description string }

func loadSyllabus() *syllabus {
	s := &syllabus{sortNamed: map[string]*sort{}, byID: map[string]truth{}, illustrations: map[string]truth{}}
	for _, line := range lessonLines("types") {
		columns := fields(line, "|")
		head := fields(columns[0]+"<", "<")
		next := &sort{id: ontology.TermID(len(s.sorts)), names: fields(head[0], ","), parent: s.sortNamed[head[1]]}
		if columns[1] != "" {
			next.members = fields(columns[1], ";")
		} else {
			next.general = true
		}
		for above := next.parent; above != nil; above = above.parent {
			if above.below = append(above.below, next.names...); above.general {
				above.members = append(above.members, next.members...)
			}
		}
		s.sorts = append(s.sorts, next)
		for _, name := range next.names {
			s.sortNamed[name] = next
		}
	}
	implied := map[*relation]string{}
	for _, name := range []string{"people", "bodies", "works", "kinds"} {
		var last *relation
		for _, line := range lessonLines(name) {
			if columns := fields(line+"|", "|"); line[0] == '=' {
				last = s.addRelation(columns)
				implied[last] = columns[3]
			} else {
				last.wordings = columns[:len(columns)-1]
			}
		}
	}
	s.finish(implied)
	return s
}

func (s *syllabus) addRelation(columns []string) *relation {
	types, symmetric := strings.CutSuffix(columns[2], " <>")
	ends := fields(types, ">")
	r := &relation{Relation: meaning.Relation{Names: fields(columns[1], ","), Symmetric: symmetric}, subject: s.sortNamed[ends[0]]}
	if r.object = s.sortNamed[ends[1]]; r.object == nil {
		r.measure, r.Takes = ends[1], takes(ends[1])
	}
	if r.subject == nil || r.object == nil && values[r.measure] == nil {
		log.Fatalf("no such type: %s", types)
	}
	ids := strings.Fields(columns[0][1:])
	if slices.Contains(ids, "none") {
		s.none = append(s.none, r)
		return r
	}
	if *unseen && slices.ContainsFunc(ids, func(id string) bool { return slices.Contains(unseenProperties, strings.TrimPrefix(id, "~")) }) {
		return r
	}
	for _, id := range ids {
		id, turned := strings.CutPrefix(id, "~")
		s.byID[id] = truth{r, turned}
	}
	s.relations = append(s.relations, r)
	return r
}

func takes(measure string) string {
	switch measure {
	case "date", "year":
		return "date"
	case "text", "code":
		return "text"
	}
	return "number"
}

func (s *syllabus) finish(implied map[*relation]string) {
	for _, r := range s.relations {
		for _, name := range fields(implied[r], ",") {
			name, turned := strings.CutPrefix(name, "~")
			if at := slices.IndexFunc(s.relations, func(other *relation) bool { return other.Names[0] == name }); at >= 0 {
				if r.implies = append(r.implies, truth{s.relations[at], turned}); !turned {
					r.Implies = append(r.Implies, name)
				}
			}
		}
	}
	random := rand.New(rand.NewPCG(1, 1))
	for _, p := range rowsOf[wikidataProperty]("wikidata_properties") {
		if known, found := s.byID[p.ID]; found && !known.turned && known.definition == "" {
			known.definition = p.Description
		} else if !found && !slices.Contains(unseenProperties, p.ID) {
			if r := s.addLabel(random, "wikidata", &ontology.Property{Label: p.Name, Definition: p.Description}); r != nil {
				s.illustrations[p.ID] = truth{r, false}
			} else if at := slices.IndexFunc(s.relations, func(r *relation) bool { return slices.Contains(r.Names, p.Name) }); at >= 0 {
				s.illustrations[p.ID] = truth{s.relations[at], false}
			}
		}
	}
	for _, file := range []string{"gs1.ttl.gz", "cco.ttl.gz", "sio.owl.gz", "uco-observable.ttl.gz", "fabio.ttl.gz"} {
		ont := must(load.Files(filepath.Join(*data, "domains", "ontologies", file)))
		for i := range ont.Properties {
			s.addLabel(random, file, &ont.Properties[i])
		}
	}
}

// addLabel makes a relation of a property that only its label tells of, with types that suit the label or are drawn by lot.
func (s *syllabus) addLabel(random *rand.Rand, source string, p *ontology.Property) *relation {
	words := meaning.Words(p.Label)
	label := strings.Join(words, " ")
	isKnown := slices.ContainsFunc(s.relations, func(r *relation) bool {
		return slices.ContainsFunc(r.Names, func(name string) bool { return strings.TrimPrefix(name, "~") == strings.TrimPrefix(label, "has ") })
	})
	if len(words) == 0 || len(words) > 5 || isKnown || p.Kind == ontology.AnnotationProperty || *unseen && isUnseenName(label) {
		return nil
	}
	r := &relation{
		Relation: meaning.Relation{Names: []string{label}}, definition: p.Definition, source: source, subject: pick(random, s.sorts),
	}
	last, datatypes := words[len(words)-1], strings.ToLower(strings.Join(p.Datatypes, " "))
	switch {
	case last == "date" || last == "time" || strings.Contains(datatypes, "date"):
		r.measure = "date"
	case values[last] != nil:
		r.measure = last
	case p.Kind == ontology.DataProperty && strings.Contains(datatypes, "string"):
		r.measure = pick(random, []string{"code", "text"})
	case p.Kind == ontology.DataProperty:
		r.measure = pick(random, []string{"number", "number", "length", "weight", "speed"})
	case s.sortNamed[last] != nil:
		r.object = s.sortNamed[last]
	case entity.TypeOfNoun(last) == lang.Person:
		r.object = s.sortNamed["person"]
	default:
		r.object = pick(random, s.sorts)
	}
	if r.object == nil {
		r.Takes = takes(r.measure)
	}
	s.other = append(s.other, r)
	return r
}

func pick[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }
