package data

import (
	"path/filepath"
	"strings"

	"espalier/internal/base/textfile"
	"espalier/internal/language"
	"espalier/internal/language/vocab"
	"espalier/internal/language/wordnet"
)

// Entities gives the sentences of an entity set, in our types.
func (f Folder) Entities(name string) ([]language.Sentence, error) {
	content, err := textfile.Read(filepath.Join(string(f), "language", "ner-"+name+".tsv.gz"))
	if err != nil {
		return nil, err
	}
	plain := strings.NewReplacer("``", `"`, "''", `"`, "-LRB-", "(", "-RRB-", ")")
	var sentences []language.Sentence
	for lines := range strings.SplitSeq(content, "\n\n") {
		var tokens []language.Token
		for line := range strings.SplitSeq(lines, "\n") {
			if columns := strings.Split(line, "\t"); len(columns) >= 2 && columns[0] != "" {
				part, kind, _ := strings.Cut(columns[1], "-")
				tokens = append(tokens, language.Token{Form: plain.Replace(columns[0]), Entity: entityType(kind), BeginsEntity: part == "B"})
			}
		}
		if len(tokens) > 0 {
			for _, span := range Spans(tokens) {
				harmonise(name, tokens[span.Start:span.End])
			}
			sentences = append(sentences, language.Sentence{Tokens: tokens})
		}
	}
	return sentences, nil
}

func entityType(kind string) language.Entity {
	coarse, _, _ := strings.Cut(kind, "-")
	switch coarse {
	case "":
		return language.NoEntity
	case "PER", "person":
		return language.Person
	case "ORG", "organization":
		return language.Organization
	case "LOC", "location", "building":
		return language.Location
	case "TIME":
		return language.Date
	case "NUM":
		return language.Number
	}
	return language.Miscellaneous
}

// harmonise brings a mention into line with the CoNLL 2003 guidelines: a nationality is not a place, and a common noun is no name.
func harmonise(set string, mention []language.Token) {
	entity := mention[0].Entity
	capitalised := false
	for i := range mention {
		capitalised = capitalised || mention[i].Form != strings.ToLower(mention[i].Form)
	}
	switch {
	case entity == language.Miscellaneous && !capitalised && set != "wikigold":
		entity = language.NoEntity
	case entity == language.Location && !strings.HasPrefix(set, "uner") && set != "wikigold" && isNationality(mention[len(mention)-1].Form):
		entity = language.Miscellaneous
	}
	for i := range mention {
		mention[i].Entity, mention[i].BeginsEntity = entity, i == 0 && entity != language.NoEntity
	}
}

func isNationality(form string) bool {
	key := strings.TrimSuffix(vocab.Key(form), "s")
	if key == "swis" {
		return true
	}
	senses := wordnet.Senses(key)
	if !wordnet.Has(key, wordnet.Adjective) || len(senses) == 0 {
		return wordnet.Has(key, wordnet.Adjective) && len(key) > 4 && strings.ContainsAny(key[len(key)-1:], "nhi")
	}
	topic := senses[0].Lexname()
	ofPeoples := topic == "noun.person" || topic == "noun.communication" || topic == "noun.group"
	return key == "soviet" || senses[0].Capitalises(wordnet.Lookup(key)) && ofPeoples
}

// Span is an entity's tokens.
type Span struct {
	Start, End int
	Entity     language.Entity
}

// Spans lists a sentence's entities.
func Spans(tokens []language.Token) []Span {
	var spans []Span
	for i := range tokens {
		switch entity := tokens[i].Entity; {
		case entity == language.NoEntity:
		case tokens[i].BeginsEntity || i == 0 || tokens[i-1].Entity != entity:
			spans = append(spans, Span{i, i + 1, entity})
		default:
			spans[len(spans)-1].End++
		}
	}
	return spans
}
