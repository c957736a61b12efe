package source

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	pack "espalier/internal/document/documenttest"
)

func save(t *testing.T, path, content string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

// show gives "id=text" for each document, and "name!problem" for each that is skipped.
func show(t *testing.T, exclude Exclude, inputs ...string) string {
	t.Helper()
	files, err := Find(inputs, exclude)
	if err != nil {
		return err.Error()
	}
	var shown []string
	for entry := range Entries(t.Context(), files) {
		if doc, err := entry.Decode(t.Context()); err != nil {
			problem, _, _ := strings.Cut(err.Error(), ";")
			shown = append(shown, entry.Name()+"!"+problem)
		} else {
			shown = append(shown, doc.ID+"="+doc.Text)
		}
	}
	return strings.Join(shown, " ")
}

func warcRecord(kind, address, mediaType, block string) string {
	return fmt.Sprintf("WARC/1.1\r\nWARC-Type: %s\r\nWARC-Target-URI: %s\r\nContent-Type: %s\r\nContent-Length: %d\r\n\r\n%s\r\n\r\n",
		kind, address, mediaType, len(block), block)
}

func crawl() string {
	const http = "application/http; msgtype=response"
	packed := pack.Gzip("<p>Keas.</p>")
	return warcRecord("warcinfo", "", "application/warc-fields", "software: x") +
		warcRecord("request", "http://a/", "application/http", "GET / HTTP/1.1\r\n\r\n") +
		warcRecord("response", "<http://a/>", http, "HTTP/1.1 200 OK\r\nContent-Type: text/plain; charset=iso-8859-2\r\n\r\n\xb3yska") +
		warcRecord("response", "http://b/", http, "HTTP/1.1 404 Not Found\r\nContent-Type: text/html\r\n\r\nGone") +
		warcRecord("response", "http://c/", http, "HTTP/1.1 200 OK\r\nContent-Type: image/png\r\n\r\nPNG") +
		warcRecord("response", "http://d/", http, fmt.Sprintf(
			"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\nTransfer-Encoding: chunked\r\nContent-Encoding: "+
				"gzip\r\n\r\n%x\r\n%s\r\n0\r\n\r\n", len(packed), packed)) +
		warcRecord("conversion", "http://e/", "text/plain", "Tuis.")
}

func citation(id string) string {
	return "<PubmedArticle><MedlineCitation><PMID>" + id + "</PMID><ArticleTitle>Owls.</ArticleTitle></MedlineCitation></PubmedArticle>\n"
}

func TestContainers(t *testing.T) {
	t.Chdir(t.TempDir())
	nested := "x"
	for range maxNesting + 1 {
		nested = pack.Gzip(nested)
	}
	lines := pack.Gzip(`{"text":"Keas."}`+"\n") + pack.Gzip(`{"text":"Tuis."}`)
	for _, test := range []struct{ name, content, want string }{
		{"a.jsonl", "\uFEFF" + `{"id":7,"text":"Keas."}` + "\r\n\r\n" + `{"Text":"Tuis.","id":null}` + "\r{oops\n" + `{"body":"x"}` +
			"\n" + `{"text":3}`,
			`7=Keas. a.jsonl:3=Tuis. a.jsonl:4!not valid JSON a.jsonl:5!no "text" string a.jsonl:6!no "text" string`},
		{"a.jsonl", "\xff\xfe" + strings.Join(strings.Split(`{"text":"a"}`+"\n"+`{"text":"b"}`, ""), "\x00") + "\x00",
			"a.jsonl:1=a a.jsonl:2=b"},
		{"a.txt", "\xff\xfea\x00", "a.txt=\uFEFFa"},
		{"unnamed", lines, "unnamed:1=Keas. unnamed:2=Tuis."},
		{"a.json", "\uFEFF[\n {\"id\": \"k\",\n \"text\": \"Keas.\"}, {\"text\": \"Tuis.\"}]", "k=Keas. a.json:2=Tuis."},
		{"a.json", `[{"text": "Keas."}`, "a.json:1=Keas. a.json!the file is cut short"},
		{"a.jsonl", "[\n{\"text\": \"Keas.\"}]", "a.jsonl:1=Keas."},
		{"a.jsonl", `{"text":"Keas."},` + "\n" + `{"text":"Tuis."}`, "a.jsonl:1=Keas. a.jsonl:2=Tuis."},
		{"a.md", "--- \ntitle: a \n--- \n# Keas", "a.md=Keas"},
		{"a.md", "# Keas\r- fly", "a.md=Keas\n\n- fly"},
		{"a.csv", "Birds\nID;Text\nk;\"Keas; tuis.\"\n;Rurus.\n", "k=Keas; tuis. a.csv:4=Rurus."},
		{"a.tsv", "name\tcount\nkea\t1\n", `a.tsv:1!no column "text" among "name, count"`},
		{"a.xml.gz", pack.Gzip("<PubmedArticleSet>" + citation("1") + citation("2") + "</PubmedArticleSet>\n"),
			"PMID:1=Owls. PMID:2=Owls."},
		{"a.xml", "<PubmedArticleSet>" + citation("1") + citation("2")[:50], "PMID:1=Owls. a.xml!the file is cut short"},
		{"a.warc.gz", pack.Gzip(crawl()), "http://a/=łyska http://d/=Keas. http://e/=Tuis."},
		{"a.warc", crawl()[:len(crawl())/5], "a.warc!the file is cut short"},
		{"a.tar.zst", string(zstd.EncodeTo(nil,
			[]byte(pack.Tar("./b/c.txt", "Keas.", ".git/d", "x", "e.zip", pack.Zip("../f.md", "*Tuis.*"))))),
			"a.tar.zst/b/c.txt=Keas. a.tar.zst/e.zip/f.md=Tuis."},
		{"a.zip", pack.Zip("__MACOSX/b", "x", "b.png", "\x00\x00\x00", "c.docx", pack.Word("<w:t>Keas.</w:t>"), "d.jsonl.gz", lines),
			"a.zip/c.docx=Keas. a.zip/d.jsonl.gz:1=Keas. a.zip/d.jsonl.gz:2=Tuis. a.zip/b.png!not a kind of document that espalier reads"},
		{"a.docx", pack.Word("<w:t>Keas.</w:t>"), "a.docx=Keas."},
		{"a.txt.gz", pack.Gzip("Owls such as the ruru hunt.")[:25], "a.txt.gz!the file is cut short"},
		{"a.gz", nested, "a.gz!archives nested over 8 deep"},
		{"a.txt", "Die Schnee-Eule ist eine Vogelart aus der Familie der Eulen.", "a.txt!not English"},
	} {
		save(t, test.name, test.content)
		if got := show(t, nil, test.name); got != test.want {
			t.Errorf("%s:\n got %q\nwant %q", test.name, got, test.want)
		}
	}
}

func TestFolders(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, path := range []string{"in/b.txt", "in/a/c.txt", "in/.hidden", "in/.git/d.txt", "in/~$e.docx", "in/out/f.txt"} {
		save(t, path, "x")
	}
	for link, target := range map[string]string{"in/a/loop": "..", "in/broken": "nowhere"} {
		if err := os.Symlink(target, link); err != nil {
			t.Skip(err)
		}
	}
	got := show(t, func(_ string, info fs.FileInfo) bool { return info.Name() == "out" }, "./in/", "in/b.txt", "in/.hidden")
	if want := "in/a/c.txt=x in/b.txt=x in/broken!no such file or folder in/.hidden=x"; got != want {
		t.Errorf("got %q\nwant %q", got, want)
	}
	if got, want := show(t, nil, "in/b.text"), `in/b.text: no such file or folder; did you mean "b.txt"?`; got != want {
		t.Errorf("got %q", got)
	}
}

func FuzzContainers(f *testing.F) {
	for _, seed := range []string{crawl(), pack.Tar("a.json", `[{"text":"a"}]`), pack.Zip("a.csv", "text\na"), citation("1"), medline,
		ris, bibTeX, mailbox, pack.Tar("a.tex", `\input b \includegraphics{c}`, "b.tex", `\import{.}{a}`, "c.png", "")} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content string) {
		w := newWalker(t.Context(), nil, func(entry Entry) bool {
			if entry.Err == nil && entry.Format == "" {
				t.Errorf("%s has no format", entry.Name())
			}
			return true
		})
		w.current.stream = true
		_ = w.content(Entry{Path: "fuzz"}, strings.NewReader(content), nil, 0)
	})
}
