package statement

import (
	"slices"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/language/openie"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/read/observation"
)

// maxRelationWords is the length of "plays a role in the" and the like. Longer phrases are never worth a property.
const maxRelationWords = 5

// wording puts a relation as it would be said of one thing at any time: "can also be found in" becomes "is found in".
type wording struct {
	words  []string
	lemmas []string
	tags   []lang.Tag
	cues   observation.ClauseCues
}

func (w *wording) add(word, lemma string, tag lang.Tag) {
	w.words, w.lemmas, w.tags = append(w.words, word), append(w.lemmas, lemma), append(w.tags, tag)
}

func (w *wording) cut(from, to int) {
	w.words, w.lemmas, w.tags = slices.Delete(w.words, from, to), slices.Delete(w.lemmas, from, to), slices.Delete(w.tags, from, to)
}

// normalise is false of a relation that tells of an episode, compares, or only gives a class or a name.
func (w *wording) normalise(tree *lang.Tree, t *openie.Triple) bool {
	w.cut(0, len(w.words))
	w.cues = 0
	for _, token := range t.Relation {
		if !w.take(tree, t, token) {
			return false
		}
	}
	w.dropHelper()
	if len(w.words) == 0 || len(w.words) > maxRelationWords || !w.tags[0].IsVerb() || w.classifies() || w.isGarbled() {
		return false
	}
	if w.isPassive() && !isStative(w.lemmas[1]) && w.cues&observation.PastTense == 0 {
		w.cut(len(w.words)-1, len(w.words))
		w.cut(0, 1)
		w.cues |= observation.Turned
	}
	switch {
	case w.cues&observation.PastTense == 0:
		w.words[0], w.tags[0] = thirdPerson(w.lemmas[0]), lang.VBZ
	case w.lemmas[0] == "be":
		w.words[0], w.tags[0] = "was", lang.VBD
	default:
		return w.tags[0] == lang.VBD
	}
	return true
}

// take adds one word of the relation, or notes it as a cue.
func (w *wording) take(tree *lang.Tree, t *openie.Triple, i int) bool {
	if i == openie.ImpliedIn {
		return false
	}
	if i < 0 {
		w.cues |= when(i == openie.ImpliedWas, observation.PastTense)
		w.add("is", "be", lang.VBZ)
		return true
	}
	token, word := &tree.Tokens[i], tree.Word(i)
	w.cues |= when(token.Tag == lang.VBD && len(w.words) == 0, observation.PastTense)
	switch tag := token.Tag; {
	case token.Dep == lang.DepAux:
		return w.takeAuxiliary(tree, i)
	case tag.IsAdverb() && token.Dep != lang.DepCompoundPrt && token.Dep != lang.DepCase && tree.Head(i) != lang.None &&
		token.Dep != lang.DepFixed:
		w.cues |= adverbCue(word)
		return !isComparing(word) && i != t.Predicate
	case token.Dep == lang.DepAmod && (isPraise(word) || isSize(word) || strings.HasPrefix(word, "non-")):
	case tag == lang.DT:
		return word == "a" || word == "an" || word == "the" || word == "no"
	case tag.IsProper(), tag == lang.CD, tag == lang.PRP, tag == lang.PRPS, tag == lang.POS, tag == lang.JJR, tag == lang.CC,
		token.Dep == lang.DepPunct, word == "than", word == "like" && len(w.words) > 2:
		return false
	case tag.IsNoun() && tree.Child(i, lang.DepCop) != lang.None:
		w.addPredicative(token.Lemma)
	case tag.IsNoun():
		w.cues |= observation.TakesObject
		if determiner := tree.Word(tree.Child(i, lang.DepDet)); determiner != "" {
			w.addArticle(determiner, word)
		}
		w.add(word, token.Lemma, tag)
	default:
		w.add(word, token.Lemma, tag)
	}
	return true
}

// takeAuxiliary is false of the future and the progressive, and of a perfect that is not passive.
func (w *wording) takeAuxiliary(tree *lang.Tree, i int) bool {
	switch tree.Tokens[i].Lemma {
	case "do":
		return tree.Tag(i) != lang.VBD
	case "have":
		w.cues |= observation.Perfect
		return tree.Child(tree.Head(i), lang.DepAuxPass) != lang.None
	case "be", "will", "shall", "must":
		return false
	default:
		w.cues |= observation.Possible
		return true
	}
}

