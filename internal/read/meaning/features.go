package meaning

import (
	"math"
	"slices"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/language/wordnet"
	"espalier/internal/read/deppath"
	"espalier/internal/read/entity"
	"espalier/internal/read/value"
)

// row is the second network's input. Its first few numbers are those on which candidates are also compared with each other.
type row []float32

const compared = 4

func (r *row) add(values ...float32) { *r = append(*r, values...) }

func (r *row) flag(conditions ...bool) {
	for _, condition := range conditions {
		if *r = append(*r, 0); condition {
			(*r)[len(*r)-1] = 1
		}
	}
}

func (r *row) oneOf(which, count int) {
	if *r = append(*r, make([]float32, count)...); which >= 0 && which < count {
		(*r)[len(*r)-count+which] = 1
	}
}

// describe appends the features of a link, read from its first end, as a statement of one entry.
// Odds holds the first network's log-odds for the link, and for its reverse.
func (m *Matcher) describe(r row, l *Link, e *entry, odds [2]recognition) row {
	r.add(0, 0, 0, 0)
	// Between kinds, only the wording may resemble the name: that a bee is like a pest makes it no pest of what it visits.
	resembling := l.ends
	if l.ends[0].Form == entity.Noun {
		resembling = [2]*end{{}, {}}
	}
	r[0], r[1] = m.describeWords(&r, l, resembling, e)
	r[2] = describeKin(&r, m.schema.model, e, odds)
	r[3] = describeFit(&r, l.ends[1], e.ranges) + describeFit(&r, l.ends[0], e.domain)
	subject, object := l.ends[0], l.ends[1]
	for _, at := range resembling {
		r.add(likeness(at.ownVector, e.vector), likeness(at.aboutVector, e.vector))
		r.add(likeness(at.ownVector, e.definition), likeness(at.aboutVector, e.definition))
		r.flag(wordnet.AnyIsA(at.senses, e.named.senses), at.kind == e.named.own, at.calledKind == e.named.own)
	}
	// WordNet knows that Texas is no country.
	isKnown := len(object.senses) > 0 && object.senses[0].IsInstance()
	r.flag(isKnown, isKnown && object.kind == e.named.own && !wordnet.AnyIsA(object.senses, e.named.senses))
	holdsObject := func(c *class) bool { return wordnet.AnyIsA(object.senses, c.senses) }
	r.flag(isKnown && len(e.ranges) > 0 && !slices.ContainsFunc(e.ranges, holdsObject))
	r.add(m.nearness(resembling[1].senses, e.named.senses))
	r.add(likeness(l.pathVector, e.vector), likeness(l.contextVector, e.vector))
	r.add(likeness(l.pathVector, e.definition), likeness(l.contextVector, e.definition))
	r.add(bestLikeness(object, e.domain), bestLikeness(subject, e.ranges))

	r.oneOf(int(e.shape), int(shapeCount))
	r.oneOf(int(e.named.own), int(lang.Miscellaneous)+1)
	r.flag(e.isAgent(), e.endsIn("ee"), strings.HasSuffix(e.words[0].text, "ing"), e.symmetric, len(e.definition.Levels) > 0)
	r.add(float32(min(len(e.words), 5)) / 3)
	takes := e.takes
	r.flag(takes == "date", takes == "number", takes == "text", e.unit != nil, e.unit != nil && e.unit == object.Value.Unit)
	r.flag(e.endsIn("year"), takes == "number" && e.words[0].text == "number")

	first, last := l.steps[0], l.steps[len(l.steps)-1]
	r.flag(last.Label == e.preposition, first.Label == e.preposition, subject.First < object.First, l.listed, l.throughDescription)
	r.oneOf(roleOf(first, first.Up), roleCount)
	r.oneOf(roleOf(last, !last.Up), roleCount)
	r.oneOf(min(len(l.steps), 5)-1, 5)
	left, right := l.inOrder()
	r.add(float32(l.namesOnPath), float32(min(l.namesBetween, 6))/3, float32(min(right.First-left.Last, 30))/15, float32(len(l.path))/2)
	r.flag(subject.Form == entity.Noun, subject.Form == entity.Pronoun || subject.Form == entity.Described)
	r.flag(object.Form == entity.Noun, object.Form == entity.Pronoun || object.Form == entity.Described, object.Form == entity.Adjective)
	r.flag(object.Form == entity.Noun && m.scene.Child(object.Head, lang.DepDet, lang.DepNmodPoss) != lang.None)
	r.flag(object.Form == entity.Noun && m.scene.Child(object.Head, lang.DepNmod, lang.DepAppos, lang.DepAcl) != lang.None)
	for _, at := range l.ends {
		dep := m.scene.Tokens[at.Head].Dep
		isSubject := dep == lang.DepNsubj || dep == lang.DepNsubjPass
		r.flag(at.Aside, isSubject, isSubject && m.scene.Head(m.scene.Head(at.Head)) == lang.None, dep == lang.DepConj)
		r.flag(dep == lang.DepCompound || dep == lang.DepNmodUnmarked, m.scene.Child(at.Head, lang.DepCop) != lang.None)
	}
	r.oneOf(int(object.Value.Kind), int(value.Unusable))
	r.add(float32(math.Log(float64(len(m.schema.entries)))) / 4)
	return r
}

