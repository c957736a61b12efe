package meaning

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"espalier/internal/engine/logistic"
	lang "espalier/internal/language"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/entity"
)

// rare is the value of a sign that few graded fillings have. As a mere flag, it would be shrunk to nothing.
const rare = 4

// describeFlaws gives the signs of a filling that the networks read well, and that a curator would still not take as it is.
func (m *Matcher) describeFlaws(v *logistic.Vector, l *Link, e *entry) {
	if e.isBare() && m.schema.isDescribed {
		v.Add(rare, "bare among described properties")
	}
	describeSort(v, l.ends[1], e)
	if subject := l.ends[0]; subject.kind == lang.Location && len(subject.senses) > 0 && subject.senses[0].IsInstance() {
		v.FlagIf(wordnet.AnyIsA(subject.senses[:1], countries()), "a country has a ", e.words[e.head].text)
	}
	m.describeQualifiers(v, l, e)
	for _, at := range l.ends {
		m.describeEdges(v, at)
	}
	isListed := m.scene.Tokens[l.ends[0].Head].Dep == lang.DepConj || m.scene.Child(l.ends[0].Head, lang.DepConj) != lang.None
	v.FlagIf(isListed, "listed subject takes ", e.takes)
}

var (
	districts = sync.OnceValue(func() []wordnet.Synset { return wordnet.Senses("administrative district") })
	countries = sync.OnceValue(func() []wordnet.Synset { return []wordnet.Synset{wordnet.ByName("country.n.02")} })
)

// describeSort says whether the dictionary has a place as what its property is named after: Oregon is a state, and no county.
func describeSort(v *logistic.Vector, object *end, e *entry) {
	if object.kind != lang.Location || e.named.own != lang.Location || len(object.senses) == 0 || !object.senses[0].IsInstance() {
		return
	}
	isCalledSo := slices.ContainsFunc(object.senses, func(sense wordnet.Synset) bool {
		return slices.ContainsFunc(sense.Parents(), func(p wordnet.Synset) bool { return lexicon.LastWord(p.Words()[0]) == e.words[e.head].text })
	})
	isDistrict := wordnet.AnyIsA(e.named.senses, districts()) || slices.Contains(e.named.senses, districts()[0].Parents()[0])
	isSort := len(e.words) == 1 && isDistrict
	called := "place called so " + strconv.FormatBool(isCalledSo) + " of a district " + strconv.FormatBool(isSort)
	v.Add(2, called)
	for _, parent := range object.senses[0].Parents() {
		v.Add(2, "a ", lexicon.LastWord(parent.Word()), " as a ", e.words[e.head].text)
	}
	if wordnet.AnyIsA(object.senses[:1], countries()) {
		v.Add(2, called, ", a country")
	}
}

// describeQualifiers gives the words that limit a link's own and are not in the property's name: "first capital", "second largest".
func (m *Matcher) describeQualifiers(v *logistic.Vector, l *Link, e *entry) {
	s := &m.scene
	isInName := func(i int) bool {
		return slices.ContainsFunc(e.words, func(w word) bool { return w.text == s.Word(i) })
	}
	for _, i := range l.inner {
		if s.inside[i] != lang.None {
			continue
		}
		if copula := s.Child(i, lang.DepCop); s.Tag(i).IsNoun() && s.Tag(copula) == lang.VBD {
			v.Add(2, "was so, under a name for ", e.named.own.String())
		}
		if !s.Tag(i).IsNoun() {
			continue
		}
		// The parser hangs "second" on "largest" or on "city", so the words before the noun are taken as they stand.
		for before := i - 1; s.isContent(before) && !s.Tag(before).IsVerb() || s.Word(before) == "-" || isRank(s.Word(before)); before-- {
			switch word := s.Word(before); {
			case isInName(before) || word == "-":
			case isRank(word):
				v.Add(rare, "ranked, under a name for ", e.named.own.String())
				v.Add(rare, "ranked, by its own word ", strconv.FormatBool(isInName(i)))
			case isInName(i):
				v.Add(rare, "its own word is qualified, under a name for ", e.named.own.String())
			}
		}
	}
}

var ranks = sync.OnceValue(func() []wordnet.Synset { return []wordnet.Synset{wordnet.ByName("rank.n.02")} })

// isRank is true of "first", "former" and "14th".
func isRank(word string) bool {
	isNumbered := len(word) > 2 && lang.IsDigits(word[:len(word)-2]) && !lang.IsDigits(word) && !strings.HasSuffix(word, "0s")
	return isNumbered || word != "" && wordnet.AnyIsA(wordnet.Senses(word), ranks())
}

// describeEdges gives what stands beside a name, which tells if it was cut from a longer one.
func (m *Matcher) describeEdges(v *logistic.Vector, at *end) {
	s := &m.scene
	if at.Form != entity.Named && at.Form != entity.Adjective {
		return
	}
	name := at.Entity.Name
	isAsWritten := name == entity.Spell(&s.Tree, at.First, at.Last)
	if isAsWritten && (at.Form == entity.Adjective || s.Tag(at.Last).IsAdjective()) {
		v.Add(rare, "name is an adjective")
	}
	v.FlagIf(s.Tag(at.Last).IsPlural() && !strings.Contains(name, " "), "name is a plural")
	v.FlagIf(len(at.senses) > 0 && at.senses[0].IsInstance() && at.senses[0].Word() != name, "known by another name ", at.sort())
	if !isAsWritten {
		return
	}
	isCapital := func(i int) bool { return i > 0 && i < len(s.Tokens) && lang.IsCapitalised(s.Tokens[i].Form) }
	// "Patrick (Paddy) Hannan" is found as three names.
	for open := at.First - 3; open <= at.Last+1; open++ {
		if s.Word(open) == "(" && s.Word(open+2) == ")" && isCapital(open+1) && isCapital(open+3) {
			v.Add(rare, "name has a bracket in it")
		}
	}
	for side, edge := range [...][2]int{{at.First - 1, at.First - 2}, {at.Last + 1, at.Last + 2}} {
		next, beyond, where := edge[0], edge[1], [...]string{"before ", "after "}[side]
		switch {
		case isCapital(next):
			v.Flag("capital ", where, at.sort())
		case isCapital(beyond) && !s.isContent(next):
			v.Flag("capital and ", s.Word(next), " ", where, "a name")
			v.Flag("capital and ", s.Word(next), " ", where, at.sort())
		case side == 1 && isPreposition(s.Word(next)):
			v.Flag(s.Word(next), " ", where, at.sort())
		}
	}
	for i := at.First + 1; i < at.Last; i++ {
		v.FlagIf(isPreposition(s.Word(i)), "name has ", s.Word(i))
	}
}
