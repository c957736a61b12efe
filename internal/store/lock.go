package store

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"espalier/internal/base/fault"
)

const lockRetry = 20 * time.Millisecond

// LockRun claims the folder for one run, or refuses at once. The system frees a lock when its process ends.
func (s *Store) LockRun() (unlock func(), err error) {
	lock := flock.New(filepath.Join(s.folder, ".run.lock"))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("cannot lock the working folder: %w", err)
	}
	if !locked {
		return nil, &fault.Error{File: s.folder, Message: "another espalier run is using this folder", Remedy: "wait for it to end, or choose another --out"}
	}
	return func() { _ = lock.Unlock() }, nil
}

// LockOutput waits until no other command is writing the folder's files.
func (s *Store) LockOutput(ctx context.Context) (unlock func(), err error) {
	lock := flock.New(filepath.Join(s.folder, ".output.lock"))
	if _, err := lock.TryLockContext(ctx, lockRetry); err != nil {
		return nil, fmt.Errorf("cannot lock the working folder: %w", err)
	}
	return func() { _ = lock.Unlock() }, nil
}

// IsWorkingFolder says whether a folder holds a store.
func IsWorkingFolder(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, FileName))
	return err == nil
}
