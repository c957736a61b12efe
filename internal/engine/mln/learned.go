package mln

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"espalier/internal/engine/mln/syntax"
)

// Learned is a model with the weights that Learn found.
type Learned struct {
	// Notes say how the training data was understood.
	Notes []string

	model *syntax.Model
	// Each instance has a template, which indexes instances and weights.
	templates map[instanceKey]int32
	instances []instance
	weights   []float64
}

// An instance is a formula with a constant for each of its "+" variables.
type instance struct {
	formula   int
	constants []string
}

type instanceKey struct {
	formula   int
	constants string
}

func (l *Learned) template(formula int, constants []string) int32 {
	key := instanceKey{formula, strings.Join(constants, "\n")}
	if _, found := l.templates[key]; !found {
		l.templates[key] = int32(len(l.instances))
		l.instances = append(l.instances, instance{formula, slices.Clone(constants)})
	}
	return l.templates[key]
}

// Write writes the model as a .mln file.
func (l *Learned) Write(w io.Writer) error {
	out := bufio.NewWriter(w)
	for _, domain := range l.model.Domains {
		fmt.Fprintln(out, domain.Text)
	}
	for _, predicate := range l.model.Predicates {
		fmt.Fprintln(out, predicate)
	}
	fmt.Fprintln(out)

	byFormula := make([][]int, len(l.model.Formulas))
	for template, instance := range l.instances {
		byFormula[instance.formula] = append(byFormula[instance.formula], template)
	}
	for number, formula := range l.model.Formulas {
		values := map[*syntax.Variable]string{}
		if formula.Strength == syntax.Hard || formula.Strength == syntax.Fixed {
			for _, variable := range formula.PerConstant {
				values[variable] = "+" + variable.Name
			}
			fmt.Fprintln(out, formula.Format(values))
		}
		for _, template := range byFormula[number] {
			for i, variable := range formula.PerConstant {
				values[variable] = l.instances[template].constants[i]
			}
			formula.Strength = syntax.Weighted
			formula.Weight, _ = strconv.ParseFloat(strconv.FormatFloat(l.weights[template], 'g', 6, 64), 64)
			fmt.Fprintln(out, formula.Format(values))
		}
	}
	return out.Flush()
}
