package place

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/cespare/xxhash/v2"

	"espalier/internal/ontology/lexicon"
)

// longestName is the number of words of a name that count, and longestDefinition that of a definition.
const longestName, longestDefinition = 24, 48

var hump = regexp.MustCompile(`(\p{Ll}{2})(\p{Lu}\p{Ll})`)

// readable writes a name as the network learned names: in words, not as an identifier.
func readable(name string) string {
	if len(name) > 1 && !strings.Contains(name, " ") && strings.ContainsFunc(name[1:], unicode.IsUpper) {
		name = hump.ReplaceAllString(name, "$1 $2")
	}
	return firstWords(strings.ReplaceAll(name, "_", " "), longestName)
}

func firstWords(text string, count int) string {
	words := strings.Fields(text)
	return strings.Join(words[:min(count, len(words))], " ")
}

// opening gives the first words of the first sentence.
func opening(text string, count int) string {
	sentence, _, _ := strings.Cut(text, ". ")
	return strings.TrimRight(firstWords(sentence, count), ".")
}

var (
	copula   = regexp.MustCompile(`:| is defined as| is| are| refers to`)
	relative = regexp.MustCompile(`\b(that|which|who|whose|where|when|whereby|if)\b|\. `)
)

// predicateOf drops the subject from a definition that starts with the name, or with something much like it.
func predicateOf(name, definition string) string {
	const longestSubject = 100
	definition = firstWords(definition, longestDefinition)
	for _, at := range copula.FindAllStringIndex(definition[:min(len(definition), len(name)+longestSubject)], -1) {
		subject, predicate := strings.ToLower(definition[:at[0]]), definition[at[1]:]
		if !strings.HasPrefix(predicate, " ") {
			continue
		}
		if name = strings.ToLower(name); opensWith(subject, name) && !relative.MatchString(strings.Replace(subject, name, "", 1)) {
			return predicate[1:]
		}
	}
	return definition
}

// opensWith says whether a subject starts with the name's first letters, after an article or a field such as "in geology,".
func opensWith(subject, name string) bool {
	const letters = 4
	if _, rest, found := strings.Cut(subject, ", "); found && strings.HasPrefix(subject, "in ") {
		subject = rest
	}
	for _, article := range []string{"", "a ", "an ", "the "} {
		if strings.HasPrefix(subject, article+name[:min(len(name), letters)]) {
			return true
		}
	}
	return false
}

// phrase is a text with its spelling folded, and each word in the singular.
type phrase struct {
	key   string
	words []string
	// head is the index of the word that the phrase is built on.
	head int
	// marks has a bit for each word, so that most comparisons need not read the words.
	marks marks
}

type marks uint64

func marksOf(words ...string) (m marks) {
	for _, word := range words {
		m |= 1 << (xxhash.Sum64String(word) % 64)
	}
	return m
}

func newPhrase(text string) phrase {
	words := strings.Fields(strings.ToLower(lexicon.Key(text)))
	for i, word := range words {
		if singular := lexicon.Singular(word); singular != "" && !strings.Contains(singular, " ") {
			words[i] = singular
		}
	}
	// The words lie in the key, so that comparing them touches little memory.
	key, start := strings.Join(words, " "), 0
	for i, word := range words {
		words[i], start = key[start:start+len(word)], start+len(word)+1
	}
	return phrase{key: key, words: words, head: strings.Count(lexicon.BeforeLink(key), " "), marks: marksOf(words...)}
}

func (p *phrase) headWord() string {
	if len(p.words) == 0 {
		return ""
	}
	return p.words[p.head]
}

// span gives the words from first up to last, as they stand in the key.
func (p *phrase) span(first, last int) string {
	start := 0
	for _, word := range p.words[:first] {
		start += len(word) + 1
	}
	end := start - 1
	for _, word := range p.words[first:last] {
		end += len(word) + 1
	}
	return p.key[start:end]
}

func (p *phrase) meets(other *phrase) bool {
	return p.marks&other.marks != 0 && slices.ContainsFunc(p.words, func(word string) bool { return slices.Contains(other.words, word) })
}

// holds says whether the other phrase is a run of this one's words.
func (p *phrase) holds(other *phrase) bool {
	return other.marks&^p.marks == 0 && p.index(other.words) >= 0
}

// index gives the first place of a run of words, or -1.
func (p *phrase) index(words []string) int {
	for i := 0; i+len(words) <= len(p.words) && len(words) > 0; i++ {
		if slices.Equal(p.words[i:i+len(words)], words) {
			return i
		}
	}
	return -1
}

// without gives the words that the other phrase lacks. The slice may be shared.
func (p *phrase) without(other *phrase) []string {
	if p.marks&other.marks == 0 {
		return slices.Clip(p.words)
	}
	rest := make([]string, 0, len(p.words))
	for _, word := range p.words {
		if !slices.Contains(other.words, word) {
			rest = append(rest, word)
		}
	}
	return rest
}

func (p *phrase) initials() string {
	var letters []byte
	for _, word := range p.words {
		letters = append(letters, word[0])
	}
	return string(letters)
}

// isIdentifier says whether a label that was made from an IRI is a number rather than words.
var isIdentifier = regexp.MustCompile(`\d{4}|^\D{0,2}\d+$`).MatchString
