package sense

import (
	"slices"
	"strings"

	"espalier/internal/language"
	"espalier/internal/language/wordnet"
)

// Noun is a run of tokens that WordNet knows as one noun.
type Noun struct {
	First, Last int
	Entry       wordnet.Entry
	// Plural is the form as written if it is a noun of its own, as "glasses" is beside "glass".
	Plural wordnet.Entry
}

// maxNounTokens is above the length of any noun in WordNet.
const maxNounTokens = 16

// Finder finds the nouns of a sentence. It needs tags and lemmas.
type Finder struct {
	ending []Noun // for each token, the longest noun that ends on it
	nouns  []Noun
	phrase []byte
}

// Nouns gives the sentence's nouns in order, valid until the next call.
// Where two overlap the later wins, since the head of an English compound comes last.
func (f *Finder) Nouns(tokens []language.Token) []Noun {
	f.ending = slices.Grow(f.ending[:0], len(tokens))[:len(tokens)]
	clear(f.ending)
	for first := range tokens {
		if canBegin(tokens, first) {
			f.matchFrom(tokens, first)
		}
	}
	f.nouns = f.nouns[:0]
	for last := len(tokens) - 1; last >= 0; last-- {
		if noun := f.ending[last]; noun.Entry != wordnet.NoEntry {
			f.nouns = append(f.nouns, noun)
			last = noun.First
		}
	}
	slices.Reverse(f.nouns)
	return f.nouns
}

// canBegin keeps "a level" and "set points" from being read as the nouns that they spell.
func canBegin(tokens []language.Token, i int) bool {
	switch tag := tokens[i].Tag; tag {
	case language.VBG, language.VBN, language.CD, language.FW, language.AFX:
		return true
	default:
		return tag.IsNoun() || tag.IsAdjective() || i+1 < len(tokens) && tokens[i+1].Tag == language.HYPH
	}
}

func (f *Finder) matchFrom(tokens []language.Token, first int) {
	f.phrase = f.phrase[:0]
	for last := first; last < min(len(tokens), first+maxNounTokens); last++ {
		token := &tokens[last]
		if last > first && !attaches(token.Tag) && tokens[last-1].Tag != language.HYPH {
			f.phrase = append(f.phrase, ' ')
		}
		stem := len(f.phrase)
		f.phrase = appendFolded(f.phrase, token.Form)
		if token.Tag == language.HYPH {
			continue
		}
		written := f.lookup()
		if token.Tag.IsNoun() && f.ending[last].Entry == wordnet.NoEntry {
			if entry, plural := f.nounEntries(token, written, stem); last == first || spelledAlike(tokens[first:last+1], entry) {
				f.ending[last] = Noun{first, last, entry, plural}
			}
		}
		if last+1 == len(tokens) {
			return
		}
		next := tokens[last+1].Tag
		if !written.IsNounPrefix() && token.Tag.IsPlural() && next == language.IN { // "birds of prey"
			f.phrase = appendFolded(f.phrase[:stem], token.Lemma)
			written = f.lookup()
		}
		if !written.IsNounPrefix() && next != language.POS { // "Lou Gehrig" is no prefix, but "Lou Gehrig's" is
			return
		}
	}
}

// lookup finds the phrase. Writers and WordNet often differ on whether a compound has a hyphen.
func (f *Finder) lookup() wordnet.Entry {
	entry := wordnet.LookupBytes(f.phrase)
	if entry != wordnet.NoEntry || !slices.Contains(f.phrase, '-') {
		return entry
	}
	for i, letter := range f.phrase {
		if letter == '-' {
			f.phrase[i] = ' '
		}
	}
	return wordnet.LookupBytes(f.phrase)
}

func attaches(tag language.Tag) bool { return tag == language.HYPH || tag == language.POS }

// nounEntries gives the nouns that the phrase may spell. Its last token starts at stem.
func (f *Finder) nounEntries(token *language.Token, written wordnet.Entry, stem int) (entry, plural wordnet.Entry) {
	if !written.Has(wordnet.Noun) {
		written = wordnet.NoEntry
	} else if !token.Tag.IsPlural() {
		return written, wordnet.NoEntry
	}
	end := len(f.phrase)
	f.phrase = appendFolded(append(f.phrase, f.phrase[:stem]...), token.Lemma)
	base := wordnet.LookupBytes(f.phrase[end:])
	f.phrase = f.phrase[:end]
	switch {
	case base != written && base.Has(wordnet.Noun):
		return base, written
	case written == wordnet.NoEntry && !token.Tag.IsProper(): // "sera" and "spectra" are often tagged as singulars
		var bases [4]wordnet.Entry
		wordnet.AppendBases(bases[:0], string(f.phrase), wordnet.Noun)
		return bases[0], wordnet.NoEntry
	default:
		return written, wordnet.NoEntry
	}
}

// spelledAlike is false of "a white house", which WordNet knows only as a name.
func spelledAlike(tokens []language.Token, entry wordnet.Entry) bool {
	return slices.ContainsFunc(tokens, func(token language.Token) bool { return language.IsCapitalised(token.Form) }) ||
		slices.ContainsFunc(entry.Senses(), func(sense wordnet.Synset) bool {
			return !sense.IsInstance() && (sense.Lexname() != "noun.group" || !sense.Capitalises(entry))
		})
}

// appendFolded appends a word as WordNet's index spells it: in lower case, with spaces and straight apostrophes.
func appendFolded(phrase []byte, word string) []byte {
	for i := 0; i < len(word); i++ {
		switch letter := word[i]; {
		case 'A' <= letter && letter <= 'Z':
			phrase = append(phrase, letter+'a'-'A')
		case letter == '_':
			phrase = append(phrase, ' ')
		case letter == "’"[0] && strings.HasPrefix(word[i:], "’"):
			phrase = append(phrase, '\'')
			i += len("’") - 1
		default:
			phrase = append(phrase, letter)
		}
	}
	return phrase
}
