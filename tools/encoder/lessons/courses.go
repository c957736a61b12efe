package main

import (
	"math/rand/v2"
	"slices"
	"strings"

	"espalier/internal/ontology"
	"espalier/internal/ontology/load"
	"espalier/internal/weigh/place"
	"espalier/tools/encoder/lesson"
)

// exercise is a request whose answers are known.
type exercise struct {
	place.Request
	answers, above []ontology.TermID
}

// course is an ontology with exercises in placing terms and in recognising their names.
type course struct {
	name            string
	ontology        *ontology.Ontology
	placing, naming []exercise
}

// source is an ontology to cut courses from.
type source struct {
	*ontology.Ontology
	children [][]ontology.TermID
	// unseen holds the terms with a parent that the network has not learned, shuffled.
	unseen []ontology.TermID
	random *rand.Rand
}

func newSource(ont *ontology.Ontology, heldOut bool) *source {
	s := &source{Ontology: ont, children: make([][]ontology.TermID, len(ont.Terms)), random: rand.New(rand.NewPCG(1, uint64(len(ont.Terms))))}
	for i := range ont.Terms {
		for _, parent := range ont.Terms[i].Parents {
			s.children[parent] = append(s.children[parent], ontology.TermID(i))
		}
	}
	for _, i := range s.random.Perm(len(ont.Terms)) {
		term := &ont.Terms[i]
		if !s.isUsable(ontology.TermID(i)) || !slices.ContainsFunc(term.Parents, s.isUsable) {
			continue
		}
		// Long lists of siblings and individuals are easy, and would crowd out the rest.
		crowded := s.random.IntN(len(s.children[term.Parents[0]])) > 30 || term.Individual && s.chance(0.6)
		if !crowded && (heldOut || lesson.IsWithheld(term) && len(s.children[i]) == 0) {
			s.unseen = append(s.unseen, ontology.TermID(i))
		}
	}
	return s
}

func (s *source) isUsable(id ontology.TermID) bool { return lesson.IsFit(&s.Terms[id]) }

func (s *source) chance(probability float64) bool { return s.random.Float64() < probability }

func allCourses(data string) ([]*course, error) {
	files, err := lesson.Sources(data)
	if err != nil {
		return nil, err
	}
	var courses []*course
	wordNet := newSource(load.WordNet(), false)
	for _, file := range files {
		ont, err := load.Files(file.Path)
		if err != nil {
			return nil, err
		}
		s := newSource(ont, file.HeldOut)
		asked := 300
		if file.HeldOut {
			asked = 1400
		}
		whole := s.course(file.Name, ont, nil, s.unseen, asked)
		if courses = append(courses, whole); file.HeldOut {
			whole.placing = append(whole.placing, s.course(file.Name, ont, nil, s.unseen, asked).placing...)
		} else {
			whole.placing = append(whole.placing, s.seenExercises(2*asked)...)
			whole.naming = append(whole.naming, s.classesWithoutThemselves(asked/3)...)
		}
		for range min(10, len(s.unseen)/40) {
			courses = append(courses, s.tableCourse(s.unseen, nil).withStrangers(wordNet, s))
		}
	}
	s := wordNet
	courses = append(courses, s.course("wordnet", s.Ontology, nil, s.unseen, 700))
	for range 40 {
		courses = append(courses, s.tableCourse(s.unseen[s.random.IntN(len(s.unseen)-60):][:60], s.unseen))
	}
	return append(courses, s.branchCourses()...), nil
}

// seenExercises asks for terms that the network may have learned. It hardly shows in their vectors, but would in its verdicts.
func (s *source) seenExercises(count int) []exercise {
	exercises := s.course("", s.Ontology, nil, newSource(s.Ontology, true).unseen, count).placing
	for i := range exercises {
		exercises[i].Quick = true
	}
	return exercises
}

// branchCourses makes an ontology of each large branch of WordNet.
func (s *source) branchCourses() []*course {
	const smallest, largest, askedInside, askedOutside = 150, 2500, 70, 8
	var courses []*course
	taken := map[ontology.TermID]bool{}
	for _, i := range s.random.Perm(len(s.Terms)) {
		branch := []ontology.TermID{ontology.TermID(i)}
		for j := 0; j < len(branch) && len(branch) <= largest; j++ {
			branch = append(branch, s.children[branch[j]]...)
		}
		if len(branch) < smallest || len(branch) > largest || taken[branch[0]] || taken[branch[len(branch)/2]] {
			continue
		}
		slices.Sort(branch)
		branch = slices.Compact(branch)
		inside := slices.DeleteFunc(slices.Clone(s.unseen), func(id ontology.TermID) bool {
			_, found := slices.BinarySearch(branch, id)
			return !found
		})
		for _, id := range branch {
			taken[id] = true
		}
		inside = inside[:min(len(inside), askedInside)]
		asked := slices.Concat(inside, s.unseen[i%(len(s.unseen)-askedOutside):][:min(askedOutside, len(inside)/6)])
		ont, ids := s.excerpt(branch, s.chance(0.7), s.chance(0.7))
		courses = append(courses, s.course("branches", ont, ids, asked, len(asked)))
		if len(inside) >= 20 {
			courses = append(courses, s.tableCourse(inside, s.unseen))
		}
	}
	return courses
}

