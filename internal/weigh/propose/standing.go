package propose

import (
	"math"
	"slices"

	"espalier/internal/engine/logistic"
)

// standing gives the probability with which an option is listed. A term that editors want is worth a curator's look
// though its best parent is doubtful, as she can choose another. So it leads the candidates, but is never added for that.
func (p *Proposals) standing(option *Option) float64 {
	const highest = 0.48 // just under the default threshold
	term := option.Term
	used := p.Names.Of(term.Node)
	given := slices.IndexFunc(term.Options, func(o *Option) bool { return p.graph.IsTerm(o.Class) })
	if given < 0 || term.Options[given] != option || term.Answer == nil || !p.graph.IsName(term.Node) || used == nil || used.Mentions() < 2 {
		return option.Probability
	}
	byName := highest * math.Pow(option.good, p.models.standing["good"]) * math.Pow(logistic.Sigmoid(term.edited), p.models.standing["edited"])
	return max(option.Probability, logistic.Sigmoid(logistic.Logit(byName)+min(float64(option.shift), 0)))
}
