package habit

import (
	"strconv"
	"testing"

	"espalier/internal/ontology"
)

func TestLabelsFollowTheOntologysStyle(t *testing.T) {
	for _, c := range []struct {
		label     string
		count     int
		name      string
		countable bool
		want      string
	}{
		{"river bank", 20, "law of motion", true, "law of motion"},
		{"River bank", 20, "law of motion", true, "Law of motion"},
		{"River Bank", 20, "law of motion", true, "Law of Motion"},
		{"River Bank", 20, "mRNA cap", true, "mRNA Cap"},
		{"RIVER BANK", 20, "law of motion", true, "LAW OF MOTION"},
		{"River banks", 20, "law of motion", true, "Laws of motion"},
		{"River banks", 20, "dark matter", false, "Dark matter"},
		{"Dark nebulae", 20, "reflection nebula", false, "Reflection nebulae"},
		{"Dark nebulae", 20, "Orion nebula", false, "Orion nebula"},
		{"Dark nebulae", 20, "sub-Neptune", false, "Sub-Neptune"},
		{"TFTP server", 20, "tftp client", true, "TFTP client"},
		{"River banks", 19, "law of motion", true, "law of motion"},
	} {
		ont := &ontology.Ontology{}
		for i := range c.count {
			ont.Terms = append(ont.Terms, ontology.Term{IRI: strconv.Itoa(i), Label: c.label})
		}
		if got := styleOf(ont).Label(c.name, c.countable); got != c.want {
			t.Errorf("beside %d times %q: got %q, want %q", c.count, c.label, got, c.want)
		}
	}
}
