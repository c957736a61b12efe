//go:build unix

package atomicfile

import (
	"errors"
	"io"
	"os"
	"strings"
	"syscall"
	"testing"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func expect(t *testing.T, path, content string, mode os.FileMode) {
	t.Helper()
	got, readErr := os.ReadFile(path)
	info, err := os.Lstat(path)
	must(t, readErr, err)
	if string(got) != content || info.Mode() != mode {
		t.Errorf("%s holds %q with mode %v, want %q and %v", path, got, info.Mode(), content, mode)
	}
}

func TestPermissionsAreTheUmasksOrTheOldFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	defer syscall.Umask(syscall.Umask(0o077))
	must(t, WriteBytes("file", []byte("private")))
	expect(t, "file", "private", 0o600)
	must(t, os.Chmod("file", 0o660), WriteBytes("file", []byte("shared")))
	expect(t, "file", "shared", 0o660)
}

func TestALinkStaysALink(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("file", nil, 0o600), os.Symlink("file", "link"), WriteBytes("link", []byte("new")))
	expect(t, "file", "new", 0o600)
}

func TestAPipeIsWrittenTo(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, syscall.Mkfifo("pipe", 0o600))
	reader, err := os.OpenFile("pipe", os.O_RDONLY|syscall.O_NONBLOCK, 0)
	must(t, err, WriteBytes("pipe", []byte("through")))
	defer reader.Close()
	if got, _ := io.ReadAll(reader); string(got) != "through" {
		t.Errorf("got %q", got)
	}
}

func TestAFailureLeavesTheOldContentAndNoDraft(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("file", []byte("old"), 0o600))
	if err := Write("file", func(io.Writer) error { return io.ErrShortWrite }); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("got %v", err)
	}
	expect(t, "file", "old", 0o600)
	if entries, _ := os.ReadDir("."); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
	if err := WriteBytes("absent/file", nil); err == nil || strings.Contains(err.Error(), ".tmp") {
		t.Errorf("got %v", err)
	}
}
