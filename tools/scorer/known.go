package main

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"espalier/internal/language"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/tools/internal/made"
)

const knownName = "known"

// kind is a class of WordNet, with everyday names of its kinds and of its instances.
type kind struct {
	sense            wordnet.Synset
	kinds, instances []string
}

// isUsual is true of a sense whose first word is most often meant in it.
func isUsual(sense wordnet.Synset) bool {
	senses := lexicon.WordNetSenses(sense.Word())
	return len(senses) > 0 && senses[0] == sense
}

func kindsOfWordNet() (all []kind) {
	const fewest, shallowest = 6, 5
	for sense := wordnet.Synset(1); int(sense) <= wordnet.Count(); sense++ {
		if len(sense.Children()) < fewest || sense.Depth() < shallowest || !isUsual(sense) || made.IsUntouched(sense) {
			continue
		}
		k := kind{sense: sense}
		for _, child := range sense.Children() {
			if child.IsInstance() && isUsual(child) {
				k.instances = append(k.instances, child.Word())
			} else if isUsual(child) {
				k.kinds = append(k.kinds, child.Word())
			}
		}
		if max(len(k.kinds), len(k.instances)) >= fewest && sense.Word() == strings.ToLower(sense.Word()) {
			all = append(all, k)
		}
	}
	return all
}

// member draws a name, and gives the sign that written/README.md has for it.
func (k kind) member(random *rand.Rand) (name, sign string) {
	if len(k.instances) > len(k.kinds) {
		return k.instances[random.IntN(len(k.instances))], " ∈ "
	}
	return k.kinds[random.IntN(len(k.kinds))], " < "
}

// isApart reports whether no member of another class could be taken for one of this: they are other sorts of thing, or other named ones.
func (k kind) isApart(other kind) bool {
	if len(k.instances) > len(k.kinds) {
		return len(other.instances) > len(other.kinds) && other.sense.Lexfile() == k.sense.Lexfile() && k.sense.Lexname() != "noun.person" &&
			!other.sense.IsA(k.sense) && !k.sense.IsA(other.sense)
	}
	return other.sense.Lexfile() != k.sense.Lexfile() && len(other.kinds) > len(other.instances)
}

// namesakesAmong gives the classes that fall under a far sense of this one's word: a state of mind is no state of a country.
func (k kind) namesakesAmong(all []kind) []kind {
	senses := slices.DeleteFunc(slices.Clone(lexicon.WordNetSenses(k.sense.Word())), func(sense wordnet.Synset) bool {
		return sense == k.sense || wordnet.WuPalmer(sense, k.sense) > 0.5
	})
	return slices.DeleteFunc(slices.Clone(all), func(other kind) bool {
		return other.sense.IsA(k.sense) || !slices.ContainsFunc(senses, other.sense.IsA)
	})
}

var namesakeTemplates = []string{"{X} is {C}. {A} is {C}.|A", "The report mentions {P} such as {X}, {Y} and {A}.|A"}

// In these, A and B are members of the class, and X and Y of another. P and Q are their plurals, C and D the classes with "a",
// and N is an invented name. After the bar stand the names that the sentence rightly puts under the class.
var knownTemplates = []string{
	"The report mentions {P} such as {A}, {X} and {B}.|AB", "It is found in {P} such as {X}, {A} and {B}.|AB",
	"We list {P}, including {X}, {Y}, {A} and {B}.|AB", "{A}, {X} and other {P} are described.|A",
	"The report mentions {P} such as {A} and {B}.|AB", "Several {Q} are found in {P}, including {A} and {B}.|AB",
	"Several {Q} are found in {P}, including {X} and {Y}.|", "Many {Q} are common in {P}, including {N}.|",
	"Some {Q} occur with {P}, such as {X}.|", "{A} is {C} that has {Q} such as {X} or {Y}.|A", "{A} is {C} that holds {Q} such as {N}.|A",
	"{X} is {D} that has {P} such as {A} or {B}.|AB", "The {N} Cluster is a group of {P}.|", "The {N} Collection is a group of {P}.|",
	"Several {Q} are active in {P}, including {X}.|", "Many {Q} are made from {P}, such as {X} and {Y}.|",
	"Many {Q} are made from {P}, such as {A} and {B}.|AB", "He sold in {P} such as {X}, {Y}, {A} and {B}.|AB",
}

