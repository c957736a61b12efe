package learn

import (
	"fmt"
	"slices"
	"strings"

	"espalier/internal/engine/ilp"
	"espalier/internal/engine/logistic"
)

// Report says how the old and the new weights do on the labelled facts.
func (f *Fitted) Report(threshold float64) string {
	var text strings.Builder
	fmt.Fprintf(&text, "New is-a rules: %d. Labelled facts: %d.\n", f.Rules, len(f.Labels))
	if len(f.Labels) == 0 {
		return text.String()
	}
	fmt.Fprintf(&text, "The present rules and weights get %d of them wrong. The new ones, tried on facts held out, get %d wrong.\n",
		f.errors(f.Before, threshold), f.errors(f.After, threshold))
	fmt.Fprintf(&text, "At probability %.2f; the new weights are cross-validated in %d folds:\n", threshold, Folds)
	fmt.Fprintf(&text, "%-8s%11s%8s%8s%9s\n", "", "precision", "recall", "errors", "ROC AUC")
	for i, probabilities := range [][]float64{f.Before, f.After} {
		var counts ilp.Confusion
		for n, probability := range probabilities {
			switch added := probability >= threshold; {
			case added && f.Labels[n]:
				counts.TP++
			case added:
				counts.FP++
			case f.Labels[n]:
				counts.FN++
			}
		}
		area := "-"
		if slices.Contains(f.Labels, true) && slices.Contains(f.Labels, false) {
			area = fmt.Sprintf("%.2f", logistic.AUC(probabilities, f.Labels))
		}
		fmt.Fprintf(&text, "%-8s%11.2f%8.2f%8d%9s\n", []string{"before", "after"}[i], counts.Precision(), counts.Recall(), counts.FP+counts.FN,
			area)
	}
	if f.Spared > 0 {
		fmt.Fprintf(&text, "Additions that stay, as the decisions do not show them to be wrong: %d.\n", f.Spared)
		text.WriteString("To teach more, go down the queue or one class from its top, and skip none.\n")
	}
	return text.String()
}
