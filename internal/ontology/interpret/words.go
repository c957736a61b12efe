package interpret

import (
	"net/url"
	"strings"
	"unicode"

	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/rdf"
)

// wordsOfIRI makes a label for a term that has none.
func wordsOfIRI(iri string, keepCase bool) string {
	_, local := rdf.Split(strings.TrimRight(iri, "/#"))
	if decoded, err := url.PathUnescape(local); err == nil {
		local = decoded
	}
	// An id such as EX_0000042 is no words.
	if prefix, number, found := strings.Cut(local, "_"); found && len(number) > 4 && prefix != "" && ontology.IsNumbered(number) {
		return local
	}
	if words := wordsOf(local, keepCase); words != "" {
		return words
	}
	return iri
}

// wordsOf turns WadingBird and wading_bird into "wading bird", and keeps the capitals of an acronym.
func wordsOf(identifier string, keepCase bool) string {
	words := splitIdentifier(identifier)
	for i, word := range words {
		letters := []rune(word)
		if rest := string(letters[1:]); !keepCase && rest == strings.ToLower(rest) && (rest != "" || i < len(words)-1) {
			words[i] = strings.ToLower(word)
		}
	}
	return strings.Join(words, " ")
}

// spaceRunTogether reads "SodiumBattery" as two words if the editors write most labels so. Elsewhere such a label is a name: JavaScript.
func spaceRunTogether(terms []ontology.Term) {
	const fewest = 10
	var joined []*ontology.Term
	spaced := 0
	for i := range terms {
		switch term := &terms[i]; {
		case term.Individual || term.Unlabelled:
		case strings.ContainsAny(term.Label, " _"):
			spaced++
		case len(splitIdentifier(term.Label)) > 1:
			joined = append(joined, term)
		}
	}
	if len(joined) >= max(fewest, 2*spaced) {
		for _, term := range joined {
			term.Label = wordsOf(term.Label, false)
			for i, synonym := range term.Synonyms {
				if !strings.Contains(synonym.Text, " ") && len(splitIdentifier(synonym.Text)) > 1 {
					term.Synonyms[i].Text = wordsOf(synonym.Text, false)
				}
			}
		}
	}
}

func splitIdentifier(identifier string) []string {
	var words []string
	lower := identifier == strings.ToLower(identifier)
	for part := range strings.FieldsFuncSeq(identifier, func(r rune) bool { return r == '_' || r == ' ' || r == '-' && lower }) {
		letters := []rune(part)
		start := 0
		for i := 1; i < len(letters); i++ {
			if beginsWord(letters[start:i], letters[i:]) {
				words = append(words, string(letters[start:i]))
				start = i
			}
		}
		words = append(words, string(letters[start:]))
	}
	return words
}

func beginsWord(before, after []rune) bool {
	if !unicode.IsUpper(after[0]) {
		return false
	}
	last := before[len(before)-1]
	if unicode.IsLower(last) {
		return len(before) > 1 && string(before) != "Mc" // mRNA, McDonald
	}
	// The last capital of XMLParser begins a word, but that of URLs does not.
	return last != '-' && len(after) > 1 && unicode.IsLower(after[1]) && string(after[1:]) != "s"
}

// countUnlessEnglish counts labels that were made from IRIs, unless most are English, as where only the labels are translations.
func countUnlessEnglish(labels []string) int {
	english := 0
	for _, label := range labels {
		if wordnet.Has(strings.ToLower(label[strings.LastIndexByte(label, ' ')+1:]), wordnet.Noun) {
			english++
		}
	}
	if 2*english > len(labels) {
		return 0
	}
	return len(labels)
}
