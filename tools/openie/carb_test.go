package main

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"espalier/internal/base/sharedtest"
	"espalier/internal/base/textfile"
)

func TestCaRBMeasureGivesTheKnownFigureForOpenIE4(t *testing.T) {
	read := func(name string) string {
		text, err := textfile.Read(sharedtest.Path(t, "data/relations/openie/"+name))
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	sentences := parseCaRB(read("carb_dev_gold.tsv.gz"))
	key := func(text string) string { return strings.Join(strings.Fields(text), "") }
	byText := map[string]*sentence{}
	for i := range sentences {
		byText[key(sentences[i].text)] = &sentences[i]
	}
	for line := range strings.Lines(read("carb_dev_openie4.tsv.gz")) {
		cells := strings.Split(strings.TrimSpace(line), "\t")
		confidence, _ := strconv.ParseFloat(cells[1], 64)
		if s := byText[key(cells[0])]; s != nil {
			s.predicted = append(s.predicted, newTuple(cells[2], cells[3:], confidence))
		}
	}
	best, area := measureCaRB(sentences)
	if math.Abs(f1(best)-0.492) > 0.002 || math.Abs(area-0.273) > 0.002 {
		t.Errorf("F1 %.3f and AUC %.3f, want .492 and .273", f1(best), area)
	}
}