// The roles that a word may have under the word that it depends on. The last is that of the word above.
const roleCount = 8

func roleOf(step deppath.Step, dependent bool) int {
	if !dependent {
		return roleCount - 1
	}
	if at := slices.Index([]string{"subject", "object", "of", "nmod:poss", "appos"}, step.Label); at >= 0 {
		return at
	}
	if isPreposition(step.Label) {
		return roleCount - 2
	}
	return roleCount - 3
}

// describeWords compares each word of a name with each word of a link. It gives how much of the name the link has, and the reverse.
func (m *Matcher) describeWords(r *row, l *Link, ends [2]*end, e *entry) (covered, covering float32) {
	const longestName, closeGroups, alike = 6, 4, 0.5
	groups := [...][]*cue{l.path, l.narrowing, ends[1].about, ends[1].own, ends[0].about, ends[0].own, l.nearby}
	words := e.words[:min(len(e.words), longestName)]
	var inClose, inAny, spelled [longestName]float32
	var anchor *cue
	var anchorLikeness float32
	for g, group := range groups {
		var best, bestSpelled, total float32
		least := float32(min(len(group), 1))
		for _, c := range group {
			var bestForCue float32
			for i := range words {
				spelling := words[i].spelledLike(&c.word)
				like := max(likeness(words[i].vector, c.vector), spelling)
				bestForCue, bestSpelled, inAny[i] = max(bestForCue, like), max(bestSpelled, spelling), max(inAny[i], like)
				if g < closeGroups {
					inClose[i], spelled[i] = max(inClose[i], like), max(spelled[i], spelling)
				}
			}
			best, least, total = max(best, bestForCue), min(least, bestForCue), total+bestForCue
			if g == 0 && bestForCue > anchorLikeness {
				anchor, anchorLikeness = c, bestForCue
			}
		}
		r.add(best, bestSpelled)
		if mean := total / float32(max(len(group), 1)); g < 2 {
			r.add(least, mean)
			covering += mean / float32(g+1)
		}
	}
	var unmatched float32
	for _, like := range inClose[:len(words)] {
		if like < alike {
			unmatched++
		}
	}
	covered = mean(inClose[:len(words)])
	r.add(slices.Min(inClose[:len(words)]), inClose[0], inClose[min(e.head, longestName-1)], unmatched/2)
	r.add(mean(spelled[:len(words)]), slices.Min(spelled[:len(words)]), mean(inAny[:len(words)]), slices.Min(inAny[:len(words)]))
	m.describeAnchor(r, l, anchor)
	return covered, covering
}

func mean(values []float32) float32 {
	var sum float32
	for _, v := range values {
		sum += v
	}
	return sum / float32(len(values))
}

