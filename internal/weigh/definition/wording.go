package definition

import (
	_ "embed"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"espalier/internal/engine/logistic"
	"espalier/internal/language"
	"espalier/internal/language/encoder"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/observation"
)

//go:embed wording.tsv
var wordingWeights string

// wordingModel tells whether a candidate's words define its name. tools/definitions trains it.
var wordingModel = sync.OnceValue(func() logistic.Model { return logistic.MustParse(wordingWeights) })

// pointsOut is true of a word that leans on the text around it, or on who is speaking.
var pointsOut = language.WordSet(`this these here above below following previous former latter aforementioned
	we our us i my you your he she`)

var (
	standsIn       = language.WordSet(`one ones those`)
	opensQualifier = language.WordSet(`that which who whose where in with without for from on to at by within having`)
	compares       = language.WordSet(`same other another similar`)
)

// DescribeWording gives the features by which a candidate is judged, whatever the ontology.
func DescribeWording(v *logistic.Vector, d *observation.Definition) {
	v.Reset()
	form, _, _ := strings.Cut(d.Cues, " ")
	for cue := range strings.FieldsSeq(d.Cues) {
		v.Flag(cue)
		v.Add(0.5, form, "&", cue)
	}
	name, text := words(d.Term.Name), words(d.Text)
	describeName(v, d, name, form)
	describeText(v, d, text, form)

	shared := 0
	for _, word := range name {
		if slices.ContainsFunc(text, func(other string) bool { return strings.TrimSuffix(other, "s") == word }) {
			shared++
		}
	}
	v.FlagIf(shared == len(name), "circular")
	v.FlagIf(shared > 0 && shared < len(name), "shares a word")
	v.FlagIf(len(name) > 1 && name[len(name)-1] == d.Genus, "genus ends the name")
	model := encoder.Default()
	ofName := model.Quick(d.Term.Name)
	const scale = 4 // so that a cosine weighs like a flag
	v.Add(scale*float64(encoder.Dot(ofName, model.Quick(d.Text))), "like the text")
	v.Add(scale*float64(encoder.Dot(ofName, model.Quick(d.Genus))), "like the genus")
	if d.Term.Sense != wordnet.NoSynset {
		v.FlagIf(slices.ContainsFunc(lexicon.WordNetSenses(d.Genus), d.Term.Sense.IsA), "under the genus")
	}
}

func describeName(v *logistic.Vector, d *observation.Definition, name []string, form string) {
	const many = 4
	known := "new"
	if d.Term.Whole {
		known = "senses=" + strconv.Itoa(min(len(lexicon.WordNetSenses(d.Term.Name)), many))
	}
	v.Flag("name ", known)
	v.Flag("name words=", strconv.Itoa(min(len(name), many)))
	v.FlagIf(d.Term.Proper, "proper")
	v.FlagIf(d.Term.Proper, form, "&proper")
	v.FlagIf(strings.ContainsFunc(d.Term.Name, unicode.IsDigit), "name has a digit")
	v.FlagIf(len(d.Term.Name) <= len("s2"), "name is a symbol")
	if d.Term.Sense != wordnet.NoSynset {
		v.Add(0.5, "name ", d.Term.Sense.Lexname())
	}
	for i, word := range name {
		if i == len(name)-1 {
			v.Flag("head=", word)
		} else {
			v.Flag("modifier=", word)
		}
	}
}

func describeText(v *logistic.Vector, d *observation.Definition, text []string, form string) {
	if len(text) == 0 {
		return
	}
	length := strconv.Itoa(int(2 * math.Log2(float64(len(text)))))
	v.Flag("length=", length)
	v.Add(math.Log(float64(min(len(text), 12)))-2, "length")
	v.Flag("opener=", text[0])
	v.Add(0.5, form, "&opener=", text[0])
	v.Flag("closer=", text[len(text)-1])
	v.Flag("genus=", d.Genus)
	if senses := lexicon.WordNetSenses(d.Genus); len(senses) > 0 {
		v.Add(0.5, "genus ", senses[0].Lexname())
	}
	v.FlagIf(slices.ContainsFunc(text, pointsOut), "points out")
	// One feature for all such words, as each is too rare to be learned alone. Its size spares it the penalty on large weights.
	if leansOnContext(text) {
		v.Add(6, "leans on its context")
	}
	v.FlagIf(strings.ContainsAny(d.Text, `"“”`), "quotes")
	v.FlagIf(strings.ContainsAny(d.Text, "=<>{}|()$%"), "symbols")
	v.Flag("commas=", strconv.Itoa(min(strings.Count(d.Text, ","), 3)))

	// Praise stands before the genus: "an important tool for".
	genus := slices.IndexFunc(text, func(word string) bool { return d.Genus != "" && strings.HasPrefix(word, d.Genus[:len(d.Genus)-1]) })
	for _, word := range text[:max(genus, 0)] {
		v.Flag("before genus=", word)
	}
	for i, word := range text {
		if !slices.Contains(text[:i], word) {
			v.Add(0.5, "word=", word)
		}
	}
}

// leansOnContext is true of "those in which…", which names no kind, and of "the same bacterium that…".
func leansOnContext(text []string) bool {
	switch {
	case len(text) < 2, text[0] == "one" && text[1] == "who", text[0] == "similar" && text[1] == "in":
		return false
	case text[0] == "the", text[0] == "a", text[0] == "an":
		return compares(text[1])
	default:
		return compares(text[0]) || standsIn(text[0]) && opensQualifier(text[1])
	}
}

func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}
