package weights

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// maxFullCovariance is the most templates whose correlations are tracked.
const maxFullCovariance = 128

// stepper turns noisy gradients into steps.
type stepper struct {
	precision float64
	// The covariance is a moving mean over rounds. With many templates only the variances are kept.
	variances  []float64
	covariance *mat.SymDense
	rounds     int
	// Each weight may move by its radius, which shrinks when the weight turns round and grows when it does not.
	radii, last []float64
}

func newStepper(templates int, precision float64) *stepper {
	s := &stepper{
		precision: precision, variances: make([]float64, templates),
		radii: slices.Repeat([]float64{0.25}, templates), last: make([]float64, templates),
	}
	if templates <= maxFullCovariance {
		s.covariance = mat.NewSymDense(templates, nil)
	}
	return s
}

// step gives what to take from the weights. It adds the mean of the samples to gradient, and centres them.
func (s *stepper) step(samples *mat.Dense, gradient []float64) []float64 {
	count, templates := samples.Dims()
	mean := make([]float64, templates)
	for row := range count {
		floats.AddScaled(mean, 1/float64(count), samples.RawRowView(row))
	}
	floats.Add(gradient, mean)
	s.rounds++
	fresh := max(1/float64(s.rounds), 0.15)
	floats.Scale(1-fresh, s.variances)
	for row := range count {
		floats.Sub(samples.RawRowView(row), mean)
		for template, offset := range samples.RawRowView(row) {
			s.variances[template] += fresh * offset * offset / float64(count-1)
		}
	}
	if s.covariance != nil {
		s.covariance.SymRankK(scaled(1-fresh, s.covariance), fresh/float64(count-1), samples.T())
	}

	const damping = 0.5
	step := s.solve(gradient)
	for template, radius := range s.radii {
		if step[template]*s.last[template] < 0 {
			radius *= 0.7
		} else {
			radius = min(radius*1.3, 1)
		}
		step[template] = math.Copysign(min(damping*math.Abs(step[template]), radius), step[template])
		s.radii[template] = radius
	}
	s.last = step
	return step
}

func scaled(factor float64, m *mat.SymDense) *mat.SymDense {
	m.ScaleSym(factor, m)
	return m
}

// solve divides the gradient by the curvature.
func (s *stepper) solve(gradient []float64) []float64 {
	step := make([]float64, len(gradient))
	if s.covariance != nil {
		// Few samples overstate correlations, so the diagonal is raised.
		curvature := mat.NewSymDense(len(step), nil)
		curvature.CopySym(s.covariance)
		for template, variance := range s.variances {
			curvature.SetSym(template, template, 1.05*variance+s.precision)
		}
		var factors mat.Cholesky
		if factors.Factorize(curvature) &&
			factors.SolveVecTo(mat.NewVecDense(len(step), step), mat.NewVecDense(len(step), gradient)) == nil {
			return step
		}
	}
	for template, variance := range s.variances {
		step[template] = gradient[template] / (variance + s.precision)
	}
	return step
}
