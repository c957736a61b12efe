// Package logistic is sparse, regularised logistic regression, and the measures that judge a ranking.
package logistic

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"espalier/internal/base/fault"
)

// Bias names the weight that every vector has.
const Bias = "bias"

// Model maps each feature's name to its weight. A feature that it lacks weighs nothing.
type Model map[string]float64

// LogOdds scores a vector.
func (m Model) LogOdds(v *Vector) float64 { return m.Extend(m[Bias], v) }

// Extend adds further features to the log-odds of earlier ones.
func (m Model) Extend(sum float64, v *Vector) float64 {
	for name, value := range v.All() {
		// The conversion forbids a fused multiply-add, which rounds differently on other processors.
		sum += float64(m[string(name)] * value)
	}
	return sum
}

// Probability scores a vector between 0 and 1.
func (m Model) Probability(v *Vector) float64 { return Sigmoid(m.LogOdds(v)) }

// Sigmoid turns log-odds into a probability.
func Sigmoid(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }

// Logit turns a probability into log-odds, which stay finite at 0 and 1.
func Logit(probability float64) float64 {
	const margin = 1e-9
	probability = min(max(probability, margin), 1-margin)
	return math.Log(probability / (1 - probability))
}

// Write prints one feature a line, sorted by name: weight, tab, name. Weights that round to nothing are left out.
func (m Model) Write(w io.Writer) error {
	out := bufio.NewWriter(w)
	for _, name := range slices.Sorted(maps.Keys(m)) {
		if weight := math.Round(m[name]*1e4) / 1e4; weight != 0 {
			fmt.Fprintf(out, "%.4f\t%s\n", weight, name)
		}
	}
	return out.Flush()
}

// Parse reads what Write prints. It skips empty lines and those that start with #. File is for messages.
func Parse(file, text string) (Model, error) {
	model := make(Model, strings.Count(text, "\n"))
	number := 0
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimRight(line, "\r\n")
		if strings.TrimSpace(line) == "" || line[0] == '#' {
			continue
		}
		digits, name, found := strings.Cut(line, "\t")
		weight, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
		if !found || err != nil || math.IsNaN(weight) || math.IsInf(weight, 0) {
			return nil, &fault.Error{
				File: file, Line: number, Message: "this is not a weight", Remedy: "write a number, a tab and the feature's name",
			}
		}
		model[name] = weight
	}
	return model, nil
}

// MustParse is Parse for weights that are built into the program.
func MustParse(text string) Model {
	model, err := Parse("built-in weights", text)
	if err != nil {
		panic(err)
	}
	return model
}
