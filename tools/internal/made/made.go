// Package made makes sentences about invented names.
//
// The corpus has few plain sentences about names that nobody has seen, and none without other evidence around them.
// Made sentences teach that case. Their names are invented, and their labels follow from how they were made.
package made

import (
	"math/rand/v2"
	"slices"
	"strings"

	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
)

// madeClass is a class, its plural, and how its members are named.
type madeClass struct {
	singular, plural string
	style            nameStyle
}

type nameStyle uint8

const (
	speciesStyle nameStyle = iota
	placeStyle
	stuffStyle
	microbeStyle
)

var madeClasses = []madeClass{
	{"reptile", "reptiles", speciesStyle}, {"beetle", "beetles", speciesStyle}, {"tree", "trees", speciesStyle},
	{"spider", "spiders", speciesStyle}, {"herb", "herbs", speciesStyle}, {"amphibian", "amphibians", speciesStyle},
	{"mushroom", "mushrooms", speciesStyle}, {"tool", "tools", speciesStyle}, {"plant", "plants", speciesStyle},
	{"aircraft", "aircraft", speciesStyle}, {"fruit", "fruit", speciesStyle}, {"squid", "squid", speciesStyle},
	{"town", "towns", placeStyle}, {"river", "rivers", placeStyle}, {"island", "islands", placeStyle},
	{"province", "provinces", placeStyle}, {"region", "regions", placeStyle}, {"company", "companies", placeStyle},
	{"mineral", "minerals", stuffStyle}, {"hormone", "hormones", stuffStyle}, {"sedative", "sedatives", stuffStyle},
	{"pigment", "pigments", stuffStyle}, {"symptom", "symptoms", stuffStyle}, {"soup", "soups", stuffStyle},
	{"yeast", "yeasts", microbeStyle}, {"parasite", "parasites", microbeStyle},
}

// In a template, X is one member with its article, L a list of members, C the class with "a", P its plural, and Q the
// plural of another class, under which the members do not belong.
var templates = []string{
	"X is C.", "X is C.", "X is C of the northern hills.", "X is C that few people know.", "L are P.", "X, C, was described in 1904.",
	"X, which is easy to overlook, is C.", "X is a kind of S.", "X is classified as C.", "X is one of the best known P.",
	"P such as L are common here.", "The report mentions P such as L.", "It lists several P, including L.",
	"L and other P were recorded.", "We studied L, among other P.", "Some P, e.g. L, are little known.", "Such P as L are rare.",
	"The survey names three P: L.", "Many P, especially L, have been studied.", "Well-known P include L.",
	"All P except X are listed.", "The list has these P:\n\n- B\n- B\n- B\n", "They described C called N.",
	"Every S except X is listed.", "The book covers these P:\n\n- B\n- B\n", "Visitors ask about X, which is classified as C.",
	"Q from P such as L are listed.", "Q and their names are given for P such as L.", "P other than those named, such as L, are left out.",
}

// Maker makes sentences.
type Maker struct {
	*rand.Rand
	// Right holds the key of each invented name, with its class.
	Right map[string]string
}

func (m *Maker) pick(words string) string {
	options := strings.Fields(words)
	return options[m.IntN(len(options))]
}

func (m *Maker) word() string {
	return m.pick("b br c cr d dr f g gl h j k l m n p pl qu r s sk t tr v w z") + m.pick("a e i o u") +
		m.pick("l m n r s v d rn ld lv sk mb") + m.pick("a e i o")
}

