// Package habit reads from an ontology what its editors want: how they write labels, where they keep individuals,
// and which branches are another ontology's.
package habit

import (
	"math"
	"strings"
	"sync"

	"espalier/internal/engine/logistic"
	"espalier/internal/language"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/ontology/scope"
)

// Habits are those of one ontology. Threads may share them.
type Habits struct {
	// Pinned leads from the key of a word to the class that the curator has pinned it to.
	Pinned map[string]ontology.TermID

	wishes        Wishes
	excluded      []bool
	chosenImports func() []bool
	scope         *scope.Scope
	// classes and the shares are of the ontology's own terms.
	classes                                  int
	individuals, defined, concepts, synonyms float64
	abbreviations, named                     float64
	// properties counts, for each class, those that have it in their domain or range.
	properties map[ontology.TermID]int
	// retired holds the keys of the obsolete terms that have no successor.
	retired map[string]bool
	style   Style
	// shouts says that the editors write in capitals, which then mark no name.
	shouts   bool
	branches sync.Map
}

// branch is what stands below and above a class.
type branch struct {
	// classes and individuals are directly below it. Named counts those classes that have a proper name.
	classes, individuals, named int
	// below and individualsBelow are counted up to mostBelow.
	below, individualsBelow int
	// depth, properties and kin come from the way up. Kin is how many individuals the nearest class with any has.
	depth, properties, kin int
}

const mostBelow = 256

// Of surveys an ontology, and lays a curator's wishes over what it finds.
func Of(s *scope.Scope, wishes Wishes) (*Habits, error) {
	h := &Habits{scope: s, properties: map[ontology.TermID]int{}, retired: map[string]bool{}}
	h.chosenImports = sync.OnceValue(func() []bool { return belowChosenImports(s) })
	if !s.Ontology.IsGeneral {
		h.survey(s.Ontology)
	}
	return h, h.grant(wishes)
}

func (h *Habits) survey(ont *ontology.Ontology) {
	h.style = styleOf(ont)
	h.shouts = h.style.Casing == Upper
	own := 0.0
	for i := range ont.Terms {
		if term := &ont.Terms[i]; term.IsOwn() {
			own++
			h.count(term)
		} else if term.Obsolete && len(term.ReplacedBy) == 0 {
			h.retired[strings.TrimPrefix(lexicon.SingularKey(term.Label), "obsolete ")] = true
		}
	}
	for _, share := range []*float64{&h.individuals, &h.defined, &h.concepts, &h.synonyms, &h.abbreviations, &h.named} {
		*share /= max(own, 1)
	}
	for i := range ont.Properties {
		for _, unions := range [...][][]ontology.TermID{ont.Properties[i].Domain, ont.Properties[i].Range} {
			for _, union := range unions {
				for _, class := range union {
					h.properties[class]++
				}
			}
		}
	}
}

func (h *Habits) count(term *ontology.Term) {
	add := func(total *float64, holds bool) {
		if holds {
			*total++
		}
	}
	if !term.Individual {
		h.classes++
	}
	add(&h.individuals, term.Individual)
	add(&h.defined, term.Definition != "")
	add(&h.concepts, term.Concept)
	add(&h.synonyms, len(term.Synonyms) > 0)
	add(&h.named, !term.Individual && h.hasProperName(term.Label))
	for _, synonym := range term.Synonyms {
		add(&h.abbreviations, lexicon.IsAbbreviation(synonym.Text))
	}
}

// hasProperName is true of a label that ends in a word which has its capital from no style.
func (h *Habits) hasProperName(label string) bool {
	last := lexicon.LastWord(label)
	lower := strings.ToLower(last)
	return !h.shouts && language.IsCapitalised(last) && !lexicon.IsCommonWord(lower) && !lexicon.IsCommonWord(lexicon.Singular(lower))
}

