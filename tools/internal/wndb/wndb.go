// Package wndb reads WordNet's database files, as the manual page wndb(5) describes them.
package wndb

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// DebianFolder is where the package wordnet-base puts the files.
const DebianFolder = "/usr/share/wordnet"

// Synset is a line of a data file.
type Synset struct {
	Offset   int
	Lexfile  int
	Words    []Word
	Pointers []Pointer
	Gloss    string
}

// Word is a synset's word in its natural case, with spaces.
type Word struct {
	Text  string
	LexID int
}

// Pointer is a link to another synset.
type Pointer struct {
	Symbol string
	Offset int
	POS    byte
}

// Synsets reads the data file of "noun", "verb", "adj" or "adv", in the order of the offsets.
func Synsets(folder, pos string) ([]Synset, error) {
	var synsets []Synset
	err := eachLine(filepath.Join(folder, "data."+pos), func(line *fields) {
		synset := Synset{Offset: line.number(10), Lexfile: line.number(10), Gloss: line.gloss}
		line.text()
		for range line.number(16) {
			text, _, _ := strings.Cut(line.word(), "(") // an adjective may carry its position
			synset.Words = append(synset.Words, Word{text, line.number(16)})
		}
		for range line.number(10) {
			synset.Pointers = append(synset.Pointers, Pointer{line.text(), line.number(10), line.text()[0]})
			line.text()
		}
		synsets = append(synsets, synset)
	})
	return synsets, err
}

// Index gives the offsets of each word's senses, most frequent first.
func Index(folder, pos string) (map[string][]int, error) {
	index := map[string][]int{}
	err := eachLine(filepath.Join(folder, "index."+pos), func(line *fields) {
		word := line.word()
		line.text()
		senses := line.number(10)
		for range line.number(10) + 2 {
			line.text()
		}
		for range senses {
			index[word] = append(index[word], line.number(10))
		}
	})
	return index, err
}

// Exceptions gives the bases of each irregular form.
func Exceptions(folder, pos string) (map[string][]string, error) {
	bases := map[string][]string{}
	err := eachLine(filepath.Join(folder, pos+".exc"), func(line *fields) {
		form := line.word()
		for len(line.rest) > 0 {
			bases[form] = append(bases[form], line.word())
		}
	})
	return bases, err
}

// TagCounts gives how often each sense key was met in the semantic concordances.
func TagCounts(folder string) (map[string]int, error) {
	counts := map[string]int{}
	err := eachLine(filepath.Join(folder, "cntlist.rev"), func(line *fields) {
		key := line.word()
		line.text()
		counts[key] = line.number(10)
	})
	return counts, err
}

// NounKey gives the sense key of a noun synset's word, as TagCounts spells it.
func (s *Synset) NounKey(word Word) string {
	return fmt.Sprintf("%s%%1:%02d:%02d::", strings.ToLower(word.Text), s.Lexfile, word.LexID)
}

type fields struct {
	rest   []string
	gloss  string
	broken bool
}

func (f *fields) text() string {
	if len(f.rest) == 0 {
		f.broken = true
		return "?"
	}
	field := f.rest[0]
	f.rest = f.rest[1:]
	return field
}

func (f *fields) word() string { return strings.ReplaceAll(f.text(), "_", " ") }

func (f *fields) number(base int) int {
	number, err := strconv.ParseInt(f.text(), base, 32)
	f.broken = f.broken || err != nil
	return int(number)
}

func eachLine(path string, read func(*fields)) error {
	content, err := os.ReadFile(path)
	if err != nil {
		return fmt.Errorf("%w; install Debian's wordnet-base", err)
	}
	for i, text := range strings.Split(string(content), "\n") {
		if text == "" || text[0] == ' ' { // the licence is indented
			continue
		}
		data, gloss, _ := strings.Cut(text, " | ")
		line := fields{rest: strings.Fields(data), gloss: strings.TrimSpace(gloss)}
		if read(&line); line.broken {
			return fmt.Errorf("%s:%d: not a line of a WordNet database", path, i+1)
		}
	}
	return nil
}
