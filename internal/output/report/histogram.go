package report

import (
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"espalier/internal/fact"
)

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

// chart draws the histogram, and says it in words for those who cannot see it.
func chart(bands []column) g.Node {
	words := "Facts by probability."
	for _, c := range bands {
		if c.Total > 0 {
			words += fmt.Sprintf(" %.2f to %.2f: %d.", c.From, c.To, c.Total)
		}
	}
	return h.SVG(h.Class("chart"), g.Attr("viewBox", "-12 -22 824 176"), h.Role("img"), h.Aria("label", words),
		lines(bands, stack),
		g.El("line", units("x1", 0), units("x2", columns*columnWidth), g.Attr("y1", "130.5"), g.Attr("y2", "130.5")),
		g.Map([]float64{0, 0.25, 0.5, 0.75, 1}, func(p float64) g.Node {
			return g.El("text", units("x", int(p*columns*columnWidth)), units("y", 148), g.Textf("%g", p))
		}))
}

func stack(c column) g.Node {
	return g.El("g", g.Attr("transform", fmt.Sprintf("translate(%d)", c.X)),
		g.Map(c.Blocks, func(b block) g.Node {
			return g.El("rect", h.Class(string(b.Status)), units("x", 3), units("y", b.Y), units("width", 34), units("height", b.Height),
				h.TitleEl(g.Textf("%s %s", number(b.Count), b.Status)))
		}),
		g.If(c.Total > 0, g.El("text", units("x", 20), units("y", c.Top), units("dy", -5), g.Text(number(c.Total)))))
}

func units(attribute string, n int) g.Node { return g.Attr(attribute, strconv.Itoa(n)) }
