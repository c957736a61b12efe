package senses

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"espalier/internal/base/table"
	"espalier/internal/base/textfile"
	"espalier/internal/language"
	"espalier/internal/language/pipeline"
	"espalier/internal/language/sense"
	"espalier/internal/language/wordnet"
	"espalier/tools/language/data"
)

// labelledSentence is tagged by the pipeline, and has the right senses of some of its nouns.
type labelledSentence struct {
	Tokens        []language.Token
	Labels        []label
	OpensDocument bool
}

type label struct {
	// Noun has the entry that the annotation names, whatever the pipeline made of the word.
	Noun  sense.Noun
	Right []wordnet.Synset
	Group string
}

// noun gives the labelled noun as the finder sees it, with its plural, if they agree on the entry.
func (l label) noun(found []sense.Noun) sense.Noun {
	for _, noun := range found {
		if noun.Last == l.Noun.Last && (noun.Entry == l.Noun.Entry || noun.Plural == l.Noun.Entry) {
			return noun
		}
	}
	return l.Noun
}

// readConcordance reads SemCor or an evaluation set.
func readConcordance(folder data.Folder, name string) (sentences []labelledSentence) {
	analyzer := pipeline.New()
	spelling := strings.NewReplacer("_", " ", "``", `"`, "''", `"`)
	for block := range strings.SplitSeq(must(textfile.Read(filepath.Join(string(folder), "language", name+".tsv.gz"))), "\n\n") {
		var (
			text   strings.Builder
			labels []label
		)
		for line := range strings.Lines(block) {
			cells := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
			if len(cells) < 6 {
				continue
			}
			start := text.Len()
			text.WriteString(spelling.Replace(cells[0]) + " ")
			// A name with a class carries the sense of "person", "group" or "location", not one of its own.
			if strings.HasSuffix(cells[4], "-n") && cells[5] == "_" {
				// Until the sentence is cut into tokens, the noun's places are in bytes.
				entry := wordnet.Lookup(spelling.Replace(strings.ToLower(cells[1])))
				found := label{Noun: sense.Noun{First: start, Last: text.Len() - 1, Entry: entry}, Group: name}
				for offset := range strings.SplitSeq(cells[4], ";") {
					found.Right = append(found.Right, wordnet.ByOffset(must(strconv.Atoi(offset[:8]))))
				}
				labels = append(labels, found)
			}
		}
		opens := strings.Contains(block, "# newdoc")
		if len(labels) == 0 && !opens {
			continue
		}
		for _, sentence := range analyzer.SplitLines(text.String()).Sentences {
			analyzer.Annotate(&sentence, language.Tags)
			for i := range labels {
				noun := &labels[i].Noun
				noun.First, noun.Last = tokenAt(sentence.Tokens, noun.First+1), tokenAt(sentence.Tokens, noun.Last)
			}
			sentences = append(sentences, labelledSentence{slices.Clone(sentence.Tokens), labels, opens})
		}
	}
	return sentences
}

// tokenAt gives the first token that reaches a byte offset, or -1.
func tokenAt(tokens []language.Token, offset int) int {
	return slices.IndexFunc(tokens, func(token language.Token) bool { return int(token.End) >= offset })
}

// readSample reads model-labelled nouns of the corpus, each given by its file, line and the byte at which it ends.
func readSample(folder data.Folder, path string) (sentences []labelledSentence) {
	columns := []string{"group", "file", "line", "end", "noun", "senses"}
	sample, analyzer, parts := must(table.Read(path, columns...)), pipeline.New(), map[string][]string{}
	for _, row := range sample.Rows {
		cell := func(name string) string { return row.Get(sample.Column(name)) }
		if parts[cell("file")] == nil {
			parts[cell("file")] = must(folder.Corpus(cell("file")))
		}
		text, end := parts[cell("file")][must(strconv.Atoi(cell("line")))-1], must(strconv.Atoi(cell("end")))
		start := strings.LastIndex(text[:end], "\n\n") + 1
		paragraph, _, _ := strings.Cut(text[start:], "\n\n")
		for _, sentence := range analyzer.Split(paragraph).Sentences {
			last := tokenAt(sentence.Tokens, end-start)
			if last < 0 {
				continue
			}
			analyzer.Annotate(&sentence, language.Tags)
			found := label{Noun: sense.Noun{First: last, Last: last, Entry: wordnet.Lookup(cell("noun"))}, Group: cell("group")}
			for name := range strings.FieldsSeq(cell("senses")) {
				found.Right = append(found.Right, wordnet.ByName(name))
			}
			sentences = append(sentences, labelledSentence{slices.Clone(sentence.Tokens), []label{found}, true})
			break
		}
	}
	return sentences
}

// labelledExamples leaves out the few labels that name no sense of their entry.
func labelledExamples(sentences []labelledSentence, v *vocabulary) *exampleSet {
	var (
		set    exampleSet
		finder sense.Finder
	)
	for _, sentence := range sentences {
		if sentence.OpensDocument {
			set.beginDocument()
		}
		add := set.addSentence(sentence.Tokens, func(i int) int32 { return v.number(sentence.Tokens[i].Lemma) })
		nouns := finder.Nouns(sentence.Tokens)
		for _, label := range sentence.Labels {
			noun := label.noun(nouns)
			isRight := func(c sense.Candidate) bool { return slices.Contains(label.Right, c.Sense) }
			if slices.ContainsFunc(sense.AppendCandidates(nil, noun), isRight) {
				add(noun, label.Right...)
			}
		}
	}
	return &set
}
