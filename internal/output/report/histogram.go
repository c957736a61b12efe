package report

import "espalier/internal/fact"

// The chart's geometry, in the units of its viewBox.
const (
	columns     = 20
	columnWidth = 40
	chartHeight = 130
)

// column is the facts of one band of probability, stacked by status.
type column struct {
	X        int
	From, To float64
	Total    int
	Top      int
	Blocks   []block
}

type block struct {
	Status           fact.Status
	Count, Y, Height int
}

func histogram(facts []fact.Fact) []column {
	var counts [columns][len(fact.Statuses)]int
	chart := make([]column, columns)
	tallest := 1
	for i := range facts {
		band := min(max(int(facts[i].Probability*columns), 0), columns-1)
		for s, status := range fact.Statuses {
			if facts[i].Status == status {
				counts[band][s]++
			}
		}
		chart[band].Total++
		tallest = max(tallest, chart[band].Total)
	}
	for band := range chart {
		c := &chart[band]
		c.X, c.From, c.To, c.Top = band*columnWidth, float64(band)/columns, float64(band+1)/columns, chartHeight
		for s, count := range counts[band] {
			if count > 0 {
				height := max(1, count*chartHeight/tallest)
				c.Top -= height
				c.Blocks = append(c.Blocks, block{Status: fact.Statuses[s], Count: count, Y: c.Top, Height: height})
			}
		}
	}
	return chart
}
