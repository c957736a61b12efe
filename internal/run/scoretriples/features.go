package scoretriples

import (
	"math"
	"strconv"
	"strings"

	"espalier/internal/engine/logistic"
	"espalier/internal/language/sense"
	"espalier/internal/language/wordnet"
	"espalier/internal/read/phrase"
	"espalier/internal/weigh/support"
)

// describe adds the features of the triple at a place.
func (j *judging) describe(v *logistic.Vector, place int32) {
	j.evidence.Describe(v, place, j.Level)
	if j.Level != support.Everything {
		return
	}
	p := j.pool
	triple := p.Triples[place]
	relation := p.Relations[triple.Relation].Phrase
	v.Flag("relation=", relation)
	for word := range strings.FieldsSeq(relation) {
		v.Add(0.5, "relation word=", word)
	}
	v.FlagIf(p.negated[triple.Relation], "negated relation")
	if opposite := p.opposite[triple.Relation]; opposite >= 0 {
		if denial, found := j.evidence.Find(support.Triple{Subject: triple.Subject, Relation: opposite, Object: triple.Object}); found {
			v.Add(math.Log1p(float64(p.Counts[denial])), "denials")
		}
	}
	subject, object := p.arguments[triple.Subject], p.arguments[triple.Object]
	subject.describe(v, "subject ", relation)
	object.describe(v, "object ", relation)
	v.Flag("fields=", subject.field, " ", object.field)
	v.Add(wordnet.WuPalmer(subject.sense, object.sense), "similarity")
	if subject.vector != nil && object.vector != nil {
		v.Add(3*subject.vector.Similarity(object.vector), "use alike")
	}
	if j.readings != nil {
		j.readings[place].describe(v)
	}
}

// argument is what the features need of a name, looked up once.
type argument struct {
	name, field string
	sense       wordnet.Synset
	entry       wordnet.Entry
	whole       bool
	frequency   float64
	// vector is nil for a name with no known word.
	vector *sense.Vector
}

func newArgument(name *phrase.Name) *argument {
	a := &argument{name: name.Name, field: "unknown", sense: name.Sense, entry: wordnet.Lookup(name.Name), whole: name.Whole}
	if a.sense != wordnet.NoSynset {
		a.field = a.sense.Lexname()
	}
	if vector := sense.VectorOf(a.name); vector != (sense.Vector{}) {
		a.vector = &vector
	}
	a.frequency = math.Log(float64(2+timesTagged(a.entry))) / 2
	return a
}

func (a *argument) describe(v *logistic.Vector, role, relation string) {
	words := strings.Count(a.name, " ") + 1
	v.Flag(role, "words=", strconv.Itoa(min(words, 4)))
	v.Flag(role, "field=", a.field)
	v.Add(0.5, role, "field and relation=", a.field, " ", relation)
	v.FlagIf(a.whole, role, "is in WordNet")
	v.FlagIf(a.sense != wordnet.NoSynset && a.sense.IsInstance(), role, "is an individual")
	for word := range strings.SplitSeq(a.name, " ") {
		v.Add(1/math.Sqrt(float64(words)), role, "word=", word)
	}
	for pos, class := range [...]string{wordnet.Noun: "noun", wordnet.Verb: "verb", wordnet.Adjective: "adjective", wordnet.Adverb: "adverb"} {
		if a.entry.Has(wordnet.POS(pos)) {
			v.Flag(role, "may be ", class)
			v.Flag(role, "class and relation=", class, " ", relation)
		}
	}
	v.FlagIf(a.vector == nil, role, "is unheard of")
	if len(a.name) > len("ending") {
		v.Add(0.5, role, "ending=", a.name[len(a.name)-2:])
	}
	v.Add(a.frequency, role, "frequency")
}
