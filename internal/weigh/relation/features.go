package relation

import (
	"math"
	"math/bits"
	"slices"
	"strings"

	"espalier/internal/engine/logistic"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/observation"
	"espalier/internal/weigh/support"
	"espalier/internal/weigh/taxonomy"
)

// The value of a feature sets how far the regulariser lets its weight go: little for one of very many, far for one that matters.
const (
	rare   = 0.6
	common = 2
)

func truth(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}

// settled marks an argument that is known whatever its determiner.
const settled = observation.Named | observation.Topical | observation.Scientific

// describe adds how the sentence puts the triple.
func (m *mention) describe(v *logistic.Vector) {
	v.Add(logistic.Logit(float64(m.confidence))/2, "confidence")
	flagCues(v, uint32(m.cues), "clause: ", observation.ClauseCueNames[:])
	flagCues(v, uint32(m.subjectCues), "subject: ", observation.ArgumentCueNames[:])
	flagCues(v, uint32(m.objectCues), "object: ", observation.ArgumentCueNames[:])
	v.FlagIf(m.subjectCues&observation.Definite != 0 && m.subjectCues&settled == 0, "subject: some one")
	v.FlagIf(m.objectCues&observation.Definite != 0 && m.objectCues&settled == 0, "object: some one")
	v.FlagIf(m.cues&observation.PastTense != 0 && m.subjectCues&observation.Named == 0, "past of a kind")
	v.FlagIf(m.isClear(), "clear")
}

func flagCues(v *logistic.Vector, cues uint32, prefix string, names []string) {
	for ; cues != 0; cues &= cues - 1 {
		if bit := bits.TrailingZeros32(cues); bit < len(names) {
			v.Add(1.5, prefix, names[bit])
		}
	}
}

// isClear reports whether the sentence states the triple with nothing cut and no strings attached.
func (m *mention) isClear() bool {
	const clouding = observation.PastTense | observation.Occasional | observation.Qualified | observation.Adverbial |
		observation.Framed | observation.Directed | observation.Interrupted | observation.Conditioned | observation.TakesObject |
		observation.Distant
	const cut = observation.Quantified | observation.Owned | observation.CutModifier | observation.CutOf |
		observation.CutPhrase | observation.CutClause | observation.Ragged | observation.Exemplified
	return m.cues&clouding == 0 && (m.subjectCues|m.objectCues)&cut == 0 && m.subjectCues&observation.Indefinite == 0
}

// usage is how a term is spoken of in the whole pool. One that is mostly "the ..." or "... of" says little alone.
type usage struct{ mentions, dependent int32 }

// dependence is smoothed towards the usual share, so that a small pool says little.
func (u usage) dependence() float64 {
	const usualShare, smoothing, scale = 0.3, 4, 3
	return scale * ((float64(u.dependent)+usualShare*smoothing)/float64(u.mentions+smoothing) - usualShare)
}

func (s *Merged) countUsage() {
	s.usage = make([]usage, s.Graph.Len())
	count := func(node int32, cues observation.ArgumentCues) {
		s.usage[node].mentions++
		if cues&(observation.Definite|observation.Owned|observation.CutOf|observation.CutModifier) != 0 &&
			cues&(observation.Named|observation.Topical) == 0 {
			s.usage[node].dependent++
		}
	}
	for _, m := range s.asserted {
		count(m.triple.Subject, m.subjectCues)
		count(m.triple.Object, m.objectCues)
	}
}

// fullPool is the number of triples from which a pool's silence on a triple means something.
const fullPool = 20000

// Describe adds all the features of the triple at a place.
func (s *Merged) Describe(v *logistic.Vector, place int32) {
	s.Evidence.Describe(v, place, support.Everything)
	v.Add(max(0, 1-math.Log(float64(len(s.denials)))/math.Log(fullPool)), "small pool")
	v.Add(math.Log1p(float64(s.denials[place])), "denials")
	mentions := s.mentions(place)
	first := mentions[0].witness.Sentence
	v.FlagIf(slices.ContainsFunc(mentions, func(m *mention) bool {
		return m.witness.Sentence.Source != first.Source && m.witness.Sentence.Wording != first.Wording
	}), "several documents")
	triple := s.Triples.Triples[place]
	v.Add(s.usage[triple.Subject].dependence(), "subject is dependent")
	v.Add(s.usage[triple.Object].dependence(), "object is dependent")
	s.describeWords(v, place)
}

