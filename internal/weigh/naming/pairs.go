// Package naming learns what an ontology's names say of its axioms. Where "lung epithelium" and "skin epithelium" are
// part of the lung and the skin, so is a new "cecum epithelium" of the cecum.
package naming

import (
	"slices"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/hierarchy"
	"espalier/internal/ontology/lexicon"
)

// leastFollowers is how many of the ontology's classes must follow a pattern.
const leastFollowers = 3

// longestName is the most words of a name that is taken apart.
const longestName = 12

// pair is a class, and another that it is named after.
type pair struct {
	// class is only set for the ontology's own.
	class    ontology.TermID
	parents  []ontology.TermID
	namesake ontology.TermID
	// before and after hold the rest of the name.
	before, after []string
	// hint is the word that stands for the namesake, if the name does not spell it: "renal" for the kidney.
	hint string
}

func (p *pair) frame() string {
	return strings.Join(slices.Concat(p.before, []string{"X"}, p.after), " ")
}

// family is the classes that may share a pattern: those of one hint, of one head noun, or else of one parent.
type family struct {
	hint, head string
	parent     ontology.TermID
}

func (p *pair) families() []family {
	if p.hint != "" {
		return []family{{hint: p.hint}}
	}
	var found []family
	if head := lexicon.LastWord(lexicon.BeforeLink(p.frame())); head != "X" {
		found = append(found, family{head: head})
	}
	for _, parent := range p.parents {
		found = append(found, family{parent: parent})
	}
	return found
}

// Patterns holds an ontology's names, and the rules that were needed so far. It is for one thread.
type Patterns struct {
	ontology  *ontology.Ontology
	lexicon   *lexicon.Lexicon
	hierarchy *hierarchy.Hierarchy
	// axioms holds each class's relations to other classes.
	axioms   map[ontology.TermID][]ontology.Assertion
	hints    map[string]ontology.TermID
	families map[family][]*pair
	rules    map[family][]rule
}

// New takes the names of an ontology's classes apart.
func New(ont *ontology.Ontology, names *lexicon.Lexicon) *Patterns {
	p := &Patterns{
		ontology: ont, lexicon: names, hierarchy: hierarchy.New(ont), axioms: map[ontology.TermID][]ontology.Assertion{},
		families: map[family][]*pair{}, rules: map[family][]rule{},
	}
	for _, a := range ont.Assertions {
		if !ont.Terms[a.Subject].Individual && ont.Properties[a.Property].Kind == ontology.ObjectProperty {
			p.axioms[a.Subject] = append(p.axioms[a.Subject], a)
		}
	}
	if len(p.axioms) < leastFollowers {
		return p
	}
	p.findHints()
	for i := range ont.Terms {
		if term := &ont.Terms[i]; !term.Individual && !term.Obsolete && !term.Foreign {
			for _, each := range p.pairs(term.Label, term.Parents) {
				each.class = ontology.TermID(i)
				for _, f := range each.families() {
					p.families[f] = append(p.families[f], each)
				}
			}
		}
	}
	return p
}

// findHints finds the words that stand for a class, as it is what the classes with that word are most often related to.
func (p *Patterns) findHints() {
	type hint struct {
		word   string
		object ontology.TermID
	}
	counts, best := map[hint]int{}, map[string]int{}
	p.hints = map[string]ontology.TermID{}
	for _, a := range p.ontology.Assertions {
		if p.axioms[a.Subject] == nil {
			continue
		}
		words := strings.Fields(strings.ToLower(p.ontology.Terms[a.Subject].Label))
		for _, word := range words[:max(len(words)-1, 0)] {
			key := hint{word, a.Object}
			if counts[key]++; counts[key] >= leastFollowers && counts[key] > best[word] && p.mayStandFor(word, a.Object) {
				best[word], p.hints[word] = counts[key], a.Object
			}
		}
	}
}

// mayStandFor is false of a noun that the class is not called by. It names a thing of its own, and other classes with that word
// are related to other things: the nerve ring may be in the central nervous system, but not every nerve cord is.
func (p *Patterns) mayStandFor(word string, class ontology.TermID) bool {
	term := &p.ontology.Terms[class]
	hasWord := func(name string) bool { return slices.Contains(strings.Fields(lexicon.Key(name)), lexicon.Key(word)) }
	isNoun := wordnet.Has(word, wordnet.Noun) && !wordnet.Has(word, wordnet.Adjective)
	return !lang.IsFunctionWord(word) &&
		(!isNoun || hasWord(term.Label) || slices.ContainsFunc(term.Synonyms, func(s ontology.Synonym) bool { return hasWord(s.Text) }))
}

// pairs gives the longest stretches of a name that name a class, and its hints. A class is not named after what it is a kind of.
func (p *Patterns) pairs(label string, parents []ontology.TermID) (found []*pair) {
	written, words := strings.Fields(label), strings.Fields(strings.ToLower(label))
	if len(words) > longestName {
		return nil
	}
	add := func(namesake ontology.TermID, first, end int, hint string) {
		isGenus := slices.ContainsFunc(parents, func(parent ontology.TermID) bool {
			return parent == namesake || p.hierarchy.IsA(hierarchy.Node(parent), hierarchy.Node(namesake))
		})
		if !isGenus && !p.ontology.Terms[namesake].Obsolete && !slices.ContainsFunc(found, func(f *pair) bool { return f.namesake == namesake }) {
			found = append(found, &pair{parents: parents, namesake: namesake, before: words[:first], after: words[end:], hint: hint})
		}
	}
	reached := 0
	for first := range words {
		for end := min(len(words), first+len(words)-1); end > max(first, reached); end-- {
			if namesake, isTerm := p.lexicon.Term(lexicon.Key(strings.Join(written[first:end], " "))); isTerm {
				add(namesake, first, end, "")
				reached = end
			}
		}
		if namesake, isHint := p.hints[words[first]]; isHint && first >= reached && first < len(words)-1 {
			add(namesake, first, first+1, words[first])
		}
	}
	return found
}

// Follows reports whether the ontology relates a class to another by way of its parents or of a chain of the property.
func (p *Patterns) Follows(from []ontology.TermID, property ontology.PropertyID, to ontology.TermID) bool {
	const mostVisited = 400
	type step struct {
		class   ontology.TermID
		related bool
	}
	var queue []step
	seen := map[step]bool{}
	visit := func(s step) {
		if !seen[s] {
			seen[s], queue = true, append(queue, s)
		}
	}
	for _, class := range from {
		visit(step{class, false})
	}
	for i := 0; i < len(queue) && i < mostVisited && !seen[step{to, true}]; i++ {
		at := queue[i]
		for _, parent := range p.ontology.Terms[at.class].Parents {
			visit(step{parent, at.related})
		}
		for _, a := range p.axioms[at.class] {
			if a.Property == property && (!at.related || p.ontology.Properties[property].Transitive) {
				visit(step{a.Object, true})
			}
		}
	}
	return seen[step{to, true}]
}
