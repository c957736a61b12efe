package deppath

import (
	"slices"
	"strings"

	"espalier/internal/language/stance"
	"espalier/internal/read/observation"
)

// MaxSteps is the length of the longest path that rules can see.
const MaxSteps = 14

// Path leads from one name to another. Step i lies between words i and i+1.
type Path struct {
	Words []Word
	Steps []Step
	// NamesBetween counts the names that stand between the two in the sentence, but for those listed with either.
	NamesBetween int
}

// Word is a word of a path.
type Word struct {
	observation.PathWord
	IsName bool
}

// Step is an edge of a path. It goes Up from a dependent to its head, or else down.
type Step struct {
	Label string
	Up    bool
}

// Find gives the shortest path between two of a sentence's names, if one has at most the given steps.
func Find(paths *observation.Paths, from, to, steps int) (Path, bool) {
	start, end := paths.Names[from].Word, paths.Names[to].Word
	// reached holds for each word its distance from the end, plus one, and the edge that leads there.
	reached := make([]struct{ distance, edge int }, len(paths.Words))
	reached[end].distance = 1
	for distance := 1; distance <= min(steps, MaxSteps) && reached[start].distance == 0; distance++ {
		for i, edge := range paths.Edges {
			near, far := &reached[edge.Head], &reached[edge.Dependent]
			if far.distance == distance {
				near, far = far, near
			}
			if near.distance == distance && far.distance == 0 {
				far.distance, far.edge = distance+1, i
			}
		}
	}
	if reached[start].distance < 2 {
		return Path{}, false
	}
	path := Path{NamesBetween: namesBetween(paths, start, end)}
	for at := start; ; {
		isName := slices.ContainsFunc(paths.Names, func(name observation.PathName) bool { return name.Word == at })
		if path.Words = append(path.Words, Word{paths.Words[at], isName}); at == end {
			return path, true
		}
		edge := paths.Edges[reached[at].edge]
		path.Steps = append(path.Steps, Step{edge.Label, edge.Dependent == at})
		at = edge.Head + edge.Dependent - at
	}
}

func namesBetween(paths *observation.Paths, a, b int32) int {
	count := 0
	for _, name := range paths.Names {
		list := paths.Words[name.Word].List
		if min(a, b) < name.Word && name.Word < max(a, b) && (list == 0 || list != paths.Words[a].List && list != paths.Words[b].List) {
			count++
		}
	}
	return count
}

// inner gives the words between the two names.
func (p *Path) inner() []Word { return p.Words[1 : len(p.Words)-1] }

// Marks says why the sentence does not plainly assert what the path says.
func (p *Path) Marks() stance.Marks {
	var marks stance.Marks
	for _, word := range p.Words {
		marks |= word.Marks
	}
	return marks
}

// String gives a form such as "A <subject- treat -object> B".
func (p *Path) String() string {
	var text strings.Builder
	text.WriteString("A")
	for i, step := range p.Steps {
		if i > 0 {
			text.WriteString(p.Words[i].Lemma)
		}
		if step.Up {
			text.WriteString(" <" + step.Label + "- ")
		} else {
			text.WriteString(" -" + step.Label + "> ")
		}
	}
	return text.String() + "B"
}

// NearMisses gives paths that differ from this one in one way: another word, another label, or a word more.
// As negative examples they keep a rule from leaving out what few real examples would not show it needs.
func (p *Path) NearMisses() []Path {
	const other = "<other>"
	var misses []Path
	vary := func(change func(miss *Path)) {
		miss := Path{slices.Clone(p.Words), slices.Clone(p.Steps), p.NamesBetween}
		change(&miss)
		misses = append(misses, miss)
	}
	for i, step := range p.Steps {
		vary(func(miss *Path) { miss.Steps[i].Label = other })
		vary(func(miss *Path) {
			miss.Words = slices.Insert(miss.Words, i+1, Word{PathWord: observation.PathWord{Lemma: other}})
			miss.Steps = slices.Insert(miss.Steps, i, step)
		})
	}
	for i := range p.inner() {
		// In "B, the germ that causes A", any noun can stand for "germ".
		if len(p.inner()) == 1 || p.Steps[i].Label != apposition && p.Steps[i+1].Label != apposition {
			vary(func(miss *Path) { miss.inner()[i].Lemma = other })
		}
	}
	return misses
}
