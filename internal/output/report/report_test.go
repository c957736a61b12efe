package report

import (
	"strconv"
	"strings"
	"testing"

	"espalier/internal/fact"
	"espalier/internal/fact/facttest"
)

func render(t *testing.T, result *fact.Result, run Run) string {
	t.Helper()
	var page strings.Builder
	if err := Write(&page, result, run); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func TestReportSaysWhatGrewAndWhatWasSkipped(t *testing.T) {
	page := render(t, facttest.Zoo(), Run{
		Ontologies: []string{"private/zoo.ttl"}, Documents: 1200, Words: 34000, Skipped: []Skipped{{"scan.pdf", "it has no text"}},
	})
	for _, want := range []string{
		"What grew in zoo.ttl", "1,200 documents of 34,000 words", "<dt>relations added</dt><dd>1</dd>", "<dt>new terms</dt><dd>3</dd>",
		`<mark class="object">Owl</mark>s such as the <mark class="subject">snowy owl</mark>`, `href="https://example.org/owls"`,
		"no mammal is a bird", "scan.pdf", "it has no text", "3 weak facts were dropped.",
	} {
		if !strings.Contains(page, want) {
			t.Errorf("the report lacks %q", want)
		}
	}
}

func TestTextStaysText(t *testing.T) {
	result := facttest.Zoo()
	for i := range result.Facts {
		result.Facts[i].Status = fact.Added
		result.Facts[i].Subject = facttest.Markup
	}
	result.Notes = []string{facttest.Markup}
	page := render(t, result, Run{Classes: []string{facttest.Markup}, Skipped: []Skipped{{facttest.Markup, facttest.Markup}}})
	for _, banned := range []string{"<img", "javascript:", "<script"} {
		if strings.Contains(page, banned) {
			t.Errorf("the report holds %q", banned)
		}
	}
}

func TestEmptyRun(t *testing.T) {
	if page := render(t, &fact.Result{}, Run{}); !strings.Contains(page, "Nothing grew") {
		t.Error("an empty report does not say so")
	}
}

func TestLargeRunStaysSmall(t *testing.T) {
	result := facttest.Zoo()
	for i := range 50_000 {
		f := result.Facts[i%8]
		f.ObjectIRI += strconv.Itoa(i % 999)
		result.Facts = append(result.Facts, f)
	}
	if size := len(render(t, result, Run{Skipped: make([]Skipped, 50_000)})); size > 200_000 {
		t.Errorf("the report has %d bytes", size)
	}
}
