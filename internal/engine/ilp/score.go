package ilp

import "math"

// Evaluation is the function that scores a clause by the positives P and negatives N that it adds to the theory,
// and the length L of its body.
type Evaluation int

// The evaluation functions.
const (
	Compression   Evaluation = iota // P - N - L
	Coverage                        // P - N
	Accuracy                        // the share of all examples that the clause gets right
	Precision                       // P / (P + N)
	Laplace                         // (P + 1) / (P + N + 2)
	PositivesOnly                   // Muggleton's posterior, where N counts random examples
)

// merit is how good a clause is. Its length is that of the body.
type merit struct {
	// positives and negatives count only the examples that the theory so far does not cover.
	positives, negatives float64
	// noise counts all the negatives.
	noise  float64
	length int
}

// gain is how many more examples the theory gets right with the clause.
func (m merit) gain() float64 { return m.positives - m.negatives }

// scorer judges clauses against the examples that are still in play.
type scorer struct {
	*Settings
	all          merit
	minPrecision float64
}

func (s scorer) score(m merit) float64 {
	p, n := m.positives, m.negatives
	switch s.Evaluation {
	case Coverage:
		return p - n
	case Accuracy:
		return (p + s.all.negatives - n) / (s.all.positives + s.all.negatives)
	case Precision:
		return p / (p + n)
	case Laplace:
		return (p + 1) / (p + n + 2)
	case PositivesOnly:
		return math.Log(p) - math.Log((n+1)/(s.all.negatives+2)) - float64(m.length+1)/p
	default:
		return p - n - float64(m.length)
	}
}

// better orders clauses by score, and equal ones by coverage, then precision, then brevity.
func (s scorer) better(a, b merit) bool {
	switch left, right := s.score(a), s.score(b); {
	case left != right:
		return left > right
	case a.gain() != b.gain():
		return a.gain() > b.gain()
	case a.noise != b.noise:
		return a.noise < b.noise
	}
	return a.length < b.length
}

// acceptable reports whether a clause may be a rule.
func (s scorer) acceptable(m merit) bool {
	return m.positives > 0 && m.positives >= s.MinPositives && s.score(m) > 0 && s.pureEnough(m)
}

func (s scorer) pureEnough(m merit) bool {
	const rounding = 1e-9
	return s.Evaluation == PositivesOnly ||
		m.noise <= s.Noise && m.positives+rounding >= s.minPrecision*(m.positives+m.noise)
}

// promise orders the clauses that wait to be refined: FOIL's information gain over the empty clause.
func (s scorer) promise(m merit) float64 {
	const smoothing = 2
	prior := s.all.positives / (s.all.positives + s.all.noise)
	precision := (m.positives + smoothing*prior) / (m.positives + m.noise + smoothing)
	return m.positives * math.Log(precision/prior)
}
