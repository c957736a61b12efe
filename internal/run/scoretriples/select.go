package scoretriples

import (
	"context"
	"embed"

	"espalier/internal/engine/logistic"
	"espalier/internal/engine/mln/cnf"
	"espalier/internal/ontology/consistency"
	"espalier/internal/weigh/support"
	"espalier/internal/weigh/support/horn"
)

//go:embed weights
var weights embed.FS

// BuiltInModel gives the weights that serve where no row is labelled, and that labelled rows start from.
func BuiltInModel(level support.Level) logistic.Model {
	text, _ := weights.ReadFile("weights/" + level.String() + ".tsv") // a level without a file starts from nothing
	return logistic.MustParse(string(text))
}

// choose finds the most probable set of triples.
func (j *judging) choose(ctx context.Context, judgement *support.Judgement, rules []horn.Rule) ([]bool, error) {
	problem := judgement.Network(0.5)
	for _, g := range horn.Ground(rules, j.evidence, judgement.Priors) {
		literals := []cnf.Literal{cnf.Pos(g.Head)}
		for _, place := range g.Body {
			literals = append(literals, cnf.Neg(place))
		}
		problem.Add(g.Rule.Weight, literals...)
	}
	claims := j.claims(judgement.Probabilities)
	return consistency.Solve(ctx, problem, j.Jobs, func(world []bool) []consistency.Conflict { return j.admit(claims, world) })
}