// DescribeAlone adds the features that a triple would have if its best sentence were the whole corpus.
// Training on these too keeps the weights right for a single page.
func (s *Merged) DescribeAlone(v *logistic.Vector, place int32) {
	support.DescribeTags(v, s.Triples.Relations[s.Triples.Triples[place].Relation].Tags)
	v.Flag("small pool")
	s.describeWords(v, place)
}

func (s *Merged) describeWords(v *logistic.Vector, place int32) {
	best, triple := s.mentions(place)[0], s.Triples.Triples[place]
	best.describe(v)
	phrase := s.Triples.Relations[triple.Relation].Phrase
	v.Flag("relation=", phrase)
	for word := range strings.FieldsSeq(phrase) {
		v.Add(rare, "relation word=", word)
		v.Add(common*truth(isLight(word)), "light relation")
		v.Add(common*truth(isLasting(word)), "lasting relation")
	}
	subjectField := s.describeTerm(v, "subject ", triple.Subject, s.pool.name(best.subjectName))
	objectField := s.describeTerm(v, "object ", triple.Object, s.pool.name(best.objectName))
	v.Add(rare, "relation and object=", phrase, " ", objectField)
	v.Add(rare, "subject and relation=", subjectField, " ", phrase)
	v.Add(rare, "fields=", subjectField, " ", objectField)
	const cut = observation.CutModifier | observation.CutOf | observation.CutPhrase | observation.CutClause | observation.Quantified
	v.FlagIf(best.objectCues&cut != 0, "cut object of ", phrase)
	v.FlagIf(best.cues&(observation.Continued|observation.Directed) != 0, "continued ", phrase)
	v.FlagIf(best.subjectCues&(observation.Definite|settled) == observation.Definite, "some one ", subjectField)
	v.FlagIf(best.objectCues&(observation.Definite|settled) == observation.Definite, "some one as object ", objectField)
	v.FlagIf(lexicon.LastWord(s.pool.name(best.subjectName)) == lexicon.LastWord(s.pool.name(best.objectName)), "same head")
}

// describeTerm adds what says whether a term is specific enough to speak of. It gives the term's field in WordNet.
func (s *Merged) describeTerm(v *logistic.Vector, role string, node int32, name string) string {
	words := strings.Count(name, " ") + 1
	v.FlagIf(words == 2, role, "has two words")
	v.FlagIf(words > 2, role, "has more words")
	head := lexicon.LastWord(name)
	v.Add(rare, role, "head=", head)
	v.Add(common*truth(isEmpty(name)), role, "is empty")
	v.Add(common*truth(isLocal(name)), role, "is local")
	v.FlagIf(words > 1 && isEmpty(head), role, "has an empty head")
	v.FlagIf(words > 1 && isLocal(head), role, "has a local head")
	v.FlagIf(strings.Contains(name, "'s ") && !s.Graph.IsTerm(taxonomy.Node(node)), role, "has an owner")
	if first, _, _ := strings.Cut(name, " "); words > 1 {
		v.FlagIf(strings.HasSuffix(first, "ed") || strings.HasSuffix(first, "ly"), role, "starts with a participle")
	}

	sense, whole := s.Graph.Sense(taxonomy.Node(node))
	if sense == wordnet.NoSynset {
		v.Flag(role, "is unknown")
		return "unknown"
	}
	v.FlagIf(!whole, role, "is a new compound")
	v.FlagIf(sense.IsInstance(), role, "is an individual")
	v.Flag(role, "field=", sense.Lexname())
	if whole {
		entry := wordnet.Lookup(strings.ToLower(name))
		tagged := 0
		for _, other := range entry.Senses() {
			tagged += entry.TagCount(other)
		}
		v.Add(math.Log1p(float64(tagged))/2, role, "frequency")
		v.Add(math.Log(float64(max(len(entry.Senses()), 1))), role, "senses")
		v.Add(float64(min(sense.Depth(), 10)-7)/3, role, "depth")
		v.Add(math.Log1p(float64(len(sense.Children())))/2, role, "kinds")
		v.FlagIf(entry.Has(wordnet.Adjective), role, "may be an adjective")
	}
	// WordNet's upper classes, which are few enough to learn about.
	const shallowest, deepest = 2, 6
	for above := sense; len(above.Parents()) > 0; above = above.Parents()[0] {
		if depth := above.Depth(); depth >= shallowest && depth <= deepest {
			v.Add(0.5, role, "under ", above.Word())
		}
	}
	return sense.Lexname()
}
