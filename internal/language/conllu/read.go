// Package conllu reads and writes CoNLL-U, the format of Universal Dependencies.
package conllu

import (
	"fmt"
	"iter"
	"strconv"
	"strings"

	"espalier/internal/base/fault"
)

// The columns of a word's line.
const (
	ID = iota
	Form
	Lemma
	UPOS
	XPOS
	Feats
	Head
	Deprel
	Deps
	Misc
	columns
)

// Row is the columns of one line.
type Row [columns]string

// SpaceAfter is false if the next token follows at once.
func (r *Row) SpaceAfter() bool { return !strings.Contains(r[Misc], "SpaceAfter=No") }

// Range is a line such as "3-4", which gives the spelling of several words together. Its bounds count from 0.
type Range struct {
	First, Last int
	Row         Row
}

// Sentence is a sentence as the file has it, less empty nodes.
type Sentence struct {
	Comments []string
	Words    []Row
	Ranges   []Range
}

// Read yields the sentences of a file's text. It stops at the first fault.
func Read(name, text string) iter.Seq2[Sentence, error] {
	return func(yield func(Sentence, error) bool) {
		var sentence Sentence
		number, left := 0, len(text)
		for line := range strings.Lines(text) {
			number++
			left -= len(line)
			line = strings.TrimRight(line, "\r\n")
			problem, blank := "", strings.TrimSpace(line) == ""
			if !blank {
				problem = sentence.add(line)
			}
			ends := blank || left == 0
			for _, r := range sentence.Ranges[max(0, len(sentence.Ranges)-1):] {
				if ends && problem == "" && r.Last >= len(sentence.Words) {
					problem = "the sentence ends inside the range " + r.Row[ID]
				}
			}
			if problem != "" {
				yield(Sentence{}, &fault.Error{
					File: name, Line: number, Message: problem,
					Remedy: "CoNLL-U has a word a line, in ten columns parted by tabs, and a blank line after each sentence",
				})
				return
			}
			if ends && len(sentence.Words) > 0 {
				if !yield(sentence, nil) {
					return
				}
				sentence = Sentence{}
			}
		}
	}
}

// add takes a line, or says what is wrong with it.
func (s *Sentence) add(line string) string {
	if line[0] == '#' {
		s.Comments = append(s.Comments, line)
		return ""
	}
	if found := strings.Count(line, "\t") + 1; found != columns {
		return fmt.Sprintf("expected 10 columns, found %d", found)
	}
	var row Row
	for i := range row {
		row[i], line, _ = strings.Cut(line, "\t")
	}
	if strings.Contains(row[ID], ".") {
		return ""
	}
	first, last, isRange := strings.Cut(row[ID], "-")
	if number, _ := strconv.Atoi(first); number != len(s.Words)+1 {
		return fmt.Sprintf("expected word %d, found %q", len(s.Words)+1, row[ID])
	}
	if row[Form] == "" {
		return "the word is empty"
	}
	if !isRange {
		s.Words = append(s.Words, row)
		return ""
	}
	end, _ := strconv.Atoi(last)
	if end <= len(s.Words) {
		return fmt.Sprintf("the range %q does not run forwards", row[ID])
	}
	if count := len(s.Ranges); count > 0 && s.Ranges[count-1].Last >= len(s.Words) {
		return fmt.Sprintf("the range %q overlaps the one before", row[ID])
	}
	s.Ranges = append(s.Ranges, Range{len(s.Words), end - 1, row})
	return ""
}

// Spaces says for each word whether a space follows it.
func (s *Sentence) Spaces() []bool {
	spaces := make([]bool, len(s.Words))
	for i := range s.Words {
		spaces[i] = s.Words[i].SpaceAfter()
	}
	for _, r := range s.Ranges {
		clear(spaces[r.First:r.Last])
		spaces[r.Last] = r.Row.SpaceAfter()
	}
	return spaces
}