// addPredicative adds a noun after a copula, in the singular and with its article.
func (w *wording) addPredicative(lemma string) {
	if lemma != "part" && lemma != "home" {
		article := "a"
		if slices.Contains(w.tags, lang.JJS) || slices.ContainsFunc(w.words, isSingling) {
			article = "the"
		}
		w.addArticle(article, lemma)
	}
	w.add(lemma, lemma, lang.NN)
}

// addArticle puts an article before the modifiers of the noun that comes next.
func (w *wording) addArticle(article, noun string) {
	at := len(w.words)
	for at > 1 && (w.tags[at-1].IsAdjective() || w.tags[at-1].IsNoun()) {
		at--
		noun = w.words[at]
	}
	if article != "the" {
		article = lang.Article(noun)
	}
	w.words, w.lemmas, w.tags = slices.Insert(w.words, at, article), slices.Insert(w.lemmas, at, article), slices.Insert(w.tags, at, lang.DT)
}

// dropHelper turns "is known to cause" into "causes".
func (w *wording) dropHelper() {
	to := slices.Index(w.tags, lang.TO)
	if to < 1 || to > 2 || to+1 == len(w.words) || w.tags[to+1] != lang.VB {
		return
	}
	switch w.lemmas[to-1] {
	case "know", "able", "tend", "show", "find":
		w.cut(0, to+1)
		w.cues |= observation.Habitual
	}
}

// isPassive is true of "is eaten by" and "is broken down by".
func (w *wording) isPassive() bool {
	last := len(w.words) - 1
	return (last == 2 || last == 3 && w.tags[2] == lang.RP) && w.lemmas[0] == "be" && w.tags[1] == lang.VBN && w.words[last] == "by"
}

// isGarbled is true of a phrase that comes of a wrong parse, such as one that ends in a noun or in two prepositions.
func (w *wording) isGarbled() bool {
	last := len(w.tags) - 1
	twice := last > 1 && w.tags[last] == lang.IN && w.tags[last-1] == lang.IN && w.words[last] != "of" && w.words[last] != "to"
	misjoined := last > 0 && w.lemmas[0] == "be" && w.tags[1].IsVerb() && w.tags[1] != lang.VBN
	// "is to" and "is located of" have lost a word.
	gapped := w.lemmas[0] == "be" && last == 1 && !isPlacing(w.words[1]) ||
		w.words[last] == "of" && w.tags[max(last-1, 0)] == lang.VBN && !isMaking(w.lemmas[last-1])
	return twice || gapped || misjoined || slices.Contains(w.words, "such") || w.tags[last].IsNoun() || w.tags[last].IsAdjective() ||
		w.tags[last] == lang.DT
}

// classifies reports whether the phrase only says what kind of thing the subject is, or what it is called.
func (w *wording) classifies() bool {
	content := 0
	if w.lemmas[0] == "be" {
		if content = len(w.words) - 2; content < 0 {
			return true
		}
	}
	last := w.words[len(w.words)-1]
	if w.lemmas[0] == "be" && w.tags[len(w.tags)-1] == lang.VBN {
		return true
	}
	if w.tags[content].IsNoun() {
		return lexicon.IsCarrier(w.lemmas[content]) && w.lemmas[content] != "member" || w.lemmas[content] == "name" || w.lemmas[content] == "term"
	}
	// "is named after" and "is known for" do relate two things.
	return slices.ContainsFunc(w.lemmas[:min(len(w.lemmas), 2)], isNaming) && last != "after" && last != "for"
}

func (w *wording) spell() (relation, tags string) {
	var names [maxRelationWords]string
	for i, tag := range w.tags {
		names[i] = tag.String()
	}
	return strings.Join(w.words, " "), strings.Join(names[:len(w.tags)], " ")
}

func thirdPerson(verb string) string {
	stem, endsInY := strings.CutSuffix(verb, "y")
	switch {
	case verb == "be":
		return "is"
	case verb == "have":
		return "has"
	case endsInY && stem != "" && !strings.ContainsAny(stem[len(stem)-1:], "aeiou"):
		return stem + "ies"
	case slices.ContainsFunc([]string{"s", "x", "z", "ch", "sh", "o"}, func(ending string) bool { return strings.HasSuffix(verb, ending) }):
		return verb + "es"
	default:
		return verb + "s"
	}
}
