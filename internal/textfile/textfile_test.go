package textfile

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
)

func gzipped(text string) string {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, _ = writer.Write([]byte(text))
	_ = writer.Close()
	return packed.String()
}

func save(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "birds.txt")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestReadGivesTheSameTextHoweverItWasSaved(t *testing.T) {
	for name, content := range map[string]string{
		"plain":        "café",
		"BOM":          BOM + "café",
		"UTF-16LE":     "\xff\xfec\x00a\x00f\x00\xe9\x00",
		"UTF-16BE":     "\xfe\xff\x00c\x00a\x00f\x00\xe9",
		"Windows-1252": "caf\xe9",
		"gzip":         gzipped("ca") + gzipped("fé"),
		"zstd":         string(zstd.EncodeTo(nil, []byte("café"))),
	} {
		if text, err := Read(save(t, content)); text != "café" || err != nil {
			t.Errorf("%s: got %q, %v", name, text, err)
		}
	}
}

func TestReadNamesTheCause(t *testing.T) {
	cut := save(t, gzipped("a bird such as the kea")[:20])
	for path, want := range map[string]string{
		cut:                           "cut short",
		filepath.Dir(cut):             "is a folder",
		strings.TrimSuffix(cut, "xt"): `no such file or folder; did you mean "birds.txt"?`,
	} {
		if _, err := Read(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
	}
}
