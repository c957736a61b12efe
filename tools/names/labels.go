package main

import (
	"fmt"
	"strings"

	"espalier/internal/base/textfile"
	"espalier/internal/language"
	"espalier/internal/language/vocab"
	"espalier/internal/read/phrase"
	"espalier/internal/read/phrase/choice"
)

// place is a question about the token at a byte of a document, or about the words from there to an end.
type place struct {
	kind        string
	offset, end int32
}

func (p place) String() string {
	if p.end == 0 {
		return fmt.Sprintf("%d\t%s", p.offset, p.kind)
	}
	return fmt.Sprintf("%d-%d\t%s", p.offset, p.end, p.kind)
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
		at := place{kind: fields[3]}
		if count, err := fmt.Sscanf(fields[2], "%d-%d", &at.offset, &at.end); count == 0 {
			return nil, fmt.Errorf("%s:%d: %w", path, number, err)
		}
		document := [2]string{fields[0], fields[1]}
		if labels[document] == nil {
			labels[document] = map[place]bool{}
		}
		labels[document][at] = fields[4] == "yes"
	}
	return labels, nil
}

func (r *reader) placeOf(q phrase.Question) place {
	at := place{kind: q.Kind.String(), offset: r.Tokens[q.Token].Start}
	if q.Kind == choice.Whole {
		at.end = r.Tokens[q.To].End
	}
	return at
}

// labelledExamples reads the sentences that have labels. A label that no question meets any more is passed over.
// The judge, if there is one, answers in the labels' place.
func labelledExamples(
	r *reader, all []source, labels answers, judge func(e *example, kind choice.Kind) float64,
) (examples [choice.KindCount][]example) {
	for _, s := range all {
		for _, t := range s.texts {
			given, met := labels[[2]string{s.name, t.ID}], map[place]bool{}
			if given == nil {
				continue
			}
			r.Teacher = func(q phrase.Question) float64 {
				at := r.placeOf(q)
				yes, found := given[at]
				e := newExample(q.Case, yes, vocab.Hash(t.ID)/4%folds)
				if found && !met[at] {
					met[at], examples[q.Kind] = true, append(examples[q.Kind], e)
				}
				if judge != nil && q.Kind != choice.Whole {
					return judge(&e, q.Kind)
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
