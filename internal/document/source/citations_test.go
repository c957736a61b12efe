package source

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/zlib"

	"espalier/internal/document/extract"
)

const (
	medline = "\uFEFFPMID- 1\r\nTI  - Keas.\r\n\r\nPMID- 2\r\nTI  - Tuis.\r\n"
	ris     = "Provider: a library\n\nTY  - JOUR\nTI  - Keas.\nDB  - PubMed\nAN  - 1\nER  -\n\nTY  - BOOK\nTI  - Tuis.\nAN  - 2\nER  -\n"
	bibTeX  = "@String{a = {b}}\n@article{k,\n title = {Keas.}, doi = {10.1/K}}\n@book{t, title = {Tuis.\n"
	mailbox = "From a@b Mon Jan  4 10:00:00 2027\nSubject: k\n\nKeas.\n\nFrom a@b Mon Jan  4 11:00:00 2027\nSubject: t\n\nTuis.\n"
)

func TestFilesOfCitations(t *testing.T) {
	t.Chdir(t.TempDir())
	const passages = `"passages":[{"infons":{"type":"title"},"text":"Keas."}]`
	bioC := func(source string) string {
		const passage = `<passage><infon key="type">title</infon><text>Keas.</text></passage></document>`
		return "<collection><source>" + source + "</source><document><id>1</id>" + passage + "<document><id>2</id>" + passage + "</collection>"
	}
	for _, test := range []struct{ name, content, want string }{
		{"a.nbib", medline, "PMID:1=Keas. PMID:2=Tuis."},
		{"a.txt", ris, "PMID:1=Keas. a.txt:9=Tuis."},
		{"a.bib", bibTeX, "doi:10.1/k=Keas. a.bib:4!a BibTeX entry with a brace or a quote that is never closed"},
		{"a.mbox", mailbox, "a.mbox:1=Keas. a.mbox:6=Tuis."},
		{"a.ris", "Keas.", "a.ris!no RIS record was found in it"},
		{"a.json", `{"source":"PubMed","documents":[{"id":"1",` + passages + `},{"id":"k",` + passages + `}]}`, "PMID:1=Keas. k=Keas."},
		{"a.json", `{"source":"Our clinic","documents":[{"id":"1",` + passages + `}]}`, "1=Keas."},
		{"a.json", `{"PubTator3":[{"id":"1",` + passages + `}]}`, "PMID:1=Keas."},
		{"a.jsonl", `{"id":"1",` + passages + `}`, "1=Keas."},
		{"a.jsonl", `{"id":"1","pmid":1,` + passages + `}`, "PMID:1=Keas."},
		{"a.xml", bioC("PubMed"), "PMID:1=Keas. PMID:2=Keas."},
		{"a.xml", bioC("PubMed Central"), "PMC1=Keas. PMC2=Keas."},
		{"a.xml", bioC("PubTator") + bioC("Patents"), "PMID:1=Keas. PMID:2=Keas. 1=Keas. 2=Keas."},
		{"a.csv", "PMID,DOI,Abstract\n1.0,,<i>Keas</i>.\n,DOI:10.1/T,Tuis.", "PMID:1=Keas. doi:10.1/t=Tuis."},
		{"a.xml", `<PubmedArticleSet><DeleteCitation><PMID Version="1">7</PMID></DeleteCitation></PubmedArticleSet>`,
			"a.xml!PubMed has deleted this citation, so it gives no evidence"},
		{"a.xml", "<PubmedArticleSet></PubmedArticleSet>", "a.xml!PubMed that holds no article"},
	} {
		save(t, test.name, test.content)
		if got := show(t, nil, test.name); got != test.want {
			t.Errorf("%s:\n got %q\nwant %q", test.name, got, test.want)
		}
	}
}

func TestEncodedResponses(t *testing.T) {
	t.Chdir(t.TempDir())
	const text = "Keas and tuis live in the hills, and the hills are high, and the keas are green."
	packed := func(open func(io.Writer) io.WriteCloser) string {
		var out bytes.Buffer
		writer := open(&out)
		_, _ = io.WriteString(writer, text)
		_ = writer.Close()
		return out.String()
	}
	br := packed(func(w io.Writer) io.WriteCloser { return brotli.NewWriter(w) })
	for _, test := range [][2]string{
		{"Content-Encoding: br", br},
		{"Content-Encoding: br\r\nTransfer-Encoding: chunked", fmt.Sprintf("%x\r\n%s\r\n0\r\n\r\n", len(br), br)},
		{"Content-Encoding: deflate", packed(func(w io.Writer) io.WriteCloser { return zlib.NewWriter(w) })},
		{"Content-Encoding: deflate", packed(func(w io.Writer) io.WriteCloser { raw, _ := flate.NewWriter(w, 9); return raw })},
		{"Content-Encoding: br\r\nTransfer-Encoding: chunked", text},
	} {
		response := "HTTP/1.1 200 OK\r\nContent-Type: text/plain\r\n" + test[0] + "\r\n\r\n" + test[1]
		save(t, "a.warc", warcRecord("response", "http://a/", "application/http", response))
		if got := show(t, nil, "a.warc"); got != "http://a/="+text {
			t.Errorf("%q: got %q", test, got)
		}
	}
}

func TestAnOversizedTextIsNotLoaded(t *testing.T) {
	t.Chdir(t.TempDir())
	save(t, "a.txt", strings.Repeat("Keas. ", extract.HeadSize))
	if err := os.Truncate("a.txt", extract.MaxBytes+1); err != nil {
		t.Fatal(err)
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	got := show(t, nil, "a.txt")
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; !strings.HasPrefix(got, "a.txt!over 256 MiB") || used > 16<<20 {
		t.Errorf("got %q, with %d bytes", got, used)
	}
}
