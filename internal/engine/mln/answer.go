// Package mln runs Markov logic on files: inference and weight learning on Alchemy's, and MaxSAT on weighted CNF.
//
// The engine is in the packages below it. A program that builds its own ground network needs only cnf, and then maxsat or weights.
// There a clash is reported, one of its clauses is dropped, and the rest is solved. To say "any member supports all"
// in linear size, give the group a variable that each member implies, and that implies each member.
package mln

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
)

// Answer is the result of inference.
type Answer struct {
	Atoms Values `json:"atoms"`
	// Cost is the weight of the ground clauses that the most probable world violates, and Optimal tells that no world costs less.
	Cost    json.Number `json:"cost,omitempty"`
	Optimal bool        `json:"optimal"`
	// Exact is set with marginals, and tells that none was sampled.
	Exact *bool `json:"exact,omitempty"`
	// Clashes lists hard clauses that cannot all hold. If there are any, there is no world.
	Clashes []string `json:"clashes,omitempty"`
}

// Value is an atom's probability, or 1 or 0 for its truth.
type Value struct {
	Atom  string
	Value float64
}

// Values are written to JSON as one object, in their order.
type Values []Value

// MarshalJSON implements json.Marshaler.
func (values Values) MarshalJSON() ([]byte, error) {
	text := []byte{'{'}
	for i, value := range values {
		if i > 0 {
			text = append(text, ',')
		}
		name, err := json.Marshal(value.Atom)
		if err != nil {
			return nil, err
		}
		text = strconv.AppendFloat(append(append(text, name...), ':'), value.Value, 'g', 9, 64)
	}
	return append(text, '}'), nil
}

// maxClashLines is the most clauses that an error message lists.
const maxClashLines = 20

// Err gives the error that clashing hard clauses amount to, or nil.
func (a *Answer) Err() error { return clashError(a.Clashes) }

func clashError(clauses []string) error {
	if len(clauses) == 0 {
		return nil
	}
	list := strings.Join(clauses[:min(len(clauses), maxClashLines)], "\n  ")
	if len(clauses) > maxClashLines {
		list += fmt.Sprintf("\n  and %d more", len(clauses)-maxClashLines)
	}
	return fmt.Errorf("these hard clauses cannot all hold; make one soft, or change the data:\n  %s", list)
}

// WriteJSON writes the answer as one object.
func (a *Answer) WriteJSON(w io.Writer) error { return json.NewEncoder(w).Encode(a) }

// WriteAtoms writes each atom with its probability, or, without marginals, the atoms that are true.
func (a *Answer) WriteAtoms(w io.Writer) error {
	out := bufio.NewWriter(w)
	for _, value := range a.Atoms {
		if a.Exact != nil {
			fmt.Fprintf(out, "%s %.6f\n", value.Atom, value.Value)
		} else if value.Value == 1 {
			fmt.Fprintln(out, value.Atom)
		}
	}
	return out.Flush()
}

// Summary says in a line how far the answer can be trusted.
func (a *Answer) Summary() string {
	switch {
	case a.Exact != nil && *a.Exact:
		return "the marginals are exact"
	case a.Exact != nil:
		return "some marginals are sampled; --samples makes them finer"
	case a.Optimal:
		return fmt.Sprintf("cost %s, proven optimal", a.Cost)
	default:
		return fmt.Sprintf("cost %s, not proven optimal; --effort searches longer", a.Cost)
	}
}

// formatCost hides the dust that summing leaves.
func formatCost(cost float64) json.Number {
	if cost != float64(int64(cost)) {
		cost, _ = strconv.ParseFloat(strconv.FormatFloat(cost, 'g', 11, 64), 64)
	}
	return json.Number(strconv.FormatFloat(cost, 'f', -1, 64))
}

func truthValue(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
