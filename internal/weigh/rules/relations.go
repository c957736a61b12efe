package rules

import (
	"espalier/internal/engine/prolog"
	"espalier/internal/fact"
	"espalier/internal/read/deppath"
)

func definePaths(program *prolog.Program) {
	deppath.Define(program, func(call *prolog.Call, _ int) *deppath.Path {
		path, _ := call.Context.(*deppath.Path)
		return path
	})
}

// PathJudge applies the rules for relations on one thread.
type PathJudge struct{ machine *prolog.Machine }

// NewPathJudge makes a judge.
func (m *Model) NewPathJudge() PathJudge { return PathJudge{prolog.NewMachine(m.program)} }

// Accepts reports whether a path states the property of one of the model's Relations.
func (j PathJudge) Accepts(rule *Rule, path *deppath.Path) (bool, error) {
	j.machine.Context = path
	from, to := deppath.Arguments(0, path)
	return j.machine.Accepts(rule.Clause, rule.Clause.Head.Args()[0], from, to)
}

// ReportRelations gives the rules for relations as a result shows them, with the mentions that each accepted.
func (m *Model) ReportRelations(mentions []int) []fact.Rule {
	report := make([]fact.Rule, 0, len(m.Relations))
	for i, rule := range m.Relations {
		report = append(report, fact.Rule{
			ID: rule.ID, Clause: rule.Clause.Text, Words: deppath.InWords(rule.Clause),
			Positives: rule.Positives, Negatives: rule.Negatives, Mentions: mentions[i],
		})
	}
	return report
}
