// Package sense gives each noun of a sentence its WordNet sense.
//
// A sense's score is its prior plus the dot product of its vector with the noun's context: the sentence's topic, and the words
// beside the noun. A noun that training met fewer than twelve times gets its first sense of the right case.
//
// The sentence is the only context, so "The bass is large" gets the commonest sense. Priors lean towards encyclopedic, biological
// and medical prose. A name that WordNet lacks, such as Bass Strait, may get the sense of its ordinary word.
package sense

import (
	"math"
	"slices"
	"strings"

	"espalier/internal/language"
	"espalier/internal/language/kernel"
	"espalier/internal/language/wordnet"
)

// Tagger chooses senses. It serves one goroutine.
type Tagger struct {
	tables     *tables
	finder     Finder
	candidates []Candidate
	tokens     []language.Token
	nouns      []Noun

	// The stretch of sentence in hand: each token's number in the vocabulary, and the vectors of its content words.
	words     []int32
	positions []int
	scales    []float32
	vectors   []float32
	factors   []float32
}

// New makes a Tagger.
func New() *Tagger { return &Tagger{} }

// stretchTokens bounds the memory that one endless sentence takes.
const stretchTokens = 1024

// Tag needs tags and lemmas, and sets Sense and SenseWords. The result depends on that sentence alone.
func (t *Tagger) Tag(sentence *language.Sentence) {
	for tokens := range slices.Chunk(sentence.Tokens, stretchTokens) {
		t.words = t.words[:0]
		for _, noun := range t.finder.Nouns(tokens) {
			if sense := t.senseOf(tokens, noun); sense != wordnet.NoSynset {
				tokens[noun.Last].Sense, tokens[noun.Last].SenseWords = sense, uint8(noun.Last-noun.First+1)
			}
		}
	}
}

// Reset starts on a sentence of which only some senses are needed. At gives those.
func (t *Tagger) Reset(tokens []language.Token) {
	t.tokens, t.nouns, t.words = tokens, nil, t.words[:0]
}

// At gives the sense that Tag would set on a token.
func (t *Tagger) At(token int) wordnet.Synset {
	if t.nouns == nil {
		t.nouns = t.finder.Nouns(t.tokens)
	}
	if i := slices.IndexFunc(t.nouns, func(noun Noun) bool { return noun.Last == token }); i >= 0 {
		return t.senseOf(t.tokens, t.nouns[i])
	}
	return wordnet.NoSynset
}

func (t *Tagger) senseOf(tokens []language.Token, noun Noun) wordnet.Synset {
	if sense := t.choose(tokens, noun); !isAnotherPerson(tokens, noun, sense) {
		return sense
	}
	return wordnet.NoSynset
}

// Choose gives the sense of one noun, whatever its tag.
func (t *Tagger) Choose(tokens []language.Token, noun Noun) wordnet.Synset {
	t.words = t.words[:0]
	return t.choose(tokens, noun)
}

func (t *Tagger) choose(tokens []language.Token, noun Noun) wordnet.Synset {
	t.candidates = AppendCandidates(t.candidates[:0], noun)
	if len(t.candidates) == 1 {
		return t.candidates[0].Sense
	}
	t.tables = load() // not in New, so that the trainer can tag text before there is a model
	variant, choices := VariantOf(tokens, noun), t.tables.choices.At(int32(noun.Entry))
	if choices == nil {
		fitting := slices.IndexFunc(t.candidates, func(c Candidate) bool { return c.Sense.Capitalises(c.Entry) == (variant == Name) })
		return t.candidates[max(fitting, 0)].Sense
	}
	context := t.contextOf(tokens, noun)
	best, top := wordnet.NoSynset, float32(math.Inf(-1))
	for _, c := range t.candidates {
		if c.Entry != noun.Entry {
			if choices = t.tables.choices.At(int32(c.Entry)); choices == nil {
				break
			}
		}
		if score := t.tables.score(choices[c.Rank*choiceSize:], variant, &context); score > top {
			best, top = c.Sense, score
		}
	}
	return best
}

// isAnotherPerson is true of "Crane" in "Irving Crane", whom WordNet's Stephen Crane must not stand for.
func isAnotherPerson(tokens []language.Token, noun Noun, sense wordnet.Synset) bool {
	if !sense.IsInstance() || sense.Lexname() != "noun.person" {
		return false
	}
	for _, at := range [...]int{noun.First - 1, noun.Last + 1} {
		if at >= 0 && at < len(tokens) && tokens[at].Tag.IsProper() && !isTitle(tokens[at].Form) &&
			!slices.ContainsFunc(sense.Words(), func(name string) bool { return strings.Contains(name, tokens[at].Form) }) {
			return true
		}
	}
	return false
}

// isTitle is true of a word such as "President", whose first sense is a kind of person.
func isTitle(word string) bool {
	var buffer [32]byte
	senses := wordnet.LookupBytes(appendFolded(buffer[:0], word)).Senses()
	return len(senses) > 0 && !senses[0].IsInstance() && senses[0].Lexname() == "noun.person"
}

// read looks up the words. It is put off until a noun needs it.
func (t *Tagger) read(tokens []language.Token) {
	t.positions, t.scales = t.positions[:0], t.scales[:0]
	t.vectors = slices.Grow(t.vectors[:0], len(tokens)*TopicWidth)[:len(tokens)*TopicWidth]
	for at := range tokens {
		word := t.tables.words.Find(tokens[at].Lemma)
		t.words = append(t.words, word)
		if scale, codes := t.tables.topics.row(int(word)); scale > 0 {
			t.tables.topics.unpack(t.vectors[len(t.scales)*TopicWidth:], codes)
			t.positions, t.scales = append(t.positions, at), append(t.scales, scale)
		}
	}
}

func (t *Tagger) contextOf(tokens []language.Token, noun Noun) (context [Width]float32) {
	if len(t.words) == 0 {
		t.read(tokens)
	}
	first, _ := slices.BinarySearch(t.positions, noun.First-Reach)
	t.factors = t.factors[:0]
	for i := first; i < len(t.positions) && t.positions[i] <= noun.Last+Reach; i++ {
		at, factor := t.positions[i], float32(0)
		if distance := max(noun.First-at, at-noun.Last); distance > 0 && t.words[at] != t.words[noun.Last] {
			factor = t.scales[i] * Nearness(distance)
		}
		t.factors = append(t.factors, factor)
	}
	if topic := context[:TopicWidth]; len(t.factors) > 0 {
		kernel.Combine(topic, t.factors, t.vectors[first*TopicWidth:], TopicWidth)
		shrink := 1 / float32(math.Sqrt(float64(dot(topic, topic)+TopicDamping)))
		for i := range topic {
			topic[i] *= shrink
		}
	}
	var (
		scales [placeCount]float32
		rows   [placeCount * FrameWidth]float32
	)
	for place, row := range FrameOf(tokens, t.words, noun) {
		var codes []byte
		scales[place], codes = t.tables.places.row(int(row))
		t.tables.places.unpack(rows[place*FrameWidth:], codes)
	}
	kernel.Combine(context[TopicWidth:], scales[:], rows[:], FrameWidth)
	return context
}
