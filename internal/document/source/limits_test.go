package source

import (
	"bytes"
	"io"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	pack "espalier/internal/document/documenttest"
	"espalier/internal/document/extract"
)

func TestPastALimitAFileIsSkippedAndTheNextIsRead(t *testing.T) {
	t.Chdir(t.TempDir())
	const expands = "!it expands to over 200 times its size, so the rest was not read"
	blank := strings.Repeat(" ", 1<<20) + "\n"
	zstdBlank := string(zstd.EncodeTo(nil, []byte(blank)))
	zipped := "x"
	for range maxNesting + 1 {
		zipped = pack.Zip("a", zipped)
	}
	save(t, "next.txt", "x")
	for _, test := range []struct{ name, content, want string }{
		{"a.jsonl.zst", strings.Repeat(zstdBlank, 4096), expands},
		{"a.txt.gz", strings.Repeat(pack.Gzip(blank), 4096), expands},
		{"a.zip", pack.Zip("a.jsonl.zst", strings.Repeat(zstdBlank, 4096)), expands},
		{"b.zip", zipped, strings.Repeat("/a", maxNesting+1) + "!archives nested over 8 deep"},
		{"a.txt.zst", "\x28\xb5\x2f\xfd\x00\xa8\x0b\x00\x00a", "!it was compressed with a window of over 256 MiB"},
		{"a.md.zst", strings.Repeat(zstdBlank, 8), "!over 8 MiB, the limit for one such document"},
		{"a.html.zst", strings.Repeat(zstdBlank, 32), "!over 32 MiB, the limit for one such document"},
		{"a.jsonl", `{"text":"a","x":` + strings.Repeat("[", 20_000), ":1!JSON that is nested over 10,000 deep"},
		{"a.md", strings.Repeat(">", 600) + "a", "!this Markdown is nested too deep"},
		{"b.md", strings.Repeat("- 1. ", 200) + "a", "!this Markdown is nested too deep"},
		{"c.md", strings.Repeat("[a](", 50_000), "!this Markdown has too many marks in a paragraph"},
		{"d.md", strings.Repeat("a[^1]\n\n", 20_001), "!this Markdown has too many footnotes"},
		{"e.md", strings.Repeat("|a", 1000) + "\n" + strings.Repeat("|-", 1000) + strings.Repeat("\na", 1000),
			"!this Markdown has over a million lines, table cells and marks"},
	} {
		save(t, test.name, test.content)
		if got, want := show(t, nil, test.name, "next.txt"), test.name+test.want+" next.txt=x"; got != want {
			t.Errorf("got %.300q\nwant %q", got, want)
		}
	}
}

func TestALongStreamIsKeptWholeOrRefusedInLittleMemory(t *testing.T) {
	noise := func(size int64) io.Reader { return io.LimitReader(rand.NewChaCha8([32]byte{}), size) }
	want, _ := io.ReadAll(noise(60 << 20))
	if got, err := readAll(noise(60<<20), 64<<20); err != nil || !bytes.Equal(got, want) {
		t.Errorf("got %d bytes of %d, %v", len(got), len(want), err)
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := readAll(noise(280e6), extract.MaxBytes)
	if runtime.ReadMemStats(&after); err == nil || after.TotalAlloc-before.TotalAlloc > extract.MaxBytes/2 {
		t.Errorf("got %v, with %d bytes allocated", err, after.TotalAlloc-before.TotalAlloc)
	}
}
