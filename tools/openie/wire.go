package main

import (
	"encoding/json"
	"maps"
	"slices"
)

// inferredMark starts a gold word that is not in the sentence.
const inferredMark = "\x00"

type wirePart struct {
	Words   []string `json:"words"`
	Indexes []any    `json:"words_indexes"`
}

func (p wirePart) marked() []string {
	words := slices.Clone(p.Words)
	for i := range min(len(words), len(p.Indexes)) {
		if p.Indexes[i] == "inf" {
			words[i] = inferredMark + words[i]
		}
	}
	return words
}

func parseWiRe(text string) ([]sentence, error) {
	var documents map[string][]struct {
		Text   string `json:"sent"`
		Tuples []struct {
			Arg1, Rel, Arg2 wirePart
			More            []wirePart `json:"arg3+"`
		}
	}
	if err := json.Unmarshal([]byte(text), &documents); err != nil {
		return nil, err
	}
	var sentences []sentence
	for _, name := range slices.Sorted(maps.Keys(documents)) {
		for _, given := range documents[name] {
			s := sentence{text: given.Text}
			for _, t := range given.Tuples {
				gold := tuple{relation: t.Rel.marked(), arguments: [][]string{t.Arg1.marked(), t.Arg2.marked()}}
				for _, part := range t.More {
					gold.arguments = append(gold.arguments, part.marked())
				}
				s.gold = append(s.gold, gold)
			}
			sentences = append(sentences, s)
		}
	}
	return sentences, nil
}

func wirePair(gold, predicted tuple) pairScore {
	const required = 3
	goldParts := append([][]string{gold.relation}, gold.arguments...)
	parts := append([][]string{predicted.relation}, predicted.arguments...)
	count, predictedWords, goldWords := 0, 0, 0
	for i, goldPart := range goldParts {
		var part []string
		if i < len(parts) {
			part = parts[i]
		}
		stated, shared := 0, 0
		for _, word := range goldPart {
			if word != "" && word[:1] != inferredMark {
				stated++
			}
		}
		for _, word := range part {
			if slices.Contains(goldPart, word) || slices.Contains(goldPart, inferredMark+word) {
				shared++
			}
		}
		if i < required && shared == 0 && stated > 0 {
			return pairScore{}
		}
		count, predictedWords, goldWords = count+shared, predictedWords+len(part), goldWords+stated
	}
	if count == 0 {
		return pairScore{}
	}
	return pairScore{float64(count) / float64(predictedWords), float64(count) / float64(max(goldWords, 1))}
}

func measureWiRe(sentences []sentence) (total pairScore) {
	golds, predictions := 0, 0
	for i := range sentences {
		s := &sentences[i]
		golds, predictions = golds+len(s.gold), predictions+len(s.predicted)
		for _, score := range matchGreedily(s.scorePairs(wirePair), slices.Repeat([]bool{true}, len(s.predicted)), f1) {
			total.precision += score.precision
			total.recall += score.recall
		}
	}
	return pairScore{total.precision / float64(predictions), total.recall / float64(golds)}
}
