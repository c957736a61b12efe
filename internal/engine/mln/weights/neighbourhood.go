package weights

import (
	"espalier/internal/engine/mln/cnf"
	"espalier/internal/engine/mln/hard"
)

// The network may have reachFactor times the literals of the labelled variables' own clauses, and at least minReach more.
const (
	reachFactor = 5
	minReach    = 25_000
)

// neighbourhood gathers the clauses around the labels, nearest first. A variable at the rim keeps only its unit clauses.
// Far clauses tell next to nothing of the labels, so a few labels in a huge network cost little.
func neighbourhood(task Task, settled hard.Result) *network {
	p := settled.Problem
	var occurrences cnf.Occurrences
	occurrences.Fill(p, func(index int) bool { return index < task.Problem.Clauses() && p.Matters(index) })

	n := &network{}
	var queue []int32
	// local holds each variable's number in the network, counted from 1.
	local := make([]int32, p.Variables())
	translate := func(literal cnf.Literal) cnf.Literal {
		variable := literal.Variable()
		if local[variable] == 0 {
			queue = append(queue, variable)
			local[variable] = n.NewVariable() + 1
			n.world = append(n.world, settled.World[variable])
		}
		return cnf.Is(local[variable]-1, literal.Positive())
	}
	for _, label := range task.Labels {
		if label.Holds(settled.World) && local[label.Variable()] == 0 {
			n.labels = append(n.labels, translate(label))
		}
	}

	taken := make([]bool, p.Clauses())
	var clause []cnf.Literal
	take := func(index int) {
		taken[index], clause = true, clause[:0]
		for _, literal := range p.Clause(index) {
			clause = append(clause, translate(literal))
		}
		template := task.Templates[index]
		if p.IsHard(index) {
			template = Fixed
		}
		n.Add(p.Weight(index), clause...)
		n.templates, n.scales = append(n.templates, template), append(n.scales, p.Weight(index))
	}
	labelledCount, limit := len(queue), 0
	for next := 0; next < len(queue); next++ { //nolint:intrange // the queue grows
		if next == labelledCount {
			limit = max(n.Size()+minReach, reachFactor*n.Size())
		}
		expand := next < labelledCount || n.Size() < limit
		for _, literal := range [2]cnf.Literal{cnf.Pos(queue[next]), cnf.Neg(queue[next])} {
			for _, index := range occurrences.Of(literal) {
				if !taken[index] && (expand || !p.Links(int(index))) {
					take(int(index))
				}
			}
		}
	}
	return n
}
