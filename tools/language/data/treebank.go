package data

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"espalier/internal/base/textfile"
	"espalier/internal/language"
	"espalier/internal/language/conllu"
)

// Treebank is raw text with the right annotations. As in the CoNLL 2018 shared task,
// a blank line parts its paragraphs and a space its sentences.
type Treebank struct {
	language.Doc
	// Fused holds the start of each word that makes one token with the word before it.
	Fused map[int32]bool
}

// Treebank reads a treebank.
func (f Folder) Treebank(name string) (*Treebank, error) {
	path := filepath.Join(string(f), "language", name+".conllu.gz")
	content, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	tags, deps := byName(language.TagCount), byName(language.DepCount)
	var (
		doc       = Treebank{Fused: map[int32]bool{}}
		text      strings.Builder
		paragraph int32
	)
	for given, err := range conllu.Read(path, content) {
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(given.Comments, startsParagraph) {
			text.WriteString("\n\n")
			paragraph++
		}
		sentence := language.Sentence{Paragraph: paragraph}
		for i, space := range given.Spaces() {
			row := &given.Words[i]
			head, _ := strconv.Atoi(row[conllu.Head])
			dep, known := deps[row[conllu.Deprel]]
			if !known {
				general, _, _ := strings.Cut(row[conllu.Deprel], ":")
				dep = deps[general]
			}
			start := text.Len()
			text.WriteString(row[conllu.Form])
			sentence.Tokens = append(sentence.Tokens, language.Token{
				Form: row[conllu.Form], Lemma: row[conllu.Lemma], Tag: tags[row[conllu.XPOS]], Head: int32(head - 1), Dep: dep,
				Start: int32(start), End: int32(text.Len()),
			})
			if space {
				text.WriteByte(' ')
			}
		}
		for _, r := range given.Ranges {
			for _, word := range sentence.Tokens[r.First+1 : r.Last+1] {
				doc.Fused[word.Start] = true
			}
		}
		doc.Sentences = append(doc.Sentences, sentence)
	}
	doc.Text = text.String()
	return &doc, nil
}

func startsParagraph(comment string) bool {
	return strings.HasPrefix(comment, "# newpar") || strings.HasPrefix(comment, "# newdoc")
}

func byName[T interface {
	~uint8
	String() string
}](count T) map[string]T {
	values := map[string]T{}
	for value := T(0); value < count; value++ {
		values[value.String()] = value
	}
	return values
}
