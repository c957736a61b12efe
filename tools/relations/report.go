package main

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/plotutil"
	"gonum.org/v1/plot/vg"

	"espalier/internal/engine/logistic"
)

const resamples = 1000

func confusion(selected, labels []bool) (precision, recall, f float64) {
	var both, chosen, positives float64
	for i, label := range labels {
		if selected[i] {
			chosen++
		}
		if label {
			positives++
		}
		if label && selected[i] {
			both++
		}
	}
	return both / max(chosen, 1), both / max(positives, 1), 2 * both / max(chosen+positives, 1)
}

// measure gives a trial's precision, recall, F, ROC AUC, and best precision at a recall of a half, on some of the rows.
func (t *trial) measure(labels []bool, rows []int) []float64 {
	var probabilities []float64
	var selected, truth []bool
	for _, row := range rows {
		probabilities = append(probabilities, t.probabilities[row])
		selected, truth = append(selected, t.selected[row]), append(truth, labels[row])
	}
	precision, recall, f := confusion(selected, truth)
	atHalf := 0.0
	for _, point := range logistic.Curve(probabilities, truth) {
		if point.Recall >= 0.5 {
			atHalf = max(atHalf, point.Precision)
		}
	}
	return []float64{precision, recall, f, logistic.AUC(probabilities, truth), atHalf}
}

// printTable gives each figure with its 95% bootstrap interval. It resamples subjects, whose triples are not independent.
func printTable(trials []trial, labels []bool, subjects []string) {
	distinct := slices.Compact(slices.Sorted(slices.Values(subjects)))
	groups, all := make([][]int, len(distinct)), make([]int, len(subjects))
	for row, subject := range subjects {
		group, _ := slices.BinarySearch(distinct, subject)
		groups[group], all[row] = append(groups[group], row), row
	}
	fmt.Println("| evidence | P | R | F | ROC AUC | P at R .50 |\n| --- | --- | --- | --- | --- | --- |")
	for _, t := range trials {
		figures := t.measure(labels, all)
		samples := make([][]float64, len(figures))
		random := rand.New(rand.NewPCG(1, 1)) //nolint:gosec // must repeat
		for range resamples {
			var rows []int
			for range groups {
				rows = append(rows, groups[random.IntN(len(groups))]...)
			}
			for i, figure := range t.measure(labels, rows) {
				samples[i] = append(samples[i], figure)
			}
		}
		fmt.Printf("| %s |", t.name)
		for i, figure := range figures {
			slices.Sort(samples[i])
			fmt.Printf(" %.2f (%.2f–%.2f) |", figure, samples[i][resamples/40], samples[i][resamples-resamples/40-1])
		}
		fmt.Println()
	}
}

// draw plots precision against recall.
func draw(path string, trials []trial, labels []bool) error {
	chart := plot.New()
	chart.X.Label.Text, chart.Y.Label.Text = "recall", "precision"
	var lines []any
	for _, t := range trials {
		if !t.plotted {
			continue
		}
		var points plotter.XYs
		for _, point := range logistic.Curve(t.probabilities, labels) {
			if point.Threshold > 0 {
				points = append(points, plotter.XY{X: point.Recall, Y: point.Precision})
			}
		}
		lines = append(lines, t.name, points)
	}
	if err := plotutil.AddLines(chart, lines...); err != nil {
		return err
	}
	chart.X.Min, chart.X.Max, chart.Y.Min, chart.Y.Max = 0, 1, 0, 1
	chart.Legend.Left = true
	return chart.Save(14*vg.Centimeter, 10*vg.Centimeter, path)
}
