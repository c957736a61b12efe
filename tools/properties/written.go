package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/read/meaning"
)

// values holds ways to write each sort of value. A # stands for some digits.
var values = map[string][]string{
	"date":   {"4 March 1951", "July 12, 1987", "1st June 2003", "1968-10-23", "November 30th, 2011", "1994", "1875", "2016"},
	"year":   {"1994", "1875", "2016", "1962"},
	"number": {"#", "#", "#,200", "#,450,000", "#.5", "3#"}, "money": {"$# million", "€#,000", "# billion dollars", "#,000 euros"},
	"length": {"# metres", "#.4 m", "# km", "# feet", "# cm", "#"}, "area": {"# square kilometres", "#.2 km2", "# hectares", "# acres"},
	"weight": {"# kg", "#.5 tonnes", "# grams", "# mg"}, "volume": {"# litres", "# cubic metres"}, "power": {"# MW", "# horsepower"},
	"duration": {"# minutes", "# hours", "# days", "# years"}, "speed": {"# km/h", "# knots", "# mph"},
	"temperature": {"# kelvin", "# degrees Celsius"},
	"code":        {"0-#-20477-1", "KX#", "ENBR", "1#-44#", "#B"}, "text": {"Big Red", "Semper Paratus", "Old Faithful", "Kit Marlow"},
}

// namedWordings gives the plain ways to say a property by its name.
func namedWordings(name string, isValue bool) []string {
	words := meaning.Words(name)
	bare := strings.TrimPrefix(strings.TrimPrefix(strings.TrimPrefix(strings.Join(words, " "), "has "), "is "), "was ")
	last := words[len(words)-1]
	switch shape := meaning.ShapeOf(words); {
	case isValue && (shape == meaning.Verb || bare == "born"):
		return nil
	case shape == meaning.Noun:
		found := []string{"The N of S is O", "S's N is O", "O is the N of S", "has the N O", "has O as its N", "The N for S was O", "O is S's N"}
		if isValue {
			found = append(found, "has a N of O", "has a N of O", "has the N of O", "S, with a N of O, is well known")
		} else {
			found = append(found, "O is a N of S", "O is one of the Ns of S", "O is a N in S", "is of the N O", "has O as a N",
				"S, whose N is O, is well known", "O, the N of S, is well known", "S's N, O, is well known")
		}
		if head, tail, compound := strings.Cut(bare, " "); compound && !strings.Contains(tail, " ") {
			found = append(found, "The "+tail+" of the "+head+" of S is O", "The "+head+" of S has a "+tail+" of O")
		}
		for i := range found {
			found[i] = strings.Replace(found[i], "N", bare, 1)
		}
		return found
	case shape == meaning.NounOf && last == "of":
		noun := strings.TrimSuffix(bare, " of")
		return []string{"is a " + bare + " O", "is the " + bare + " O", "O's " + noun + " is S", "The " + bare + " O is S"}
	case shape == meaning.Verb, shape == meaning.VerbWith:
		return []string{bare + " O", "also " + bare + " O"}
	}
	return []string{"is " + bare + " O", "was " + bare + " O", "S, " + bare + " O, is well known"}
}

// draft is a text being written, with the relations that it states.
type draft struct {
	random *rand.Rand
	// A slot's number stands in the text between these marks until the text is spelled.
	fillers []string
	stated  []statement
	// opening is a sentence before, which names the subject.
	opening string
}

type statement struct {
	subject, object int
	truth           truth
}

func (d *draft) slot(filler string) int {
	d.fillers = append(d.fillers, filler)
	return len(d.fillers) - 1
}

func mark(slot int) string { return fmt.Sprintf("\x00%d\x00", slot) }

func (d *draft) member(s *sort) int {
	filler := pick(d.random, s.members)
	for tries := 0; tries < 5 && slices.Contains(d.fillers, filler); tries++ {
		filler = pick(d.random, s.members)
	}
	return d.slot(filler)
}

func hasSubject(wording string) bool {
	return slices.ContainsFunc(strings.FieldsFunc(wording, isBreak), func(w string) bool { return w == "S" })
}

func isBreak(r rune) bool { return strings.ContainsRune(" ,()'-@", r) }

