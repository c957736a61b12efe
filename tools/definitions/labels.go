package main

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"espalier/internal/base/textfile"
)

// place is where a candidate stands.
type place struct {
	source, document string
	offset           int
}

// label answers a question about a candidate: of the term that it is about, or of the ontology that has that name.
type label struct {
	place
	about string
	yes   bool
}

func readLabels(path string) ([]label, error) {
	content, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	var labels []label
	number := 0
	for line := range strings.Lines(content) {
		if number++; strings.HasPrefix(line, "#") {
			continue
		}
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if len(fields) != 5 {
			return nil, fmt.Errorf("%s:%d: want source, document, offset, name and answer", path, number)
		}
		offset, err := strconv.Atoi(fields[2])
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, number, err)
		}
		labels = append(labels, label{place{fields[0], fields[1], offset}, fields[3], fields[4] == "yes"})
	}
	return labels, nil
}

// judged is a labelled candidate. Collection numbers its source.
type judged struct {
	candidate
	label
	collection int
}

// judgedCandidates finds the labelled candidates again. A label that none meets any more is passed over.
func judgedCandidates(r *reader, in folders) ([]judged, error) {
	labels, err := readLabels(filepath.Join(in.labels, "labels.tsv"))
	if err != nil {
		return nil, err
	}
	all, err := domainTexts(in.data)
	if err != nil {
		return nil, err
	}
	byDocument := map[place][]label{}
	for _, l := range labels {
		at := place{source: l.source, document: l.document}
		byDocument[at] = append(byDocument[at], l)
	}
	var found []judged
	for collection, texts := range all {
		for _, t := range texts {
			given := byDocument[place{source: t.Source, document: t.ID}]
			if given == nil {
				continue
			}
			offsets := make([]int, len(given))
			for i, l := range given {
				offsets[i] = l.offset
			}
			for _, c := range r.read(t.Text, offsets...) {
				for _, l := range given {
					if l.offset == c.from && strings.EqualFold(l.about, c.Term.Name) {
						found = append(found, judged{c, l, collection})
					}
				}
			}
		}
	}
	return found, nil
}
