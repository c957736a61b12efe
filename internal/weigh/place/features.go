package place

import (
	"math"
	"strings"
)

// row is the features of one candidate.
type row struct {
	values []float32
	// names is filled only if it is not nil.
	names []string
}

func (q *query) newRow() row {
	const mostFeatures = 128
	r := row{values: q.room(mostFeatures)}
	if q.namesFeatures {
		r.names = []string{}
	}
	return r
}

func (r *row) add(value float32, nameParts ...string) {
	r.values = append(r.values, value)
	if r.names != nil {
		r.names = append(r.names, strings.Join(nameParts, " "))
	}
}

func (r *row) flag(value bool, nameParts ...string) { r.add(truth(value), nameParts...) }

func (r *row) count(count int, nameParts ...string) { r.add(logCount(count), nameParts...) }

var smallLogs = func() (logs [128]float32) {
	for i := range logs {
		logs[i] = logOf(float32(1 + i))
	}
	return logs
}()

func logCount(count int) float32 {
	if count < len(smallLogs) {
		return smallLogs[count]
	}
	return logOf(1 + float32(count))
}

func truth(value bool) float32 {
	if value {
		return 1
	}
	return 0
}

// Processors differ in the last bit of math's results, which rounding to 32 bits drops.
func logOf(x float32) float32 { return float32(math.Log(float64(x))) }

func expOf(x float32) float32 { return float32(math.Exp(float64(x))) }

func rootOf(x float32) float32 { return float32(math.Sqrt(float64(x))) }

func logOddsOf(probability float32) float32 {
	return logOf((probability + 1e-5) / (1 - probability + 1e-5))
}

func sigmoid(x float32) float32 { return 1 / (1 + expOf(-x)) }

func share(part, whole int) float32 { return float32(part) / float32(max(1, whole)) }
