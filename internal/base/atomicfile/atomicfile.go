// Package atomicfile writes a file so that a crash leaves the old content or the new, never a part.
package atomicfile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// Write replaces the file at path with what fill writes. The writer is buffered.
// A device or a pipe, such as /dev/stdout, cannot be replaced, and is written to.
func Write(path string, fill func(io.Writer) error) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		device, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return cannotWrite(path, err)
		}
		return errors.Join(fillBuffered(device, fill), device.Close())
	}
	draft, err := Prepare(path, fill)
	if err != nil {
		return err
	}
	return draft.Commit()
}

// WriteBytes is Write for content that is at hand.
func WriteBytes(path string, content []byte) error {
	return Write(path, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

// Draft is a file that is whole and on disk, but not yet in its place. It lets several files be replaced together.
type Draft struct{ path, temporary string }

// Prepare writes a draft of the file at path, or of the file that it links to.
// The draft has the permissions of the file that it replaces, or else those that the umask leaves.
func Prepare(path string, fill func(io.Writer) error) (Draft, error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	draft := Draft{path, filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+"."+rand.Text()[:8]+".tmp")}
	temporary, err := os.OpenFile(draft.temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return Draft{}, cannotWrite(path, err)
	}
	if old, err := os.Stat(path); err == nil {
		_ = temporary.Chmod(old.Mode().Perm()) // Some file systems have no permissions.
	}
	if err = fillBuffered(temporary, fill); err == nil {
		err = temporary.Sync()
	}
	return draft, draft.explain(errors.Join(err, temporary.Close()))
}

func fillBuffered(file *os.File, fill func(io.Writer) error) error {
	buffered := bufio.NewWriterSize(file, 1<<16)
	if err := fill(buffered); err != nil {
		return err
	}
	return buffered.Flush()
}

// cannotWrite gives the reason why a file could not be opened, under the name that the user knows.
func cannotWrite(path string, opening error) error {
	return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(opening))
}

// Commit puts the draft in the file's place.
func (d Draft) Commit() error { return d.explain(Rename(d.temporary, d.path)) }

// Rename is os.Rename, with the likely remedy where a file that is open elsewhere cannot be moved or replaced.
func Rename(from, to string) error {
	err := os.Rename(from, to)
	if err != nil && runtime.GOOS == "windows" {
		return fmt.Errorf("%w; if a program such as Excel has the file open, close it and run this again", errors.Unwrap(err))
	}
	return err
}

// Discard removes the draft, unless it has been committed.
func (d Draft) Discard() { _ = os.Remove(d.temporary) }

func (d Draft) explain(err error) error {
	if err == nil {
		return nil
	}
	d.Discard()
	if cause, ok := errors.AsType[*os.PathError](err); ok && cause.Path == d.temporary {
		err = cause.Err
	}
	return fmt.Errorf("cannot write %s: %w", d.path, err)
}

// Sweep removes the drafts of a file that killed processes left. No other may be writing it.
func Sweep(path string) {
	entries, _ := os.ReadDir(filepath.Dir(path)) // What cannot be swept does no harm.
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, "."+filepath.Base(path)+".") && strings.HasSuffix(name, ".tmp") {
			_ = os.Remove(filepath.Join(filepath.Dir(path), name))
		}
	}
}