// runKnown makes runs on sentences about real names, whose classes WordNet knows. Most hold a trap.
func (w *workspace) runKnown(ctx context.Context) error {
	const classes, runsEach = 400, 2
	all, random := kindsOfWordNet(), rand.New(rand.NewPCG(4, 1))
	compounds := compoundsByHead()
	// Few classes have instances, and their traps are as common as the others'.
	named := slices.DeleteFunc(slices.Clone(all), func(k kind) bool {
		return len(k.instances) <= len(k.kinds) || k.sense.Lexname() == "noun.person"
	})
	return w.write(knownName, func(out *json.Encoder) error {
		for n := range classes {
			from := [...][]kind{all, all, named}[n%3]
			k := from[random.IntN(len(from))]
			others := slices.DeleteFunc(slices.Clone(all), func(other kind) bool { return !k.isApart(other) })
			if len(others) == 0 {
				continue
			}
			var runs [][2]string
			for range runsEach {
				runs = append(runs, fillKnown(knownTemplates[random.IntN(len(knownTemplates))], k, others[random.IntN(len(others))], random))
			}
			runs = append(runs, k.plainRun(random), fillKnown(listTemplates[random.IntN(len(listTemplates))], k, others[0], random))
			if len(k.kinds) > len(k.instances) {
				runs = append(runs, k.indirectRun(random))
			}
			runs = append(runs, k.besideRuns(random)...)
			if namesakes := k.namesakesAmong(all); len(namesakes) > 0 {
				for _, template := range namesakeTemplates {
					runs = append(runs, fillKnown(template, k, namesakes[random.IntN(len(namesakes))], random))
				}
			}
			runs = append(runs, k.compoundRuns(compounds[k.sense.Word()], random)...)
			ont := k.ontology(k.unmentioned(runs, n%4, random))
			if n%3 == 0 {
				runs = append(runs, k.strayRun(ont, others[random.IntN(len(others))], random))
			}
			if err := w.runGraded(ctx, ont, runs, out); err != nil {
				return err
			}
		}
		return nil
	})
}

// ontology has the class, its parent and some of its kinds.
func (k kind) ontology(kinds []string) *ontology.Ontology {
	ont := &ontology.Ontology{}
	addTerm(ont, k.sense.Word(), addTerm(ont, k.sense.Parents()[0].Word()))
	for _, label := range kinds {
		addTerm(ont, label, 1)
	}
	return ont
}

func addTerm(ont *ontology.Ontology, label string, parents ...ontology.TermID) ontology.TermID {
	ont.Terms = append(ont.Terms, ontology.Term{IRI: "urn:known:" + strconv.Itoa(len(ont.Terms)), Label: label, Parents: parents})
	return ontology.TermID(len(ont.Terms) - 1)
}

// strayRun gives the ontology a term of another branch, which a list then wrongly puts under the class.
func (k kind) strayRun(ont *ontology.Ontology, other kind, random *rand.Rand) [2]string {
	stray, _ := other.member(random)
	member, sign := k.member(random)
	addTerm(ont, stray, addTerm(ont, other.sense.Word()))
	class := k.sense.Word()
	text := fmt.Sprintf("We saw %s such as %s and %s.", lexicon.Plural(class), stray, member)
	return [2]string{text, stray + " ! " + class + "; " + member + sign + class}
}

// unmentioned draws some kinds that no run speaks of. In the ontology they are siblings, which the placer may take for parents.
func (k kind) unmentioned(runs [][2]string, most int, random *rand.Rand) (kinds []string) {
	drawn := slices.Clone(k.kinds)
	random.Shuffle(len(drawn), func(i, j int) { drawn[i], drawn[j] = drawn[j], drawn[i] })
	// Those that are named after the class are the likeliest to be mistaken for it.
	isNamedAfter := func(kind string) bool { return slices.Contains(strings.Fields(kind), k.sense.Word()) }
	others := slices.DeleteFunc(slices.Clone(drawn), isNamedAfter)
	for _, kind := range append(slices.DeleteFunc(drawn, func(kind string) bool { return !isNamedAfter(kind) }), others...) {
		telling := strings.ToLower(lexicon.LastWord(strings.TrimSuffix(kind, " "+k.sense.Word())))
		isMentioned := func(run [2]string) bool { return strings.Contains(strings.ToLower(run[1]), telling) }
		if len(kinds) < most && !slices.ContainsFunc(runs, isMentioned) && !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// listTemplates are like knownTemplates, and hold no trap.
var listTemplates = []string{
	"{P} such as {A} are common.|A", "They studied {P} such as {A} and {B}.|AB", "{A}, {B} and other {P} were compared.|AB",
	"Many {P}, including {A} and {B}, are well known.|AB",
}

// fillKnown gives a text and its facts.
func fillKnown(template string, k, other kind, random *rand.Rand) [2]string {
	text, right, _ := strings.Cut(template, "|")
	class, otherClass := k.sense.Word(), other.sense.Word()
	invented := strings.ToUpper(fmt.Sprintf("%c%c", 'a'+random.IntN(26), 'a'+random.IntN(26))) + strconv.Itoa(random.IntN(90))
	if strings.Contains(text, "group") {
		invented = made.New(random.Uint64()).Place()
	}
	text = strings.NewReplacer(
		"{P}", lexicon.Plural(class), "{Q}", lexicon.Plural(otherClass), "{N}", invented,
		"{C}", language.Article(class)+" "+class, "{D}", language.Article(otherClass)+" "+otherClass,
	).Replace(text)
	facts := []string{invented + " ! " + class}
	for _, letter := range "ABXY" {
		name, sign := k.member(random)
		if !strings.ContainsRune(right, letter) {
			name, _ = other.member(random)
			sign = " ! "
		}
		text, facts = strings.ReplaceAll(text, "{"+string(letter)+"}", name), append(facts, name+sign+class)
	}
	return [2]string{strings.ToUpper(text[:1]) + text[1:], strings.Join(facts, "; ")}
}
