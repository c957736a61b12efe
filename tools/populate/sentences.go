package main

import (
	"cmp"
	"context"
	"fmt"
	"hash/crc32"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"espalier/internal/document"
	"espalier/internal/document/source"
	"espalier/internal/ontology/lexicon"
	"espalier/internal/ontology/load"
	"espalier/internal/ontology/scope"
	"espalier/internal/read"
	"espalier/internal/read/predicate"
)

const sentencesEach = 420

var plurals = map[string]string{"country": "countries", "disease": "diseases", "bird": "birds", "fish": "fish(?:es)?", "mammal": "mammals"}

var sevenPatterns = []string{
	predicate.IsA, predicate.SuchAs, predicate.SuchCAs, predicate.Especially, predicate.Including, predicate.AndOther,
}

// passage is a paragraph in which a class stands in one of the seven patterns.
type passage struct {
	class, document, text string
	// start and match count code points in the document.
	start, match int
}

func (p *passage) place() place { return place{p.class, p.document, p.match} }

// findPassages searches the corpus on the surface, as a search engine would, and gives each class's hits in a fixed random order.
func findPassages(ctx context.Context, shared string) (map[string][]passage, error) {
	files, err := source.Find([]string{filepath.Join(shared, "data/corpus")}, nil)
	if err != nil {
		return nil, err
	}
	queries := map[string]*regexp.Regexp{}
	for class, plural := range plurals {
		patterns := `(?i)\b(is an? %s|%s,? (such as|especially|including)|such %[2]s as|(and|or) other %[2]s)\b`
		queries[class] = regexp.MustCompile(fmt.Sprintf(patterns, class, plural))
	}
	found := map[string][]passage{}
	for entry := range source.Entries(ctx, files) {
		doc, err := entry.Decode(ctx)
		if err != nil || entry.Line == 0 {
			continue // the folder's README, and a few that are not English
		}
		start := 0
		for paragraph := range strings.SplitAfterSeq(doc.Text, "\n\n") {
			for _, class := range classes {
				if at := search(queries[class], class[1:len(class)-1], paragraph); at >= 0 {
					end := start + utf8.RuneCountInString(paragraph[:at])
					found[class] = append(found[class], passage{class, doc.ID, strings.Clone(paragraph), start, end})
				}
			}
			start += utf8.RuneCountInString(paragraph)
		}
	}
	for _, passages := range found {
		draw := func(p passage) uint32 { return crc32.ChecksumIEEE(fmt.Append(nil, p.place())) }
		slices.SortFunc(passages, func(a, b passage) int { return cmp.Compare(draw(a), draw(b)) })
	}
	return found, nil
}

// search runs a query only around each occurrence of a stem, which is many times faster.
func search(query *regexp.Regexp, stem, text string) int {
	const around = 24
	for from := 0; ; from++ {
		at := strings.Index(text[from:], stem)
		if at < 0 {
			return -1
		}
		from += at
		low := max(from-around, 0)
		if match := query.FindStringIndex(text[low:min(from+around, len(text))]); match != nil {
			return low + match[0]
		}
	}
}

// candidate is a phrase that a pattern offers. End counts code points in the document.
type candidate struct {
	predicate.Candidate
	end int
}

// candidatesOf gives the candidates of the sentence that matched, whatever the rules or the stance would say of them.
func candidatesOf(worker *read.Worker, p *passage) []candidate {
	var found []candidate
	var codes predicate.Codes
	for _, sentence := range worker.Read(document.Document{Text: p.text}).Sentences {
		if p.match < p.start+sentence.Start || p.match >= p.start+sentence.End {
			continue
		}
		for _, c := range sentence.IsA {
			coded := codes.Encode(c.Description)
			description := codes.Decode(&coded)
			if lexicon.LastWord(lexicon.Key(c.Class.Name)) == p.class && slices.Contains(sevenPatterns, description[predicate.Pattern]) {
				end := p.start + sentence.Start + utf8.RuneCountInString(sentence.Text[:c.Member.End])
				found = append(found, candidate{predicate.Candidate{Description: description, Member: c.Member.Name, Class: p.class}, end})
			}
		}
	}
	return found
}

func newWorker() (*read.Worker, error) {
	chosen, err := scope.Resolve(load.WordNet(), classes)
	if err != nil {
		return nil, err
	}
	return read.New(chosen).NewWorker(), nil
}