// say fills a wording. After is put behind the object, if the wording ends in it.
func (d *draft) say(t truth, wording string, subject int, after func(object int) string) string {
	var object int
	objectSort := t.object
	if t.turned {
		objectSort = t.subject
	}
	if objectSort != nil {
		object = d.member(objectSort)
	} else {
		object = d.slot(strings.ReplaceAll(pick(d.random, values[t.measure]), "#", fmt.Sprint(11+d.random.IntN(800))))
	}
	d.stated = append(d.stated, statement{subject, object, t})
	preposition, tail := "on ", ""
	if len(d.fillers[object]) == len("1994") {
		preposition = "in "
	}
	if after != nil && objectSort != nil && strings.HasSuffix(wording, " O") {
		tail = after(object)
	}
	text := " " + strings.NewReplacer("@", preposition, "a T ", "a "+pick(d.random, t.subject.kinds())+" ").Replace(wording) + " "
	for _, next := range []string{" ", ",", ")", "'", "-"} {
		text = strings.NewReplacer(" S"+next, " "+mark(subject)+next, " O"+next, " "+mark(object)+next).Replace(text)
	}
	return strings.TrimSpace(text) + tail
}

// spell gives the text, and where each slot stands without its article.
func (d *draft) spell(text string) (string, []span) {
	var spelled strings.Builder
	spans := make([]span, len(d.fillers))
	text = strings.NewReplacer("( ", "(", " )", ")", ",,", ",").Replace(text)
	for i, part := range strings.Split(text, "\x00") {
		if i%2 == 1 {
			slot := must(strconv.Atoi(part))
			part = d.fillers[slot]
			bare := strings.TrimPrefix(strings.TrimPrefix(part, "the "), "a ")
			if before := strings.ToLower(" " + spelled.String()); strings.HasSuffix(before, " the ") || strings.HasSuffix(before, " a ") {
				part = bare
			}
			spans[slot] = span{spelled.Len() + len(part) - len(bare), spelled.Len() + len(part)}
		}
		if spelled.Len() == 0 && part != "" {
			part = strings.ToUpper(part[:1]) + part[1:]
		}
		spelled.WriteString(part)
	}
	return strings.TrimSuffix(spelled.String(), ",") + ".", spans
}

// predicate says some relation that holds of a sort, for a second clause.
func (s *syllabus) predicate(d *draft, of *sort, subject int) string {
	for range 200 {
		if r := pick(d.random, s.relations); of.isA(r.subject) && len(r.wordings) > 0 && len(d.stated) > 0 && r != d.stated[0].truth.relation {
			if wording := pick(d.random, r.wordings); !hasSubject(wording) {
				return d.say(truth{r, false}, wording, subject, nil)
			}
		}
	}
	return "is well known"
}

// attribute says a relation of a sort by its noun: "capital is Oslo".
func (s *syllabus) attribute(d *draft, of *sort, subject int) string {
	for range 200 {
		r := pick(d.random, s.relations)
		name := pick(d.random, r.Names)
		if of.isA(r.subject) && name[0] != '~' && !strings.HasPrefix(name, "has ") && meaning.ShapeOf(meaning.Words(name)) == meaning.Noun {
			return d.say(truth{r, false}, name+" is O", subject, nil)
		}
	}
	return "future is unknown"
}

// located says in passing where a thing is. Nothing else in the sentence is said of that place.
func (s *syllabus) located(d *draft, subject int) string {
	t := s.byID[pick(d.random, []string{"P131", "P17"})]
	return strings.Replace(" "+d.say(t, pick(d.random, []string{"in O", "in O", ", O ,", "( O )"}), subject, nil), " ,", ",", 2)
}