func (h *Habits) branchOf(class ontology.TermID) *branch {
	if known, found := h.branches.Load(class); found {
		return known.(*branch)
	}
	b, terms, children := &branch{}, h.scope.Ontology.Terms, h.scope.Children()
	b.individuals = h.individualsOf(class)
	for _, child := range children[class] {
		if !terms[child].Individual {
			if b.classes++; h.hasProperName(terms[child].Label) {
				b.named++
			}
		}
	}
	for queue := []ontology.TermID{class}; len(queue) > 0 && b.below < mostBelow; queue = queue[1:] {
		if b.below++; terms[queue[0]].Individual {
			b.individualsBelow++
		}
		queue = append(queue, children[queue[0]]...)
	}
	const deepest = 24
	for above := class; b.depth < deepest; above = terms[above].Parents[0] {
		b.properties += h.properties[above]
		if b.kin == 0 {
			b.kin = h.individualsOf(above)
		}
		if b.depth++; len(terms[above].Parents) == 0 {
			break
		}
	}
	h.branches.Store(class, b)
	return b
}

func (h *Habits) individualsOf(class ontology.TermID) (count int) {
	for _, child := range h.scope.Children()[class] {
		if h.scope.Ontology.Terms[child].Individual {
			count++
		}
	}
	return count
}

// DescribeOntology gives the habits of the whole ontology as features. They are coarse, so that no model learns to know one by them.
func (h *Habits) DescribeOntology(v *logistic.Vector) {
	const sizeStep, few, some, many = 8, 0.02, 0.1, 0.5
	v.Add(math.Floor(math.Log(float64(h.classes+1))/math.Log(sizeStep)), "habit/size")
	v.FlagIf(h.scope.Ontology.IsGeneral, "habit/is WordNet")
	v.FlagIf(h.IsThesaurus(), "habit/is a thesaurus")
	v.FlagIf(h.individuals > some, "habit/has individuals")
	v.FlagIf(h.defined > many, "habit/has definitions")
	v.FlagIf(h.synonyms > some, "habit/has synonyms")
	v.FlagIf(h.abbreviations > few, "habit/has abbreviations")
	v.FlagIf(h.named > some, "habit/has named classes")
	v.FlagIf(h.isSchema(), "habit/is a schema")
}

func (h *Habits) isSchema() bool {
	const some = 0.1
	return float64(len(h.properties)) > some*float64(h.classes)
}

// HasOnlyKinds reports whether the editors have made many terms and none for a named thing, and the curator asks for none either.
func (h *Habits) HasOnlyKinds() bool {
	const many = 200
	return h.classes >= many && h.individuals == 0 && !h.IsThesaurus() && !h.isSchema() && !h.WantsNamed()
}

// DescribeClass gives as features what the editors have put under a class and around it.
func (h *Habits) DescribeClass(class ontology.TermID, v *logistic.Vector) {
	b := h.branchOf(class)
	v.Add(float64(b.classes), "habit/subclasses")
	v.Add(float64(b.below), "habit/terms below")
	v.Add(float64(b.below)/float64(min(h.classes+1, mostBelow)), "habit/share below")
	v.Add(float64(b.depth), "habit/depth")
	v.Add(float64(b.properties), "habit/properties")
	v.Add(float64(b.kin), "habit/individuals nearby")
	v.Add(float64(b.individuals)/float64(b.individuals+b.classes+1), "habit/siblings are individuals")
	v.Add(float64(b.individualsBelow)/float64(b.below), "habit/individuals below")
	v.Add(float64(b.named)/float64(b.classes+1), "habit/siblings are named")
}

// IsIndividual says whether a thing becomes an individual under a class: as the curator wishes, or as its siblings are,
// or else if it is one named thing.
func (h *Habits) IsIndividual(class ontology.TermID, isNamed bool) bool {
	const several = 3
	switch b := h.branchOf(class); {
	case h.wishes.Named == "classes":
		return false
	case h.wishes.Named == "individuals" || h.wishes.Named == "none" || h.scope.Ontology.IsGeneral:
		return isNamed
	case b.classes == 0 && b.individuals >= several:
		return true
	case b.individuals == 0 && b.named >= several && 2*b.named > b.classes && !h.IsThesaurus():
		return false
	}
	return isNamed
}

// Style gives the way in which the ontology writes its labels.
func (h *Habits) Style() Style { return h.style }

// IsThesaurus reports whether most terms are SKOS concepts.
func (h *Habits) IsThesaurus() bool { return 2*h.concepts > 1 }

// IsRetired reports whether the editors had a term with a key, and made it obsolete.
func (h *Habits) IsRetired(key string) bool { return h.retired[key] }
