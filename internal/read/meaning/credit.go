package meaning

import (
	_ "embed"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"espalier/internal/engine/logistic"
	lang "espalier/internal/language"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/entity"
)

//go:embed credit.tsv
var creditWeights string

var creditModel = sync.OnceValue(func() logistic.Model { return logistic.MustParse(creditWeights) })

// Credit gives the probability that a filling is true, and fit to merge as it is. The networks learn from sentences that mostly state
// something, with their mentions given. This model learns from graded fillings of whole texts, where a pronoun or a parse may be wrong too.
func Credit(evidence *logistic.Vector) float64 { return creditModel().Probability(evidence) }

// Evidence describes a candidate that Read gave. It names no property of the schema, so it holds for any.
func (m *Matcher) Evidence(l *Link, c *Candidate) (v logistic.Vector) {
	if c.Turned {
		l.reverse()
		defer l.reverse()
	}
	e, subject, object := c.entry, l.ends[0], l.ends[1]
	v.Add(min(logistic.Logit(c.Probability), 6), "odds")
	v.Add(float64(min(c.judged, 8))/oddsUnit, "judged")
	v.Add(float64(c.score)/oddsUnit, "read")
	v.Add(float64(c.behind)/oddsUnit, "read behind")
	for i, feature := range c.Features {
		v.Add(float64(feature)/4, "input ", strconv.Itoa(i))
	}
	isKnown := len(e.kin) > 0 && e.kin[0].likeness > 0.95
	v.FlagIf(!isKnown, "unmet property")
	v.FlagIf(!isKnown && len(e.words) == 1, "unmet property of one word")
	v.Flag("takes ", e.takes, " known ", strconv.FormatBool(isKnown))
	m.describeRelation(&v, l, e)
	m.describeFlaws(&v, l, e)
	m.describeSentence(&v)
	m.describeRoute(&v, l)
	m.describeMention(&v, l, "subject ", subject, e.domain)
	m.describeMention(&v, l, "object ", object, e.ranges)
	return v
}

// describeRelation names the common relation that a property is like, for some are misread far more often than others.
func (m *Matcher) describeRelation(v *logistic.Vector, l *Link, e *entry) {
	const alike = 0.85
	object := l.ends[1]
	if object.Form == entity.Noun {
		v.Flag("noun for ", object.calledKind.String(), " under a name for ", e.named.own.String())
	}
	if len(e.kin) == 0 || e.kin[0].likeness < alike {
		return
	}
	relation := m.schema.model.relations[e.kin[0].relation].Names[0]
	v.Flag("like ", relation)
	v.Flag("like ", relation, " by ", arrow(l.steps[len(l.steps)-1]))
	v.Flag("like ", relation, " of ", l.ends[0].sort(), " ", object.sort())
	v.Flag("like ", relation, " in steps ", strconv.Itoa(min(len(l.steps), 3)))
}

// describeSentence tells prose from headings, references and other lists of names.
func (m *Matcher) describeSentence(v *logistic.Vector) {
	s := &m.scene
	var verbs, capitals, quotes float64
	for _, token := range s.Tokens {
		switch {
		case token.Tag.IsVerb() && !lang.IsCapitalised(token.Form):
			verbs++
		case lang.IsCapitalised(token.Form):
			capitals++
		case token.Tag == lang.OpenQuote || token.Tag == lang.CloseQuote:
			quotes++
		}
		if strings.Contains(token.Form, "://") {
			v.Flag("address")
		}
	}
	words := float64(len(s.Tokens))
	v.Add(math.Log(words/25), "length")
	v.Add(10*verbs/words, "share of verbs")
	v.Add(4*capitals/words, "share of capitals")
	v.FlagIf(quotes > 0, "quotation")
}

func (m *Matcher) describeRoute(v *logistic.Vector, l *Link) {
	s := &m.scene
	var verbs int
	for _, i := range l.inner {
		if s.Tag(i).IsVerb() {
			verbs++
		}
		v.FlagIf(s.inside[i] != lang.None, "through a name")
	}
	for _, step := range l.steps {
		v.Flag("step ", step.Label)
	}
	v.Flag("last step ", arrow(l.steps[len(l.steps)-1]))
	left, right := l.inOrder()
	v.Add(float64(len(l.steps))/2, "steps")
	v.Add(float64(min(right.First-left.Last, 20))/10, "distance")
	v.Flag("verbs ", strconv.Itoa(min(verbs, 2)))
	v.Flag("ends ", l.ends[0].sort(), " ", l.ends[1].sort())
	if s.isClauseOfNames(l) {
		v.Add(2, "two names and the main verb")
		v.FlagIf(len(s.mentions) == 2, "two names alone")
	}
	v.FlagIf(l.ends[0].Aside != l.ends[1].Aside, "across a bracket")
}

func (s *scene) isClauseOfNames(l *Link) bool {
	isClause := len(l.inner) == 1 && s.Tag(l.inner[0]).IsVerb() && s.Head(l.inner[0]) == lang.None
	return isClause && l.ends[0].Form == entity.Named && l.ends[1].Form == entity.Named
}

func (m *Matcher) describeMention(v *logistic.Vector, l *Link, role string, at *end, classes []*class) {
	s := &m.scene
	v.Flag(role, "form ", strconv.Itoa(int(at.Form)))
	v.FlagIf(at.Aside, role, "in brackets")
	if at.Entity == nil {
		return
	}
	var quotes int
	for i := range at.First {
		if strings.ContainsAny(s.Word(i), `"“”`) {
			quotes++
		}
	}
	isReference := at.Form == entity.Pronoun || at.Form == entity.Described
	kind := "short name "
	if isReference {
		kind = "reference "
	}
	v.Add(float64(min(at.Gap, 4))/2, kind, "gap")
	v.Add(float64(min(at.Rivals, 2)), kind, "rivals")
	v.FlagIf(isReference && quotes%2 == 1, "reference in a quotation")
	v.FlagIf(isDoubtful(at, classes), role, "doubtful")
	v.FlagIf(len(classes) == 0, role, "of any class")
	v.FlagIf(!strings.Contains(at.Entity.Name, " "), role, "one word ", at.sort())
	isLoose := at.Form == entity.Named && lexicon.IsCommonWord(s.Word(at.First))
	v.FlagIf(isLoose && at.First == 0 && at.Last > 0, "name opens the sentence with a common word")
	v.FlagIf(isLoose && at.First == at.Last && len(at.senses) > 0 && !at.senses[0].IsInstance(), "name is a common word")
	v.FlagIf(at.kind == lang.Location && len(at.senses) > 0 && at.senses[0].IsInstance(), role, "is a known place")
	// So short a sentence gives the name finder little to go by, so its failure is not held against a name.
	isBare := len(s.mentions) == 2 && s.isClauseOfNames(l)
	v.FlagIf(at.kind == lang.NoEntity && !isBare, role, "of no type")
	v.FlagIf(s.Tag(s.Head(at.Head)).IsNoun() && s.Head(at.Head) > at.Last, role, "modifies")
	isOfType := func(c *class) bool { return c.own == at.kind }
	v.FlagIf(len(classes) > 0 && at.Entity.Proper && !slices.ContainsFunc(classes, isOfType), role, "of another type")
}
