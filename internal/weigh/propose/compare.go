package propose

import (
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"espalier/internal/engine/logistic"
	"espalier/internal/language"
	"espalier/internal/language/encoder"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
)

// compareNames describes a name against the most like it of a term's names.
func compareNames(name string, names []string, v *logistic.Vector) {
	model := encoder.Default()
	vector, nearest, best := model.Quick(name), "", float32(-1)
	for _, other := range names {
		if likeness := encoder.Dot(vector, model.Quick(other)); likeness > best {
			nearest, best = other, likeness
		}
	}
	key, otherKey := lexicon.Key(name), lexicon.SingularKey(nearest)
	words, otherWords := contentWords(key), contentWords(otherKey)
	more, fewer := lacking(words, otherWords), lacking(otherWords, words)
	v.Add(float64(best), "name/likeness")
	v.Add(float64(len(name)), "name/length")
	v.Add(float64(len(words)), "name/content words")
	v.Add(float64(len(otherWords)), "name/content words of the term")
	v.Add(float64(len(more)), "name/words more")
	v.Add(float64(len(fewer)), "name/words fewer")
	v.Add(float64(levenshtein.ComputeDistance(key, otherKey)), "name/edits")
	v.FlagIf(strings.ReplaceAll(key, " ", "") == strings.ReplaceAll(otherKey, " ", ""), "name/same letters")
	v.FlagIf(lexicon.LastWord(key) == lexicon.LastWord(otherKey), "name/same last word")
	v.FlagIf(strings.ContainsFunc(strings.Join(append(more, fewer...), ""), unicode.IsDigit), "name/another number")
	v.FlagIf(lexicon.IsAbbreviation(name) && name != strings.ToUpper(name), "name/is short and of mixed case")
	v.FlagIf(strings.HasSuffix(" "+otherKey, " "+key), "name/is the term's ending")
	v.FlagIf(strings.HasPrefix(otherKey+" ", key+" "), "name/is the term's opening")
	v.FlagIf(strings.HasSuffix(" "+key, " "+otherKey), "name/ends in the term")
	v.FlagIf(strings.HasPrefix(key+" ", otherKey+" "), "name/opens with the term")
	v.Add(float64(len(lexicon.WordNetSenses(name))), "WordNet/senses of the name")
	v.FlagIf(wordnet.Has(key, wordnet.Verb), "WordNet/name is a verb too")
	v.FlagIf(name == initials(nearest), "name/is its initials")
	v.FlagIf(slices.ContainsFunc(names, func(other string) bool { return shareSense(name, lexicon.SingularKey(other)) }), "WordNet/same sense")
	v.FlagIf(len(more)+len(fewer) == 0 && headOf(key) != headOf(otherKey), "name/same words with another head")
	if odd := slices.Concat(more, fewer); len(more) == 0 != (len(fewer) == 0) {
		// How much does the word that only one has say? "Tissue" says less than "human", and nothing that the rest implies says much.
		word := model.Quick(strings.Join(odd, " "))
		v.Add(float64(encoder.Dot(word, model.Quick(strings.Join(lacking(words, odd), " ")))), "name/odd words go with the rest")
		v.Add(float64(len(slices.MinFunc(odd, func(a, b string) int { return len(a) - len(b) }))), "name/letters of the shortest odd word")
	}
	compareHeads(key, otherKey, v)
	if len(more) > 0 && len(fewer) > 0 {
		own, others := strings.Join(more, " "), strings.Join(fewer, " ")
		v.Add(float64(encoder.Dot(model.Quick(own), model.Quick(others))), "name/likeness of the other words")
		v.Add(float64(sharedStart(own, others))/float64(min(len(own), len(others))), "name/other words start alike")
		v.FlagIf(shareSense(own, others), "WordNet/other words have the same sense")
	}
}

// compareHeads tells "application developer" from "developer application", and "bile duct" from "bile duct disease".
func compareHeads(key, other string, v *logistic.Vector) {
	head, otherHead := headOf(key), headOf(other)
	v.FlagIf(!wordnet.Has(head, wordnet.Noun) && lexicon.IsEnglish(head), "name/ends in no noun")
	if head == otherHead {
		v.Flag("name/same head")
		return
	}
	model := encoder.Default()
	v.Add(float64(encoder.Dot(model.Quick(head), model.Quick(otherHead))), "name/likeness of other heads")
	v.Add(float64(sharedStart(head, otherHead))/float64(max(len(head), len(otherHead), 1)), "name/heads start alike")
	isAmong := func(word, name string) bool { return len(lacking([]string{word}, strings.Fields(name))) == 0 }
	v.FlagIf(isAmong(head, other), "name/its head modifies the term")
	v.FlagIf(isAmong(otherHead, key), "name/the term's head modifies it")
	if senses, others := lexicon.HeadSenses(key), lexicon.HeadSenses(other); len(senses) > 0 && len(others) > 0 {
		v.Add(wordnet.WuPalmer(senses[0], others[0]), "WordNet/likeness of other heads")
		v.FlagIf(senses[0].Lexfile() != others[0].Lexfile(), "WordNet/heads are of other sorts")
		v.FlagIf(shareSense(head, otherHead), "WordNet/heads have the same sense")
	}
}

func headOf(key string) string { return lexicon.Singular(lexicon.LastWord(lexicon.BeforeLink(key))) }

func contentWords(key string) []string {
	return slices.DeleteFunc(strings.Fields(key), language.IsFunctionWord)
}

// lacking gives the words that another name has in neither number.
func lacking(words, others []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return slices.ContainsFunc(others, func(other string) bool { return lexicon.Singular(other) == lexicon.Singular(word) })
	})
}

func initials(name string) string {
	var letters []byte
	for _, word := range contentWords(lexicon.Key(name)) {
		letters = append(letters, word[0])
	}
	return strings.ToUpper(string(letters))
}

func sharedStart(a, b string) (n int) {
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

func shareSense(a, b string) bool {
	others := lexicon.WordNetSenses(b)
	return slices.ContainsFunc(lexicon.WordNetSenses(a), func(sense wordnet.Synset) bool { return slices.Contains(others, sense) })
}
