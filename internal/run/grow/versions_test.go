package grow

import (
	"slices"
	"testing"

	"espalier/internal/base/digest"
	"espalier/internal/document"
	"espalier/internal/store"
)

func TestUpdatesReplaceDeleteAndRetractInAnyOrder(t *testing.T) {
	record := func(id, source string, problem error) *store.Document {
		d := &store.Document{ID: id, Source: source, URL: document.PubMedAddress(id), TextHash: digest.New().Strings(id, source).Sum()}
		if problem != nil {
			d.URL, d.Problem = "", problem.Error()
		}
		return d
	}
	documents := []*store.Document{
		record("PMID:1", "n01.xml.gz:7", nil), record("PMID:1", "a/n02.xml.gz:9", nil), record("PMID:1", "a/n02.xml.gz:10", nil),
		record("PMID:2", "n01.xml.gz:8", nil), record("PMID:2", "n02.xml.gz:20", document.ErrDeleted),
		record("PMID:3", "n02.xml.gz:20", document.ErrDeleted),
		record("PMID:4", "a.nbib:1", nil), record("PMID:4", "n02.xml.gz", document.ErrRetracted),
		record("PMID:5", "n02.xml.gz:20", document.ErrDeleted), record("PMID:5", "n03.xml.gz", nil),
	}
	names := func(list []*store.Document) (all []string) {
		for _, d := range list {
			all = append(all, d.ID+" "+d.Source)
		}
		return all
	}
	for range 2 {
		corpus := classify(documents)
		if read := names(corpus.Read); !slices.Equal(read, []string{"PMID:1 a/n02.xml.gz:10", "PMID:5 n03.xml.gz"}) {
			t.Errorf("read %q", read)
		}
		if skipped := names(corpus.Skipped); !slices.Equal(skipped, []string{"PMID:2 n02.xml.gz:20", "PMID:4 n02.xml.gz"}) {
			t.Errorf("skipped %q", skipped)
		}
		slices.Reverse(documents)
	}
}
