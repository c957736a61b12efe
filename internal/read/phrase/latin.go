package phrase

import (
	"slices"
	"strings"

	lang "espalier/internal/language"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology/lexicon"
)

// isEpithet is true of the second word of a species' Latin name, whatever it was tagged as.
func (s *Sentence) isEpithet(i int) bool {
	if i < 1 || i >= len(s.Tokens) || !lang.IsCapitalised(s.Tokens[i-1].Form) || s.Tokens[i].Form != s.Word(i) {
		return false
	}
	genus, word := s.Word(i-1), s.Word(i)
	if !looksLatin(word) || isSymbol(s.Tokens[i-1].Form) && !isInitial(genus) || s.isHyphen(i+1) {
		return false
	}
	if !lexicon.IsEnglish(word) {
		return isInitial(genus) || isGenus(genus)
	}
	// "M. tuberculosis" and "Aspergillus niger" are species, though English has the word.
	endsInLatin := strings.HasSuffix(word, "is") || strings.HasSuffix(word, "us") || strings.HasSuffix(word, "a")
	if !s.Tag(i).IsNoun() && !s.Tag(i).IsAdjective() && s.Tag(i) != lang.FW || !endsInLatin && lexicon.IsCommonWord(word) {
		return false
	}
	return isInitial(genus) || wordnet.Has("genus "+genus, wordnet.Noun)
}

func isInitial(word string) bool { return len(word) == len("E.") && word[1] == '.' }

// isRank is true of the word between a species and its variety: "Salmonella enterica serovar Typhi".
func (s *Sentence) isRank(i int) bool {
	word := s.Word(i)
	if !isRankWord(word) || !isWord(s.Word(i+1)) || !s.isEpithet(i-1) && !s.isRank(i-2) && !s.isRank(i-1) {
		return false
	}
	// The words in full are common nouns too.
	next := s.Tokens[i+1].Form
	return strings.HasSuffix(word, ".") || next != s.Word(i+1) || lang.IsDigits(next) || !lexicon.IsEnglish(next) && looksLatin(next)
}

var isRankWord = lang.WordSet(`subsp. ssp. subspecies var. cv. pv. bv. f. sp. serovar serotype biovar pathovar strain str.`)

// isLatin reports whether a phrase, from a token on, is a species' scientific name.
func (s *Sentence) isLatin(from int, p Phrase) bool {
	if p.Last == from || !s.isEpithet(from+1) && !s.isLatinPlural(from+1) {
		return false
	}
	return p.Last == from+1 || !lexicon.IsEnglish(s.Word(p.Last)) || s.isRank(p.Last-1)
}

// isLatinPlural is true of an epithet that looks like an English plural: "Anser albifrons".
func (s *Sentence) isLatinPlural(i int) bool {
	word, genus := s.Word(i), s.Word(i-1)
	if !strings.HasSuffix(word, "s") || s.Tokens[i].Form != word || lexicon.IsEnglish(word) || !lang.IsCapitalised(s.Tokens[i-1].Form) {
		return false
	}
	return s.IsQuote(i+1) || strings.HasSuffix(genus, ".") || isGenus(genus) && looksLatin(genus)
}

// spellGenus writes out the genus of "L. monocytogenes", as the document has it before that epithet.
// Failing that, it takes the first genus with that initial, if the two make a name that is known.
func (d *Document) spellGenus(name string) string {
	initial, rest, _ := strings.Cut(name, " ")
	if !isInitial(initial) {
		return name
	}
	if d.species == nil {
		d.findSpecies()
	}
	epithet, _, _ := strings.Cut(rest, " ")
	if genus, found := d.species[initial+epithet]; found {
		return genus + " " + rest
	}
	if genus := d.species[initial]; genus != "" && d.knows(genus+" "+epithet) {
		return genus + " " + rest
	}
	return name
}

// findSpecies keeps each genus under its initial with its epithet, and under its initial alone.
func (d *Document) findSpecies() {
	d.species = map[string]string{}
	for i := range d.doc.Sentences {
		tokens := d.doc.Sentences[i].Tokens
		for j := 1; j < len(tokens); j++ {
			genus, epithet := tokens[j-1].Form, tokens[j].Form
			if !lang.IsCapitalised(genus) || isSymbol(genus) || !looksLatin(epithet) || !isGenus(strings.ToLower(genus)) {
				continue
			}
			for _, key := range [...]string{genus[:1] + "." + epithet, genus[:1] + "."} {
				if _, taken := d.species[key]; !taken {
					d.species[key] = genus
				}
			}
		}
	}
}

var latinEndings = strings.Fields(`a ae us um is i es ens ans or ex ix ax er on os as o e`)

func looksLatin(word string) bool {
	endsSo := func(ending string) bool { return strings.HasSuffix(word, ending) }
	return len(word) >= len("coli") && slices.ContainsFunc(latinEndings, endsSo) && !lang.IsFunctionWord(word)
}

// isGenus reports whether a word can be the first of a species' Latin name.
func isGenus(word string) bool {
	senses := wordnet.Senses(word)
	if len(senses) == 0 {
		return !lexicon.IsEnglish(word) && !lang.IsFunctionWord(word) && len(word) > len("The")
	}
	return slices.ContainsFunc(senses, lexicon.IsLiving) && (looksLatin(word) || wordnet.Has("genus "+word, wordnet.Noun))
}
