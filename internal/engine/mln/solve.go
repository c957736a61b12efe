package mln

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"

	"espalier/internal/engine/mln/hard"
	"espalier/internal/engine/mln/maxsat"
	"espalier/internal/engine/mln/wcnf"
)

// Solve finds the best assignment of a weighted CNF file. The answer's atoms are the variables, in order.
func Solve(ctx context.Context, path string, options maxsat.Options) (*Answer, error) {
	file, err := wcnf.Read(path)
	if err != nil {
		return nil, err
	}
	settled, err := hard.Require(ctx, &file.Problem)
	if err != nil {
		return nil, err
	}
	if len(settled.Clashes) > 0 {
		return &Answer{Clashes: describeClauses(path, file, settled.Clashes[0].Clauses)}, nil
	}
	result, err := maxsat.SolveSettled(ctx, settled, options)
	if err != nil {
		return nil, err
	}
	answer := &Answer{Atoms: make(Values, len(result.World)), Cost: formatCost(result.Cost), Optimal: result.Optimal}
	if file.Rounds() {
		answer.Cost, answer.Optimal = json.Number(file.ExactCost(result.World).String()), result.Cost == 0
	}
	for variable, value := range result.World {
		answer.Atoms[variable] = Value{strconv.Itoa(variable + 1), truthValue(value)}
	}
	return answer, nil
}

func describeClauses(path string, file *wcnf.File, clauses []int) (lines []string) {
	for _, index := range clauses {
		var line strings.Builder
		fmt.Fprintf(&line, "%s:%d:", path, file.Lines[index])
		for _, literal := range file.Problem.Clause(index) {
			number := literal.Variable() + 1
			if !literal.Positive() {
				number = -number
			}
			fmt.Fprintf(&line, " %d", number)
		}
		lines = append(lines, line.String()+" 0")
	}
	return lines
}

// WriteSolution writes the answer of Solve as the MaxSAT Evaluations do: the cost, the status, and a digit for each variable.
func (a *Answer) WriteSolution(w io.Writer) error {
	if len(a.Clashes) > 0 {
		_, err := fmt.Fprintln(w, "s UNSATISFIABLE")
		return err
	}
	status := "SATISFIABLE"
	if a.Optimal {
		status = "OPTIMUM FOUND"
	}
	digits := make([]byte, len(a.Atoms))
	for variable, value := range a.Atoms {
		digits[variable] = '0' + byte(value.Value)
	}
	_, err := fmt.Fprintf(w, "o %s\ns %s\nv %s\n", a.Cost, status, digits)
	return err
}
