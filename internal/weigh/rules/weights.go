package rules

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"espalier/internal/engine/logistic"
	"espalier/internal/engine/prolog"
)

// WeightsHeading stands above the weights in a rules file.
const WeightsHeading = "% The log-odds that each piece of evidence adds to a fact.\n"

// FormatWeights writes weights as a rules file has them.
func FormatWeights(weights logistic.Model) string {
	const least = 0.005
	var text strings.Builder
	text.WriteString(WeightsHeading)
	for _, feature := range slices.Sorted(maps.Keys(weights)) {
		if math.Abs(weights[feature]) >= least {
			fmt.Fprintf(&text, "weight(%s, %.2f).\n", prolog.Atom(feature), weights[feature])
		}
	}
	return text.String()
}