func capitalised(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// name invents a member. A counted name takes "the" in the singular and "s" in the plural.
func (m *Maker) name(class madeClass) (name string, counted bool) {
	switch class.style {
	case placeStyle:
		name = capitalised(m.word() + m.pick("ria nia land ton rth mont vik na ra"))
		if m.IntN(4) == 0 {
			name = m.pick("North Upper Saint Cape Fort San") + " " + name
		}
	case stuffStyle:
		name = m.word() + m.pick("lin mide xol tine nase rite sia fen")
		if m.IntN(3) == 0 {
			name = capitalised(m.word()+"rt") + " " + m.pick("_ _ blue_ binding_ winter_") + m.pick("salt syndrome extract factor red spot complex")
			name = strings.Join(strings.Fields(strings.ReplaceAll(name, "_", " ")), " ")
		}
	case microbeStyle:
		name = capitalised(m.word()+m.pick("myces coccus monas spora")) + m.pick("_ _ _alba _minuta _gracilis")
		name = strings.TrimSpace(strings.ReplaceAll(name, "_", " "))
	case speciesStyle:
		name, counted = m.word()+m.pick("t ck ng n ll rd p"), true
		modifier := m.pick("red banded dwarf pale striped rock desert river meadow snow wood thorn golden cave")
		switch m.IntN(6) {
		case 0, 1, 2:
			name = modifier + " " + name
		case 3, 4:
			name = modifier + " " + m.pick("creeper dancer weaver skipper hunter jumper crawler whistler tail horn miner fiddler tailor digger")
		}
	}
	m.Right[lexicon.Key(name)] = class.singular
	return name, counted
}

// Sentence makes one, and notes its names in Right.
func (m *Maker) Sentence() string {
	class, other := madeClasses[m.IntN(len(madeClasses))], madeClasses[m.IntN(len(madeClasses))]
	template := templates[m.IntN(len(templates))]
	member := func(plural bool) string {
		name, counted := m.name(class)
		switch {
		case counted && plural:
			return name + "s"
		case counted:
			return "the " + name
		}
		return name
	}
	var text strings.Builder
	for i, letter := range template {
		if i+1 < len(template) && template[i+1] >= 'a' {
			text.WriteRune(letter)
			continue
		}
		switch letter {
		case 'X':
			text.WriteString(member(false))
		case 'N', 'B':
			name, _ := m.name(class)
			text.WriteString(name)
		case 'L':
			plural := m.IntN(3) > 0
			members := []string{member(plural), member(plural), member(plural), member(plural)}[:2+m.IntN(3)]
			if last := len(members) - 1; strings.Contains(template, "other P") {
				text.WriteString(strings.Join(members, ", "))
			} else {
				text.WriteString(strings.Join(members[:last], ", ") + " and " + members[last])
			}
		case 'C':
			text.WriteString(map[bool]string{true: "an ", false: "a "}[strings.ContainsAny(class.singular[:1], "aeiou")] + class.singular)
		case 'S':
			text.WriteString(class.singular)
		case 'P':
			text.WriteString(class.plural)
		case 'Q':
			text.WriteString(other.plural)
		default:
			text.WriteRune(letter)
		}
	}
	return capitalised(text.String())
}

// New gives a maker whose sentences depend on the seed alone.
func New(seed uint64) *Maker { return &Maker{rand.New(rand.NewPCG(seed, 1)), map[string]string{}} }

// Ontology gives the classes that the sentences speak of.
func Ontology() *ontology.Ontology {
	ont := &ontology.Ontology{}
	for _, class := range madeClasses {
		ont.Terms = append(ont.Terms, ontology.Term{IRI: "urn:made:" + class.singular, Label: class.singular})
	}
	return ont
}

// NamesIndividuals reports whether the invented members of a class are each one thing.
func NamesIndividuals(class string) bool {
	return slices.ContainsFunc(madeClasses, func(c madeClass) bool { return c.singular == class && c.style == placeStyle })
}

// Thing invents the name of a kind, which may be joined by a hyphen.
func (m *Maker) Thing() string {
	name, _ := m.name(madeClass{style: [...]nameStyle{speciesStyle, speciesStyle, stuffStyle}[m.IntN(3)]})
	if m.IntN(4) == 0 {
		return strings.ReplaceAll(name, " ", "-")
	}
	return name
}

// Place invents a proper name.
func (m *Maker) Place() string {
	name, _ := m.name(madeClass{style: placeStyle})
	return name
}
