package filling

import (
	"iter"
	"slices"

	lang "espalier/internal/language"
	"espalier/internal/read/entity"
	"espalier/internal/read/meaning"
	"espalier/internal/read/value"
)

// The longest dependency paths that are read: between names and values, and from a name to a common noun.
const nameSteps, nounSteps = 5, 3

// reach is how many mentions apart two may stand, unless the first opens the sentence. It keeps a long list linear.
const reach = 14

// Pair is two mentions of a sentence, by their index, that may be related.
type Pair struct {
	A, B int
	Link *meaning.Link
	// Subjects says which of the two is a named thing.
	Subjects [2]bool
}

// Pairs yields those of a sentence that the matcher has entered, and that the sentence plainly asserts something of.
func Pairs(matcher *meaning.Matcher, tree *lang.Tree, mentions []entity.Mention) iter.Seq[Pair] {
	return func(yield func(Pair) bool) {
		const opening = 2
		for a := range mentions {
			for b := a + 1; b < len(mentions) && (b-a <= reach || a < opening); b++ {
				one, other := &mentions[a], &mentions[b]
				subjects := [2]bool{isThing(one), isThing(other)}
				if !subjects[0] && !subjects[1] || one.Entity == other.Entity || one.Value.Kind == value.Unusable ||
					other.Value.Kind == value.Unusable {
					continue
				}
				steps := nameSteps
				if one.Form == entity.Noun || other.Form == entity.Noun {
					steps = nounSteps
				}
				if name, describes := matcher.Describes(a); describes && name != b {
					continue
				}
				if name, describes := matcher.Describes(b); describes && name != a {
					continue
				}
				link, found := matcher.Link(a, b, steps)
				if found && link.Marks == 0 && !areCrossed(tree, one.Head, other.Head) && !isCombined(tree, one.Head) &&
					!yield(Pair{a, b, link, subjects}) {
					return
				}
			}
		}
	}
}

func isThing(m *entity.Mention) bool {
	return m.Entity != nil && m.Entity.Proper && m.Form != entity.Adjective
}

// isCombined is true of A in "A and B treat it in combination".
func isCombined(tree *lang.Tree, i int) bool {
	isListed := tree.Tokens[i].Dep == lang.DepConj || tree.Child(i, lang.DepConj) != lang.None
	return isListed && slices.Contains(tree.Words, "combination")
}

// areCrossed is true of A and D in "A and B are in C and D, respectively".
func areCrossed(tree *lang.Tree, a, b int) bool {
	if !slices.Contains(tree.Words, "respectively") {
		return false
	}
	place := func(i int) (at int, listed bool) {
		first := i
		if tree.Tokens[i].Dep == lang.DepConj {
			first = tree.Head(i)
		}
		for _, member := range tree.Children(first) {
			if tree.Tokens[member].Dep == lang.DepConj {
				if listed = true; member <= i {
					at++
				}
			}
		}
		return at, listed
	}
	one, inList := place(a)
	other, inOther := place(b)
	return inList && inOther && one != other
}
