package logistic

import (
	"cmp"
	"math"
	"slices"
)

// Point is what accepting every score from Threshold up gives.
type Point struct {
	Threshold         float64
	Precision, Recall float64
	True, False       int
}

// Curve gives one point for each distinct score, highest first.
func Curve(scores []float64, labels []bool) []Point {
	order := make([]int, len(scores))
	positives := 0
	for i := range order {
		order[i] = i
		if labels[i] {
			positives++
		}
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	var curve []Point
	var point Point
	for rank, i := range order {
		if labels[i] {
			point.True++
		} else {
			point.False++
		}
		if rank+1 == len(order) || scores[order[rank+1]] != scores[i] {
			point.Threshold = scores[i]
			point.Precision = float64(point.True) / float64(rank+1)
			point.Recall = float64(point.True) / float64(max(positives, 1))
			curve = append(curve, point)
		}
	}
	return curve
}

// AUC is the chance that a true case outranks a false one, ties counting half. It is NaN without both kinds.
func AUC(scores []float64, labels []bool) float64 {
	area := 0.0
	var last Point
	for _, point := range Curve(scores, labels) {
		area += float64(point.False-last.False) * float64(point.True+last.True) / 2
		last = point
	}
	return area / (float64(last.True) * float64(last.False))
}

// Bin compares the probabilities in one range with how often they came true.
type Bin struct {
	Count               int
	Predicted, Observed float64
}

// Calibration sorts probabilities into equal ranges. It also gives the mean gap between predicted and observed.
func Calibration(probabilities []float64, labels []bool, ranges int) (bins []Bin, meanGap float64) {
	bins = make([]Bin, ranges)
	for i, probability := range probabilities {
		bin := &bins[min(int(probability*float64(ranges)), ranges-1)]
		bin.Count++
		bin.Predicted += probability
		if labels[i] {
			bin.Observed++
		}
	}
	for i := range bins {
		if bin := &bins[i]; bin.Count > 0 {
			meanGap += math.Abs(bin.Predicted-bin.Observed) / float64(len(probabilities))
			bin.Predicted /= float64(bin.Count)
			bin.Observed /= float64(bin.Count)
		}
	}
	return bins, meanGap
}

// Calibrate finds the line slope*score+intercept that turns held-out scores into true log-odds (Platt scaling).
func Calibrate(scores []float64, labels []bool) (slope, intercept float64) {
	examples := make([]Example, len(scores))
	for i, score := range scores {
		examples[i].Features.Add(score, "score")
		examples[i].Label = labels[i]
	}
	model := Train(examples, Options{Prior: Model{"score": 1}})
	return model["score"], model[Bias]
}