// describeAnchor says how the two ends hang on the word of the path that is most like the name. That gives the direction.
func (m *Matcher) describeAnchor(r *row, l *Link, anchor *cue) {
	s := &m.scene
	at := slices.IndexFunc(l.inner, func(i int) bool { return anchor != nil && s.Word(i) == anchor.text })
	toSubject, toObject, tag := -1, -1, lang.NoTag
	if at >= 0 {
		toSubject, toObject, tag = roleOf(l.steps[at], l.steps[at].Up), roleOf(l.steps[at+1], !l.steps[at+1].Up), s.Tag(l.inner[at])
	}
	r.oneOf(toSubject, roleCount)
	r.oneOf(toObject, roleCount)
	r.flag(tag.IsNoun(), tag.IsVerb(), tag == lang.VBN, at == 0, at >= 0 && at == len(l.inner)-1)
}

// recognition is what the first network makes of a link.
type recognition struct {
	odds []float32
	best float32
}

func scaled(logOdds float32) float32 { return min(max(logOdds, -10), 10) / 5 }

// describeKin says how well the link reads as the known relations that the entry is like. It gives one figure for all of them.
func describeKin(r *row, model *Model, e *entry, odds [2]recognition) (overall float32) {
	const shown, steepness = 3, 30
	top := max(odds[0].best, odds[1].best)
	r.add(scaled(odds[0].best), scaled(odds[1].best))
	var likenessOfTop float32
	overall = -2 * steepness
	for i := range max(len(e.kin), shown) {
		if i >= len(e.kin) {
			r.add(0, -2, -2, -2)
			continue
		}
		k := e.kin[i]
		along, against := odds[0].odds[k.relation], odds[1].odds[k.relation]
		if model.relations[k.relation].Symmetric {
			along, against = max(along, against), max(along, against)
		} else if k.opposite {
			along, against = against, along
		}
		if i < shown {
			r.add(k.likeness, scaled(along), scaled(against), scaled(along-top))
		}
		if along == top {
			likenessOfTop = max(likenessOfTop, k.likeness)
		}
		overall = max(overall, along-float32(steepness*(1-k.likeness)))
	}
	r.add(likenessOfTop)
	r.flag(len(e.kin) > 0 && e.kin[0].likeness > 0.95)
	return scaled(overall / 2)
}

// describeFit says how well a mention suits a domain or a range. It gives 1 if it is known to, and -1 if it is known as something else.
func describeFit(r *row, at *end, classes []*class) (fit float32) {
	var within, wider, under, sameKind, calledSo, kindBelow bool
	own, depth := lang.NoEntity, 0
	for _, c := range classes {
		for _, lineage := range at.classes {
			within = within || slices.Contains(lineage, c.id)
			wider = wider || slices.Contains(c.lineage, lineage[0])
		}
		under, sameKind, calledSo = under || wordnet.AnyIsA(at.senses, c.senses), sameKind || at.kind == c.own, calledSo || at.calledKind == c.own
		kindBelow, own, depth = kindBelow || c.below[at.kind], c.own, len(c.lineage)
	}
	switch {
	case within:
		fit = 1
	case len(classes) > 0 && len(at.classes) > 0 && !wider:
		fit = -1
	}
	r.add(fit, bestLikeness(at, classes), float32(min(depth, 5))/3)
	r.flag(len(classes) > 0, wider, under, sameKind, calledSo, kindBelow, len(at.senses) > 0)
	r.oneOf(int(own)-1, int(lang.Miscellaneous))
	r.oneOf(int(at.kind)-1, int(lang.Miscellaneous))
	r.oneOf(int(at.calledKind)-1, int(lang.Miscellaneous))
	return fit
}

func bestLikeness(at *end, classes []*class) (best float32) {
	for _, c := range classes {
		best = max(best, likeness(at.ownVector, c.vector), likeness(at.aboutVector, c.vector))
	}
	return best
}

func (m *Matcher) nearness(senses, others []wordnet.Synset) (best float32) {
	if len(m.nearnesses) > mostCues {
		clear(m.nearnesses)
	}
	for _, sense := range senses[:min(len(senses), 3)] {
		for _, other := range others {
			pair := [2]wordnet.Synset{sense, other}
			near, known := m.nearnesses[pair]
			if !known {
				near = float32(wordnet.WuPalmer(sense, other))
				m.nearnesses[pair] = near
			}
			best = max(best, near)
		}
	}
	return best
}
