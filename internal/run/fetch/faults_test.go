package fetch

import (
	"slices"
	"strings"
	"testing"

	"espalier/internal/run/fetch/fetchtest"
)

func replies(count int, body string) []fetchtest.Fault {
	return slices.Repeat([]fetchtest.Fault{{Status: 200, Body: body}}, count)
}

func TestOnePhraseOrPageDoesNotEndTheRun(t *testing.T) {
	const broken = `{"error":{"code":"internal_api_error_DBQueryError","info":"x"}}`
	oneHit := replies(1, `{"query":{"search":[{"title":"Odd","pageid":9}]}}`)
	for _, test := range []struct {
		source  string
		faults  []fetchtest.Fault
		warning string
	}{
		{"searxng", replies(1, `{"results":[],"unresponsive_engines":[["y","Suspended: CAPTCHA"]]}`), "may be incomplete"},
		{"searxng", replies(2, `{"results":[],"unresponsive_engines":[["y","timeout"]]}`), "may be incomplete"},
		{"wikipedia", replies(1, broken), ""},
		{"wikipedia", slices.Concat(oneHit, replies(5, broken)), `skipped "Odd"`},
		{"wikipedia", slices.Concat(oneHit, replies(1, `{"query":{"pages":[{"missing":true}]}}`)), "the page is gone"},
	} {
		tr := newTrial(t, test.source, texts...)
		tr.Fail(test.faults...)
		if out, err := tr.run(t); err != nil || !strings.Contains(out, "kea") || !strings.Contains(tr.log.String(), test.warning) {
			t.Errorf("%+v: %v\n%s%s", test, err, out, &tr.log)
		}
	}
}

func TestAWikiWithoutExtractsGivesItsPages(t *testing.T) {
	tr := newTrial(t, "wikipedia", texts...)
	tr.NoExtracts = true
	if out, err := tr.run(t); err != nil || strings.Count(out, "\n") != 4 || !strings.Contains(out, texts[2]) {
		t.Errorf("%v\n%s%s", err, out, &tr.log)
	}
}

func TestEuropePMCKeepsAPhraseInTheTitleAndNoRetractedPaper(t *testing.T) {
	tr := newTrial(t, "europepmc")
	tr.Fail(replies(1, `{"hitCount":2,"resultList":{"result":[{"id":"7","source":"MED","title":"The <i>kea</i> is a bird"},
		{"id":"8","source":"MED","title":"The bat is a bird","pubTypeList":{"pubType":["Retracted Publication"]}}]}}`)...)
	out, err := tr.run(t)
	if err != nil || !strings.Contains(out, `"id":"PMID:7"`) || !strings.Contains(out, `"text":"The kea is a bird"`) ||
		strings.Contains(out, "bat") || !strings.Contains(tr.log.String(), "retracted") {
		t.Errorf("%v\n%s%s", err, out, &tr.log)
	}
}
