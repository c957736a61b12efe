package annotate

import (
	"fmt"
	"iter"
	"strings"

	"espalier/internal/language"
	"espalier/internal/language/conllu"
)

// Input is the form of a file.
type Input string

// The forms.
const (
	Text   Input = "text"
	Lines  Input = "lines" // one sentence a line
	CoNLLU Input = "conllu"
)

// ParseLayers reads the names of layers.
func ParseLayers(names []string) (layers language.Layers, err error) {
	known := map[string]language.Layers{"tag": language.Tags, "parse": language.Parse, "ner": language.Entities, "sense": language.Senses}
	for _, name := range names {
		layer, found := known[strings.ToLower(strings.TrimSpace(name))]
		if !found {
			return 0, fmt.Errorf("unknown layer %q; choose from tag, parse, ner and sense", name)
		}
		layers |= layer
	}
	return layers, nil
}

// part is one thread's next piece of work.
type part struct {
	text      string
	continues bool // the last part's paragraph
	given     []conllu.Sentence
}

const (
	usualPart   = 1 << 15
	longestPart = 1 << 24 // bounds a thread's memory; only a longer paragraph is cut inside
)

// cutText cuts between paragraphs, or between lines if those are sentences.
func cutText(text string, input Input) iter.Seq[part] {
	return func(yield func(part) bool) {
		for continues := false; text != ""; {
			length, inside := partLength(text, input)
			if !yield(part{text: text[:length], continues: continues}) {
				return
			}
			text, continues = text[length:], inside
		}
	}
}

func partLength(text string, input Input) (length int, inParagraph bool) {
	window := text[:min(len(text), longestPart)]
	for line := range strings.Lines(window) {
		length += len(line)
		if length == len(text) || length >= usualPart && length < len(window) && (input == Lines || strings.TrimSpace(line) == "") {
			return length, false
		}
	}
	for _, gap := range []string{".\n", ".\r\n", ". ", "\n", " "} {
		if at := strings.LastIndex(window[longestPart/2:], gap); at >= 0 {
			return longestPart/2 + at + len(gap), true
		}
	}
	if at := strings.IndexAny(text[longestPart:], " \n"); at >= 0 {
		return longestPart + at + 1, true
	}
	return len(text), false
}

// cutSentences groups the sentences of a CoNLL-U file that has no faults.
func cutSentences(path, text string) iter.Seq[part] {
	const sentences = 256
	return func(yield func(part) bool) {
		var given []conllu.Sentence
		for sentence := range conllu.Read(path, text) {
			if given = append(given, sentence); len(given) == sentences {
				if !yield(part{given: given}) {
					return
				}
				given = nil
			}
		}
		yield(part{given: given})
	}
}

// Pieces cuts a text where threads can take it apart without changing its sentences.
func Pieces(text string, input Input) iter.Seq[string] {
	return func(yield func(string) bool) {
		for piece := range cutText(text, input) {
			if !yield(piece.text) {
				return
			}
		}
	}
}