// compose puts a wording in one of the frames that texts have.
func (s *syllabus) compose(d *draft, t truth, wording string) string {
	subjectSort, objectSort := t.subject, t.object
	if t.turned {
		subjectSort, objectSort = objectSort, subjectSort
	}
	subject := d.member(subjectSort)
	which := func(of *sort) string {
		if of.isA(s.sortNamed["person"]) {
			return "who"
		}
		return "which"
	}
	var after func(int) string
	switch d.random.IntN(10) {
	case 2:
		after = func(object int) string {
			return pick(d.random, []string{", whose ", " where the "}) + s.attribute(d, objectSort, object)
		}
	case 3:
		if objectSort.isA(s.sortNamed["place"]) || objectSort.isA(s.sortNamed["organisation"]) {
			after = func(object int) string { return s.located(d, object) }
		}
	case 0:
		after = func(object int) string { return ", " + which(objectSort) + " " + s.predicate(d, objectSort, object) }
	case 1:
		after = func(int) string {
			second := d.member(objectSort)
			d.stated = append(d.stated, statement{subject, second, t})
			return " and " + mark(second)
		}
	}
	// When someone joined, bought or won is no date of birth or founding.
	isDatable := func(id string) bool { return s.byID[id].relation == t.relation }
	if slices.ContainsFunc(strings.Fields("P127 P749 P108 P54 P26 P69 P166 P463 P1365 P551 P264 P1344"), isDatable) && d.random.IntN(3) == 0 {
		after = func(int) string { return " in " + mark(d.slot(pick(d.random, values["year"]))) }
	}
	said, name, noun := d.say(t, wording, subject, after), mark(subject), pick(d.random, subjectSort.names)
	if hasSubject(wording) {
		return said
	}
	switch d.random.IntN(17) {
	case 10, 11:
		if filler := strings.TrimPrefix(d.fillers[subject], "the "); lang.IsCapitalised(filler) {
			d.opening, d.fillers[subject] = filler+" is "+lang.Article(noun)+" "+noun+".", "the "+noun
			if subjectSort.isA(s.sortNamed["person"]) {
				d.fillers[subject] = pick(d.random, []string{"he", "she"})
			} else if d.random.IntN(3) == 0 {
				d.fillers[subject] = "it"
			}
		}
	case 6:
		return "The " + noun + " " + name + " " + said
	case 7:
		return name + " " + said + " and " + s.predicate(d, subjectSort, subject)
	case 8:
		return name + ", whose " + s.attribute(d, subjectSort, subject) + ", " + said
	case 9:
		if subjectSort.isA(s.sortNamed["place"]) || subjectSort.isA(s.sortNamed["organisation"]) {
			return name + s.located(d, subject) + " " + said
		}
	case 0:
		return name + " is " + lang.Article(noun) + " " + noun + " " + which(subjectSort) + " " + said
	case 1:
		return name + ", " + lang.Article(noun) + " " + noun + ", " + said
	case 2, 3:
		return name + " " + s.predicate(d, subjectSort, subject) + " and " + said
	case 4:
		return name + ", " + which(subjectSort) + " " + said + ", " + s.predicate(d, subjectSort, subject)
	case 5:
		return name + ", " + which(subjectSort) + " " + s.predicate(d, subjectSort, subject) + ", " + said
	}
	return name + " " + said
}

// written makes examples of the lessons' wordings, and of the plain wordings of every name.
func (s *syllabus) written(p *parser) []example {
	const timesEach, timesNamed = 5, 3
	random := rand.New(rand.NewPCG(2, 2))
	var examples []example
	write := func(t truth, wording string, times int) {
		fold := random.IntN(folds)
		for range times {
			d := &draft{random: random}
			text, spans := d.spell(s.compose(d, t, wording))
			p.finder.Reset()
			p.parse(d.opening, false)
			made := s.examplesOf(p, p.parse(text, true, spans...)[0], d.stated, spans)
			markNear(random, made)
			for _, e := range made {
				if e.fold, e.set = fold, "written"; t.source != "" {
					e.set = "labels"
				}
				if len(e.truths) > 0 || random.IntN(2) == 0 || slices.Contains(s.none, t.relation) {
					examples = append(examples, e)
				}
			}
		}
	}
	for _, r := range slices.Concat(s.relations, s.none, s.other) {
		for _, wording := range r.wordings {
			write(truth{r, false}, wording, timesEach)
		}
		for _, name := range r.Names {
			name, turned := strings.CutPrefix(name, "~")
			if name == "" {
				continue
			}
			for wordings, n := namedWordings(name, r.object == nil), 0; n < timesNamed && len(wordings) > 0; n++ {
				write(truth{r, turned}, pick(random, wordings), 1)
			}
		}
	}
	return examples
}

func (s *syllabus) examplesOf(p *parser, parsed *sentence, stated []statement, spans []span) []example {
	var examples []example
	for _, said := range stated {
		subject, object := parsed.mentionAt(spans[said.subject]), parsed.mentionAt(spans[said.object])
		if subject >= 0 && object >= 0 && subject != object {
			e := parsed.stating(subject, object, said.truth)
			if slices.Contains(s.none, said.truth.relation) {
				e.truths = nil
			}
			examples = append(examples, e)
		}
	}
	for _, pair := range p.pairs(parsed) {
		if !slices.ContainsFunc(examples, func(e example) bool { return e.a == pair.A && e.b == pair.B }) {
			examples = append(examples, example{sentence: parsed, a: pair.A, b: pair.B, subjects: pair.Subjects})
		}
	}
	return examples
}
