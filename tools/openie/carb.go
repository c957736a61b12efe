package main

import (
	"cmp"
	"slices"
	"strings"
)

// tuple is a relation and its arguments, as words.
type tuple struct {
	relation   []string
	arguments  [][]string
	confidence float64
}

func newTuple(relation string, arguments []string, confidence float64) tuple {
	t := tuple{relation: strings.Fields(relation), confidence: confidence}
	for _, argument := range arguments {
		t.arguments = append(t.arguments, strings.Fields(argument))
	}
	return t
}

// binary joins all arguments after the first.
func (t tuple) binary() [][]string {
	if len(t.arguments) <= 2 {
		return t.arguments
	}
	return [][]string{t.arguments[0], slices.Concat(t.arguments[1:]...)}
}

// sentence holds what people and the extractor found in one sentence.
type sentence struct {
	text            string
	gold, predicted []tuple
}

type pairScore struct{ precision, recall float64 }

// sharedWords counts as multisets, and gives the predicted words that are left.
func sharedWords(gold, predicted []string) (count int, left []string) {
	left = slices.Clone(predicted)
	for _, word := range gold {
		if i := slices.Index(left, word); i >= 0 {
			left = slices.Delete(left, i, i+1)
			count++
		}
	}
	return count, left
}

func carbPair(gold, predicted tuple) pairScore {
	arguments := predicted.binary()
	score := carbMatch(gold, predicted.relation, arguments)
	relation := strings.Join(gold.relation, " ")
	inRelation := func(verb string) bool { return strings.Contains(relation, verb) }
	reports := slices.ContainsFunc([]string{"said", "told", "added", "adds", "says"}, inRelation)
	if reports && len(arguments) == 2 {
		swapped := carbMatch(gold, predicted.relation, [][]string{arguments[1], arguments[0]})
		if cmp.Or(cmp.Compare(swapped.precision, score.precision), cmp.Compare(swapped.recall, score.recall)) > 0 {
			return swapped
		}
	}
	return score
}

func carbMatch(gold tuple, relation []string, arguments [][]string) pairScore {
	count, left := sharedWords(gold.relation, relation)
	isBe := func(word string) bool {
		return slices.Contains(strings.Fields("be is am are was were been being"), word)
	}
	if slices.Contains(left, "be") && slices.ContainsFunc(gold.relation, isBe) {
		count++
	}
	goldArguments := gold.binary()
	if count == 0 || len(arguments) < len(goldArguments) {
		return pairScore{}
	}
	predictedWords, goldWords := len(relation), len(gold.relation)
	for i, argument := range goldArguments {
		shared, _ := sharedWords(argument, arguments[i])
		count, predictedWords, goldWords = count+shared, predictedWords+len(arguments[i]), goldWords+len(argument)
	}
	return pairScore{float64(count) / float64(predictedWords), float64(count) / float64(goldWords)}
}

// scorePairs gives a score for each gold tuple and each prediction.
func (s *sentence) scorePairs(score func(gold, predicted tuple) pairScore) [][]pairScore {
	scores := make([][]pairScore, len(s.gold))
	for g, gold := range s.gold {
		for _, predicted := range s.predicted {
			scores[g] = append(scores[g], score(gold, predicted))
		}
	}
	return scores
}

// matchGreedily pairs gold tuples and the kept predictions one to one, best first. It gives each prediction's score.
func matchGreedily(scores [][]pairScore, kept []bool, merit func(pairScore) float64) []pairScore {
	matched := make([]pairScore, len(kept))
	free, used := slices.Clone(kept), make([]bool, len(scores))
	for {
		best, bestGold, bestPredicted := 0.0, -1, -1
		for g, row := range scores {
			for p, score := range row {
				if !used[g] && free[p] && merit(score) > best {
					best, bestGold, bestPredicted = merit(score), g, p
				}
			}
		}
		if bestGold < 0 {
			return matched
		}
		used[bestGold], free[bestPredicted], matched[bestPredicted] = true, false, scores[bestGold][bestPredicted]
	}
}

func byPrecision(score pairScore) float64 { return score.precision }

func f1(score pairScore) float64 {
	if score.precision+score.recall == 0 {
		return 0
	}
	return 2 * score.precision * score.recall / (score.precision + score.recall)
}

// measureCaRB gives the point of best F1 and the area under the precision-recall curve.
func measureCaRB(sentences []sentence) (best pairScore, area float64) {
	type event struct {
		confidence          float64
		sentence, predicted int
	}
	var events []event
	golds := 0
	scores, kept := make([][][]pairScore, len(sentences)), make([][]bool, len(sentences))
	for i := range sentences {
		s := &sentences[i]
		golds += len(s.gold)
		scores[i], kept[i] = s.scorePairs(carbPair), make([]bool, len(s.predicted))
		for p, predicted := range s.predicted {
			events = append(events, event{predicted.confidence, i, p})
		}
	}
	slices.SortStableFunc(events, func(a, b event) int { return cmp.Compare(b.confidence, a.confidence) })
	sums := make([]pairScore, len(sentences))
	var total pairScore
	last := pairScore{precision: 1}
	for n, e := range events {
		kept[e.sentence][e.predicted] = true
		sum := sumCaRB(scores[e.sentence], kept[e.sentence])
		total.precision += sum.precision - sums[e.sentence].precision
		total.recall += sum.recall - sums[e.sentence].recall
		sums[e.sentence] = sum
		if n+1 < len(events) && events[n+1].confidence == e.confidence {
			continue
		}
		point := pairScore{total.precision / float64(n+1), total.recall / float64(golds)}
		area += (point.recall - last.recall) * (point.precision + last.precision) / 2
		if last = point; f1(point) > f1(best) {
			best = point
		}
	}
	return best, area
}

func sumCaRB(scores [][]pairScore, kept []bool) (sum pairScore) {
	for _, score := range matchGreedily(scores, kept, byPrecision) {
		sum.precision += score.precision
	}
	for _, row := range scores {
		recall := 0.0
		for p, score := range row {
			if kept[p] {
				recall = max(recall, score.recall)
			}
		}
		sum.recall += recall
	}
	return sum
}

// parseCaRB reads gold tuples: sentence, relation, arguments.
func parseCaRB(text string) []sentence {
	var sentences []sentence
	places := map[string]int{}
	for line := range strings.Lines(text) {
		cells := strings.Split(strings.TrimSpace(line), "\t")
		if len(cells) < 2 {
			continue
		}
		words := strings.TrimSpace(cells[0])
		if _, known := places[words]; !known {
			places[words] = len(sentences)
			sentences = append(sentences, sentence{text: words})
		}
		arguments := slices.DeleteFunc(cells[2:], func(cell string) bool { return strings.Contains(cell, "C: ") })
		s := &sentences[places[words]]
		s.gold = append(s.gold, newTuple(cells[1], arguments, 1))
	}
	return sentences
}