// tableCourse makes a short table of general classes, as a user types one, and half the time of some members too.
// Some of the terms asked for belong nowhere in it, and strangers from other fields are among them.
func (s *source) tableCourse(terms, strangers []ontology.TermID) *course {
	const askedInside, askedOutside = 16, 6
	var classes []ontology.TermID
	withMembers := s.chance(0.5)
	for range 4 + s.random.IntN(22) {
		above := s.ancestors(terms[s.random.IntN(len(terms))])
		class := above[s.random.IntN(min(len(above), 3))]
		classes = append(classes, class)
		for withMembers && s.chance(0.55) {
			classes = append(classes, s.children[class][s.random.IntN(len(s.children[class]))])
		}
	}
	slices.Sort(classes)
	classes = slices.DeleteFunc(slices.Compact(classes), func(id ontology.TermID) bool { return !s.isUsable(id) })
	ont, ids := s.excerpt(classes, s.chance(0.3), s.chance(0.3))
	asked := terms[s.random.IntN(len(terms)-askedInside):][:askedInside]
	if strangers != nil {
		asked = slices.Concat(asked, strangers[s.random.IntN(len(strangers)-askedOutside):][:askedOutside])
	}
	return s.course("tables", ont, ids, asked, len(asked))
}

// withStrangers adds nouns drawn from all of WordNet, which are taken to belong nowhere in a short table of one field.
func (c *course) withStrangers(wordNet, s *source) *course {
	for range 4 {
		id := wordNet.unseen[s.random.IntN(len(wordNet.unseen))]
		request := place.Request{Name: wordNet.Terms[id].Label, Quick: s.chance(0.25)}
		if s.chance(0.3) {
			request.Definition = wordNet.Definition(id)
		}
		c.placing = append(c.placing, exercise{Request: request})
	}
	return c
}

// course sets exercises on the source's terms, to be done in an ontology that may be an excerpt.
func (s *source) course(name string, ont *ontology.Ontology, ids renumbering, terms []ontology.TermID, count int) *course {
	c := &course{name: name, ontology: ont}
	if len(ont.Terms) == 0 {
		return c
	}
	for _, id := range terms[:min(len(terms), count)] {
		term := &s.Terms[id]
		e := exercise{answers: ids.of(s.climb(id, ids.lacks)...), above: ids.of(s.ancestors(id)...)}
		e.Request = place.Request{Name: term.Label, Hidden: ids.of(id), Quick: s.chance(0.25)}
		if s.chance(0.55) {
			e.Definition = s.Definition(id)
		}
		if words := strings.Fields(e.Definition); s.chance(0.1) { // as short as the genus that a sentence gives
			e.Definition = strings.Join(words[:min(len(words), 3)], " ")
		}
		if s.chance(0.3) {
			e.Stated = s.guess(e.above, ont)
		}
		c.placing = append(c.placing, e)
	}
	for _, id := range terms {
		if len(c.naming) < 2*count {
			c.naming = append(c.naming, s.naming(id, ids)...)
		}
	}
	return c
}

// naming asks for a term by another of its names. Most names that people bring are new, so more are asked without their term than with it.
func (s *source) naming(id ontology.TermID, ids renumbering) (exercises []exercise) {
	term := &s.Terms[id]
	ask := func(name string, hidden, answers []ontology.TermID) {
		request := place.Request{Name: name, Unnamed: true, Hidden: hidden, Quick: s.chance(0.25)}
		exercises = append(exercises, exercise{Request: request, answers: answers})
	}
	var synonyms []string
	for _, synonym := range term.Synonyms {
		if synonym.Scope == ontology.Exact {
			synonyms = append(synonyms, synonym.Text)
		}
	}
	if turned := turn(term.Label); turned != "" && s.chance(0.15) {
		synonyms = append(synonyms, turned)
	}
	if first, rest, found := strings.Cut(term.Label, " "); found && !strings.Contains(rest, " of ") && s.chance(0.03) {
		synonyms = append(synonyms, rest+", "+first)
	}
	// The same kind of name is asked with and without its term, so that its form gives nothing away.
	if len(synonyms) > 0 && !ids.lacks(id) {
		name := synonyms[s.random.IntN(len(synonyms))]
		if ask(name, nil, ids.of(id)); s.chance(0.6) {
			ask(name, ids.of(id), nil)
		}
	}
	// A class is easily taken for one of its children.
	if len(s.children[id]) > 0 || s.chance(0.35) {
		ask(term.Label, ids.of(id), nil)
	}
	return exercises
}

// classesWithoutThemselves asks for classes that have children, since the terms that the network has not seen are all leaves.
func (s *source) classesWithoutThemselves(count int) (exercises []exercise) {
	for _, i := range s.random.Perm(len(s.Terms)) {
		if id := ontology.TermID(i); len(exercises) < count && len(s.children[id]) > 0 && s.isUsable(id) {
			request := place.Request{Name: s.Terms[id].Label, Unnamed: true, Hidden: []ontology.TermID{id}, Quick: s.chance(0.25)}
			exercises = append(exercises, exercise{Request: request})
		}
	}
	return exercises
}

// turn writes "wall of cell" as "cell wall", as texts do though ontologies seldom list it.
func turn(label string) string {
	head, owner, found := strings.Cut(label, " of ")
	if !found || strings.Count(label, " ") > 4 {
		return ""
	}
	return strings.TrimPrefix(owner, "the ") + " " + head
}

// guess gives a class that a sentence might put a term under: now and then a true ancestor, else any class with children.
func (s *source) guess(above []ontology.TermID, ont *ontology.Ontology) []ontology.TermID {
	if len(above) > 0 && s.chance(0.35) {
		return above[s.random.IntN(len(above)):][:1]
	}
	class := ontology.TermID(s.random.IntN(len(ont.Terms)))
	for range s.random.IntN(4) {
		if parents := ont.Terms[class].Parents; len(parents) > 0 {
			class = parents[0]
		}
	}
	return []ontology.TermID{class}
}
