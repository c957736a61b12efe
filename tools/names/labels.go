package main

import (
	"fmt"
	"strconv"
	"strings"

	"espalier/internal/base/textfile"
	"espalier/internal/language"
	"espalier/internal/language/vocab"
	"espalier/internal/read/phrase"
	"espalier/internal/read/phrase/choice"
)

// place is a question about the token at a byte of a document.
type place struct {
	kind   string
	offset int32
}

// answers holds the labels of each document, by its source and id.
type answers map[[2]string]map[place]bool

func readLabels(path string) (answers, error) {
	content, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	labels, number := answers{}, 0
	for line := range strings.Lines(content) {
		if number++; strings.HasPrefix(line, "#") {
			continue
		}
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if len(fields) != 5 {
			return nil, fmt.Errorf("%s:%d: want source, document, offset, question and answer", path, number)
		}
		offset, err := strconv.ParseInt(fields[2], 10, 32)
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, number, err)
		}
		document := [2]string{fields[0], fields[1]}
		if labels[document] == nil {
			labels[document] = map[place]bool{}
		}
		labels[document][place{fields[3], int32(offset)}] = fields[4] == "yes"
	}
	return labels, nil
}

func (r *reader) placeOf(q phrase.Question) place {
	return place{q.Kind.String(), r.Tokens[q.Token].Start}
}

// labelledExamples reads the sentences that have labels. A label that no question meets any more is passed over.
func labelledExamples(r *reader, all []source, labels answers) (examples [choice.KindCount][]example) {
	for _, s := range all {
		for _, t := range s.texts {
			given, met := labels[[2]string{s.name, t.ID}], map[place]bool{}
			if given == nil {
				continue
			}
			r.Teacher = func(q phrase.Question) float64 {
				at := r.placeOf(q)
				yes, found := given[at]
				if found && !met[at] {
					met[at] = true
					examples[q.Kind] = append(examples[q.Kind], newExample(q.Case, yes, vocab.Hash(t.ID)/4%folds))
				}
				return logOdds(yes)
			}
			r.read(t.Text, func(tokens []language.Token) bool {
				for at := range given {
					if at.offset >= tokens[0].Start && at.offset < tokens[len(tokens)-1].End {
						return true
					}
				}
				return false
			}, nil)
		}
	}
	return examples
}
