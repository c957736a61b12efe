package store

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"espalier/internal/base/fault"
)

const lockRetry = 20 * time.Millisecond

// lockFile may be opened by all who share the folder.
func (s *Store) lockFile(name string) *flock.Flock {
	return flock.New(filepath.Join(s.folder, name), flock.SetPermissions(0o666))
}

// LockRun claims the folder for one run, or refuses at once. The system frees a lock when its process ends.
func (s *Store) LockRun() (unlock func(), err error) {
	lock := s.lockFile(".run.lock")
	locked, err := lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("cannot lock the working folder: %w", err)
	}
	if !locked {
		const remedy = "wait for it to end, or choose another --out"
		return nil, &fault.Error{File: s.folder, Message: "another espalier run is using this folder", Remedy: remedy}
	}
	return func() { _ = lock.Unlock() }, nil
}

// LockOutput waits until no other command is writing the folder's files.
func (s *Store) LockOutput(ctx context.Context) (unlock func(), err error) {
	lock := s.lockFile(".output.lock")
	if _, err := lock.TryLockContext(ctx, lockRetry); err != nil {
		return nil, fmt.Errorf("cannot lock the working folder: %w", err)
	}
	return func() { _ = lock.Unlock() }, nil
}

// Owns says whether a file of this name in a working folder is the store, its log or a lock.
func Owns(name string) bool {
	return strings.HasPrefix(name, FileName) || name == ".run.lock" || name == ".output.lock"
}

// IsWorkingFolder says whether a folder holds a store.
func IsWorkingFolder(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, FileName))
	return err == nil
}
