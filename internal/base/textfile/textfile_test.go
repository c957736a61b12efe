package textfile

import (
	"bufio"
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

func TestReadRefusesWhatIsTooLarge(t *testing.T) {
	sparse := save(t, "")
	if err := os.Truncate(sparse, maxText+1); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{
		sparse: "birds.txt: the text is over 2 GiB; split",
		save(t, strings.Repeat(gzipped(strings.Repeat("a", 1<<20)), 4096)): "birds.txt: it expands to over 200 times its size",
	} {
		if _, err := Read(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWhatIsNotHeldIsMeasured(t *testing.T) {
	if text, length, err := readUpTo(save(t, gzipped("a kea")), 0, 2); text != "a " || length != 5 || err != nil {
		t.Errorf("got %q, %d, %v", text, length, err)
	}
}

func TestALongRecordIsRefused(t *testing.T) {
	stream := bufio.NewReader(strings.NewReader("a\n" + strings.Repeat("b", 1<<20) + "\n"))
	if record, err := ReadRecord(stream, 1<<20, "\n"); string(record) != "a\n" || err != nil {
		t.Errorf("got %q, %v", record, err)
	}
	if _, err := ReadRecord(stream, 1<<20, "\n"); err == nil || !strings.Contains(err.Error(), "over 1 MiB") {
		t.Errorf("got %v", err)
	}
}
