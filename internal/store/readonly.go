package store

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// isWritable tries the folder, where SQLite keeps its log. It must not open the file: closing that would drop SQLite's locks.
func isWritable(path string) bool {
	probe, err := os.CreateTemp(filepath.Dir(path), ".probe-")
	if err != nil {
		return false
	}
	_, _ = probe.Close(), os.Remove(probe.Name())
	return true
}

// openReadOnly reads a store in place if it can. One with a log to replay, or of an older version, is copied first.
func openReadOnly(folder string) (*Store, error) {
	path := filepath.Join(folder, FileName)
	if _, err := os.Stat(path + "-wal"); errors.Is(err, fs.ErrNotExist) {
		if s, err := connect(folder, path, "immutable=1"); err == nil {
			return s, nil
		}
	}
	scratch, err := os.MkdirTemp("", "espalier-")
	if err != nil {
		return nil, err
	}
	s, err := openCopy(folder, filepath.Join(scratch, FileName))
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(scratch))
	}
	s.scratch = scratch
	return s, nil
}

func openCopy(folder, path string) (*Store, error) {
	for _, suffix := range [...]string{"", "-wal"} {
		if err := copyFile(filepath.Join(folder, FileName+suffix), path+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	migrated, err := connect(folder, path, connection)
	if err != nil {
		return nil, err
	}
	if err := migrated.Close(); err != nil {
		return nil, err
	}
	// A decision that went into the copy would be lost.
	return connect(folder, path, "mode=ro")
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}
