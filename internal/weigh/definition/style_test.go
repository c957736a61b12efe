package definition

import (
	"testing"

	"espalier/internal/ontology"
)

func TestStyle(t *testing.T) {
	for _, c := range []struct{ own, text, genus, want string }{
		{"", "a cell that wraps vessels", "cell", "A cell that wraps vessels."},
		{"A cell of the skin.", "the cell that wraps vessels", "cell", "The cell that wraps vessels."},
		{"a cell of the skin", "a cell that wraps vessels", "cell", "a cell that wraps vessels"},
		{"Cell of the skin.", "a cell that wraps vessels", "cell", "Cell that wraps vessels."},
		{"cell of the skin", "an organ that stores bile", "organ", "organ that stores bile"},
		{"A cell of the skin.", "organ that stores bile", "organ", "An organ that stores bile."},
		{"A cell of the skin.", "organs that store bile", "organ", "Organs that store bile."},
		{"A cell of the skin.", "any organ that stores bile", "organ", "Any organ that stores bile."},
		{"A cell of the skin.", "reproduction without a male", "reproduction", "Reproduction without a male."},
		{"A cell of the skin.", "mRNA that lacks a cap", "mrna", "mRNA that lacks a cap."},
		{"A cell of the skin.", "β-sheets that stack, fold, etc.", "sheet", "β-sheets that stack, fold, etc."},
	} {
		imported := ontology.Term{Definition: "NO ONE'S STYLE", Source: "CHEBI"}
		ont := &ontology.Ontology{Terms: []ontology.Term{{Definition: c.own}, imported, imported}}
		if got := styleOf(ont).apply(c.text, c.genus); got != c.want {
			t.Errorf("%q beside %q is %q, want %q", c.text, c.own, got, c.want)
		}
	}
}
