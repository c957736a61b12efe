package learn

import (
	"cmp"
	"maps"
	"slices"

	"gonum.org/v1/gonum/stat"

	"espalier/internal/engine/logistic"
	"espalier/internal/weigh/propose"
)

// scale makes a measure of names comparable with the others, whose ranges differ from text to text.
type scale struct {
	feature      string
	mean, factor float64
}

// scales finds the usual value and the spread of each measure, among the decided facts and the likeliest others.
func (s sample) scales() (scales []scale) {
	const spread, leastSpread, likeliest = 0.32, 0.1, 150
	others := slices.Concat(s.standing, s.waiting)
	slices.SortStableFunc(others, func(a, b member) int { return cmp.Compare(b.Offset, a.Offset) })
	typical := slices.Concat(s.decided, others[:min(len(others), likeliest)])
	values := map[string][]float64{}
	for i := range typical {
		for name, value := range typical[i].Features.All() {
			if feature := string(name); propose.IsMeasure(feature) {
				if values[feature] == nil {
					values[feature] = make([]float64, len(typical))
				}
				values[feature][i] += value
			}
		}
	}
	for _, feature := range slices.Sorted(maps.Keys(values)) {
		mean, deviation := stat.PopMeanStdDev(values[feature], nil)
		scales = append(scales, scale{feature, mean, spread / (deviation + leastSpread)})
	}
	return scales
}

// rescale changes the members in place. It drops the measures that have no scale.
func rescale(members []member, scales []scale) {
	for i := range members {
		var scaled logistic.Vector
		measures := map[string]float64{}
		for name, value := range members[i].Features.All() {
			if feature := string(name); propose.IsMeasure(feature) {
				measures[feature] += value
			} else {
				scaled.Add(value, feature)
			}
		}
		for _, s := range scales {
			scaled.Add((measures[s.feature]-s.mean)*s.factor, s.feature)
		}
		members[i].Features = scaled
	}
}

// unscale turns weights for rescaled members into weights for the measures as they come.
func unscale(weights logistic.Model, scales []scale) {
	usual := 0.0
	for _, s := range scales {
		weights[s.feature] *= s.factor
		usual += float64(weights[s.feature] * s.mean)
	}
	weights[propose.UsualMeasures] = -usual
}
