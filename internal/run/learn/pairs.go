package learn

import (
	"fmt"
	"slices"
	"strings"

	"espalier/internal/fact"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/deppath"
	"espalier/internal/read/observation"
	"espalier/internal/weigh/property"
	"espalier/internal/weigh/taxonomy"
)

// The weights of pairs that are taken as wrong. An ontology is never complete, so one that it merely lacks counts little.
const (
	wrongWeight    = 1
	unlistedWeight = 0.15
)

// namePair is the keys of a subject and an object.
type namePair [2]string

// pairSurvey finds the paths by which sentences link the pairs that a property is known to hold of, or not to.
type pairSurvey struct {
	graph      *taxonomy.Graph
	properties map[ontology.PropertyID]*propertySurvey
	// involved lists the properties under which each name has a known pair, as a subject and as an object.
	involved [2]map[string][]ontology.PropertyID
	related  map[namePair]bool
	notes    []string
}

type propertySurvey struct {
	truth map[namePair]bool
	// stated is false of a property whose pairs only follow from those of its subproperties or inverses.
	stated bool
	paths  map[string]*pathSurvey
}

// pathSurvey holds the pairs that one path links: the right ones, and the weight of each wrong one.
type pathSurvey struct {
	path  deppath.Path
	right map[namePair]bool
	wrong map[namePair]float64
}

func newPairSurvey(graph *taxonomy.Graph, known *knowledge) *pairSurvey {
	s := &pairSurvey{graph: graph, properties: map[ontology.PropertyID]*propertySurvey{}, related: map[namePair]bool{}}
	s.involved = [2]map[string][]ontology.PropertyID{{}, {}}
	ont := graph.Ontology()
	for _, a := range ont.Assertions {
		if ont.Properties[a.Property].Kind == ontology.ObjectProperty && !ont.Properties[a.Property].Obsolete {
			s.know(a.Property, namePair{graph.Key(taxonomy.Node(a.Subject)), graph.Key(taxonomy.Node(a.Object))}, true)
		}
	}
	for _, example := range known.examples {
		if example.Predicate == fact.IsA || s.knowStatement(example) {
			continue
		}
		note := fmt.Sprintf("The examples of %q were not used, as the ontology has no such object property; %s\n", example.Predicate,
			property.Suggest(ont, example.Predicate))
		if !slices.Contains(s.notes, note) {
			s.notes = append(s.notes, note)
		}
	}
	for _, decision := range known.decisions {
		if decision.Kind != fact.Relation {
			continue
		}
		if decision.Correction.Property != "" {
			decision.Predicate = decision.Correction.Property
		}
		s.knowStatement(Statement{decision.Subject, decision.Predicate, decision.Object, decision.Verdict == fact.Accept})
	}
	return s
}

func (s *pairSurvey) knowStatement(statement Statement) bool {
	id, found := property.Named(s.graph.Ontology(), statement.Predicate)
	if !found {
		return false
	}
	for _, subject := range s.keysOf(statement.Subject) {
		for _, object := range s.keysOf(statement.Object) {
			s.know(id, namePair{subject, object}, statement.Right)
		}
	}
	return true
}

// keysOf gives the keys under which sentences may have a name that a person typed.
func (s *pairSurvey) keysOf(name string) []string {
	if id, found := s.graph.Ontology().ByIRI(name); found {
		return []string{s.graph.Key(taxonomy.Node(id))}
	}
	keys := slices.Compact([]string{lexicon.Key(name), lexicon.SingularKey(name)})
	for _, key := range keys {
		if node, found := s.graph.Find(key); found && s.graph.IsTerm(node) {
			return []string{s.graph.Key(node)}
		}
	}
	return keys
}

func (s *pairSurvey) know(id ontology.PropertyID, pair namePair, right bool) {
	for _, use := range s.graph.Ontology().Uses(id) {
		implied := pair
		if use.Turned {
			implied = namePair{pair[1], pair[0]}
		}
		if s.properties[use.Property] == nil {
			s.properties[use.Property] = &propertySurvey{truth: map[namePair]bool{}, paths: map[string]*pathSurvey{}}
		}
		if right || use.Property == id {
			s.properties[use.Property].truth[implied] = right
		}
		for end, key := range implied {
			if !slices.Contains(s.involved[end][key], use.Property) {
				s.involved[end][key] = append(s.involved[end][key], use.Property)
			}
		}
	}
	s.properties[id].stated = true
	if right {
		s.related[pair], s.related[namePair{pair[1], pair[0]}] = true, true
	}
}

// add notes the paths of a sentence that start at a known subject or end at a known object.
func (s *pairSurvey) add(paths *observation.Paths) {
	if paths == nil || len(s.properties) == 0 {
		return
	}
	names := paths.Names
	keys := make([]string, len(names))
	for i, name := range names {
		if keys[i] = lexicon.Key(name.Name); name.Term != 0 {
			keys[i] = s.graph.Key(taxonomy.Node(name.Term - 1))
		}
	}
	wanted := func(from, to int) bool { return len(s.involved[0][keys[from]])+len(s.involved[1][keys[to]]) > 0 }
	for found := range deppath.Statements(paths, wanted) {
		pair := namePair{strings.Clone(keys[found.From]), strings.Clone(keys[found.To])}
		for _, id := range slices.Concat(s.involved[0][pair[0]], s.involved[1][pair[1]]) {
			survey := s.properties[id]
			if !survey.stated {
				continue
			}
			linked := survey.path(found.Path)
			switch right, labelled := survey.truth[pair]; {
			case right:
				linked.right[pair] = true
			case labelled || s.related[pair]:
				linked.wrong[pair] = wrongWeight
			case !survey.holdsOfAnotherName(paths, keys, found):
				linked.wrong[pair] = unlistedWeight
			}
		}
	}
}

// holdsOfAnotherName reports whether a known pair has names that are listed with, or in apposition to, those of a pair.
// "Cholera is caused by a bacterium, Vibrio cholerae" does not speak against its path just because "bacterium" is not on record.
func (p *propertySurvey) holdsOfAnotherName(paths *observation.Paths, keys []string, pair deppath.Pair) bool {
	together := func(a, b int) bool {
		list := paths.Words[paths.Names[a].Word].List
		return a == b || list != 0 && list == paths.Words[paths.Names[b].Word].List
	}
	if together(pair.From, pair.To) {
		return false
	}
	for from := range keys {
		for to := range keys {
			if together(from, pair.From) && together(to, pair.To) && p.truth[namePair{keys[from], keys[to]}] {
				return true
			}
		}
	}
	return false
}

func (p *propertySurvey) path(path deppath.Path) *pathSurvey {
	key := path.String()
	if p.paths[key] == nil {
		// A rule is to hold of any names.
		path.Words[0].Lemma, path.Words[len(path.Steps)].Lemma = "", ""
		p.paths[key] = &pathSurvey{path, map[namePair]bool{}, map[namePair]float64{}}
	}
	return p.paths[key]
}
