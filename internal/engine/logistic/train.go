package logistic

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"
)

// Example is a labelled vector.
type Example struct {
	Features Vector
	// Dense holds further features, of which every example has as many. Only TrainDense gives their weights.
	Dense []float64
	Label bool
	// Weight is how much the example counts; 0 means 1.
	Weight float64
	// Offset is added to the example's log-odds and is not learned.
	Offset float64
}

// Options steers training. The zero value is a fair start.
type Options struct {
	// L2 is the inverse variance of each weight around its prior; 0 means 1.
	L2 float64
	// BiasL2 is the same for the bias; 0 leaves it nearly free.
	BiasL2 float64
	// Prior holds the weights that training pulls towards, and that features without examples keep.
	Prior Model
	// MinCount leaves out features that fewer examples have.
	MinCount int
}

// looseBias keeps the bias finite when all labels agree.
const looseBias = 0.1

type entry struct {
	column int32
	value  float64
}

// problem holds the examples as rows of changes to the prior. Column 0 is the bias, and the last are the dense features.
type problem struct {
	examples []Example
	rows     [][]entry
	offsets  []float64
	l2       float64
	biasL2   float64
}

// Train finds the most probable weights. The same examples in the same order give the same model.
func Train(examples []Example, options Options) Model {
	model, _ := TrainDense(examples, options)
	return model
}

// TrainDense is Train, and also gives the weights of the dense features.
func TrainDense(examples []Example, options Options) (Model, []float64) {
	p := problem{examples: examples, l2: cmp.Or(options.L2, 1), biasL2: cmp.Or(options.BiasL2, looseBias)}
	names := p.index(options)
	columns := len(names)
	if len(examples) > 0 {
		columns += len(examples[0].Dense)
	}
	changes := p.minimise(columns)
	model := make(Model, len(options.Prior)+len(names))
	maps.Copy(model, options.Prior)
	for column, name := range names {
		model[name] += changes[column]
	}
	return model, changes[len(names):]
}

// index fills the rows, and gives each column's name.
func (p *problem) index(options Options) []string {
	counts := map[string]int{}
	for i := range p.examples {
		for name := range p.examples[i].Features.All() {
			counts[string(name)]++
		}
	}
	names := []string{Bias}
	columns := map[string]int32{Bias: 0}
	for i := range p.examples {
		example := &p.examples[i]
		row := append(make([]entry, 0, 1+len(example.Features.values)), entry{0, 1})
		for name, value := range example.Features.All() {
			if counts[string(name)] < options.MinCount {
				continue
			}
			column, known := columns[string(name)]
			if !known {
				column = int32(len(names))
				names = append(names, string(name))
				columns[names[column]] = column
			}
			row = append(row, entry{column, value})
		}
		p.rows = append(p.rows, row)
		p.offsets = append(p.offsets, example.Offset+options.Prior.LogOdds(&example.Features))
	}
	return names
}

func (p *problem) minimise(columns int) []float64 {
	// The optimiser asks for the gradient only at the point whose loss it has just asked for.
	gradient := make([]float64, columns)
	task := optimize.Problem{
		Func: func(weights []float64) float64 { return p.loss(weights, gradient) },
		Grad: func(into, _ []float64) { copy(into, gradient) },
	}
	settings := optimize.Settings{
		GradientThreshold: 1e-3,
		MajorIterations:   400,
		Converger:         &optimize.FunctionConverge{Relative: 1e-7, Iterations: 3},
	}
	// The loss is convex, so a line search fails only at the minimum, and the result still holds that point.
	result, _ := optimize.Minimize(task, make([]float64, columns), &settings, &optimize.LBFGS{Store: 8})
	return result.X
}

func (p *problem) loss(weights, gradient []float64) float64 {
	total := 0.0
	for column, weight := range weights {
		l2 := p.l2
		if column == 0 {
			l2 = p.biasL2
		}
		total += l2 * weight * weight / 2
		gradient[column] = l2 * weight
	}
	for i, row := range p.rows {
		dense := p.examples[i].Dense
		named := len(weights) - len(dense)
		logOdds := p.offsets[i] + floats.Dot(weights[named:], dense)
		for _, e := range row {
			logOdds += weights[e.column] * e.value
		}
		sign := -1.0
		if p.examples[i].Label {
			sign = 1
		}
		margin, weight := sign*logOdds, cmp.Or(p.examples[i].Weight, 1)
		total += weight * (max(-margin, 0) + math.Log1p(math.Exp(-math.Abs(margin))))
		slope := -sign * weight * Sigmoid(-margin)
		for _, e := range row {
			gradient[e.column] += slope * e.value
		}
		floats.AddScaled(gradient[named:], slope, dense)
	}
	return total
}

// TrainFolds gives, for each fold, a model that never saw it. Folds count from 0.
func TrainFolds(examples []Example, folds []int, options Options) []Model {
	if len(folds) == 0 {
		return nil
	}
	models := make([]Model, slices.Max(folds)+1)
	for fold := range models {
		var others []Example
		for i, example := range examples {
			if folds[i] != fold {
				others = append(others, example)
			}
		}
		models[fold] = Train(others, options)
	}
	return models
}

// CrossValidate gives each example's log-odds under a model that never saw its fold.
func CrossValidate(examples []Example, folds []int, options Options) []float64 {
	models := TrainFolds(examples, folds, options)
	logOdds := make([]float64, len(examples))
	for i := range examples {
		logOdds[i] = examples[i].Offset + models[folds[i]].LogOdds(&examples[i].Features)
	}
	return logOdds
}
