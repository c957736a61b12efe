package score

import (
	"math"
	"strconv"
	"strings"

	"espalier/internal/judge"
	"espalier/internal/logistic"
	"espalier/internal/read/phrase"
	"espalier/internal/wordnet"
)

// describe adds the features of the triple at a place.
func (j *judging) describe(v *logistic.Vector, place int32) {
	j.evidence.Describe(v, place, j.Level)
	if j.Level != judge.Everything {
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
		if denial, found := j.evidence.Find(judge.Triple{Subject: triple.Subject, Relation: opposite, Object: triple.Object}); found {
			v.Add(math.Log1p(float64(p.Counts[denial])), "denials")
		}
	}
	subject, object := p.names[triple.Subject], p.names[triple.Object]
	describeTerm(v, "subject ", subject, relation)
	describeTerm(v, "object ", object, relation)
	v.Flag("fields=", field(subject), " ", field(object))
	v.Add(wordnet.WuPalmer(subject.Sense, object.Sense), "similarity")
	if j.readings != nil {
		j.readings[place].describe(v)
	}
}

func field(name *phrase.Name) string {
	if name.Sense == wordnet.NoSynset {
		return "unknown"
	}
	return name.Sense.Lexname()
}

func describeTerm(v *logistic.Vector, role string, name *phrase.Name, relation string) {
	words := strings.Count(name.Name, " ") + 1
	v.Flag(role, "words=", strconv.Itoa(min(words, 4)))
	v.Flag(role, "field=", field(name))
	v.Add(0.5, role, "field and relation=", field(name), " ", relation)
	v.FlagIf(name.Whole, role, "is in WordNet")
	v.FlagIf(name.Sense != wordnet.NoSynset && name.Sense.IsInstance(), role, "is an individual")
	for word := range strings.FieldsSeq(name.Name) {
		v.Add(1/math.Sqrt(float64(words)), role, "word=", word)
	}
	entry := wordnet.Lookup(name.Name)
	for pos, class := range [...]string{wordnet.Noun: "noun", wordnet.Verb: "verb", wordnet.Adjective: "adjective", wordnet.Adverb: "adverb"} {
		if entry.Has(wordnet.POS(pos)) {
			v.Flag(role, "may be ", class)
			v.Flag(role, "class and relation=", class, " ", relation)
		}
	}
	v.Add(math.Log(float64(2+timesTagged(name.Name)))/2, role, "frequency")
}
