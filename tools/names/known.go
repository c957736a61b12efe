package main

import (
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"espalier/internal/language"
	"espalier/internal/language/vocab"
	"espalier/internal/language/wordnet"
	"espalier/internal/ontology"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/ontology/load"
	"espalier/internal/read/phrase"
	"espalier/internal/read/phrase/choice"
	"espalier/tools/internal/records"
)

// reserved finds the terms that the domains' ontologies copy from those kept for testing.
var reserved = regexp.MustCompile(`\b(OBI|ENVO|PO|HP|DOID|CL|UBERON|FOODON|MONDO)[_:]\d`)

// knownNames gives, by key, the names of two to five words in the domains' ontologies, WordNet and the textbooks' key terms.
func knownNames(data string) (map[string]string, error) {
	names := map[string]string{}
	add := func(name string) {
		if spaces := strings.Count(name, " "); spaces >= 1 && spaces <= 4 && !strings.ContainsAny(name, ",(:/") {
			if key := lexicon.SingularKey(name); names[key] == "" {
				names[key] = name
			}
		}
	}
	paths, err := filepath.Glob(filepath.Join(data, "domains", "ontologies", "*.gz"))
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		ont, err := load.Files(path)
		if err != nil {
			return nil, err
		}
		for _, term := range ont.Terms {
			if term.Obsolete || reserved.MatchString(term.IRI) {
				continue
			}
			add(term.Label)
			for _, synonym := range term.Synonyms {
				if synonym.Scope == ontology.Exact {
					add(synonym.Text)
				}
			}
		}
	}
	for entry := wordnet.Entry(1); int(entry) <= wordnet.NounCount(); entry++ {
		if sense := entry.Senses()[0]; !sense.IsInstance() && !strings.HasPrefix(entry.String(), "genus ") {
			add(entry.String())
		}
	}
	paragraphs, err := records.Read[struct {
		Text  string   `json:"text"`
		Spans [][3]any `json:"spans"`
	}](filepath.Join(data, "terms", "train_openstax_paragraphs.jsonl.gz"))
	for _, paragraph := range paragraphs {
		letters := []rune(paragraph.Text)
		for _, span := range paragraph.Spans {
			start, _ := span[0].(float64)
			end, _ := span[1].(float64)
			add(string(letters[int(start):int(end)]))
		}
	}
	return names, err
}

// wordsRead is how much of each source gives examples that nobody labelled.
const wordsRead = 50000

// distantExamples says yes where the answer would give a known name, or part of one, and no elsewhere. That is often wrong,
// as most names are in no list, but it ranks words well. Each wording counts once.
func distantExamples(r *reader, all []source, known map[string]string) (examples [choice.KindCount][]example) {
	type wording struct {
		kind  choice.Kind
		words string
		yes   bool
	}
	seen, inLabel, counts := map[wording]bool{}, false, countWords(all)
	r.Teacher = func(q phrase.Question) float64 {
		yes, tells := givesKnownName(r, q, known), true
		if q.Kind == choice.Plural {
			yes, tells = hasSingular(r.Tokens[q.Token].Form, counts)
		}
		if inLabel {
			yes, tells = true, q.Kind != choice.Plural
		}
		if w := (wording{q.Kind, strings.ToLower(r.span(q.From, q.To)), yes}); tells && !seen[w] {
			seen[w] = true
			// A label has no context, so a model could tell labels from text by it.
			if q.Kind != choice.Plural {
				q.Context = nil
			}
			examples[q.Kind] = append(examples[q.Kind], newExample(q.Case, yes, 0))
		}
		return logOdds(yes)
	}
	for _, s := range all {
		words := 0
		wants := func(tokens []language.Token) bool {
			words += len(tokens)
			return words < wordsRead
		}
		for i := 0; i < len(s.texts) && words < wordsRead; i++ {
			r.read(s.texts[i].Text, wants, nil)
		}
	}
	inLabel = true
	for _, key := range slices.Sorted(maps.Keys(known)) {
		// Half of the names balance the text.
		if vocab.Hash(key)%2 == 0 || strings.Contains(key, " of ") || strings.Contains(key, " and ") {
			r.read("The "+known[key]+" is here.", func([]language.Token) bool { return true }, nil)
		}
	}
	return examples
}

func givesKnownName(r *reader, q phrase.Question, known map[string]string) bool {
	const mostBefore = 3
	last := q.Token
	if q.Kind == choice.Link {
		last--
	}
	for from := max(last-mostBefore, 0); from <= last; from++ {
		if known[lexicon.SingularKey(r.span(from, q.To))] != "" {
			return true
		}
	}
	return false
}

// hasSingular takes a word that is not English for a plural if the texts have its singular, and for none if it recurs without.
func hasSingular(word string, counts map[string]int) (yes, tells bool) {
	const recurring, rarest = 3, 20
	if lexicon.IsEnglish(strings.ToLower(word)) {
		return false, false
	}
	singulars := counts[strings.TrimSuffix(word, "s")]
	if lower := strings.ToLower(word); lower[1:] == word[1:] && lexicon.Singular(lower) != lower {
		singulars = max(singulars, counts[lexicon.Singular(lower)])
	}
	return singulars*rarest > counts[word], singulars > 0 || counts[word] >= recurring
}

func countWords(all []source) map[string]int {
	counts := map[string]int{}
	for _, s := range all {
		for _, t := range s.texts {
			for word := range strings.FieldsSeq(t.Text) {
				counts[strings.Trim(word, `.,;:()"`)]++
			}
		}
	}
	return counts
}

func logOdds(yes bool) float64 {
	if yes {
		return 1
	}
	return -1
}
