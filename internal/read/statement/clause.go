package statement

import (
	"slices"

	lang "espalier/internal/language"
	"espalier/internal/language/openie"
	"espalier/internal/read/observation"
)

// farApart is how many tokens between two arguments make a parse doubtful.
const farApart = 14

// clauseCues notes what stands around a triple in its sentence.
func (f *Finder) clauseCues(t *openie.Triple) observation.ClauseCues {
	s := f.sentence
	first := t.Top
	for s.Tokens[first].Dep == lang.DepConj && s.Head(first) != lang.None {
		first = s.Head(first)
	}
	last := len(s.Tokens) - 1
	start, _ := s.Span(t.Subject.Stated)
	cues := when(t.Construction == openie.Shared, observation.SharedSubject) |
		when(t.Construction == openie.Relative || s.Tokens[first].Dep == lang.DepAclRelcl, observation.Described) |
		when(t.Construction == openie.Participle, observation.Participial) |
		when(t.Construction == openie.Adverbial, observation.Adverbial) |
		when(t.Defining, observation.Defining) |
		when(t.Construction <= openie.Shared && s.Head(first) != lang.None, observation.Subordinate) |
		when(max(t.Object.Stated-t.Subject.Stated, t.Subject.Stated-t.Object.Stated) > farApart, observation.Distant) |
		when(s.Tag(last) != lang.Period && s.Tag(last-1) != lang.Period, observation.Fragment) |
		when(start == 0, observation.Opening)
	for i, word := range s.Words {
		cues |= when((s.Tag(i) == lang.PRP || s.Tag(i) == lang.PRPS) && isPersonal(word), observation.Personal)
	}
	cues |= f.leftOut(t, t.Predicate)
	if t.Top != t.Predicate {
		cues |= f.leftOut(t, t.Top)
	}
	if first != t.Top && t.Construction == openie.Shared {
		cues |= f.leftOut(t, first) & observation.Framed
	}
	return cues
}

// leftOut notes the complements of a verb that the triple does not hold.
func (f *Finder) leftOut(t *openie.Triple, verb int) observation.ClauseCues {
	s := f.sentence
	var cues observation.ClauseCues
	for _, child := range s.Children(verb) {
		if child == t.Object.Stated || child == t.Predicate || slices.Contains(t.Relation, child) {
			continue
		}
		switch s.Tokens[child].Dep {
		case lang.DepObl, lang.DepOblAgent, lang.DepOblUnmarked, lang.DepObj, lang.DepIobj, lang.DepXcomp, lang.DepCcomp:
			switch {
			case child < verb:
				cues |= when(!openie.IsAside(&s.Tree, child), observation.Framed)
			case child < t.Object.Stated:
				cues |= observation.Interrupted
			case isDirection(s.Word(s.Child(child, lang.DepCase))):
				cues |= observation.Directed
			default:
				cues |= observation.Continued
			}
		case lang.DepAdvcl:
			cues |= observation.Conditioned
		case lang.DepAdvmod:
			cues |= adverbCue(s.Word(child))
		default:
		}
	}
	return cues
}

// isIncomplete reports whether the sentence gives the triple's words another meaning by going on:
// "causes ions to move", "prevents the placenta from growing", "ranges from Nepal to Java".
func (f *Finder) isIncomplete(t *openie.Triple) bool {
	s := f.sentence
	last := s.Word(t.Relation[len(t.Relation)-1])
	isDirect := s.Tokens[t.Object.Stated].Dep == lang.DepObj
	if isDirect && isCausing(s.Tokens[t.Predicate].Lemma) && f.infinitiveFollows(t.Object.Head) {
		return true
	}
	for _, parent := range [...]int{t.Predicate, t.Object.Stated} {
		for _, child := range s.Children(parent) {
			marker := s.Word(s.Child(child, lang.DepMark, lang.DepCase))
			switch dep := s.Tokens[child].Dep; {
			case child <= t.Object.Stated:
			case isDirect && parent == t.Predicate &&
				(dep == lang.DepXcomp || dep == lang.DepCcomp || dep == lang.DepObj || dep == lang.DepAdvcl && marker == "from"),
				last == "from" && marker == "to" && (dep == lang.DepObl || dep == lang.DepNmod):
				return true
			}
		}
	}
	isFrom := func(child int) bool { return child < t.Object.Stated && s.Word(s.Child(child, lang.DepCase)) == "from" }
	return s.Tokens[t.Object.Stated].Dep == lang.DepIobj ||
		last == "to" && !isDirect && s.Tag(t.Predicate) != lang.VBN && slices.ContainsFunc(s.Children(t.Predicate), isFrom)
}

// infinitiveFollows reports whether the next verb after a token is an infinitive with "to".
func (f *Finder) infinitiveFollows(token int) bool {
	s := f.sentence
	for i := token + 1; i < len(s.Tokens) && s.Word(i) != ";"; i++ {
		if tag := s.Tag(i); tag == lang.MD || tag.IsVerb() && s.Tokens[i].Dep != lang.DepAmod {
			return tag == lang.VB && s.Word(i-1) == "to"
		}
	}
	return false
}

func adverbCue(word string) observation.ClauseCues {
	switch {
	case isOccasional(word):
		return observation.Occasional
	case word == "also" || word == "however" || word == "respectively":
		return 0
	case isUsual(word):
		return observation.Habitual | observation.Usual
	case isHabitual(word):
		return observation.Habitual
	default:
		return observation.Qualified
	}
}

// isCutOff reports whether a verb has been given the subject of another item: "A (causes x); B (causes y)".
func (f *Finder) isCutOff(t *openie.Triple) bool {
	s := f.sentence
	if t.Subject.Head > t.Predicate || s.Word(t.Predicate-1) != "(" {
		return false
	}
	subject, _ := s.At(t.Subject.Head)
	return s.SkipBracketsBack(t.Predicate-2) != subject.Last
}
